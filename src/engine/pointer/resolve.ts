import { isObject, own, type Json } from '../base/json-value';
import { whyUnread } from '../formats/sqlite/unread';
import type { Format, SqliteView, ZipEntryView } from '../formats/types';
import { describeContents } from './contents';
import { isPointer, parsePointer, positionOf, printPointer } from './pointer';
import { parseSelector, printSelector, selectorTest, type Condition, type MatchOptions } from './selector';

export type ViewFormat = Format | 'lens';

export interface ResolveOptions {
  /** What the value is a view of. Without it, XML is told by its shape and nothing counts as unread. */
  format?: ViewFormat;
  canonical?: (text: string) => string;
  /** Values for the selector values spelled `$NAME`. */
  bindings?: ReadonlyMap<string, string>;
}

export interface Found {
  found: true;
  value: Json;
  /** The same place, by position. */
  path: (string | number)[];
  /** The format of the view that the value lies in: an entry's own, inside an archive. */
  format: ViewFormat | undefined;
  /** The steps of `path` that lie inside that view. */
  innerPath: (string | number)[];
}

export interface Miss {
  found: false;
  /**
   * `absent`: the pointer names no value. `invalid`: it cannot be followed, as when a selector matches
   * several members. `unread`: it goes into something that was not read.
   */
  why: 'absent' | 'invalid' | 'unread';
  /** The index of the segment at which it stopped. */
  step: number;
  /** Names that step, and what is there instead. */
  readonly reason: string;
}

export type Resolution = Found | Miss;

type Step = { key: string | number; value: Json } | { why: Miss['why']; what: () => string };

// A half-written XML or JSON file reads as text, where nothing that was in it would be found.
const PLAIN_TEXT: Step = {
  why: 'invalid',
  what: () => 'it reads as plain text, not as well-formed XML, JSON or keys',
};

export function resolve(
  root: Json,
  pointer: string | readonly string[],
  options: ResolveOptions = {},
): Resolution {
  if (typeof pointer === 'string' && !isPointer(pointer)) {
    return { found: false, why: 'invalid', step: 0, reason: `"${pointer}" is not a pointer` };
  }
  const segments = typeof pointer === 'string' ? parsePointer(pointer) : pointer;
  const path: (string | number)[] = [];
  let value = root;
  let format = options.format;
  let viewStart = 0;
  for (const [index, segment] of segments.entries()) {
    const entersEntry = options.format === 'zip' && index === 2 && segment === 'view';
    const entersTable = options.format === 'sqlite' && index === 1;
    const step =
      (entersEntry ? withoutView(value as ZipEntryView) : undefined) ??
      (entersTable ? withoutRows(root as SqliteView, segment) : undefined) ??
      (Array.isArray(value)
        ? stepIntoList(value, segment, index === segments.length - 1, { ...options, format })
        : stepIntoRecord(value, segment, format));
    if ('why' in step) return miss(segments, index, step.why, step.what);
    if (entersEntry) [format, viewStart] = [(value as ZipEntryView).format ?? undefined, index + 1];
    path.push(step.key);
    value = step.value;
  }
  return { found: true, value, path, format, innerPath: path.slice(viewStart) };
}

/** The reason is worded only when asked for, since drafting tries many pointers and reads none. */
function miss(segments: readonly string[], step: number, why: Miss['why'], what: () => string): Miss {
  return {
    found: false,
    why,
    step,
    get reason() {
      return `at step ${step + 1}${step > 0 ? `, after ${printPointer(segments.slice(0, step))}` : ''}: ${what()}`;
    },
  };
}

export function matchOptions({ format, canonical }: ResolveOptions): MatchOptions {
  return { xml: format && format === 'xml', lens: format === 'lens', canonical };
}

export function bind(conditions: Condition[], bindings: ResolveOptions['bindings']): Condition[] {
  if (!bindings) return conditions;
  return conditions.map(({ key, value }) => ({
    key,
    value: (value[0] === '$' ? bindings.get(value.slice(1)) : undefined) ?? value,
  }));
}

function withoutView(entry: ZipEntryView): Step | undefined {
  if (entry.view_error)
    return { why: 'unread', what: () => `${entry.name} was not read: ${entry.view_error}` };
  return entry.format === 'binary' ? { why: 'invalid', what: () => `${entry.name} is binary` } : undefined;
}

function withoutRows(database: SqliteView, name: string): Step | undefined {
  const reason = whyUnread(database, name);
  return reason === undefined ? undefined : { why: 'unread', what: () => reason };
}

function stepIntoList(list: Json[], segment: string, isLast: boolean, options: ResolveOptions): Step {
  const parsed = parseSelector(segment);
  if (!parsed) {
    const position = positionOf(segment);
    if (position !== undefined && position < list.length) return { key: position, value: list[position]! };
    // A mistyped selector must not read as a member that is gone.
    if (segment.startsWith('[')) return { why: 'invalid', what: () => `${segment} is not a selector` };
    return { why: 'absent', what: () => `the list has ${list.length} members, and none is at "${segment}"` };
  }
  if (options.format === 'text' && parsed.some(({ key }) => key !== '')) return PLAIN_TEXT;
  const conditions = bind(parsed, options.bindings);
  const test = selectorTest(conditions, matchOptions(options));
  let key = -1;
  let matches = 0;
  for (let i = 0; i < list.length; i++) if (test(list[i]!) && matches++ === 0) key = i;
  if (matches === 1) return { key, value: list[key]! };
  const selector = printSelector(conditions);
  if (matches > 1) return { why: 'invalid', what: () => `${selector} matches ${matches} members, not one` };
  const what = (): string => `${selector} matches no member; ${describeContents(list, conditions)}`;
  return { why: isLast ? 'absent' : 'invalid', what };
}

function stepIntoRecord(record: Json, key: string, format: ViewFormat | undefined): Step {
  const value = isObject(record) ? own(record, key) : undefined;
  if (value === undefined) {
    if (format === 'text') return PLAIN_TEXT;
    return { why: 'absent', what: () => `there is no "${key}"; ${describeContents(record)}` };
  }
  return { key, value };
}
