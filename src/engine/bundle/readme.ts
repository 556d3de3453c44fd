import { BASIS_WORDS, describeRule } from '../prove/policy-words';
import { wholePolicy } from '../recommend/grade-state';
import { agentPrompt } from '../suite/prompt';
import { checkId, checksOf, isGuard } from '../task/checks';
import { describeReader } from '../task/readers';
import { isScreenTask } from '../task/run-faults';
import { describeCheck } from '../task/words';
import type { PackedTask } from './packed-task';

const FLAGS = { package: '--package', launch: '--launch', window_class: '--window-class' };

/** A user's text goes only into blocks like this one, whose fence is longer than any run of backticks in it. */
export function fenced(text: string, language = 'text'): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}

export function taskFilePath(name: string, tasks: readonly PackedTask[]): string {
  return tasks.length === 1 ? 'task.json' : `task-files/${name}.json`;
}

function taskSection(packed: PackedTask, tasks: readonly PackedTask[]): string[] {
  const { name, task, metadata, application, otherApplications, recording } = packed;
  const checks = checksOf(task).map(
    (check, index) => `${checkId(check, index)}${isGuard(check) ? ' (guard)' : ''}: ${describeCheck(check)}`,
  );
  const policy = wholePolicy(task, recording).map(
    (rule) => `${describeRule(rule)}: ${rule.reason} (${BASIS_WORDS[rule.basis]})`,
  );
  const facts = Object.entries({ ...metadata, owned_paths: recording.ownedPaths }).map(
    ([key, value]) => `${key}: ${[value].flat().join(', ')}`,
  );
  const fillIn = application.missing.map((field) => `\`${field}\` (\`${FLAGS[field]}\`)`);
  return [
    `## Task \`${name}\``,
    fenced(agentPrompt(task)),
    task.infeasible
      ? 'It cannot be done. It passes when the agent declines, and these checks hold:'
      : 'It passes when all these checks do:',
    fenced(checks.join('\n')),
    ...(policy.length > 0
      ? [
          'The comparisons with the recording apply this policy. Any other place must be the same.',
          fenced(policy.join('\n')),
        ]
      : []),
    ...(task.readers
      ? [
          'Grading runs these commands, whose programs must be installed. Review them first.',
          fenced(task.readers.map(describeReader).join('\n')),
        ]
      : []),
    `The task file is \`${taskFilePath(name, tasks)}\`.`,
    fenced(facts.join('\n')),
    ...(fillIn.length > 0
      ? [
          `**To fill in.** The capture does not tell how to install or start the application. Before a harness runs this task, give ${fillIn.join(', ')} under \`application\` in the task file, or by those flags, and export again.`,
        ]
      : []),
    ...otherApplications.flatMap((it) =>
      it.missing.length > 0
        ? [`**To fill in.** Give ${it.missing.join(', ')} under \`other_applications\` for:`, fenced(it.name)]
        : [],
    ),
  ];
}

function gradingSection(tasks: readonly PackedTask[]): string[] {
  const { name, gradesReply } = tasks[0]!;
  const which = tasks.length > 1 ? ` --task ${name}` : '';
  return [
    '## Grade on any machine',
    'The scripts need Node 18 or later. Run them from this folder.',
    fenced(
      `node reset.mjs --home run-1${which}  # put the seed into a home
node verifiers/${name}.mjs --home run-1 --preflight
node steps.mjs start --home run-1${which}  # needs a display and xdotool
# the agent works
node steps.mjs finish --home run-1${which}
node verifiers/${name}.mjs --home run-1 --settle${gradesReply ? ' --answer "the final reply"' : ''}`,
      'sh',
    ),
    'The verifier prints one line of JSON and exits 0 (pass), 1 (fail) or 2 (error). An error is a fault of the setup: it has no score, and the run should be made again. With `--preflight` it exits 0 when the home is ready for the agent.',
    ...(tasks.some(({ task }) => isScreenTask(task))
      ? [
          'A model judges the screen. Set `LITELLM_BASE_URL` and `LITELLM_API_KEY` where the verifier runs. It takes a screenshot itself, or reads `--screenshot FILE`.',
        ]
      : []),
    'Keep this folder away from the agent: the verifier and this file tell the expected result. The checks prove the result, not the route that led to it.',
    '## Solve rate',
    'Run the agent k times, each time on a freshly reset home, and keep the homes. With k = 3:',
    fenced(`checksmith grade . run-1 run-2 run-3${which}`, 'sh'),
    'This prints a row for each run, the rate with its 95% interval, and the checks that fail most. Errors are counted apart.',
  ];
}

export function bundleReadme(tasks: readonly PackedTask[], instructions: string): string {
  const [heading, summary] =
    tasks.length === 1
      ? [tasks[0]!.name, 'A desktop task']
      : ['Desktop tasks', `${tasks.length} desktop tasks`];
  const described = tasks.flatMap((task) => taskSection(task, tasks));
  const running = [...gradingSection(tasks), instructions];
  const body = tasks.length === 1 ? [...described, ...running] : [...running, ...described];
  return `${[`# ${heading}`, `${summary} for computer-use agents, exported by Checksmith.`, ...body].join('\n\n')}\n`;
}
