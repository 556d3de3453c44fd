import { isObject, type Json, type JsonObject } from '../../base/json-value';
import { namesIdCounter, singular } from '../../base/names';
import { maskTokens } from '../../base/tokens';
import { isInteger } from '../../base/value-shapes';
import { asMember, innerLeaf, leaf, Part, type Contents, type Step } from '../tree/part';
import type { JsonForm } from './form';

export function jsonPart(
  parent: Part | undefined,
  name: string,
  label: string,
  steps: readonly Step[],
  value: Json,
  form: JsonForm,
): Part {
  const isScalar = typeof value !== 'object' || value === null;
  if (parent && isScalar) return leaf(parent, name, label, steps, value);
  const part = new Part(parent, name, label, steps, form);
  if (isScalar) part.value = value;
  else part.open = Array.isArray(value) ? openList : openRecord;
  part.raw = value;
  return part;
}

function openList(part: Part): Contents {
  const label = singular(part.label) || 'item';
  const ordered = !(part.form as JsonForm).unordered?.includes(part.label);
  const members = (part.raw as Json[]).map((member, index) =>
    asMember(jsonPart(part, '[]', label, [index], member, part.form), ordered),
  );
  return { fields: [], members };
}

function openRecord(part: Part): Contents {
  const record = part.raw as JsonObject;
  const contents: Contents = { fields: [], members: [] };
  const isNumbered = !part.isShown && filesByNumber(record, part.parent);
  for (const key in record) {
    const value = record[key]!;
    const mayBeId = key.length > 11 && isObject(value) && !part.isShown;
    const masked = isNumbered ? '*' : mayBeId ? maskTokens(key) : key;
    if (masked === key) contents.fields.push(jsonPart(part, key, key, [key], value, part.form));
    else contents.members.push(keyedByItsId(part, masked, key, value));
  }
  return contents;
}

/** Numbers may be years or rooms. They are ids where each record repeats its own, or a counter hands them out. */
function filesByNumber(records: JsonObject, holder: Part | undefined): boolean {
  for (const key in records) if (!isInteger(key) || !isObject(records[key])) return false;
  return (
    (isObject(holder?.raw) && holdsIdCounter(holder)) ||
    Object.entries(records).every(([key, record]) => String((record as JsonObject).id) === key)
  );
}

/** Every field of a holder may ask, so it is searched once. */
const counterHolders = new WeakMap<Part, boolean>();

function holdsIdCounter(holder: Part): boolean {
  const holds = counterHolders.get(holder) ?? holder.fields.some(({ name }) => namesIdCounter(name));
  counterHolders.set(holder, holds);
  return holds;
}

/** A record filed under a generated id is paired by its content, like a member of a list. */
function keyedByItsId(parent: Part, name: string, key: string, value: Json): Part {
  const part = jsonPart(parent, name, singular(parent.label), [key], value, parent.form);
  part.open = () => {
    const { fields, members } = openRecord(part);
    return { fields: [...fields, innerLeaf(part, 'key', 'id', key)], members };
  };
  return asMember(part, false);
}
