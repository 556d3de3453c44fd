import { isObject, type Json, type JsonObject } from '../../base/json-value';
import { driftOf } from '../drift';
import type { LensComparison, LensName } from '../lens';
import type { Upkeep } from '../tree/form';
import type { Difference } from '../tree/difference';
import { lineage, type Part } from '../tree/part';
import { isRewritten, mayDrift } from './first-save';
import { CELL_LOOK, PARAGRAPH_LOOK, TEXT_LOOK } from './look-fields';

const UNORDERED =
  'entities layers blocks merges names validations conditional_formats objects bookmarks charts pivots'.split(
    ' ',
  );

const UPKEEP: readonly Upkeep[] = [
  {
    reason: 'a value that follows from another',
    holds: (part, { kind, end, other }) =>
      isDerived(
        part,
        kind === 'changed' ? [end.parent, other.parent] : [part.parent, kind === 'removed' ? end : other],
      ),
  },
  {
    reason: 'an empty paragraph at the end',
    holds: (part, { kind }) => (kind === 'added' || kind === 'removed') && isTrailingBlank(part),
  },
  {
    reason: 'spaces at the edges of a paragraph',
    holds: (part, { kind, other }) =>
      kind === 'changed' &&
      part.name === 'text' &&
      part.isLeaf &&
      part !== other &&
      withoutEdges(part) === withoutEdges(other),
  },
  {
    reason: 'a placeholder that is empty, and so does not show',
    holds: ({ raw }, { kind }) =>
      kind !== 'changed' &&
      isObject(raw) &&
      raw.kind === 'text' &&
      !!raw.role &&
      !raw.text &&
      !raw.fill &&
      !raw.line,
  },
  {
    reason: 'the name of the program that saved the file',
    holds: (part) => part.name === 'written_by' && !part.parent?.parent,
  },
  { reason: "what LibreOffice rewrites in another program's file", holds: isFirstSave },
];

/** More than one space at the start is an indent. */
function withoutEdges({ text }: Part): string {
  return text.trimEnd().replace(/^ (?! )/, '');
}

function isFirstSave(subject: Part, { kind, end, other }: Difference): boolean {
  const sides = [end, other].map((part) => {
    const hasIt = kind === 'changed' || part === subject;
    const records = lineage(part)
      .slice(Number(hasIt))
      .flatMap((it) => (isObject(it.raw) ? [it.raw] : []));
    return {
      value: hasIt ? ((part.value ?? part.raw) as Json) : undefined,
      records,
      root: records.at(-1) ?? ({} as JsonObject),
    };
  });
  if (kind === 'order' || end === other || !mayDrift(sides[0]!.root, sides[1]!.root)) return false;
  const names = lineage(subject).map((it) => it.name);
  // Of two versions of LibreOffice, or two other programs, either may have come first.
  return [sides, [...sides].reverse()].some(
    ([first, later]) =>
      (!first!.root.written_by || !!later!.root.written_by) &&
      isRewritten({
        names,
        before: first!.value,
        after: later!.value,
        written: first!.records,
        saved: later!.records,
      }),
  );
}

/** Only those fields that the guards on looks know how to judge. */
function isLook({ name, parent }: Part): boolean {
  const list = parent?.parent?.name;
  if (name === 'conditional_formats' || name === 'column_width') return true;
  if (list === 'paragraphs')
    return name === 'style' || name === 'spans' || TEXT_LOOK.includes(name) || PARAGRAPH_LOOK.includes(name);
  // A sheet files its cells, rows and columns by their names, and a table lists them.
  if (parent?.isMember) return list === 'cells' && (name === 'fill' || name === 'borders');
  if (list === 'cells') return name === 'spans' || CELL_LOOK.includes(name);
  return (list === 'columns' || list === 'rows') && /^(width|height|fill|borders)$/.test(name);
}

export function officeComparison(lens: LensName): LensComparison {
  return { unordered: UNORDERED, upkeep: UPKEEP, isLook, driftOf: (leaf) => driftOf(lens, leaf.label) };
}

/** A slide's title, a shape's whole text and a formula's result repeat other values; an author is the profile's. */
function isDerived({ name, parent }: Part, holders: (Part | undefined)[]): boolean {
  const [first, second] = holders.map((holder) => (isObject(holder?.raw) ? holder.raw : {}));
  if (name === 'text') return 'paragraphs' in first! && 'paragraphs' in second!;
  if (name === 'author') return parent?.parent?.name === 'comments';
  if (name === 'after') return !hasMoved(holders);
  if (name === 'title') return 'shapes' in first!;
  const isResult = name === 'value' || name === 'type';
  return isResult && holders[0] !== holders[1] && 'formula' in first! && first.formula === second!.formula;
}

/** Whether a note follows another word although both words are still in both texts. If one was retyped, it may not have moved. */
function hasMoved(notes: (Part | undefined)[]): boolean {
  const words = notes.map((it) => (it?.field('after')?.text ?? '').replace(/\p{P}+$/u, ''));
  const texts = notes.map((it) => JSON.stringify(it && lineage(it).at(-1)!.field('paragraphs')?.raw) ?? '');
  return words[0] !== words[1] && texts.every((text) => words.every((word) => text.includes(word)));
}

function isTrailingBlank(part: Part): boolean {
  if (part.parent?.label !== 'paragraphs') return false;
  const { members } = part.parent;
  const isBlank = ({ raw }: Part): boolean =>
    isObject(raw) && raw.text === '' && !raw.images && !raw.break_before;
  return members.slice(members.lastIndexOf(part)).every(isBlank);
}
