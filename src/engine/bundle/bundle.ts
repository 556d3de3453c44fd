import type { Recording } from '../capture/types';
import type { Task } from '../task/schema';
import { InputError } from '../base/errors';
import { agentEnvLayout } from './agent-env/layout';
import { inFolder, jsonFile, textFile } from './files';
import { harborDatasetReadme, harborLayout } from './harbor/layout';
import { osworldLayout } from './osworld/layout';
import {
  mayDeclineIn,
  packTask,
  resetScript,
  stepsScript,
  type Layout,
  type PackedTask,
} from './packed-task';
import { bundleReadme, taskFilePath } from './readme';
import type { BundleEntry, BundleFile, BundleOptions, VerifierParts } from './types';

/** The files of one proved task. The same input gives the same bytes in every host. */
export function buildBundle(task: Task, recording: Recording, options: BundleOptions): BundleFile[] {
  return buildDataset([{ task, recording }], options);
}

/** Many proved tasks as one thing that the target's harness can run. */
export function buildDataset(
  entries: readonly BundleEntry[],
  { parts, target }: BundleOptions,
): BundleFile[] {
  refuseRepeatedNames(entries);
  const tasks = entries.map((entry) => packTask(entry, parts));
  const files =
    target === 'harbor'
      ? harborFiles(tasks, parts)
      : bundleFiles(tasks, (target === 'osworld' ? osworldLayout : agentEnvLayout)(tasks, parts), parts);
  return files.sort((a, b) => (a.path < b.path ? -1 : 1));
}

function refuseRepeatedNames(entries: readonly BundleEntry[]): void {
  if (entries.length === 0) throw new InputError('There is no task to export.');
  const names = new Set<string>();
  for (const { task } of entries) {
    if (names.has(task.name)) throw new InputError(`Two tasks are named ${task.name}. Rename one of them.`);
    names.add(task.name);
  }
}

function bundleFiles(tasks: readonly PackedTask[], layout: Layout, parts: VerifierParts): BundleFile[] {
  return [
    textFile('README.md', bundleReadme(tasks, layout.instructions)),
    textFile('reset.mjs', resetScript(tasks, layout.seedFolders, parts)),
    textFile('steps.mjs', stepsScript(tasks, parts)),
    ...tasks.flatMap(({ name, task, verifier }) => [
      jsonFile(taskFilePath(name, tasks), task),
      textFile(`verifiers/${name}.mjs`, verifier),
    ]),
    ...layout.files,
  ];
}

/** Harbor's dataset is a folder of task folders, so each task is a whole bundle. */
function harborFiles(tasks: readonly PackedTask[], parts: VerifierParts): BundleFile[] {
  const mayDecline = mayDeclineIn(tasks);
  const filesOf = (task: PackedTask): BundleFile[] =>
    bundleFiles([task], harborLayout(task, parts, mayDecline), parts);
  if (tasks.length === 1) return filesOf(tasks[0]!);
  return [
    textFile('README.md', harborDatasetReadme(tasks)),
    ...tasks.flatMap((task) => inFolder(task.name, filesOf(task))),
  ];
}
