import type { Recording } from '../../../engine/capture/types';
import { pointersTo } from '../../../engine/change/pointers-to';
import type { LensName } from '../../../engine/lenses/types';
import { escapeSegment, printPointer } from '../../../engine/pointer/pointer';
import { resolve } from '../../../engine/pointer/resolve';
import { canPrint, matchesSelector, printSelector } from '../../../engine/pointer/selector';
import { quoted } from '../../../engine/pointer/words';
import type { FileCheck } from '../../../engine/task/file-checks';
import { isObject, type Json, type JsonObject } from '../../../engine/views/json-value';
import type { SqliteView, XmlElement } from '../../../engine/views/types';
import { childElements, isElement, wholeText } from '../../../engine/views/xml/tree';
import { resultsOf } from '../outcomes';
import { tableOf } from './grid';
import { linesOf } from './lines';
import { sidesOf, viewOf } from './source';
import type { Choices, Path, Source, Spot } from './types';

const MAIN_FIELDS = ['value', 'formula', 'text', 'fill', 'name'];
const MAX_CHOICES = 24;
const MAX_SPANS = 4;
/** More than this is the text of a whole branch, which no one means by a click. */
const MAX_TEXT_LENGTH = 2000;

type Choice = { label: string; check: FileCheck };
type At = { file: string; lens?: LensName; pointer: string };

/**
 * The checks that a click can stand for. Those that the end passes come first, since any other is refused;
 * those that the seed passes too are guards.
 */
export function choicesAt(recording: Recording, source: Source, spot: Spot): Choices {
  const { choices, place } =
    'line' in spot ? atLine(recording, source, spot.line) : atPath(recording, source, spot);
  const ranked = choices.slice(0, MAX_CHOICES).map(({ label, check }) => {
    const { seed, end } = resultsOf({ name: '', prompt: '', checks: [check] }, recording)[0]!;
    const [onSeed, onEnd] = [seed.passed, end.passed];
    return {
      label,
      check: onSeed && onEnd ? { ...check, guard: true } : check,
      rank: !onEnd ? 2 : onSeed ? 1 : 0,
    };
  });
  const usable = ranked.some(({ rank }) => rank < 2) ? ranked.filter(({ rank }) => rank < 2) : ranked;
  return {
    checks: usable.sort((a, b) => a.rank - b.rank).map(({ label, check }) => ({ label, check })),
    place,
  };
}

function atLine(
  recording: Recording,
  { file }: Source,
  line: string,
): { choices: Choice[]; place: Choices['place'] } {
  const equals = linesOf(recording.end.views, file).filter((it) => it === line).length;
  const choices: Choice[] = [
    { label: 'The line is there', check: { kind: 'lines_present', file, lines: [line] } },
    { label: 'The line is gone', check: { kind: 'lines_absent', file, lines: [line] } },
    { label: 'How often it occurs', check: { kind: 'line_count', file, exact: line, equals } },
  ];
  if (line === '') choices.splice(0, 2);
  return { choices, place: line === '' ? { file, line: ' ' } : { file, line } };
}

function atPath(
  recording: Recording,
  { file, state }: Source,
  { lens, path }: { lens?: LensName; path: Path },
): { choices: Choice[]; place: Choices['place'] } {
  const { shown, other } = sidesOf(recording, state);
  const view = viewOf(shown, file, lens) ?? null;
  const otherView = viewOf(other, file, lens);
  const pointerTo = (steps: Path): string => pointersTo(view, steps, otherView)[0] ?? printPointer(steps);
  const found = resolve(view, path);
  // An empty cell has no place of its own in the view.
  const pointer = found.found ? pointerTo(path) : pointerTo(path.slice(0, -1)) + printPointer(path.slice(-1));
  const at: At = lens ? { file, lens, pointer } : { file, pointer };
  const place = { file, pointer };
  if (!found.found)
    return {
      place,
      choices: [{ label: 'It is empty', check: { kind: 'value_absent', ...into(at, 'value') } }],
    };
  if (shown.parsed(file)?.format === 'sqlite')
    return { place, choices: rowChoices(file, view as SqliteView, viewOf(recording.seed.views, file), path) };

  const choices = valueChoices(at, found.value, path, Boolean(lens) || path.includes('root'));
  // A value clicked in the seed stands for what became of it.
  const later = state === 'seed' && otherView !== undefined ? resolve(otherView, pointer) : undefined;
  if (later?.found) return { place, choices: valueChoices(at, later.value, path, Boolean(lens)) };
  if (lens)
    choices.push(
      ...spanChoices(found.value, (steps) => ({ ...at, pointer: pointerTo([...path, ...steps]) })),
    );
  const list = resolve(view, path.slice(0, -1));
  if (list.found && Array.isArray(list.value)) {
    choices.push(countChoice({ ...at, pointer: pointerTo(path.slice(0, -1)) }, list.value, found.value));
  }
  return { place, choices: [...choices, { label: 'It is gone', check: { kind: 'value_absent', ...at } }] };
}

function valueChoices(at: At, value: Json, path: Path, takesText: boolean): Choice[] {
  if (Array.isArray(value)) return [countChoice(at, value)];
  if (isElement(value)) return elementChoices(at, value);
  if (isObject(value)) return recordChoices(at, value, path);
  const choices: Choice[] = [{ label: 'Exactly this', check: { kind: 'value_equals', ...at, value } }];
  const number = typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : value;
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
function spanChoices(holder: Json, at: (steps: Path) => At): Choice[] {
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

function countChoice(at: At, list: Json[], member?: Json): Choice {
  const conditions = isElement(member) ? [{ key: 'name', value: member.name }].filter(canPrint) : [];
  const equals = list.filter((it) => conditions.length === 0 || matchesSelector(it, conditions)).length;
  const matching = conditions.length > 0 ? { matching: printSelector(conditions) } : {};
  return { label: 'How many there are', check: { kind: 'member_count', ...at, ...matching, equals } };
}

function rowChoices(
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

function into(at: At, key: string): At {
  return { ...at, pointer: `${at.pointer}/${escapeSegment(key)}` };
}
