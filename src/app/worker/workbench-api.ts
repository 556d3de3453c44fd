import { loadFormats } from '../../engine/capture/load-formats';
import { buildDataset } from '../../engine/bundle/bundle';
import { shippingList, type ShippedFile } from '../../engine/bundle/shipping';
import type { Target } from '../../engine/bundle/types';
import { bundleWarnings } from '../../engine/bundle/warnings';
import type { Recording } from '../../engine/capture/types';
import type { Proof, StressReport } from '../../engine/prove/types';
import { wholePolicy } from '../../engine/recommend/grade-state';
import { stressAsWritten, withBlanksOf } from '../../engine/suite/as-written';
import { proveTask, recordedTask } from '../../engine/suite/plan';
import { recordingFor as recordingOfTask } from '../../engine/task/recording-for';
import type { CheckOf, Task } from '../../engine/task/schema';
import type { ExportSettings, RecordingRef } from '../platform/model';
import { keptOutcome, resultsOf } from './outcomes';
import { fileListing, overviewOf } from './overview';
import { recordingFor, reportProgress } from './session';
import { planFor } from './suite';
import { loadVerifierParts } from './verifier-parts';
import { paragraphRows, slideRows } from './viewer/blocks';
import { choicesAt } from './viewer/choices';
import { comparedRows } from './viewer/compared';
import { columnTypes, completions } from './viewer/completion';
import { documentFacts, pictureIn, screenshotsOf } from './viewer/facts';
import { freedIn, freeingAt, holdersAt } from './viewer/freeing';
import { gridRows } from './viewer/grid';
import { lineRows } from './viewer/lines';
import { sidesOf } from './viewer/source';
import { treeRows } from './viewer/tree';
import type { Choices, Freeing, Source, Spot, Viewing } from './viewer/types';

export { recommendation } from './draft';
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
export const viewFacts = byRef(async (recording, viewing: Viewing) => {
  // A PDF that the edit does not touch is read only when it is looked at.
  for (const views of Object.values(sidesOf(recording, viewing.state)))
    await loadFormats(views, [viewing.file]);
  return documentFacts(recording, viewing);
});
export const viewCompared = byRef(comparedRows);
export const viewTree = byRef(treeRows);
export const viewLines = byRef(lineRows);
export const viewGrid = byRef(gridRows);
export const viewParagraphs = byRef(paragraphRows);
export const viewSlides = byRef(slideRows);
export const viewPicture = byRef(pictureIn);
export const choicesFor = byRef((recording, task: Task, source: Source, spot: Spot): Choices => {
  const choices = choicesAt(recording, source, spot);
  const checks = withBlanksOf(task, recording)(choices.checks.map(({ check }) => check));
  return { checks: choices.checks.map(({ label }, index) => ({ label, check: checks[index]! })) };
});
export const freeing = byRef((recording, task: Task, source: Source, spot: Spot): Freeing => {
  const found = freeingAt(recording, recordedTask(task, recording), source, spot);
  const [guard] = withBlanksOf(task, recording)([{ kind: 'rest_unchanged', except: found.places }]);
  return { ...found, places: (guard as CheckOf<'rest_unchanged'>).except! };
});
export const holders = byRef((recording, task: Task, file: string, spot: Spot) =>
  holdersAt(recording, recordedTask(task, recording), file, spot),
);
export const freedPlaces = byRef((recording, task: Task, source: Source) =>
  freedIn(recording, recordedTask(task, recording), source),
);
export const policyOfTask = byRef((recording, task: Task) => {
  const recorded = recordedTask(task, recording);
  return wholePolicy(recorded, recordingOfTask(recorded, recording));
});
export const complete = byRef(completions);
export const typesOfColumns = byRef(columnTypes);
export const liveResults = byRef((recording, task: Task) =>
  resultsOf(recordedTask(task, recording), recording),
);
export const seedFiles = byRef((recording): ShippedFile[] =>
  shippingList({ name: '', prompt: '', checks: [] }, recording),
);

export const proofOf = byRef((recording, task: Task, target?: Target): Proof => {
  const proof = proveTask(task, recording, keptOutcome);
  return {
    ...proof,
    warnings: [...proof.warnings, ...bundleWarnings(recordedTask(task, recording), recording, target)],
  };
});

export const stressTest = byRef((recording, task: Task): StressReport => {
  reportProgress('Running the stress test');
  return stressAsWritten(task, recording);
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
