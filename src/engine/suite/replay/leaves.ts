import { isObject, type Json } from '../../base/json-value';
import { isElement } from '../../formats/xml/tree';

const MAX_DEPTH = 8;

export interface Leaf {
  /** The way to it by keys and tags, so that like records have like ways. */
  way: string;
  value: string;
}

export function leavesOf(value: Json, way = '', depth = 0): Leaf[] {
  if (value === null || depth > MAX_DEPTH) return [];
  if (typeof value !== 'object') return [{ way, value: String(value) }];
  if (isElement(value)) {
    const inside = `${way}/${value.name}`;
    return [value.attributes, ...value.children].flatMap((part) => leavesOf(part, inside, depth + 1));
  }
  // A list that is itself the member is a table's row, whose places are its columns.
  const isKeyed = isObject(value) || depth === 0;
  return Object.entries(value).flatMap(([key, member]) =>
    leavesOf(member, isKeyed ? `${way}/${key}` : way, depth + 1),
  );
}

export function kindOf(member: Json): string {
  return isElement(member) ? `<${member.name}>` : Array.isArray(member) ? 'list' : typeof member;
}
