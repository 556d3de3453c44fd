import { inFolder, jsonFile, textFile } from '../files';
import { isScreenTask } from '../../task/run-faults';
import { firstAlike, mayDeclineIn, type Layout, type PackedTask } from '../packed-task';
import { fenced } from '../readme';
import { GUEST_FILES, JUDGE_SETTINGS, taskJson } from './task';

function instructions(tasks: readonly PackedTask[]): string {
  const judges = tasks.some(({ task }) => isScreenTask(task));
  return `## Run with OSWorld

Each task first installs Node and its packages in the guest where they are lacking, which takes the guest's network and \`sudo\`. A guest that has them starts sooner.

Paths in the task files are relative to this folder, so start the harness in it. \`OSWORLD\` is the folder of its checkout.

${fenced('python "$OSWORLD/run.py" --test_config_base_dir . --test_all_meta_path test_all.json --model MODEL', 'sh')}

The verifier is uploaded after the agent stops. When a start step fails or there is no verdict, the harness raises at the upload of \`guest/gate\` and records no score; its log has the reason just above.${judges ? " Put the judge's endpoint in `guest/judge.toml`, which is uploaded with the verifier." : ''}`;
}

export function osworldLayout(tasks: readonly PackedTask[]): Layout {
  const firsts = firstAlike(tasks, () => null);
  const seedFolders = firsts.map(({ name }) => `seeds/${name}`);
  const manifest = new Map<string, string[]>();
  for (const { name, application } of tasks) {
    manifest.set(application.environment, [...(manifest.get(application.environment) ?? []), name]);
  }
  return {
    files: [
      jsonFile('test_all.json', Object.fromEntries(manifest)),
      ...GUEST_FILES,
      ...(tasks.some(({ task }) => isScreenTask(task)) ? [textFile('guest/judge.toml', JUDGE_SETTINGS)] : []),
      ...[...new Set(firsts)].flatMap(({ name, seed }) => inFolder(`seeds/${name}`, seed)),
      ...tasks.map((task, index) =>
        jsonFile(
          `examples/${task.application.environment}/${task.name}.json`,
          taskJson(task, seedFolders[index]!, mayDeclineIn(tasks)),
        ),
      ),
    ],
    seedFolders,
    instructions: instructions(tasks),
  };
}
