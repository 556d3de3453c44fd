import { buildDataset } from '../../engine/bundle/bundle';
import { shippingList, type ShippedFile } from '../../engine/bundle/shipping';
import type { Target } from '../../engine/bundle/types';
import { bundleWarnings } from '../../engine/bundle/warnings';
import type { Recording } from '../../engine/capture/types';
import { stress } from '../../engine/prove/stress/stress';
import type { Proof, StressReport } from '../../engine/prove/types';
import { recommend } from '../../engine/recommend/recommend';
import type { Recommendation } from '../../engine/recommend/types';
import { taskNameFor } from '../../engine/suite/names';
import { proveTask, recordedTask } from '../../engine/suite/plan';
import type { Task } from '../../engine/task/schema';
import { jsonEqual, type Json } from '../../engine/base/json-value';
import type { ExportSettings, RecordingRef } from '../platform/model';
import { keptOutcome, resultsOf } from './outcomes';
import { fileListing, overviewOf } from './overview';
import { recordingFor, reportProgress } from './session';
import { planFor } from './suite';
import { loadVerifierParts } from './verifier-parts';
import { paragraphRows, slideRows } from './viewer/blocks';
import { choicesAt } from './viewer/choices';
import { columnTypes, completions } from './viewer/completion';
import { documentFacts, pictureIn, screenshotsOf } from './viewer/facts';
import { gridRows } from './viewer/grid';
import { lineRows } from './viewer/lines';
import { treeRows } from './viewer/tree';

export { readTask, readTaskText } from './task-text';

/** The page names a recording by its reference. */
function byRef<Args extends unknown[], Answer>(
  answer: (recording: Recording, ...args: Args) => Answer,
): (ref: RecordingRef, ...args: Args) => Promise<Answer> {
  return async (ref, ...args) => answer(await recordingFor(ref), ...args);
}

export const overview = byRef(overviewOf);
export const listFiles = byRef(fileListing);
export const viewScreenshots = byRef(screenshotsOf);
export const viewFacts = byRef(documentFacts);
export const viewTree = byRef(treeRows);
export const viewLines = byRef(lineRows);
export const viewGrid = byRef(gridRows);
export const viewParagraphs = byRef(paragraphRows);
export const viewSlides = byRef(slideRows);
export const viewPicture = byRef(pictureIn);
export const choicesFor = byRef(choicesAt);
export const complete = byRef(completions);
export const typesOfColumns = byRef(columnTypes);
export const liveResults = byRef((recording, task: Task) =>
  resultsOf(recordedTask(task, recording), recording),
);
export const seedFiles = byRef((recording): ShippedFile[] =>
  shippingList({ name: '', prompt: '', checks: [] }, recording),
);

const recommendations = new WeakMap<Recording, Recommendation>();

export async function recommendation(ref: RecordingRef): Promise<Recommendation> {
  const recording = await recordingFor(ref);
  if (!recommendations.has(recording)) {
    reportProgress('Drafting the checks');
    const prompt = ref.options.prompt ?? recording.prompt ?? '';
    recommendations.set(recording, recommend(recording, { name: taskNameFor(recording.name), prompt }));
  }
  return recommendations.get(recording)!;
}

export const proofOf = byRef((recording, task: Task, target?: Target): Proof => {
  const proof = proveTask(task, recording, keptOutcome);
  return {
    ...proof,
    warnings: [...proof.warnings, ...bundleWarnings(recordedTask(task, recording), recording, target)],
  };
});

/** Runs on the recorded values. In a fix, the checks that it leaves alone get their parameters back. */
export const stressTest = byRef((recording, task: Task): StressReport => {
  reportProgress('Running the stress test');
  const recorded = recordedTask(task, recording);
  const asWritten = (fixed: Task): Task => ({
    ...task,
    checks: fixed.checks.map(
      (check) =>
        task.checks[recorded.checks.findIndex((it) => jsonEqual(it as Json, check as Json))] ?? check,
    ),
  });
  return {
    variations: stress(recorded, recording).variations.map(({ fix, ...variation }) => ({
      ...variation,
      fix: fix && { ...fix, task: asWritten(fix.task) },
    })),
  };
});

export async function bundleListing(
  ref: RecordingRef,
  task: Task,
  settings: ExportSettings,
): Promise<{ path: string; size: number }[]> {
  const { entries } = await planFor(ref, task, settings);
  if (entries.length === 0) return [];
  const files = buildDataset(entries, { parts: await loadVerifierParts(), target: settings.target });
  return files.map(({ path, bytes }) => ({ path, size: bytes.length }));
}
