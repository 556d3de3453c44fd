import type { LensName } from '../../../engine/formats/lens';
import { escapeSegment } from '../../../engine/pointer/pointer';
import { canPrint, matchesSelector, printSelector } from '../../../engine/pointer/selector';
import { quoted } from '../../../engine/pointer/words';
import type { SingleCheck } from '../../../engine/task/schema';
import { isObject, type Json, type JsonObject } from '../../../engine/base/json-value';
import type { SqliteView, XmlElement } from '../../../engine/formats/types';
import { childElements, isElement, textOrValue, wholeText } from '../../../engine/formats/xml/tree';
import { tableOf } from './grid';
import type { Path } from './types';

const MAIN_FIELDS = ['value', 'formula', 'text', 'fill', 'name'];
const MAX_SPANS = 4;
const DECIMAL = /^-?\d+(\.\d+)?$/;
/** More than this is the text of a whole branch, which no one means by a click. */
const MAX_TEXT_LENGTH = 2000;

export type Choice = { label: string; check: SingleCheck };
export type At = { file: string; lens?: LensName; pointer: string };

export function valueChoices(at: At, value: Json, path: Path, takesText: boolean): Choice[] {
  if (Array.isArray(value)) return [countChoice(at, value)];
  if (isElement(value)) return elementChoices(at, value);
  if (isObject(value)) return recordChoices(at, value, path);
  const choices: Choice[] = [{ label: 'Exactly this', check: { kind: 'value_equals', ...at, value } }];
  const number = typeof value === 'string' && DECIMAL.test(value) ? Number(value) : value;
  if (typeof number === 'number') {
    const numeric: Choice = {
      label: 'This number',
      check: { kind: 'value_equals', ...at, value: number, tolerance: 0 },
    };
    // Applications respell decimals from one save to the next.
    if (typeof value === 'string') choices.splice(value.includes('.') ? 0 : 1, 0, numeric);
    choices.push(
      { label: 'At least this', check: { kind: 'value_compare', ...at, at_least: number } },
      { label: 'At most this', check: { kind: 'value_compare', ...at, at_most: number } },
    );
  } else if (typeof value === 'string' && value.trim() && takesText) {
    choices.push({ label: 'Contains this', check: { kind: 'text_contains', ...at, value } });
  }
  return choices;
}

/** With no edit recorded, the task is a question. */
export function answerChoices(at: At, found: Json): Choice[] {
  const label = 'It is the answer';
  if (Array.isArray(found)) return [{ label, check: { kind: 'answer', type: 'number', count_from: at } }];
  const isCell = isObject(found) && at.lens && 'value' in found;
  const value = isCell ? found.value : textOrValue(found);
  if (typeof value === 'object' || value === '') return [];
  const type = typeof value === 'boolean' ? 'yes_no' : DECIMAL.test(String(value)) ? 'number' : 'text';
  return [{ label, check: { kind: 'answer', type, value_from: isCell ? into(at, 'value') : at } }];
}

function elementChoices(at: At, element: XmlElement): Choice[] {
  const value = wholeText(element);
  const exists: Choice = {
    label: 'It is there',
    check: { kind: 'value_equals', ...into(at, 'name'), value: element.name },
  };
  if (!value.trim() || value.length > MAX_TEXT_LENGTH) return [exists];
  const texts: Choice[] = [
    { label: 'Exactly this text', check: { kind: 'text_equals', ...at, value } },
    { label: 'Contains this text', check: { kind: 'text_contains', ...at, value } },
  ];
  const isRecord = childElements(element).length === element.children.length && element.children.length > 1;
  return isRecord ? [exists, ...texts] : [...texts, exists];
}

function recordChoices(at: At, record: JsonObject, path: Path): Choice[] {
  const isEntry = path.length === 2 && path[0] === 'entries' && !at.lens && 'sha256' in record;
  const keys = isEntry ? ['name'] : [...new Set([...MAIN_FIELDS, ...Object.keys(record).slice(0, 50)])];
  const choices = keys.flatMap((key): Choice[] => {
    const value = Object.hasOwn(record, key) ? record[key] : undefined;
    if (value === undefined || (typeof value === 'object' && value !== null)) return [];
    return [
      { label: `Its ${key.replaceAll('_', ' ')}`, check: { kind: 'value_equals', ...into(at, key), value } },
    ];
  });
  if (at.lens && typeof record.text === 'string' && record.text.trim()) {
    choices.splice(1, 0, {
      label: 'Contains this text',
      check: { kind: 'text_contains', ...into(at, 'text'), value: record.text },
    });
  }
  return choices.length > 0
    ? choices
    : [{ label: 'Exactly this', check: { kind: 'value_equals', ...at, value: record } }];
}

/** The formatting of words within a paragraph or a cell. */
export function spanChoices(holder: Json, at: (steps: Path) => At): Choice[] {
  const spans = isObject(holder) && Array.isArray(holder.spans) ? (holder.spans as JsonObject[]) : [];
  return spans.slice(0, MAX_SPANS).flatMap((span, index) =>
    Object.entries(span)
      .filter(([key]) => key !== 'text' && key !== 'occurrence')
      .map(([key, value]): Choice => ({
        label: `${quoted(String(span.text), 30)}: ${key.replaceAll('_', ' ')}`,
        check: { kind: 'value_equals', ...at(['spans', String(index), key]), value },
      })),
  );
}

export function countChoice(at: At, list: Json[], member?: Json): Choice {
  const conditions = isElement(member) ? [{ key: 'name', value: member.name }].filter(canPrint) : [];
  const equals = list.filter((it) => conditions.length === 0 || matchesSelector(it, conditions)).length;
  const matching = conditions.length > 0 ? { matching: printSelector(conditions) } : {};
  return { label: 'How many there are', check: { kind: 'member_count', ...at, ...matching, equals } };
}

export function rowChoices(
  file: string,
  database: SqliteView,
  seed: SqliteView | undefined,
  [, table = '', , row, column]: Path,
): Choice[] {
  const { columns, primary_key, rows } = tableOf(database, table);
  const whereOf = (names: string[]): JsonObject =>
    Object.fromEntries(names.map((name) => [name, rows[Number(row)]?.[columns.indexOf(name)] ?? null]));
  const clicked =
    column === undefined ? columns.filter((name) => !primary_key.includes(name)) : [columns[Number(column)]!];
  // A new row's key differs from one right solution to the next, so its other columns name it.
  const key = whereOf(primary_key);
  const before = tableOf(seed, table);
  const isOld = before.rows.some((old) =>
    primary_key.every((name) => old[before.columns.indexOf(name)] === key[name]),
  );
  const naming =
    primary_key.length > 0 && isOld ? primary_key : columns.filter((name) => !primary_key.includes(name));
  const where = whereOf([...naming, ...(clicked.length > 0 ? clicked : columns)]);
  const anywhere = whereOf(clicked.length > 0 ? clicked : columns);
  return [
    { label: 'In this row', check: { kind: 'row_present', file, table, where } },
    { label: 'In any row', check: { kind: 'row_present', file, table, where: anywhere } },
    { label: 'No longer so', check: { kind: 'row_absent', file, table, where } },
    { label: 'How many rows there are', check: { kind: 'row_count', file, table, equals: rows.length } },
  ];
}

export function into(at: At, key: string): At {
  return { ...at, pointer: `${at.pointer}/${escapeSegment(key)}` };
}
