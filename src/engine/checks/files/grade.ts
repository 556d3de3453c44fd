import { baseName, commonFolder, folderOf, inFolder, isFolder, isUnder } from '../../base/home';
import { byProductReason } from '../../capture/roles/by-products';
import { ancestorsOf } from '../../capture/roles/reach';
import { requireReference } from '../open-file';
import { failed, PASSED, undecided } from '../outcome';
import { outcomeOfFaults, type Fault } from '../recorded/rest-unchanged';
import { digestAt, seedDigest } from '../seed-digest';
import type { GradeInput, Outcome } from '../types';
import type { FileTreeCheckOf } from './schema';

const SHIFTS = { u: 6, g: 3, o: 0 };
const BITS = { r: 4, w: 2, x: 1 };

export function gradeMoved(check: FileTreeCheckOf<'files_moved'>, input: GradeInput): Outcome {
  if (!check.any_name) return gradeMoves(check, input);
  const { documents, others = [] } = requireReference(input);
  const recorded = commonFolder(Object.keys(check.moves));
  const old = new Set(
    [...documents, ...others].filter((path) => !isUnder(path, recorded)).flatMap(ancestorsOf),
  );
  const names = new Set(Object.keys(check.moves).map(baseName));
  const shown = input.views.home.paths.filter((path) => !baseName(path).startsWith('.'));
  const holder = shown.find(
    (path) =>
      names.has(baseName(path)) &&
      folderOf(folderOf(path)) === folderOf(recorded) &&
      !old.has(folderOf(path)),
  );
  if (!holder) return failed(`no new folder in ${folderOf(recorded)} holds them`);
  const stray = shown.find((path) => isUnder(path, folderOf(holder)) && !names.has(baseName(path)));
  const moves = Object.entries(check.moves).map(([to, from]) => [
    inFolder(folderOf(holder), baseName(to)),
    from,
  ]);
  return stray
    ? failed(`${stray} should not be there`)
    : gradeMoves({ ...check, moves: Object.fromEntries(moves) }, input);
}

function gradeMoves({ moves, copied }: FileTreeCheckOf<'files_moved'>, input: GradeInput): Outcome {
  const { views } = input;
  const reference = requireReference(input);
  const faults: Fault[] = [];
  for (const [to, from] of Object.entries(moves)) {
    const [made, original] = [views.home.file(to), views.home.file(from)];
    // A link may also lie further up, where a folder of the home is kept elsewhere in it.
    const isLink =
      made.link !== undefined &&
      (made.link === (original.link ?? from) || baseName(made.link) !== baseName(to));
    if (isLink) faults.push(() => `${to} is only a link`);
    else if (made.kind === 'unreadable') return undecided(`${to} cannot be read: ${made.reason}`);
    else if (made.kind === 'absent') faults.push(() => `${to} is not there`);
    else if (digestAt(views, to) !== seedDigest(reference, from))
      faults.push(() => `${to} has other content`);
    // Files may swap names, or each take the next one's.
    if (Object.hasOwn(moves, from)) continue;
    if (!copied && original.kind !== 'absent') faults.push(() => `${from} is still there`);
    if (copied && digestAt(views, from) !== seedDigest(reference, from))
      faults.push(() => `${from} is gone or has changed`);
  }
  return outcomeOfFaults(faults);
}

export function gradeDeleted({ files }: FileTreeCheckOf<'files_deleted'>, { views }: GradeInput): Outcome {
  return outcomeOfFaults(
    files
      .filter((path) => views.home.file(path).kind !== 'absent')
      .map((path) => () => `${path} is still there`),
  );
}

export function gradeFolder(
  { kind, file }: FileTreeCheckOf<'folder_present' | 'folder_absent'>,
  { views }: GradeInput,
): Outcome {
  const exists = isFolder(views.home, file);
  return exists === (kind === 'folder_present')
    ? PASSED
    : failed(exists ? 'it is there' : 'there is no such folder', !exists, exists);
}

export function gradeNoOthers({ file }: FileTreeCheckOf<'no_other_files'>, input: GradeInput): Outcome {
  const { documents, others = [] } = requireReference(input);
  const { home } = input.views;
  const recorded = new Set([...documents, ...others]);
  const exists = (path: string): boolean => recorded.has(path) || home.file(path).kind !== 'absent';
  const strays = home.paths.filter(
    (path) =>
      isUnder(folderOf(path), file) &&
      !recorded.has(path) &&
      !baseName(path).startsWith('.') &&
      !byProductReason(path, exists),
  );
  return outcomeOfFaults(strays.map((path) => () => `${path} should not be there`));
}

/** The bits that a mode in chmod's spelling sets, and those that it clears. `+x` is the owner's. */
export function bitsOf(mode: string): { set: number; cleared: number } {
  if (/^\d/.test(mode)) return { set: parseInt(mode, 8), cleared: 0o777 ^ parseInt(mode, 8) };
  const bits = { set: 0, cleared: 0 };
  for (const [, whom, sign, rights] of mode.matchAll(/([ugo]*)([+-])([rwx]+)/g)) {
    for (const who of whom || 'u') {
      for (const right of rights!)
        bits[sign === '+' ? 'set' : 'cleared'] |= BITS[right as 'r'] << SHIFTS[who as 'u'];
    }
  }
  return bits;
}

export function gradeMode({ files, mode }: FileTreeCheckOf<'file_mode'>, { views }: GradeInput): Outcome {
  const { set, cleared } = bitsOf(mode);
  const faults: Fault[] = [];
  for (const path of files) {
    const file = views.home.file(path);
    if (file.kind === 'absent') faults.push(() => `${path} is not there`);
    else if (file.mode === undefined) return undecided(`the mode of ${path} is not known`);
    else if ((file.mode & set) !== set || file.mode & cleared)
      faults.push(() => `${path} has the mode ${file.mode!.toString(8)}`);
  }
  return outcomeOfFaults(faults);
}

export function gradeLink({ file, target }: FileTreeCheckOf<'link'>, { views }: GradeInput): Outcome {
  const { link } = views.home.file(file);
  return link === target
    ? PASSED
    : failed(
        link === undefined ? 'it is not a link inside the home' : `it leads to ${link}`,
        target,
        link ?? null,
      );
}
