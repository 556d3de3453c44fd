import { isObject } from '../../base/json-value';
import { isNameLike } from '../../base/names';
import type { Form, Role } from '../tree/form';
import { storedGeometryOf } from '../tree/geometry';
import { leavesOf, type Part } from '../tree/part';
import { isOwnId, likeSiblings, looksLikeOwnId } from '../tree/records';
import type { XmlElement } from '../types';
import { isDrawn, isInitialValue } from './svg';
import { isRun, isWrapper, TEXT } from './tags';
import { collapseWhitespace } from './tree';

const CHILDREN_READ = 60;
const HOLDS_TEXT_OR_A_LIST =
  /(s|list|data|description|comment|note|text|title|name|author|info|placeholder)$/i;

export const xmlForm: Form = {
  roleOf,
  hasFixedNames: true,
  storesNumbersAsText: true,
  listSteps: ['children'],
  ownerOf: (leaf) => (leaf.name === TEXT ? leaf.parent?.parent : leaf.parent),
  nestedLeaves: (record) =>
    record.members
      .slice(0, CHILDREN_READ)
      .map((child) => (!child.isLeaf && child.members.length === 1 ? child.members[0]! : child))
      .filter((it) => it.isLeaf),
  nestedTitle: titleInside,
  geometryOf: storedGeometryOf,
  isStacked: isDrawn,
  upkeep: [
    {
      reason: 'an empty field in place of none',
      holds: (part, { kind }) => (kind === 'added' || kind === 'removed') && isEmpty(part),
    },
    { reason: 'fields in another order', holds: (_, it) => it.kind === 'order' && onlyFieldsMoved(it.pairs) },
    {
      reason: 'a default of SVG spelled out',
      holds: (part, { kind }) => (kind === 'added' || kind === 'removed') && isInitialValue(part),
    },
  ],
  selectors: {
    readsElements: true,
    listOf: (holder) => (isObject(holder.raw) ? (holder.raw as XmlElement).children : undefined),
    kindOf: (member) => (member.name === TEXT ? [] : [{ key: 'name', value: member.name }]),
    conditionOn(_, leaf, between) {
      const path = between.map((it) => it.name).join('/');
      if (leaf.name !== TEXT)
        return { key: path ? `>${path}${leaf.name}` : leaf.name, value: String(leaf.value) };
      return leaf.parent!.members.length > 1
        ? undefined
        : { key: `>${path || 'text()'}`, value: collapseWhitespace(leaf.text) };
    },
  },
};

function roleOf(part: Part): Role {
  if (part.isLeaf) return looksLikeOwnId(part) ? 'id' : part.isMember ? 'item' : 'field';
  if (!part.isMember || isWrapper(part)) return 'field';
  const isOneOfSeveral = likeSiblings(part) > 1;
  const isPlain = isRun(part.name) || (part.fields.length === 0 && part.members.every((it) => it.isLeaf));
  if (!isPlain && (isOneOfSeveral || part.fields.some((it) => isOwnId(it) || isNameLike(it.label))))
    return 'record';
  return isOneOfSeveral ? 'item' : 'field';
}

/** `<nodename><text data="Food"/></nodename>` */
function titleInside(record: Part): Part | undefined {
  const holder = record.members.slice(0, 60).find((it) => !it.isLeaf && isNameLike(it.name));
  return (
    holder &&
    leavesOf(holder, 12).find((it) => /^(#text|@data|@text|@value)$/.test(it.name) && /\p{L}/u.test(it.text))
  );
}

function isEmpty(part: Part): boolean {
  if (part.isLeaf) return part.text.trim() === '';
  return part.fields.length + part.members.length === 0 && HOLDS_TEXT_OR_A_LIST.test(part.name);
}

function onlyFieldsMoved(pairs: readonly [Part, number][]): boolean {
  if (pairs.some(([member]) => member.name === TEXT)) return false;
  const isField = (member: Part): boolean =>
    !isDrawn(member) && (likeSiblings(member) === 1 || isWrapper(member));
  const places = pairs.filter(([member]) => !isField(member)).map(([, place]) => place);
  return places.every((place, i) => i === 0 || place > places[i - 1]!);
}
