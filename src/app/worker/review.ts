import { listSome } from '../../engine/base/shown';
import { groupBy } from '../../engine/base/tally';
import type { FileTree, Recording } from '../../engine/capture/types';
import { solveRate, type Run, type SolveRate } from '../../engine/grade/solve-rate';
import type { Recommendation } from '../../engine/recommend/types';
import { findHomes, listerOf, taskOfRun } from '../../engine/review/find-runs';
import { groupsOf, type Group } from '../../engine/review/groups';
import { gradeRun, propose, whyUnreviewable, type Label, type Proposal } from '../../engine/review/proposal';
import { draftBetween, ownedPart } from '../../engine/review/run-state';
import { taskNameFor } from '../../engine/suite/names';
import { recordedTask } from '../../engine/suite/plan';
import type { Task } from '../../engine/task/schema';
import { taskRefusals } from '../../engine/prove/task-refusals';
import type { ExportSettings, Layer, RecordingRef, RunRef } from '../platform/model';
import { recommendation } from './draft';
import { layerTree, treeLayer } from './layer-tree';
import { layerFor, recordingFor, reportProgress, runTree } from './session';
import { planFor } from './suite';

/** One task of the project. */
export interface Subject {
  id: string;
  ref: RecordingRef;
  /** Null until it is first drafted. */
  task: Task | null;
}

/** The runs of one task, or of one of its instances. */
export interface TaskReview extends Pick<SolveRate, 'passed' | 'failed' | 'rate'> {
  subject: Subject & { task: Task };
  name: string;
  /** An instance's run has other values than the recording, so it cannot be an attempt of it. */
  isInstance: boolean;
  runs: RunRef[];
  passes: string[];
  groups: Group[];
}

export interface Review {
  tasks: TaskReview[];
  /** Why some runs were not graded. */
  notes: string[];
}

/** Every home among the dropped folders. */
export async function runsIn(layers: string[], ref: RecordingRef): Promise<RunRef[]> {
  const { documents } = await recordingFor(ref);
  const runs: RunRef[] = [];
  for (const layer of layers) {
    const { name, files, folders } = await layerTree(await layerFor(layer));
    const homes = findHomes(
      listerOf(
        files.map(({ path }) => path),
        folders,
      ),
      documents,
    );
    for (const folder of homes) {
      const home = layers.length > 1 || folder === '' ? `${name}/${folder}`.replace(/\/$/, '') : folder;
      runs.push({
        layer,
        folder,
        home: runs.some((it) => it.home === home) ? `${home} (${runs.length + 1})` : home,
      });
    }
  }
  return runs;
}

async function homesOf(runs: readonly RunRef[]): Promise<{ home: string; tree: FileTree }[]> {
  return Promise.all(runs.map(async (run) => ({ home: run.home, tree: await runTree(run) })));
}

/** A run goes to the task that its folder is named for. Where no folder names one, all go to the first. */
export async function reviewRuns(
  subjects: Subject[],
  runs: RunRef[],
  settings: ExportSettings,
): Promise<Review> {
  const names = subjects.map(({ task, ref }) => task?.name ?? taskNameFor(ref.name));
  const named = runs.map(({ home }) => taskOfRun(home, names));
  const isDataset = subjects.length > 1 && named.some(Boolean);
  const strays = isDataset ? runs.filter((_, index) => !named[index]) : [];
  const review: Review = { tasks: [], notes: [] };
  if (strays.length > 0)
    review.notes.push(
      `No task is named like ${listSome(
        strays.map(({ home }) => home),
        3,
      )}. Put each run in a folder named for its task.`,
    );
  let done = 0;
  for (const [index, { id, ref, task: written }] of subjects.entries()) {
    const own = runs.filter((_, at) => (isDataset ? names.indexOf(named[at]!) === index : index === 0));
    if (own.length === 0) continue;
    const task = written ?? (await recommendation(ref)).task;
    const why = whyUnreviewable(task);
    const isUnfinished = taskRefusals(task).some(({ check }) => check);
    if (why || isUnfinished) {
      review.notes.push(
        why
          ? `The page cannot grade ${task.name}, since ${why}. Use “checksmith grade”.`
          : `${task.name} has a check that is not finished.`,
      );
      continue;
    }
    const recording = await recordingFor(ref);
    const instances = (await planFor(ref, task, settings)).entries.filter((it) => it.task.name !== task.name);
    const instanceNames = instances.map((it) => it.task.name);
    for (const [name, alike] of groupBy(own, ({ home }) =>
      (task.parameters ?? task.variants ?? recording.variants[0])
        ? taskOfRun(home, instanceNames)
        : undefined,
    )) {
      const instance = instances.find((it) => it.task.name === name);
      const form: { task: Task; recording: Recording } = instance ?? {
        task: recordedTask(task, recording),
        recording,
      };
      const graded: Run[] = [];
      for (const run of await homesOf(alike)) {
        reportProgress('Grading the runs', done++, runs.length);
        graded.push(await gradeRun(run, form.task, form.recording));
      }
      const { passed, failed, rate } = solveRate(form.task, graded);
      review.tasks.push({
        ...{ passed, failed, rate },
        subject: { id, ref, task },
        name: form.task.name,
        isInstance: instance !== undefined,
        runs: alike,
        passes: graded.filter(({ verdict }) => verdict.verdict === 'pass').map(({ home }) => home),
        groups: groupsOf(graded),
      });
    }
  }
  return review;
}

/** What a run did to the seed. `ref` has the run. */
export async function runDifference(ref: RecordingRef): Promise<Pick<Recommendation, 'edits' | 'changes'>> {
  const recording = await recordingFor(ref);
  const { edits, changes } = draftBetween(
    recording,
    recording.shippedSeed,
    recording.attempts[0]!,
    ref.options.prompt ?? recording.prompt ?? '',
  );
  return {
    edits,
    changes: changes.filter(({ role, file }) => role === 'document' || recording.documents.includes(file)),
  };
}

export async function proposeRevision(
  { ref, task }: TaskReview['subject'],
  runs: RunRef[],
  homes: string[],
  label: Label,
): Promise<Proposal> {
  reportProgress('Looking for the smallest change');
  return propose(
    task,
    await recordingFor(ref),
    await homesOf(runs),
    new Map(homes.map((home) => [home, label])),
  );
}

export async function runLayer(ref: RecordingRef, run: RunRef, name: string): Promise<Layer> {
  const owned = ownedPart(await runTree(run), await recordingFor(ref));
  return { ...(await treeLayer({ ...owned, name })), folder: name };
}
