import { parseJson } from '../../formats/json/parse';
import { isObject, type Json, type JsonObject } from '../../base/json-value';

const MAX_OBJECTS = 50;

/** What each JSON object in the reply gives for the field, whatever words or code fence stand around it. */
export function fieldValues(reply: string, field: string): Json[] {
  const loosely = (name: string): string => name.toLowerCase().replace(/[\s_-]+/g, '');
  return objectsIn(reply).flatMap((object) => {
    const exact = Object.hasOwn(object, field) ? [field] : undefined;
    const keys = exact ?? Object.keys(object).filter((key) => loosely(key) === loosely(field));
    return keys.map((key) => object[key]!);
  });
}

export function objectsIn(reply: string): JsonObject[] {
  const objects: JsonObject[] = [];
  let start = reply.indexOf('{');
  for (let tries = 0; start >= 0 && tries < MAX_OBJECTS; tries++) {
    const end = closingBrace(reply, start);
    const object = end === undefined ? undefined : parseObject(reply.slice(start, end));
    if (object) objects.push(object);
    start = reply.indexOf('{', object ? end : start + 1);
  }
  // What was not searched could hold a second guess.
  return start < 0 ? objects : [];
}

function closingBrace(text: string, start: number): number | undefined {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(/"(?:[^"\\\n]|\\.)*"|[{}]/g)) {
    if (token === '{') depth++;
    else if (token === '}' && --depth === 0) return start + index + 1;
  }
  return undefined;
}

function parseObject(text: string): JsonObject | undefined {
  try {
    const value = parseJson(text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
