import { toBase64 } from '../base/bytes';
import { privateTextIn, scrubAuthors } from '../capture/scrub';
import { textsOf } from '../capture/texts';
import type { HomeViews, Picture, Recording, State } from '../capture/types';
import { folderOfKind } from '../checks/kind-of';
import { LENS_NAMES, LIBRARIES } from '../formats/all';
import { isSqlite } from '../formats/sqlite/kind';
import { WRAPPERS } from '../formats/wrappers/all';
import { filesNeededIn, lensReads, needsOf, needsReference } from '../grade/needs';
import { startFactsOfSeed } from '../grade/preflight';
import { embeddedFiles, packReference, referenceOf } from '../grade/reference';
import { recordedWeight } from '../capture/weight';
import { gradeState, policyOf } from '../recommend/grade-state';
import { checksOf, singleChecks } from '../task/checks';
import { isScreenTask } from '../task/run-faults';
import type { Task } from '../task/schema';
import { composeScript } from './script';
import { pathDigest, type StoredPicture, type VerifierData } from './script-data';
import type { VerifierParts } from './types';
import { veilIdentity } from './veiled-identity';

function stored({ bytes, mediaType }: Picture): StoredPicture {
  return { base64: toBase64(bytes), mediaType };
}

function filesRead(task: Task, recording: Recording): string[] {
  return filesNeededIn(
    recording.end.views.home,
    needsOf(task, needsReference(task) ? referenceOf(recording) : undefined),
  );
}

function namesRecorder(task: Task, recording: Recording): boolean {
  const { identity } = recording;
  const names = ({ views }: State, path: string): boolean =>
    textsOf(views, path).some(
      (text) => privateTextIn(text, identity) || scrubAuthors(text, identity) !== text,
    );
  const states = [recording.seed, recording.end, ...recording.attempts];
  return filesRead(task, recording).some((path) => states.some((state) => names(state, path)));
}

function readerSamples({ readers }: Task, recording: Recording): VerifierData['readerSamples'] {
  const { seed, end } = referenceOf(recording);
  const samples = readers?.flatMap(({ id, file }) => {
    const sample = [end, seed].map(({ home }) => home.file(file)).find((it) => it.kind === 'file');
    return sample ? [[id, toBase64(sample.bytes)]] : [];
  });
  return samples && Object.fromEntries(samples);
}

/** All that a verifier knows. `recording` is the one that `recordingFor` gives for this task. */
export function verifierData(task: Task, recording: Recording): VerifierData {
  const { shippedSeed, seed, end } = recording;
  const examples = isScreenTask(task) &&
    seed.screenshot &&
    end.screenshot && { seed: stored(seed.screenshot), end: stored(end.screenshot) };
  return {
    task,
    reference: needsReference(task) ? packReference(task, referenceOf(recording)) : undefined,
    policy: policyOf(task, recording),
    recorder: namesRecorder(task, recording) ? veilIdentity(recording.identity) : undefined,
    recordedWeight: Math.max(
      ...[shippedSeed, { views: referenceOf(recording).end }].map(({ views }) =>
        recordedWeight(views, filesRead(task, recording)),
      ),
    ),
    spared: recording.reach.spared.map(pathDigest),
    readerSamples: readerSamples(task, recording),
    start: startFactsOfSeed(task, shippedSeed.views, gradeState(task, recording, shippedSeed)),
    examples: examples || undefined,
  };
}

/** The decoders and lenses that grading this task can call on. */
function pluginsOf(task: Task, recording: Recording): string[] {
  const reference = needsReference(task) ? referenceOf(recording) : undefined;
  const states: HomeViews[] = [recording.shippedSeed.views, recording.end.views];
  const files = filesRead(task, recording).flatMap((path) => states.flatMap((it) => it.parsed(path) ?? []));
  const checks = singleChecks(task.checks);
  const compared = reference ? embeddedFiles(task, reference).end : [];
  const lenses = [
    ...lensReads(task, reference).map(({ lens }) => lens),
    ...compared.flatMap((path) => states.flatMap((it) => it.lensFor(path) ?? [])),
  ];
  const hasDatabase = checks.some((check) => 'table' in check) || files.some((file) => isSqlite(file.bytes));
  // An application that compresses may offer a choice of ways, so one compressed file brings them all.
  const wrappers = files.some((file) => file.compression) ? Object.keys(WRAPPERS) : [];
  const folders = singleChecks(checksOf(task)).flatMap(({ kind }) => folderOfKind(kind) ?? []);
  return [
    ...new Set(folders.map((folder) => `check-${folder}`)),
    ...(checks.some(({ kind }) => kind === 'answer') ? ['answers'] : []),
    ...(hasDatabase ? ['sqlite'] : []),
    ...wrappers.map((name) => `wrapper-${name}`),
    ...Object.entries(LIBRARIES).flatMap(([name, it]) =>
      checks.some(({ kind }) => it.checks.includes(kind)) ? `library-${name}` : [],
    ),
    // In this order, since the first lens that accepts a file reads it.
    ...LENS_NAMES.flatMap((name) => (lenses.includes(name) ? `lens-${name}` : [])),
  ];
}

export function verifierScript(task: Task, recording: Recording, parts: VerifierParts): string {
  const data = verifierData(task, recording);
  return composeScript(parts, {
    usage: `node ${task.name}.mjs [--home DIR] [--settle] [--answer TEXT]; --help tells more.`,
    entry: 'verifier',
    optional: [
      'settle',
      ...(data.recorder ? ['recorder'] : []),
      ...(task.readers ? ['readers'] : []),
      ...(isScreenTask(task) ? ['judge'] : []),
    ],
    plugins: pluginsOf(task, recording),
    data,
  });
}
