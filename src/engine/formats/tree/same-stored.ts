import { own, type Json, type JsonObject } from '../../base/json-value';

const LARGE_LIST = 64;

/** A difference deep in a large value is met again at every level on the way down to it. */
const knownToDiffer = new WeakMap<object, object>();

/** JSON equality that does not search a large value twice for the same difference. */
export function sameStored(a: Json, b: Json): boolean {
  return !(typeof a === 'object' && a !== null && knownToDiffer.get(a) === b) && same(a, b);
}

function same(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  const isSame = Array.isArray(a)
    ? Array.isArray(b) && sameList(a, b)
    : !Array.isArray(b) && sameRecord(a, b);
  if (!isSame) knownToDiffer.set(a, b);
  return isSame;
}

function sameList(a: readonly Json[], b: readonly Json[]): boolean {
  if (a.length !== b.length || (a.length > LARGE_LIST && knownToDiffer.get(a) === b)) return false;
  for (let i = 0; i < a.length; i++) if (!same(a[i], b[i])) return false;
  return true;
}

function sameRecord(a: JsonObject, b: JsonObject): boolean {
  let keys = 0;
  for (const key in a) {
    if (!same(a[key], own(b, key))) return false;
    keys++;
  }
  return keys === Object.keys(b).length;
}
