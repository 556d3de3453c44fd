import { isObject } from '../../base/json-value';
import { isNameLike, wordsOf } from '../../base/names';
import { tally } from '../../base/tally';
import { isMachineMade } from '../../base/tokens';
import { isToken, standsForNone } from '../../base/value-shapes';
import { lineage, type Part } from './part';

const OWN_ID = /^(x?id|u?uid|guid|oid|handle|tstamp|row ?id|(xmi|unique|item|local|internal) ?(id|uuid))$/;
const TITLE_WORDS = /^(heading|summary|description|subject|text|wording|msgid|item|caption|content)$/i;

/** The record that a leaf is a field of. In XML, `<id>8</id>` is a field of the element around it. */
export function ownerOf(leaf: Part): Part | undefined {
  return leaf.form.ownerOf ? leaf.form.ownerOf(leaf) : leaf.parent;
}

export function isOwnId(leaf: Part): boolean {
  return leaf.isLeaf && leaf.role === 'id';
}

/** For formats that do not mark their ids: whether its name and its value make the leaf one. */
export function looksLikeOwnId(leaf: Part, isKey = false): boolean {
  const owner = leaf.isLeaf && ownerOf(leaf);
  if (!owner) return false;
  const words = wordsOf(leaf.label).join(' ');
  const isNamed =
    (isKey && !/. id$/.test(words)) ||
    OWN_ID.test(words) ||
    (words === 'key' && !leaf.isMember && owner.fields.some((it) => isNameLike(it.label))) ||
    (words.endsWith(' id') && words === `${wordsOf(owner.label).join(' ')} id`);
  // An element with nothing but an id points at a record; it is not one.
  return isNamed && isMachineMade(String(leaf.value)) && owner.fields.length + owner.members.length > 1;
}

/** A record's own values: its fields, and in XML the text of its plain children. */
export function ownLeaves(record: Part): Part[] {
  if (record.isLeaf) return [];
  return [...record.fields.filter((field) => field.isLeaf), ...(record.form.nestedLeaves?.(record) ?? [])];
}

export function generatedIdOf(record: Part): string | undefined {
  return ownLeaves(record).find((leaf) => isOwnId(leaf) && isToken(leaf.text))?.text;
}

/** The leaf that says what a person calls the record. */
export function titleOf(record: Part): Part | undefined {
  const nested = record.isShown ? [] : record.fields.filter((it) => isObject(it.raw)).slice(0, 4);
  const worded = [record, ...nested]
    .flatMap(ownLeaves)
    .filter(
      (leaf) =>
        typeof leaf.value === 'string' &&
        /\p{L}/u.test(leaf.value) &&
        !isToken(leaf.value) &&
        !standsForNone(leaf.value),
    );
  return (
    worded.find((leaf) => /^(name|title)$/i.test(leaf.label)) ??
    worded.find(
      (leaf) => isNameLike(leaf.label) && !/(space|file|class|type|icon)_?name$/i.test(leaf.label),
    ) ??
    record.form.nestedTitle?.(record) ??
    worded.find((leaf) => TITLE_WORDS.test(leaf.label) || (leaf.isMember && leaf.parent === record)) ??
    worded.find((leaf) => /^(id|key)$/i.test(leaf.label) && !isMachineMade(leaf.text))
  );
}

const counts = new WeakMap<Part, Map<string, number>>();

/** How many members of its parent share the part's name. */
export function likeSiblings({ parent, name }: Part): number {
  if (!parent) return 1;
  if (!counts.has(parent)) counts.set(parent, tally(parent.members.map((it) => it.name)));
  return counts.get(parent)!.get(name) ?? 1;
}

export function isRecord(part: Part): boolean {
  return part.isMember && (part.role === 'record' || part.role === 'row');
}

/** The nearest record around the part, or the part itself. */
export function recordOf(part: Part): Part | undefined {
  return lineage(part).find(isRecord);
}
