import { isObject } from '../base/json-value';
import { tally } from '../base/tally';
import type { XmlElement } from '../formats/types';
import { isNameLike, wordsOf } from './vocabulary-names';
import { isToken, standsForNone } from './vocabulary-values';
import { leavesOf, lineage, type Part } from './part';
import { isMachineMade } from './tokens';
import { isRun, TEXT, wrapperName } from './xml-parts';

const OWN_ID = /^(x?id|u?uid|guid|oid|handle|tstamp|row ?id|(xmi|unique|item|local|internal) ?(id|uuid))$/;
const TITLE_WORDS = /^(heading|summary|description|subject|text|wording|msgid|item|caption|content)$/i;

/** The record that a leaf is a field of. In XML, `<id>8</id>` is a field of the element around it. */
export function ownerOf(leaf: Part): Part | undefined {
  return leaf.name === TEXT ? leaf.parent?.parent : leaf.parent;
}

/** Whether the leaf is the number or token by which the application knows the record that holds it. */
export function isOwnId(leaf: Part): boolean {
  if (leaf.inner === 'key') return true;
  if (!leaf.isLeaf || leaf.inner || leaf.dialect === 'seen' || leaf.dialect === 'lines') return false;
  const owner = ownerOf(leaf);
  if (!owner) return false;
  const words = wordsOf(leaf.label).join(' ');
  const isNamed =
    (leaf.isPrimaryKey && !/. id$/.test(words)) ||
    OWN_ID.test(words) ||
    (words === 'key' && leaf.name !== TEXT && owner.fields.some((it) => isNameLike(it.label))) ||
    (words.endsWith(' id') && words === `${wordsOf(owner.label).join(' ')} id`);
  // An element with nothing but an id points at a record; it is not one.
  return isNamed && isMachineMade(String(leaf.value)) && owner.fields.length + owner.members.length > 1;
}

/** A record's own values: its fields, and in XML the text of its plain children. */
export function ownLeaves(record: Part): Part[] {
  if (record.isLeaf) return [];
  const leaves = record.fields.filter((field) => field.isLeaf);
  if (record.dialect !== 'xml') return leaves;
  for (const child of record.members.slice(0, 60)) {
    if (child.isLeaf) leaves.push(child);
    else if (child.members.length === 1 && child.members[0]!.isLeaf) leaves.push(child.members[0]!);
  }
  return leaves;
}

export function generatedIdOf(record: Part): string | undefined {
  return ownLeaves(record).find((leaf) => isOwnId(leaf) && isToken(leaf.text))?.text;
}

/** The leaf that says what a person calls the record. */
export function titleOf(record: Part): Part | undefined {
  const nested = record.dialect === 'json' ? record.fields.filter((it) => isObject(it.raw)).slice(0, 4) : [];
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
    titleInside(record) ??
    worded.find((leaf) => TITLE_WORDS.test(leaf.label) || (leaf.name === TEXT && leaf.parent === record)) ??
    worded.find((leaf) => /^(id|key)$/i.test(leaf.label) && !isMachineMade(leaf.text))
  );
}

/** `<nodename><text data="Food"/></nodename>` */
function titleInside(record: Part): Part | undefined {
  const holder = record.members
    .slice(0, 60)
    .find((it) => it.dialect === 'xml' && !it.isLeaf && isNameLike(it.name));
  return (
    holder &&
    leavesOf(holder, 12).find((it) => /^(#text|@data|@text|@value)$/.test(it.name) && /\p{L}/u.test(it.text))
  );
}

export function isWrapper(part: Part): boolean {
  return part.dialect === 'xml' && isObject(part.raw) && wrapperName(part.raw as XmlElement) !== undefined;
}

const counts = new WeakMap<Part, Map<string, number>>();

/** How many members of its parent share the part's name. */
export function likeSiblings({ parent, name }: Part): number {
  if (!parent) return 1;
  if (!counts.has(parent)) counts.set(parent, tally(parent.members.map((it) => it.name)));
  return counts.get(parent)!.get(name) ?? 1;
}

/** One of the things that a document lists: a task, a shape, a row. Not a field, a run or a named value. */
export function isRecord(part: Part): boolean {
  if (!part.isMember || part.isLeaf || part.dialect === 'archive') return false;
  if (part.dialect !== 'xml') return true;
  if (isRun(part.name) || isWrapper(part)) return false;
  const isPlain = part.fields.length === 0 && part.members.every((member) => member.isLeaf);
  if (isPlain) return false;
  return likeSiblings(part) > 1 || part.fields.some((it) => isOwnId(it) || isNameLike(it.label));
}

/** The nearest record around the part, or the part itself. */
export function recordOf(part: Part): Part | undefined {
  return lineage(part).find(isRecord);
}
