import { isObject, own, type Json, type JsonObject } from '../base/json-value';
import { numberOf } from '../base/number';
import { isTimestamp } from '../base/timestamp';
import type { Condition as TreeCondition } from '../formats/tree/form';
import type { XmlElement, XmlNode } from '../formats/types';
import { collapseWhitespace, isElement, wholeText } from '../formats/xml/tree';

/**
 * `[KEY=VALUE]`, with the key as it is spelled: `name`, `@id`, `>data/Title`, `>object@id`, `>text()`.
 * The empty key, `[=VALUE]`, names a member that is itself that value.
 */
export type Condition = TreeCondition;

export interface MatchOptions {
  /** Whether members are XML; told by their shape when not given. */
  xml?: boolean;
  /** On a lens, numbers and booleans match by value. */
  lens?: boolean;
  /** Gives equal spellings of one string the same form. */
  canonical?: (text: string) => string;
}

const MAX_PATH_STEPS = 3;

/** Undefined when the (unescaped) segment is no selector. */
export function parseSelector(segment: string): Condition[] | undefined {
  if (!segment.startsWith('[') || !segment.endsWith(']')) return undefined;
  const conditions: Condition[] = [];
  for (const part of segment.slice(1, -1).split('][')) {
    const equals = part.indexOf('=');
    if (equals < 0 || !isKey(part.slice(0, equals))) return undefined;
    conditions.push({ key: part.slice(0, equals), value: part.slice(equals + 1) });
  }
  return conditions;
}

function isKey(key: string): boolean {
  if (key[0] !== '>') return key !== '@';
  const steps = key.slice(1).split('/');
  return steps.length <= MAX_PATH_STEPS && !steps.includes('');
}

/** Whether a selector can spell this condition so that it reads back the same. */
export function canPrint({ key, value }: Condition): boolean {
  return isKey(key) && !key.includes('=') && !`${key}=${value}`.includes('][');
}

/** Not yet escaped as a pointer segment. */
export function printSelector(conditions: readonly Condition[]): string {
  return conditions.map(({ key, value }) => `[${key}=${value}]`).join('');
}

export function matchesSelector(
  member: Json,
  conditions: readonly Condition[],
  options: MatchOptions = {},
): boolean {
  return selectorTest(conditions, options)(member);
}

/** Prepares a selector once, to try it on many members. */
export function selectorTest(
  conditions: readonly Condition[],
  options: MatchOptions = {},
): (member: Json) => boolean {
  const tests = conditions.map((condition) => conditionTest(condition, options));
  return (member) => {
    for (const test of tests) if (!test(member)) return false;
    return true;
  };
}

type Test = (found: Json | undefined) => boolean;

function conditionTest({ key, value }: Condition, options: MatchOptions): Test {
  const is = valueTest(value, key === '' || (options.lens ?? false), options.canonical);
  if (key === '') return is;
  if (key[0] === '@') {
    const attribute = key.slice(1);
    return (member) => is(field(field(member, 'attributes'), attribute));
  }
  if (key[0] !== '>') return (member) => is(field(member, key));
  const steps = key.slice(1).split('/');
  const inElement = elementTest(steps, is);
  const inRecord = (member: Json | undefined): boolean =>
    is(
      steps.reduce(
        (at, step) => (options.lens && Array.isArray(at) ? at[Number(step)] : field(at, step)),
        member,
      ),
    );
  return (member) => (options.xml !== false && isElement(member) ? inElement(member) : inRecord(member));
}

function valueTest(value: string, byValue: boolean, canonical?: (text: string) => string): Test {
  const number = byValue ? numberOf(value) : undefined;
  const wanted = canonical && value.includes('/') ? canonical(value) : undefined;
  return (found) => {
    if (typeof found === 'string')
      return found === value || (wanted !== undefined && canonical!(found) === wanted);
    return (
      byValue && (typeof found === 'boolean' ? `${found}` === value : found !== undefined && found === number)
    );
  };
}

function field(value: Json | undefined, key: string): Json | undefined {
  const found = isObject(value) ? value[key] : undefined;
  // Only methods and the prototype are inherited, and this runs for every member of a list.
  return typeof found === 'function' || (found && key === '__proto__')
    ? own(value as JsonObject, key)
    : found;
}

function elementTest(steps: readonly string[], is: Test): (element: XmlElement) => boolean {
  if (steps.length === 1 && steps[0] === 'text()')
    return (element) => is(collapseWhitespace(wholeText(element)));
  const [lastTag, attribute] = steps.at(-1)!.split(/@(.*)/s);
  const tags = [...steps.slice(0, -1), lastTag];
  const holds = (element: XmlElement, step: number): boolean => {
    if (step < tags.length) {
      return element.children.some(
        (it) => typeof it !== 'string' && it.name === tags[step] && holds(it, step + 1),
      );
    }
    if (attribute !== undefined) return is(own(element.attributes, attribute));
    const isOneText = element.children.length === 1 && typeof element.children[0] === 'string';
    return is(collapseWhitespace(wholeText(element))) || (!isOneText && is(selectorText(element)));
  };
  return (element) => holds(element, 0);
}

/** The text by which a child names its parent: without stamped times, unless there is nothing else. */
export function selectorText(element: XmlElement): string {
  const unstamped = (node: XmlNode): string =>
    typeof node !== 'string' ? node.children.map(unstamped).join('') : isTimestamp(node) ? '' : node;
  return collapseWhitespace(unstamped(element)) || collapseWhitespace(wholeText(element));
}
