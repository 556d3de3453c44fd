import { subjectOf, type Difference } from '../diff/differences';
import { contentWords, holdersOf, labelWords, nameOf } from '../diff/words';
import { isEntry, isLine, type Part, type Scalar } from '../formats/tree/part';
import { quoted } from '../pointer/words';
import { isCell } from './neighbours';

const QUOTED_LENGTH = 48;

export function valueWords(value: Scalar | undefined): string {
  return quoted(String(value).trim(), QUOTED_LENGTH);
}

/** `the row “Bell”`, `cell C5`. */
export function thingWords(part: Part): string {
  if (isCell(part)) return `cell ${part.name}`;
  if (isEntry(part)) return `the entry ${part.label}`;
  const content = contentWords(part);
  return `the ${isLine(part) ? 'line' : labelWords(part)}${content ? ` ${valueWords(content)}` : ''}`;
}

/** `the amount of the transaction “Greenleaf Market”`. */
export function placeWords(leaf: Part): string {
  if (isLine(leaf)) return thingWords(leaf);
  const [holder] = holdersOf(leaf);
  if (!holder) return `the ${labelWords(leaf)}`;
  const isAllOfIt = isCell(holder) ? leaf.label === 'value' : holder.isMember && nameOf(holder) === leaf.text;
  if (isAllOfIt) return thingWords(holder);
  return `the ${labelWords(leaf)} of ${isCell(holder) || holder.isMember ? thingWords(holder) : labelWords(holder)}`;
}

/** What is so when the edit is not made. */
export function undoneWords(difference: Difference): string {
  const part = subjectOf(difference);
  if (difference.kind === 'order') return `the ${labelWords(part)} keep their first order`;
  if (difference.kind === 'changed')
    return `${placeWords(part)} is still ${valueWords(contentWords(difference.other))}`;
  const thing = part.isLeaf && !part.isMember ? placeWords(part) : thingWords(part);
  return `${thing} is ${difference.kind === 'added' ? 'not added' : 'not removed'}`;
}

export function sentence(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
}

/** `the line “buy milk” has “mik” for “milk”`. */
export function slipWords(leaf: Part, slip: Scalar): string {
  const [right, wrong] = [leaf.text, String(slip)].map((text) => text.split(/\s+/)) as [string[], string[]];
  const at = Math.max(
    0,
    right.findIndex((word, index) => word !== wrong[index]),
  );
  return `${placeWords(leaf)} has ${valueWords(wrong[at])} for ${valueWords(right[at])}`;
}
