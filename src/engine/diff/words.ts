import { wordsOf } from '../base/names';
import { cut, lookAlikeNote } from '../base/shown';
import { isMachineMade } from '../base/tokens';
import { isToken, standsForNone } from '../base/value-shapes';
import { isEntry, isLine, leavesOf, lineage, type Part } from '../formats/tree/part';
import { isOwnId, isRecord, ownerOf, titleOf } from '../formats/tree/records';
import { isWrapper } from '../formats/xml/tags';
import { quoted } from '../pointer/words';
import type { Difference } from './differences';
import { outOfOrder } from './recorded-change';
import { referencesOf } from './references';

const NAMED_RECORDS = 2;
/** In bytes of the file, since looking a reference up reads the whole document. */
export const NAMES_LOOKED_UP_BELOW = 1_000_000;

export function labelWords(part: Part): string {
  if (part.parent?.label === 'cells') return part.name;
  if (
    part.name === '#text' &&
    !isWrapper(part.parent!) &&
    part.parent!.fields.length + part.parent!.members.length > 1
  )
    return 'text';
  return isEntry(part) ? part.label : wordsOf(part.label).join(' ') || part.label || 'content';
}

/** What a person calls the record: its name, or else its first words. */
export function nameOf(record: Part): string | undefined {
  const title = titleOf(record);
  if (title && !/^[A-Za-z]+::/.test(title.text)) return title.text;
  const leaves = leavesOf(record, 120).filter(
    (it) =>
      !/font|style|colou?r|lang|type$/i.test(it.label) &&
      /\p{L}/u.test(it.text) &&
      !isOwnId(it) &&
      !isToken(it.text) &&
      !standsForNone(it.text),
  );
  const worded =
    leaves.find((it) => /^(#?text|@CH)$/.test(it.name) && (it.text.includes(' ') || leaves.length < 4)) ??
    leaves.find((it) => / /.test(it.text));
  return (worded ?? (record.form.hasFixedNames ? undefined : leaves[0]))?.text.replace(/^#(.*)#$/s, '$1');
}

/** The name of the record that the leaf refers to by its key. */
export function referredName(leaf: Part): string | undefined {
  const id =
    !leaf.isShown && isMachineMade(String(leaf.value))
      ? referencesOf(lineage(leaf).at(-1)!).referent(leaf)
      : undefined;
  return (id && id.label !== leaf.label && nameOf(ownerOf(id)!)) || undefined;
}

/** A number as a person wrote it, without a float's tail. */
export function valueWords(leaf: Part): string {
  const text = String(leaf.value);
  if (leaf.inner === 'digest') return `content ${text.slice(0, 8)}`;
  return /^-?\d+\.\d{10,}$/.test(text) ? String(Number(Number(text).toPrecision(12))) : text;
}

/** A leaf's value, or a record's main values. */
export function contentWords(part: Part, wordsOfLeaf = valueWords): string {
  if (part.isLeaf) return wordsOfLeaf(part);
  if (isEntry(part)) return part.label;
  const name = nameOf(part);
  if (name !== undefined) return name;
  const leaves = leavesOf(part, 6).filter((it) => it.isLeaf && it.text !== '' && !isOwnId(it));
  if (leaves.length === 1) return wordsOfLeaf(leaves[0]!);
  return cut(leaves.map((it) => `${labelWords(it)} ${wordsOfLeaf(it)}`).join(', '), 200);
}

/** The records around a part, the nearest first. */
export function holdersOf(part: Part): Part[] {
  return lineage(part)
    .slice(1)
    .filter((it) => isRecord(it) || it.parent?.label === 'cells' || it.role === 'group');
}

function recordWords(record: Part): string {
  const name = record.isMember ? nameOf(record) : undefined;
  if (name !== undefined) return `${labelWords(record)} ${quoted(name, 48)}`;
  const place = record.isMember
    ? record.parent!.members.filter((it) => it.name === record.name).indexOf(record)
    : -1;
  return place < 0 ? labelWords(record) : `${labelWords(record)} ${place + 1}`;
}

export function whereWords(part: Part): string {
  const holders = holdersOf(part).slice(0, NAMED_RECORDS);
  return holders.map((it, i) => `${i === 0 && !part.isMember ? ' of' : ' in'} ${recordWords(it)}`).join('');
}

export function thingWords(part: Part): string {
  const content = isEntry(part) ? '' : contentWords(part);
  return `${isLine(part) ? 'the line' : labelWords(part)}${content ? ` ${quoted(content, 60)}` : ''}`;
}

/** How the graded file differs from the recorded end, as a clause. */
export function describeDifference(difference: Difference): string {
  const { end, other } = difference;
  switch (difference.kind) {
    case 'added':
      return `${thingWords(end)}${whereWords(end)} is missing`;
    case 'removed':
      return `${thingWords(other)}${whereWords(other)} should not be there`;
    case 'order': {
      const [moved] = outOfOrder(difference.pairs);
      return `${thingWords(moved!)}${whereWords(moved!)} is out of place`;
    }
    case 'changed': {
      if (end.inner === 'digest') return `${end.parent?.label ?? 'the file'} has other content`;
      if (!end.parent) return `it reads as ${other.name}, not as ${end.name}`;
      const [found, wanted] = differingStretch(contentWords(other), contentWords(end));
      return `${isLine(end) ? 'a line' : labelWords(end)}${whereWords(end)} is ${quoted(found)}, not ${quoted(wanted)}${lookAlikeNote(found, wanted)}`;
    }
  }
}

/** Two long texts, from a little before where they part. */
function differingStretch(a: string, b: string): [string, string] {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  return same < 50 ? [a, b] : [`…${a.slice(same - 25)}`, `…${b.slice(same - 25)}`];
}
