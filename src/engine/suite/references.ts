// A prompt names a category "Books", and the file holds its key: <ope category="7"/>. When a parameter names
// another record, the edit and the checks must refer to that one's key.
import type { HomeViews, Recording } from '../capture/types';
import { referenceOf } from '../grade/reference';
import { escapeSegment, parsePointer } from '../pointer/pointer';
import type { Task } from '../task/schema';
import { InputError } from '../base/errors';
import { isObject, type Json } from '../base/json-value';
import type { ParsedFile, SqliteView } from '../formats/types';
import { withEntries, writeView } from '../formats/write/write-view';
import { isElement, wholeText } from '../formats/xml/tree';
import { derive, withFiles } from './derive';
import { mapLeaves } from './fill';
import type { Binding } from './types';

interface Row {
  /** Its tag, table or list. */
  kind: string;
  fields: [name: string, value: string][];
}

interface Link {
  file: string;
  /** Of the named record. */
  kind: string;
  nameField: string;
  key: string;
  /** The fields that hold the key. */
  fields: Set<string>;
  /** Whether the edit made such a reference, rather than only finding its record by one. */
  isWritten: boolean;
}

const KEY_FIELD = /^(\w+[:_-])?(id|key|guid|uuid|uid)$/i;
/** A key this long is no coincidence, whatever field holds it. */
const UNIQUE_LENGTH = 8;

/** Visits each record, and puts in the fields that `visit` gives for it. What does not change is shared. */
function mapRows(value: Json, visit: (row: Row) => Map<string, string> | void, kind = ''): Json {
  if (Array.isArray(value)) return value.map((member) => mapRows(member, visit, kind));
  if (!isObject(value)) return value;
  const typed = (old: Json, text: string | undefined): Json =>
    text === undefined ? old : typeof old === 'number' ? Number(text) : text;
  if (isElement(value)) {
    const leaves = value.children.filter(isElement).filter((it) => !it.children.some(isElement));
    const fields = [...Object.entries(value.attributes), ...leaves.map((it) => [it.name, wholeText(it)])];
    const changes = visit({ kind: value.name, fields: fields as Row['fields'] });
    const attributes = Object.entries(value.attributes).map(([name, old]) => [
      name,
      changes?.get(name) ?? old,
    ]);
    const children = value.children.map((child) =>
      isElement(child) && changes?.has(child.name)
        ? { ...child, children: [changes.get(child.name)!] }
        : mapRows(child, visit),
    );
    return { ...value, attributes: Object.fromEntries(attributes), children };
  }
  if (Array.isArray(value.columns) && Array.isArray(value.rows)) {
    const { columns, rows } = value as Extract<SqliteView['tables'][string], { rows: unknown }>;
    const changed = rows.map((row) => {
      const changes = visit({ kind, fields: columns.map((name, i) => [name, String(row[i])]) });
      return row.map((cell, i) => typed(cell, changes?.get(columns[i]!)));
    });
    return { ...value, rows: changed };
  }
  const scalars = Object.entries(value).filter(([, member]) => typeof member !== 'object');
  const changes = visit({ kind, fields: scalars.map(([name, member]) => [name, String(member)]) });
  return Object.fromEntries(
    Object.entries(value).map(([name, member]) => [
      name,
      typed(mapRows(member, visit, name), changes?.get(name)),
    ]),
  );
}

const rowsByFile = new WeakMap<ParsedFile, Row[]>();

function rowsOf(file: ParsedFile | undefined): Row[] {
  if (!file) return [];
  if (file.entries) return [...file.entries.values()].flatMap(rowsOf);
  if (!rowsByFile.has(file)) {
    const rows: Row[] = [];
    mapRows(file.view ?? null, (row) => void rows.push(row));
    rowsByFile.set(file, rows);
  }
  return rowsByFile.get(file)!;
}

function keyOf({ fields }: Row): string | undefined {
  return fields.find(([name]) => KEY_FIELD.test(name))?.[1];
}

/** `category` and `category_id` refer to a `cat` or to one of `categories`. */
function isNamedAfter(field: string, kind: string): boolean {
  const stem = (name: string): string =>
    name.replace(/^.*:|[_-]?(id|key|ref)$|(ie)?s$|y$/gi, '').toLowerCase();
  const [shorter = '', longer = ''] = [stem(field), stem(kind)].sort((a, b) => a.length - b.length);
  return shorter.length >= 2 && longer.startsWith(shorter);
}

/** The references that the recorded edit has to the seed's records of this name. */
export function linksTo(name: string, recording: Recording): Link[] {
  const { seed, end } = referenceOf(recording);
  // A lens shows names, and not the keys behind them.
  const files = recording.changed.filter((file) => recording.documents.includes(file) && !end.lensFor(file));
  return files.flatMap((file) => {
    const [before, after] = [rowsOf(seed.parsed(file)), rowsOf(end.parsed(file))];
    return before.flatMap((row): Link[] => {
      const nameField = row.fields.find(([field, value]) => value === name && !KEY_FIELD.test(field))?.[0];
      const key = nameField === undefined ? undefined : keyOf(row);
      if (key === undefined) return [];
      const refers = ([field, value]: [string, string]): boolean =>
        value === key && (key.length >= UNIQUE_LENGTH || isNamedAfter(field, row.kind));
      const referring = (rows: Row[]): Row[] =>
        rows.filter((it) => it.kind !== row.kind && it.fields.some(refers));
      const [was, is] = [referring(before), referring(after)];
      if (JSON.stringify(was) === JSON.stringify(is)) return [];
      const fields = new Set(
        [...was, ...is].flatMap((it) => it.fields.filter(refers).map(([field]) => field)),
      );
      return [
        { file, kind: row.kind, nameField: nameField!, key, fields, isWritten: is.length > was.length },
      ];
    });
  });
}

/**
 * `[@category=7]` may have named the new record only because no other had that category. So the selector
 * gains the attributes that the checks demand of that record anyway.
 */
function withFullerSelectors(task: Task, { fields, key }: Link): Task {
  const fuller = new Map<string, string>();
  for (const check of task.checks) {
    if (check.kind !== 'bulk' || ![...fields].some((it) => check.pointer.endsWith(`[@${it}=${key}]`)))
      continue;
    const terms = check.fields.flatMap(({ pointer, value, ...looser }) => {
      const name = /^\/attributes\/([^/]+)$/.exec(pointer)?.[1];
      const isExact = name && typeof value === 'string' && Object.keys(looser).length === 0;
      return isExact ? `[@${name}=${escapeSegment(value)}]` : [];
    });
    fuller.set(check.pointer, check.pointer + terms.join(''));
  }
  const checks = mapLeaves(task.checks, (leaf, context) =>
    context === 'pointer'
      ? [...fuller].reduce((it, [from, to]) => it.replace(from, () => to), String(leaf))
      : leaf,
  );
  return { ...task, checks };
}

/** The checks with another key wherever they spell out the link's. */
function withKey(task: Task, { fields, key }: Link, other: string): Task {
  const terms = [...fields].flatMap((field) => ['[', '@', '>'].map((opening) => `${opening}${field}=`));
  const inSelector = (text: string): string =>
    terms.reduce((it, term) => it.replaceAll(`${term}${key}]`, () => `${term}${other}]`), text);
  const checks = mapLeaves(task.checks, (leaf, context, holder) => {
    if (typeof leaf === 'string' && (context === 'pointer' || context === 'selector'))
      return inSelector(leaf);
    if (context !== 'value' || String(leaf) !== key || holder.where !== undefined) return leaf;
    const field = parsePointer(String(holder.pointer ?? ''))
      .at(-1)
      ?.replace(/^\[name=([^\]]*)\].*/, '$1');
    if (!fields.has(field ?? '') && key.length < UNIQUE_LENGTH) return leaf;
    return typeof leaf === 'number' ? Number(other) : other;
  });
  const inRows = checks.map((check) => {
    if (!('where' in check) || !check.where) return check;
    const where = Object.entries(check.where).map(([column, value]) =>
      fields.has(column) && String(value) === key
        ? [column, typeof value === 'number' ? Number(other) : other]
        : [column, value],
    );
    return { ...check, where: Object.fromEntries(where) };
  });
  return { ...task, checks: inRows };
}

function endWithKey(seed: HomeViews, end: HomeViews, link: Link, other: string): HomeViews {
  const old = new Set(rowsOf(seed.parsed(link.file)).map((row) => JSON.stringify(row)));
  const visit = (row: Row): Map<string, string> | undefined => {
    const held = row.fields.filter(([field, value]) => link.fields.has(field) && value === link.key);
    const isWritten = held.length > 0 && row.kind !== link.kind && !old.has(JSON.stringify(row));
    return isWritten ? new Map(held.map(([field]) => [field, other])) : undefined;
  };
  function rewritten(file: ParsedFile): Uint8Array {
    if (!file.entries) return writeView(file, mapRows(file.view!, visit), { views: end, path: link.file });
    const parts = [...file.entries].filter(([, entry]) => rowsOf(entry).some(visit));
    return withEntries(file, new Map(parts.map(([name, entry]) => [name, rewritten(entry)])));
  }
  return withFiles(end, new Map([[link.file, rewritten(end.parsed(link.file)!)]]));
}

/** The task and the recording with the keys of the records that the instance names. Throws when it cannot be done. */
export function followReferences(
  task: Task,
  recording: Recording,
  recorded: Binding,
  binding: Binding,
): { task: Task; recording: Recording } {
  const reference = referenceOf(recording);
  let { end } = reference;
  for (const [name, { stored: from }] of recorded) {
    const to = binding.get(name)?.stored;
    if (typeof from !== 'string' || from === to) continue;
    for (const link of linksTo(from, recording)) {
      const isChecked = JSON.stringify(withKey(task, link, '').checks) !== JSON.stringify(task.checks);
      if (!link.isWritten && !isChecked) continue;
      const named = rowsOf(reference.seed.parsed(link.file)).filter(
        ({ kind, fields }) =>
          kind === link.kind && fields.some(([field, value]) => field === link.nameField && value === to),
      );
      const other = named.length === 1 ? keyOf(named[0]!) : undefined;
      if (other === undefined)
        throw new InputError(
          `The edit refers to the ${link.kind} "${from}", and ${named.length} of them are named "${to}", not one.`,
        );
      if (!link.isWritten)
        throw new InputError(
          `The checks find their record by the key of "${from}", so the edit cannot be moved to "${to}".`,
        );
      task = withKey(withFullerSelectors(task, link), link, other);
      end = endWithKey(reference.seed, end, link, other);
    }
  }
  return { task, recording: end === reference.end ? recording : derive(recording, { end }) };
}
