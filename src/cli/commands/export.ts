import { dirname, relative, resolve, sep } from 'node:path';
import { AGENT_ENV_NOTICE } from '../../engine/bundle/types';
import { isStateName } from '../../engine/capture/plain';
import { isProject, readProject, type Project } from '../../engine/capture/project';
import type { FileTree, Recording } from '../../engine/capture/types';
import { membersOfFolder, membersOfProject, TASK_FILE, taskIn } from '../../engine/suite/members';
import { taskNameFor } from '../../engine/suite/names';
import type { SuiteMember } from '../../engine/suite/suite';
import type { Instance } from '../../engine/suite/types';
import type { Task } from '../../engine/task/schema';
import { InputError } from '../../engine/base/errors';
import { exportProved, withReadersRun, type ExportOptions } from '../../node/export';
import { toolkit } from '../../node/toolkit';
import { refuseExisting } from '../../node/write-output';
import { isInside } from '../../verifier/paths';
import { APPLICATION_OPTIONS, withApplication } from '../application-options';
import { BUNDLE_OPTIONS, bundleOptions } from '../bundle-options';
import { command, type Values } from '../command';
import { countOf, describeShipped, exportSuite, reportDropped } from '../export-suite';
import {
  CAPTURE_OPTIONS,
  loadFrom,
  openWithAttempts,
  readTaskFile,
  readTree,
  recordingOptions,
} from '../inputs';
import { answeredTask, CHOOSE_OPTION, draftedTask } from '../questions';

const OPTIONS = {
  task: {
    value: 'FILE',
    help: `The task file; by default the capture's own ${TASK_FILE}, or the recommended task`,
  },
  name: { value: 'NAME', help: "Without --task: the recommended task's name" },
  prompt: { value: 'TEXT', help: "Without --task: the recommended task's prompt" },
  ...CHOOSE_OPTION,
  ...BUNDLE_OPTIONS,
  strict: { help: 'For a dataset: write nothing, and exit with 2, when any task is refused' },
  'run-readers': { help: 'Run the readers of a task that came inside a capture or a project' },
  ...APPLICATION_OPTIONS,
  ...CAPTURE_OPTIONS,
} as const;
type ExportValues = Values<typeof OPTIONS>;

const FOR_ONE_TASK = ['task', 'name', 'prompt', 'choose', 'right', 'wrong'] as const;

export const run = command(
  {
    operands: ['CAPTURE', 'OUT'],
    about: `Proves a task on its capture and writes its bundle to OUT, a new folder or a name that ends in .zip.
CAPTURE may also be a project file or a folder of captures, whose tasks are written as one dataset.`,
    options: OPTIONS,
  },
  async ([path = '', out = ''], values) => {
    const options = bundleOptions(values);
    if (values.task !== undefined && (values.name ?? values.prompt) !== undefined)
      throw new InputError(
        'Give either --task, or --name with --prompt: a task file has its own name and prompt.',
      );
    refuseExisting(out);
    refuseInsideState(path, out);
    const tree = await readTree(path, values);
    const project = isProject(tree) ? await readProject(tree) : undefined;
    const members = membersOf(tree, project, values);
    const settings = withProjectSettings(options, project);
    if (members) await exportSuite(members, out, settings, values.strict);
    else await exportOne(tree, out, values, settings);
    if ((settings.target ?? 'agent-env') === 'agent-env') console.error(`note: ${AGENT_ENV_NOTICE}`);
    return 0;
  },
);

/** A bundle written into a state would become part of the recording, and ship its answers with the next seed. */
function refuseInsideState(capture: string, out: string): void {
  const parent = dirname(resolve(out));
  if (!isInside(parent, resolve(capture))) return;
  const state = relative(capture, parent).split(sep).find(isStateName);
  if (state !== undefined)
    throw new InputError(`${out} is inside the recorded state "${state}". Write the bundle somewhere else.`);
}

/** A flag outranks what the project was saved with. */
function withProjectSettings(given: ExportOptions, project: Project | undefined): ExportOptions {
  return {
    target: given.target ?? project?.target,
    instances: given.instances ?? project?.instances,
    randomSeed: given.randomSeed ?? project?.randomSeed,
  };
}

/** Readers are commands. Those in a file that the user did not name run only when asked for. */
async function prepared(
  written: Task,
  loaded: Recording,
  values: ExportValues,
): Promise<{ task: Task; recording: Recording }> {
  const task = withApplication(written, values);
  if (values.task === undefined && !values['run-readers']) return { task, recording: loaded };
  return {
    task,
    recording: await withReadersRun(task, loaded, (line) => console.error(`running reader: ${line}`)),
  };
}

/** Undefined when the tree is one capture. */
function membersOf(
  tree: FileTree,
  project: Project | undefined,
  values: ExportValues,
): SuiteMember[] | undefined {
  const members = project
    ? membersOfProject(project, toolkit, values['allow-secret'])
    : membersOfFolder(tree, toolkit, recordingOptions(values));
  if (members.length === 0 && !project) return undefined;
  const stray = FOR_ONE_TASK.find((flag) => values[flag] !== undefined);
  if (stray)
    throw new InputError(
      `--${stray} is for one capture, and ${tree.name} is a suite. Name one capture, or leave it out.`,
    );
  return members.map(({ name, load }) => ({
    name,
    load: () => load().then(({ task, recording }) => prepared(task, recording, values)),
  }));
}

async function writtenTask(tree: FileTree, values: ExportValues): Promise<Task | undefined> {
  if (values.task !== undefined) return readTaskFile(values.task);
  return (values.name ?? values.prompt) === undefined
    ? taskIn((await openWithAttempts(tree, values)).tree)
    : undefined;
}

async function exportOne(
  tree: FileTree,
  out: string,
  values: ExportValues,
  options: ExportOptions,
): Promise<void> {
  const written = await writtenTask(tree, values);
  const loaded = await loadFrom(tree, values, written ?? values.prompt);
  const prompt = written?.prompt ?? values.prompt ?? loaded.prompt;
  if (prompt === null)
    throw new InputError('The task needs a prompt. Give --task FILE, or --name NAME with --prompt TEXT.');
  const name = values.name ?? taskNameFor(loaded.name);
  const { task, recording } = await prepared(
    written
      ? answeredTask(written, loaded, values.choose)
      : draftedTask({ name, prompt }, loaded, values.choose),
    loaded,
    values,
  );
  const { entries, dropped, warnings } = await exportProved(task, recording, out, options);
  reportDropped(dropped);
  for (const { message } of warnings) console.error(`warning: ${message}`);
  if (task.parameters && options.instances === undefined)
    console.error('warning: The parameters have their recorded values. For others, give --instances N.');
  console.log(`Wrote ${countOf(entries.length, 'task')} to ${out}:`);
  for (const entry of entries) console.log(`  ${summaryOf(entry)}`);
  console.log(describeShipped(entries[0]!));
}

function summaryOf({ task, values, start, failingOnSeed }: Instance): string {
  const parts = [
    ...Object.entries(values).map(([name, shown]) => `${name} = ${JSON.stringify(shown)}`),
    ...(start ? [`from the start "${start}"`] : []),
    countOf(task.checks.length, 'check'),
    ...(failingOnSeed.length > 0 ? [`the seed fails ${failingOnSeed.join(', ')}`] : []),
  ];
  return `${task.name}: ${parts.join('; ')}`;
}
