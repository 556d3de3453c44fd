import type { HomeViews, Recording, ViewEdit } from '../../capture/types';
import { referenceOf } from '../../grade/reference';
import type { LensName } from '../../formats/lens';
import { editViews } from '../../pointer/edit';
import { printPointer } from '../../pointer/pointer';
import { isGuard, singleChecks } from '../../task/checks';
import type { SingleCheck, Task } from '../../task/schema';
import { sameBytes } from '../../base/home';
import { jsonEqual } from '../../base/json-value';
import { numberOf } from '../../base/number';
import type { ParsedFile } from '../../formats/types';
import { derive, withFiles } from '../derive';
import { fill, literalTexts, mapLeaves, placeholdersIn } from '../fill';
import type { Binding } from '../types';
import { differences } from '../../formats/write/differences';
import { withEntries, writeView } from '../../formats/write/write-view';
import { Substitution, type Swap } from './substitution';
import { replayView, type Replay } from './view';

/** A changed file, and the file that the instance changes in its place. */
interface Move {
  from: string;
  to: string;
}

/**
 * The recording as it would be had its author used the instance's values, in the ways worth trying, best first.
 * Files are rewritten where they can be. A change that only a lens shows is laid over the lens's view instead.
 */
export function* replays(
  task: Task,
  recording: Recording,
  recorded: Binding,
  binding: Binding,
): Generator<Recording> {
  const goals = fileGoals(task);
  const swapsOf = (names: string[]): Swap[] =>
    names.flatMap((name): Swap[] => {
      const [from, to] = [recorded.get(name), binding.get(name)];
      return from && to
        ? [
            [from.stored, to.stored],
            [from.shown, to.shown],
          ]
        : [];
    });
  const swaps = swapsOf(placeholdersIn(goals));
  if (swaps.every(([from, to]) => jsonEqual(from, to))) return yield derive(recording, {});
  // The "Books" in a payee "Foxglove Books" is not the category that a parameter stands for.
  const kept = literalTexts(goals)
    .filter(
      (text) =>
        task.prompt.includes(text) &&
        swaps.some(([from]) => text !== String(from) && text.includes(String(from))),
    )
    .flatMap((text): Swap[] => (numberOf(text) === undefined ? [[text, text]] : []));
  const replay: Replay = {
    values: new Substitution([...swaps, ...kept]),
    targets: new Substitution(swapsOf(locatingNames(task)).filter(([from, to]) => from !== to)),
  };
  const renamed = new Map(goals.map((check) => [fill(check, recorded).file, fill(check, binding).file]));
  const moves = recording.changed
    .filter((path) => renamed.has(path))
    .map((from) => ({ from, to: renamed.get(from)! }));
  const { seed, end } = referenceOf(recording);

  const files = new Map<string, Uint8Array | undefined>();
  for (const { from } of moves) files.set(from, bytesOf(seed, from));
  const written = moves.filter((move) => {
    const bytes = replayedBytes(move, seed, end, replay);
    files.set(move.to, bytes === 'unwritable' ? bytesOf(end, move.from) : bytes);
    return bytes !== 'unwritable';
  });
  if (written.length === moves.length) yield derive(recording, { end: withFiles(end, files), moves });
  if (moves.some(({ from, to }) => from !== to)) return;

  const overlaid = moves.filter((move) => !written.includes(move) || end.lensFor(move.from));
  if (overlaid.length === 0) return;
  for (const { from } of overlaid) files.delete(from);
  const edits = overlaid.flatMap(({ from }) => {
    const checked = goals.filter((it) => it.file === from).map((it) => ('lens' in it ? it.lens : undefined));
    const lenses = [...new Set([end.lensFor(from), ...checked])];
    return lenses.flatMap((lens) => viewEdits(from, lens, seed, end, replay));
  });
  yield derive(recording, { end: editViews(withFiles(end, files), edits) });
}

function fileGoals({ checks }: Task): Extract<SingleCheck, { file: string }>[] {
  return singleChecks(checks.filter((check) => !isGuard(check))).filter((it) => 'file' in it);
}

/** The placeholders that say which member a check is about, rather than what that member must hold. */
export function locatingNames(task: Task): string[] {
  const locating = mapLeaves(fileGoals(task), (leaf, context, holder) =>
    context === 'words' || (context === 'value' && holder.where === undefined) ? null : leaf,
  );
  return placeholdersIn(locating);
}

function bytesOf(views: HomeViews, path: string): Uint8Array | undefined {
  const file = views.home.file(path);
  return file.kind === 'file' ? file.bytes : undefined;
}

function replayedBytes(
  { from, to }: Move,
  seed: HomeViews,
  end: HomeViews,
  replay: Replay,
): Uint8Array | undefined | 'unwritable' {
  const after = end.parsed(from);
  if (!after) return undefined;
  if (after.view === undefined) return bytesOf(end, from);
  try {
    const [before, base] = [seed.parsed(from), seed.parsed(to)];
    const host = base && from !== to ? { views: seed, path: to } : { views: end, path: from };
    return replayFile(before, after, base ?? before, replay, host);
  } catch {
    return 'unwritable';
  }
}

function replayFile(
  before: ParsedFile | undefined,
  after: ParsedFile,
  base: ParsedFile | undefined,
  replay: Replay,
  host?: { views: HomeViews; path: string },
): Uint8Array {
  const written = base && base !== before ? base : after;
  if (after.entries) {
    const changed = [...after.entries].filter(([name, entry]) => {
      const was = before?.entries?.get(name);
      return !(was && sameBytes(was.bytes, entry.bytes)) && entry.view !== undefined;
    });
    const entries = changed.map(([name, entry]) => {
      const [was, kept] = [before, base].map((archive) => archive?.entries?.get(name));
      return [name, replayFile(was, entry, kept, replay)] as const;
    });
    return withEntries(written, new Map(entries));
  }
  const isComparable = before?.format === after.format && base?.format === after.format;
  const view = isComparable
    ? replayView(before.view!, after.view!, base.view!, replay)
    : replay.values.inValue(after.view!);
  return writeView(isComparable ? written : after, view, host);
}

function viewEdits(
  file: string,
  lens: LensName | undefined,
  seed: HomeViews,
  end: HomeViews,
  replay: Replay,
): ViewEdit[] {
  const [before, after] = [seed, end].map((views) => views.open(file, lens));
  if (after?.kind !== 'view' || after.format === 'zip') return [];
  const view =
    before?.kind === 'view'
      ? replayView(before.value, after.value, before.value, replay)
      : replay.values.inValue(after.value);
  return differences(after.value, view).map(({ path, value }) => ({
    file,
    lens,
    pointer: printPointer(path),
    ...(value === undefined ? { action: 'remove' } : { action: 'set', value }),
  }));
}
