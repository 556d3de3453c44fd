import { isObject } from '../../base/json-value';
import { driftOf } from '../drift';
import type { LensComparison, LensName } from '../lens';
import type { Upkeep } from '../tree/form';
import type { Part } from '../tree/part';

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
];

export function officeComparison(lens: LensName): LensComparison {
  return { unordered: UNORDERED, upkeep: UPKEEP, driftOf: (leaf) => driftOf(lens, leaf.label) };
}

/** A slide's title, a shape's whole text and a formula's result repeat other values; an author is the profile's. */
function isDerived({ name, parent }: Part, holders: (Part | undefined)[]): boolean {
  const [first, second] = holders.map((holder) => (isObject(holder?.raw) ? holder.raw : {}));
  if (name === 'text') return 'paragraphs' in first! && 'paragraphs' in second!;
  if (name === 'after' || name === 'author')
    return /^(comments|(foot|end)notes)$/.test(parent?.parent?.name ?? '');
  if (name === 'title') return 'shapes' in first!;
  const isResult = name === 'value' || name === 'type';
  return isResult && holders[0] !== holders[1] && 'formula' in first! && first.formula === second!.formula;
}

function isTrailingBlank(part: Part): boolean {
  if (part.parent?.label !== 'paragraphs') return false;
  const { members } = part.parent;
  const isBlank = ({ raw }: Part): boolean =>
    isObject(raw) && raw.text === '' && !raw.images && !raw.break_before;
  return members.slice(members.lastIndexOf(part)).every(isBlank);
}
