import { isToken } from '../base/value-shapes';
import { namesItsWrapper } from '../diff/hints/hint';
import { nameOf } from '../diff/words';
import { geometryOf } from '../formats/tree/geometry';
import { isEntry, isLine, leavesOf, lineage, type Part } from '../formats/tree/part';
import { isOwnId, isRecord } from '../formats/tree/records';
import { isWritable } from './rewrite';
import type { Subject } from './subject';

/** How many siblings, and how many parts of a document, are looked through. */
const NEARBY = 40;
const SEARCHED = 5000;
const LEAVES_READ = 200;

export function isCell(part: Part): boolean {
  return part.isShown && part.parent?.label === 'cells' && !part.isMember;
}

/** The key of the cell under this one. */
export function cellBelow(cell: Part): string {
  return cell.name.replace(/\d+/, (row) => String(Number(row) + 1));
}

/** Untouched parts of the same kind beside it, the nearest first. A cell's are those of its column. */
function siblingsOf(part: Part, { editedParts }: Subject): Part[] {
  const column = (cell: Part): string => cell.name.replace(/\d+/, '');
  const all = isCell(part)
    ? part.parent!.fields.filter((it) => column(it) === column(part))
    : part.isMember && !isEntry(part)
      ? part.parent!.members.filter((it) => it.name === part.name && it.label === part.label)
      : [];
  const at = all.indexOf(part);
  const near = [
    ...all.slice(at + 1, at + NEARBY),
    ...all.slice(Math.max(0, at - NEARBY), Math.max(0, at)).reverse(),
  ];
  return near.filter(
    (it) => !editedParts.holdsEdit(it) && !editedParts.isEdited(it) && (!isLine(it) || it.text.trim() !== ''),
  );
}

/** The same place in the records beside the one that holds the part. */
export function twinsOf(part: Part, subject: Subject): Part[] {
  const way = lineage(part);
  const isLike = (a: Part, b: Part): boolean =>
    a.name === b.name && a.label === b.label && a.isLeaf === b.isLeaf;
  for (const [depth, holder] of way.entries()) {
    const follow = (sibling: Part): Part | undefined =>
      way
        .slice(0, depth)
        .reduceRight<Part | undefined>((at, step) => at?.children.find((it) => isLike(it, step)), sibling);
    const twins = siblingsOf(holder, subject).flatMap((sibling) => follow(sibling) ?? []);
    if (twins.length > 0) return twins;
  }
  return [];
}

/** The value by which a person would notice damage to the record. */
export function tellingLeafOf(record: Part): Part | undefined {
  const all = leavesOf(record, LEAVES_READ);
  const name = record.isLeaf || isCell(record) ? undefined : nameOf(record);
  const leaves = [...all.filter((it) => name !== undefined && it.text.includes(name)), ...all];
  return leaves.find(
    (it) =>
      it.isLeaf &&
      /[\p{L}\d]/u.test(it.text) &&
      !isToken(it.text) &&
      !geometryOf(it) &&
      isWritable(it) &&
      !isOwnId(it),
  );
}

function isBystander(part: Part, subject: Subject): boolean {
  const isThing = isRecord(part) || isCell(part) || isLine(part) || part.parent?.role === 'group';
  const isUntouched = !subject.editedParts.holdsEdit(part) && !subject.editedParts.isEdited(part);
  return isThing && isUntouched && isWritable(part) && tellingLeafOf(part) !== undefined;
}

/** Records, cells or lines that the recording left alone: one beside the edit, and the last in the file. */
export function bystandersOf(subject: Subject): Part[] {
  const beside = subject.edits
    .slice(0, NEARBY)
    .flatMap(({ kind, end }) =>
      kind === 'removed' || kind === 'order'
        ? end.members.slice(0, NEARBY)
        : lineage(end).flatMap((it) => siblingsOf(it, subject)),
    )
    .find((it) => isBystander(it, subject));
  const last = findLast(subject.root, (it) => it !== beside && isBystander(it, subject));
  const anyValue =
    beside ??
    last ??
    findLast(
      subject.root,
      (it) => it.isLeaf && !subject.editedParts.isEdited(it) && tellingLeafOf(it) === it,
    );
  return [...new Set([anyValue, last])].filter((it) => it !== undefined);
}

export function findLast(root: Part, test: (part: Part) => boolean): Part | undefined {
  const waiting = root.children.slice(-SEARCHED);
  for (let visited = 0; waiting.length > 0 && visited < SEARCHED; visited++) {
    const part = waiting.pop()!;
    if (test(part)) return part;
    waiting.push(...part.children.slice(-SEARCHED));
  }
  return undefined;
}

export function untouchedLeaves({ root, editedParts }: Subject): Part[] {
  return leavesOf(root, SEARCHED).filter(
    (it) =>
      it.isLeaf &&
      /[\p{L}\d]/u.test(it.text) &&
      isWritable(it) &&
      it.role !== 'blob' &&
      !namesItsWrapper(it) &&
      !editedParts.isEdited(it) &&
      !editedParts.holdsEdit(it),
  );
}
