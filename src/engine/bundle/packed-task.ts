import { SHIPPED_HOME } from '../capture/scrub';
import type { Recording } from '../capture/types';
import { metadataOf } from '../suite/metadata';
import { takesAnswer } from '../suite/prompt';
import { recordingFor } from '../task/recording-for';
import type { Task } from '../task/schema';
import { InputError } from '../base/errors';
import { folderOf, isUnder, sameBytes } from '../base/home';
import { applicationOf, otherApplicationsOf, startStepsOf, type BundledApplication } from './application';
import { composeScript } from './script';
import { pathDigest, type ByTask, type Launcher, type ResetData, type StepsData } from './script-data';
import { seedLayoutOf, type SeedLayout } from './seed-layout';
import type { BundleEntry, BundleFile, VerifierParts } from './types';
import { verifierScript } from './verifier-script';

/** One task, with all that every target is made from. */
export interface PackedTask {
  name: string;
  task: Task;
  recording: Recording;
  application: BundledApplication;
  otherApplications: BundledApplication[];
  metadata: ReturnType<typeof metadataOf>;
  /** Whether the agent's final reply is graded. */
  gradesReply: boolean;
  /** By path under the home. */
  seed: BundleFile[];
  /** The folders that a fresh home needs even when they hold nothing. */
  folders: string[];
  layout: SeedLayout;
  steps: StepsData;
  verifier: string;
}

/** What a target adds to the files that every bundle has. */
export interface Layout {
  files: BundleFile[];
  /** Where in the bundle each task's seed lies, in the order of the tasks. */
  seedFolders: string[];
  /** The README's section on running it, in Markdown. */
  instructions: string;
}

function seedFiles({ shippedSeed: { views } }: Recording): BundleFile[] {
  return views.home.paths.flatMap((path) => {
    const file = views.home.file(path);
    if (file.kind !== 'unreadable') return file.kind === 'file' ? { path, bytes: file.bytes } : [];
    throw new InputError(
      `The seed's ${path} cannot be read (${file.reason}). Mend it, or list it in "leave_out".`,
    );
  });
}

function ownedFolders({ ownedPaths, seed, end }: Recording): string[] {
  const paths = [...seed.views.home.paths, ...end.views.home.paths];
  const isFolder = (owned: string): boolean => paths.some((path) => path !== owned && isUnder(path, owned));
  return [...new Set(ownedPaths.map((owned) => (isFolder(owned) ? owned : folderOf(owned))))].filter(Boolean);
}

const SECONDS_A_STEP = 30;

/** The time that a harness gives the agent. */
export function agentSeconds({ metadata }: PackedTask): number {
  return Math.max(600, metadata.max_steps * SECONDS_A_STEP);
}

export function mayDeclineIn(tasks: readonly PackedTask[]): boolean {
  return tasks.some(({ task }) => task.infeasible);
}

function launcherOf({ launch, windowClass }: BundledApplication): Launcher {
  return { launch: launch?.map((arg) => arg.replaceAll(`${SHIPPED_HOME}/`, '{home}/')) ?? null, windowClass };
}

export function packTask({ task, recording: whole }: BundleEntry, parts: VerifierParts): PackedTask {
  const recording = recordingFor(task, whole);
  const application = applicationOf(task, recording);
  const otherApplications = otherApplicationsOf(task, recording);
  const names = [application, ...otherApplications].map(({ name }) => name);
  return {
    name: task.name,
    task,
    recording,
    application,
    otherApplications,
    metadata: metadataOf(task, recording, names.length > 1 ? names : undefined),
    gradesReply: takesAnswer(task),
    seed: seedFiles(recording),
    folders: [
      ...new Set([
        ...ownedFolders(recording),
        ...recording.layout.folders,
        ...Object.keys(recording.layout.links).map(folderOf),
      ]),
    ].filter(Boolean),
    layout: seedLayoutOf(recording),
    steps: {
      ...launcherOf(application),
      others: otherApplications.map((it) => [it.name, launcherOf(it)]),
      start: startStepsOf(task, recording),
      finish: task.finish ?? [],
    },
    verifier: verifierScript(task, recording, parts),
  };
}

/** For a task with no start steps of its own: the one command that starts it, which a harness can run itself. */
export function plainLaunch({ task, steps: { launch, start } }: PackedTask): string[] | undefined {
  if (task.start || !launch || start.length > 1) return undefined;
  const documents = start.flatMap((step) => (step.kind === 'open' ? `${SHIPPED_HOME}/${step.file}` : []));
  return [...launch.map((arg) => arg.replaceAll('{home}', SHIPPED_HOME)), ...documents];
}

export function stepsScript(tasks: readonly PackedTask[], parts: VerifierParts): string {
  const data: ByTask<StepsData> = tasks.map(({ name, steps }) => [name, steps]);
  return composeScript(parts, { usage: 'node steps.mjs start|finish [--home DIR]', entry: 'steps', data });
}

export function resetScript(tasks: readonly PackedTask[], sources: string[], parts: VerifierParts): string {
  const data: ByTask<ResetData> = tasks.map(
    ({ name, recording: { ownedPaths, reach, dconfBranches }, seed, folders, layout }, index) => [
      name,
      {
        ownedPaths,
        whole: reach.whole,
        direct: reach.folders,
        spared: reach.spared.map(pathDigest),
        source: sources[index]!,
        files: seed.map((file) => file.path),
        folders,
        ...layout,
        dconfBranches,
      },
    ],
  );
  return composeScript(parts, {
    usage: 'node reset.mjs [--home DIR]; --help tells more.',
    entry: 'reset',
    data,
  });
}

/** For each task, the first task that has the same seed and the same `key`, so that they can share files. */
export function firstAlike(tasks: readonly PackedTask[], key: (task: PackedTask) => unknown): PackedTask[] {
  const firsts = new Map<string, PackedTask[]>();
  return tasks.map((task) => {
    const summary = JSON.stringify([
      key(task),
      task.layout,
      task.seed.map(({ path, bytes }) => [path, bytes.length]),
    ]);
    const alike = firsts.get(summary) ?? [];
    const first = alike.find(({ seed }) =>
      seed.every((file, i) => sameBytes(file.bytes, task.seed[i]!.bytes)),
    );
    if (!first) firsts.set(summary, [...alike, task]);
    return first ?? task;
  });
}
