import { extensionOf } from '../base/home';
import { recordedChange, recordedLens } from '../checks/recorded/recorded-files';
import type { Difference } from '../diff/differences';
import type { Hint } from '../diff/hints/hint';
import { likenessAmong } from '../diff/likeness';
import { RecordedChange } from '../diff/recorded-change';
import type { Basis } from '../diff/rule';
import type { EditedParts } from '../diff/edited-parts';
import type { LensName } from '../formats/lens';
import { fileParts } from '../formats/tree/file-parts';
import type { Part } from '../formats/tree/part';
import type { Reference } from '../grade/types';

/** Why no check demands a difference. */
export interface Freedom {
  kind: Hint['kind'] | 'renumbered' | 'layout' | 'learned' | 'route';
  basis: Basis;
  reason: string;
  /**
   * How much more is free with it. `kind`: the same field of every record. `copies`: any number of such members.
   * `layout`: every position and size in the file. `area`: all of the state area around it. `list`: all of its list. Without it, only this place is.
   */
  reach?: 'kind' | 'copies' | 'layout' | 'area' | 'list';
  /** The comparison forgives it with no rule of its own. */
  needsNoRule?: true;
}

/** One difference between the end and the seed. */
export interface Edit {
  difference: Difference;
  freedom?: Freedom;
}

export interface FileEdits {
  path: string;
  kind: 'created' | 'deleted' | 'modified';
  lens: LensName | undefined;
  /** Undefined for a file that the edit deleted. */
  editedParts: EditedParts | undefined;
  edits: Edit[];
  /** Set when the file as a whole is not demanded. */
  freedom?: Freedom;
}

const ORIGINS_TRIED = 8;
const LIKE_A_COPY = 0.5;

/** `asStored` looks past the lens, for a change that no lens shows. */
export function fileEditsOf(
  reference: Reference,
  path: string,
  homes: readonly string[],
  asStored = false,
): FileEdits {
  const has = (state: 'seed' | 'end'): boolean => reference[state].home.file(path).kind === 'file';
  const kind = !has('end') ? 'deleted' : has('seed') ? 'modified' : 'created';
  let contents: Contents | undefined;
  // On demand, so that five hundred photos that were only moved are never decoded.
  const read = (): Contents => (contents ??= contentsOf(reference, path, homes, asStored, kind));
  return {
    path,
    kind,
    get lens() {
      return read().lens;
    },
    get editedParts() {
      return read().editedParts;
    },
    get edits() {
      return read().edits;
    },
  };
}

type Contents = Pick<FileEdits, 'lens' | 'editedParts' | 'edits'>;

function contentsOf(
  reference: Reference,
  path: string,
  homes: readonly string[],
  asStored: boolean,
  kind: FileEdits['kind'],
): Contents {
  const lens = asStored ? undefined : recordedLens(reference, path);
  if (kind === 'deleted') return { lens, editedParts: undefined, edits: [] };
  const recorded = recordedChange(reference, path, homes);
  const end = asStored ? fileParts(reference.end, path, lens)! : recorded.end;
  const start = (): Part | undefined =>
    kind === 'modified' ? fileParts(reference.seed, path, lens) : originOf(end, path, lens, reference);
  const { editedParts } =
    kind === 'modified' && !asStored ? recorded : new RecordedChange(end, start, recorded.canonical);
  const edits = editedParts.differences.flatMap(memberByMember).map((difference) => ({ difference }));
  return { lens, editedParts, edits };
}

/** The document that a new file was saved from, so that what was changed in it can be told from what was kept. */
function originOf(
  made: Part,
  path: string,
  lens: LensName | undefined,
  { seed, documents }: Reference,
): Part | undefined {
  const likeness = likenessAmong([]);
  const [best] = documents
    .filter((it) => it !== path && (lens ? seed.lensFor(it) === lens : extensionOf(it) === extensionOf(path)))
    .slice(0, ORIGINS_TRIED)
    .flatMap((it) => fileParts(seed, it, lens) ?? [])
    .map((origin) => ({
      origin,
      score: origin.name === made.name && !made.isLeaf ? likeness(made, origin) : 0,
    }))
    .sort((a, b) => b.score - a.score);
  return best && best.score >= LIKE_A_COPY ? best.origin : undefined;
}

/** A list that appears with its first member, or a new file, is told as its contents. */
function memberByMember(difference: Difference): Difference[] {
  const { kind, end, other } = difference;
  const isList = (Array.isArray(end.raw) && end.role !== 'row') || end.label === 'cells';
  if (kind !== 'added' || (end.parent && !isList) || end.children.length === 0) return [difference];
  return end.children.flatMap((child) => memberByMember({ kind, end: child, other }));
}

/** Whether nothing can be said of the file but that its bytes changed. */
export function isOpaque({ edits }: FileEdits): boolean {
  return edits.some(({ difference: { kind, end } }) =>
    kind === 'changed' ? !end.parent : end.role === 'blob' && !end.parent,
  );
}

export function demanded({ edits, freedom }: FileEdits): Difference[] {
  return freedom ? [] : edits.filter((edit) => !edit.freedom).map((edit) => edit.difference);
}
