// How to tell what an application rewrites to keep its file in order.

import { isObject } from '../base/json-value';
import { namesCount, namesIdCounter, namesMetadata, namesStatistic } from './vocabulary-names';
import { isLine, lineage, type Part } from './part';
import { isWrapper, likeSiblings, ownerOf, recordOf } from './records';
import { referencesOf } from './references';
import { differInTokensOnly } from './stamps';
import * as names from './state-names';
import { TEXT } from './xml-parts';

const HOLDS_TEXT_OR_A_LIST =
  /(s|list|data|description|comment|note|text|title|name|author|info|placeholder)$/i;
const DRAWN = /^(svg:)?(rect|circle|ellipse|path|line|polygon|polyline|text|image|use|g)$/;

export function isLooseToken(end: Part, other: Part): boolean {
  if (!other.isLeaf || !differInTokensOnly(end.text, other.text)) return false;
  if (end.inner === 'digest' || /colou?r|content|data|value/i.test(end.label)) return false;
  return [end, other].every((leaf) => !referencesOf(lineage(leaf).at(-1)!).referent(leaf));
}

export function isCounter(leaf: Part): boolean {
  if (!leaf.isLeaf || isLine(leaf) || leaf.dialect === 'archive') return false;
  const { label, text } = leaf;
  const owner = ownerOf(leaf);
  if (owner && namesMetadata(owner.label) && namesStatistic(label)) return true;
  if (!/^[A-Za-z]?-?\d+$/.test(text)) return false;
  if (namesIdCounter(label)) return true;
  const isDocuments = !recordOf(leaf) || (leaf.name === TEXT && !recordOf(leaf.parent!.parent!));
  // A record's `sequence` is its place in a list, except in a calendar, where it counts the edits.
  if (names.namesSaveCounter(label))
    return isDocuments || !/[cC]ounter|[sS]eed|[sS]erial|equence/.test(label);
  if (!namesCount(label) && !/^(size|length|num|total)$/i.test(label)) return false;
  if (leaf.dialect === 'xml' && isDocuments && namesCount(label)) return true;
  return countsMembers(Number(text), leaf.parent!);
}

/** Whether the number is how many members the container has, in all or of one name. */
function countsMembers(count: number, container: Part): boolean {
  const lists =
    container.dialect === 'xml' ? [container] : container.fields.filter((it) => Array.isArray(it.raw));
  return lists.some(
    ({ members }) =>
      members.length > 0 &&
      (members.length === count || members.some((it) => !it.isLeaf && likeSiblings(it) === count)),
  );
}

export function isEmptyField(part: Part): boolean {
  if (part.isMember && part.dialect !== 'xml') return false;
  if (part.isLeaf) return part.text.trim() === '';
  const isEmpty = part.fields.length + part.members.length === 0;
  return isEmpty && (part.dialect !== 'xml' || HOLDS_TEXT_OR_A_LIST.test(part.name));
}

export function namesLikeEntries(end: Part, other: Part): boolean {
  const [first, second] = [end, other].map((leaf) => {
    const archive = lineage(leaf).findLast((it) => it.dialect === 'archive' && !it.isMember);
    return leaf.isLeaf
      ? archive?.members.find((entry) => entry.label === leaf.text.replace(/^.*\//, ''))
      : undefined;
  });
  return first !== undefined && first.name === second?.name;
}

export function onlyFieldsMoved(pairs: readonly [Part, number][]): boolean {
  const isField = ([member]: [Part, number]): boolean =>
    member.dialect === 'xml' &&
    member.name !== TEXT &&
    !DRAWN.test(member.name) &&
    (likeSiblings(member) === 1 || isWrapper(member));
  if (pairs.some(([member]) => member.name === TEXT)) return false;
  const places = pairs.filter((pair) => !isField(pair)).map(([, place]) => place);
  return places.every((place, i) => i === 0 || place > places[i - 1]!);
}

/** A slide's title, a shape's whole text and a formula's result repeat other values; an author is the profile's. */
export function isDerived({ name, parent }: Part, holders: (Part | undefined)[]): boolean {
  const [first, second] = holders.map((holder) => (isObject(holder?.raw) ? holder.raw : {}));
  if (name === 'text') return 'paragraphs' in first! && 'paragraphs' in second!;
  if (name === 'after' || name === 'author')
    return /^(comments|(foot|end)notes)$/.test(parent?.parent?.name ?? '');
  if (name === 'title') return 'shapes' in first!;
  const isResult = name === 'value' || name === 'type';
  return isResult && holders[0] !== holders[1] && 'formula' in first! && first.formula === second!.formula;
}

export function isTrailingBlank(part: Part): boolean {
  if (part.dialect !== 'seen' || part.parent?.label !== 'paragraphs') return false;
  const { members } = part.parent;
  const isBlank = ({ raw }: Part): boolean =>
    isObject(raw) && raw.text === '' && !raw.images && !raw.break_before;
  return members.slice(members.lastIndexOf(part)).every(isBlank);
}
