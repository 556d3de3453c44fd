import type { Recording } from '../../../engine/capture/types';
import { pointersTo } from '../../../engine/diff/pointers-to';
import type { LensName } from '../../../engine/formats/lens';
import { escapeSegment, isPointer, parsePointer } from '../../../engine/pointer/pointer';
import { resolve } from '../../../engine/pointer/resolve';
import { isObject, type Json } from '../../../engine/base/json-value';
import { cut, shown } from '../../../engine/base/shown';
import type { SqliteView } from '../../../engine/formats/types';
import { isElement } from '../../../engine/formats/xml/tree';
import { ownedFiles } from '../overview';
import { tableOf } from './grid';
import { previewOf } from './nodes';
import { finder, viewOf } from './source';

const MAX_SUGGESTIONS = 30;

export interface CompletionQuestion {
  input: 'file' | 'pointer' | 'table' | 'column';
  text: string;
  file?: string;
  lens?: LensName;
  /** Read the file through its own lens, if it has one. */
  ownLens?: boolean;
  table?: string;
}

export interface Completions {
  /** What the whole text could become. A pointer to a branch ends in a slash. */
  suggestions: { value: string; label: string; preview?: string }[];
  /** Other pointers to the same place. */
  alternatives: string[];
  /** A glimpse of what is at the pointer, if anything is. */
  found?: string;
  foundIn?: 'end' | 'seed';
}

export function completions(recording: Recording, question: CompletionQuestion): Completions {
  const { input, text, file = '', table = '' } = question;
  const { views } = recording.end;
  if (input === 'pointer')
    return pointerHelp(recording, file, question.ownLens ? views.lensFor(file) : question.lens, text);
  const database = views.parsed(file)?.format === 'sqlite' ? viewOf<SqliteView>(views, file) : undefined;
  const names =
    input === 'file'
      ? ownedFiles(recording)
      : input === 'table'
        ? Object.keys(database?.tables ?? {})
        : tableOf(database, table).columns;
  const fitting = names.includes(text)
    ? [text, ...names.filter((it) => it !== text)]
    : names.filter(finder(text));
  return {
    suggestions: fitting.slice(0, MAX_SUGGESTIONS).map((value) => ({ value, label: value })),
    alternatives: [],
  };
}

/** Reads the end, and the seed for what only that holds. */
function pointerHelp(
  { seed, end }: Recording,
  file: string,
  lens: LensName | undefined,
  pointer: string,
): Completions {
  const views = [end, seed].map((state) => viewOf(state.views, file, lens));
  const slash = Math.max(0, pointer.lastIndexOf('/'));
  const [parent, typed] = [pointer.slice(0, slash), pointer.slice(slash + 1)];
  const help: Completions = { suggestions: [], alternatives: [] };
  for (const [index, view] of views.entries()) {
    if (view === undefined || !isPointer(parent)) continue;
    const [state, other] = index === 0 ? [end, seed] : [seed, end];
    const reading = { views: state.views, other: other.views, file, lens };
    const place = resolve(view, pointer);
    if (place.found && help.found === undefined) {
      help.found = typeof place.value === 'object' ? cut(previewOf(place.value), 80) : shown(place.value, 80);
      help.foundIn = index === 0 ? 'end' : 'seed';
      help.alternatives = pointersTo(reading, place.path).filter((it) => it !== pointer);
    }
    const above = resolve(view, parent);
    if (!above.found || help.suggestions.length > 0) continue;
    const selectorOf = (key: string): string =>
      parsePointer(pointersTo(reading, [...above.path, key])[0] ?? '').at(-1) ?? key;
    help.suggestions = membersLike(above.value, typed).map(([key, member]) => {
      const label = Array.isArray(above.value) ? selectorOf(key) : key;
      const slashAfter = typeof member === 'object' && member !== null ? '/' : '';
      return { value: `${parent}/${escapeSegment(label)}${slashAfter}`, label, preview: glimpse(member) };
    });
  }
  return help;
}

/** A half-typed selector is matched by its values: `[name=ope][@amount=-3` looks for "ope" and "-3". */
function membersLike(container: Json, typed: string): [string, Json][] {
  if (typeof container !== 'object' || container === null) return [];
  const isList = Array.isArray(container);
  const words =
    isList && typed.startsWith('[') ? [...typed.matchAll(/=([^\]]*)/g)].map((it) => it[1]!) : [typed];
  const tests = words.map((word) => finder(word.replaceAll('~1', '/').replaceAll('~0', '~')));
  const members: [string, Json][] = [];
  for (const key of Object.keys(container)) {
    const member = (container as Record<string, Json>)[key]!;
    const text = isList ? `${key} ${glimpse(member)}` : key;
    if (tests.every((holds) => holds(text)) && members.push([key, member]) === MAX_SUGGESTIONS) break;
  }
  return members;
}

function glimpse(member: Json): string {
  if (isElement(member)) return `${member.name} ${previewOf(member)}`;
  // An archive's entry is parsed only when more than its name is read.
  return isObject(member) && 'view_error' in member ? String(member.name) : previewOf(member);
}

/** The columns of a table that hold only numbers, and those that hold only text. */
export function columnTypes(
  { seed, end }: Recording,
  file: string,
  table: string,
): Record<string, 'number' | 'string'> {
  const types = new Map<string, Set<string>>();
  for (const { views } of [seed, end]) {
    const { columns, rows } = tableOf(viewOf<SqliteView>(views, file), table);
    for (const [index, column] of columns.entries()) {
      const found = types.get(column) ?? types.set(column, new Set()).get(column)!;
      for (const row of rows) if (row[index] !== null) found.add(typeof row[index]);
    }
  }
  const uniform = [...types].map(([column, found]) => [column, [...found].join()]);
  return Object.fromEntries(uniform.filter(([, type]) => type === 'number' || type === 'string'));
}
