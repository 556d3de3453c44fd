import { parsePointer } from '../pointer/pointer';
import { parseSelector } from '../pointer/selector';
import { describeMember, describePlace, quoted, singular, WHOLE_FILE } from '../pointer/words';
import { baseName } from '../base/home';
import { own, type Json } from '../base/json-value';
import { shown } from '../base/shown';
import type { BulkField } from './file-checks';
import type { Check, CheckOf } from './schema';

type Bounds = { equals?: number; at_least?: number; at_most?: number };

const LISTED = 4;

/** The check as one sentence, without a full stop. */
export function describeCheck(check: Check): string {
  switch (check.kind) {
    case 'file_present':
      return `${check.file} exists`;
    case 'file_absent':
      return `${check.file} does not exist`;
    case 'rest_unchanged':
      return describeRest(check);
    case 'screen_judge':
      return `On screen: ${check.question}`;
    case 'answer':
      return describeAnswer(check);
    case 'any_of':
      return `Either: ${check.options.map((option) => option.map(describeCheck).join(' and ')).join('; or: ')}`;
    default: {
      const anyCase = 'ignore_case' in check && check.ignore_case ? ', in any case' : '';
      return `In ${baseName(check.file)}, ${claimOf(check)}${anyCase}`;
    }
  }
}

function claimOf(check: Exclude<Extract<Check, { file: string }>, { kind: `file_${string}` }>): string {
  switch (check.kind) {
    case 'lines_present':
      return `${check.lines.length > 1 ? 'there are the lines' : 'there is the line'} ${list(check.lines.map(said))}`;
    case 'lines_absent':
      return `no line is ${list(check.lines.map(said), 'or')}`;
    case 'line_count': {
      const which = check.exact === undefined ? `holding ${said(check.contains)}` : said(check.exact);
      return `the number of lines ${which} is ${describeBounds(check)}`;
    }
    case 'value_equals':
      return check.value_from === undefined
        ? `${describePlace(check.pointer)} ${describeMatch(check)}`
        : `${describePlace(check.pointer)} is the same as ${describePlace(check.value_from)}`;
    case 'value_absent':
      return `there is no ${describePlace(check.pointer)}`;
    case 'value_compare': {
      const relative = check.than_seed && `${check.than_seed} than at the start`;
      return `${describePlace(check.pointer)} is ${[describeBounds(check), relative].filter(Boolean).join(' and ')}`;
    }
    case 'text_equals':
      return `${describePlace(check.pointer)} reads ${said(check.value)}`;
    case 'text_contains':
      return `${describePlace(check.pointer)} holds the text ${said(check.value)}`;
    case 'member_count':
      return describeCount(check);
    case 'row_present':
      return `${check.table} has a row${describeWhere(check)}`;
    case 'row_absent':
      return `${check.table} has no row${describeWhere(check)}`;
    case 'row_count':
      return `the number of rows in ${check.table}${describeWhere(check)} is ${describeBounds(check)}`;
    case 'order':
      return describeOrder(check);
    case 'bulk':
      return describeBulk(check);
    case 'encoding':
      return describeEncoding(check);
    case 'as_recorded':
      return `the recorded change${check.pointer ? ` to ${describePlace(check.pointer.replace(/\/children\/\d+$/, ''))}` : ''} is made in full`;
  }
}

function said(value: Json | undefined): string {
  return typeof value === 'string' ? quoted(value) : shown(value, 80);
}

function list(items: readonly string[], joiner = 'and'): string {
  const listed =
    items.length > LISTED + 1 ? [...items.slice(0, LISTED), `${items.length - LISTED} more`] : items;
  return listed.length > 1
    ? `${listed.slice(0, -1).join(', ')} ${joiner} ${listed.at(-1)}`
    : (listed[0] ?? '');
}

export function describeBounds({ equals, at_least, at_most }: Bounds): string {
  if (equals !== undefined) return `${equals}`;
  const bounds = [
    at_least !== undefined && `at least ${at_least}`,
    at_most !== undefined && `at most ${at_most}`,
  ];
  return bounds.filter(Boolean).join(' and ');
}

function describeMatch({ pointer, value, values, tolerance, match }: BulkField): string {
  if (values) return `is, in turn, ${list(values.map(said))}`;
  if (match === 'day') return `is on ${String(value)}`;
  if (match === 'contains')
    return value === '=' && pointer.endsWith('/formula') ? 'is there' : `holds ${said(value)}`;
  if (match === 'items') return `lists ${said(value)}, in any order`;
  if (match === 'properties') return `has ${said(value)}`;
  return `is ${said(value)}${tolerance && tolerance > 1e-6 ? ` (within ${tolerance})` : ''}`;
}

function selectorWords(selector: string, listPointer: string, from: Record<string, string> = {}): string {
  const conditions = parseSelector(selector) ?? [];
  const bound = conditions.length === 1 ? own(from, conditions[0]!.value.slice(1)) : undefined;
  if (bound !== undefined) return `the ${describePlace(bound)}`;
  const inXml = listPointer.endsWith('/children') && conditions.some(({ key }) => key === 'name');
  return describeMember(conditions, inXml ? '' : singular(parsePointer(listPointer).at(-1) ?? ''), inXml);
}

function describeCount(check: CheckOf<'member_count'>): string {
  const { pointer, matching, equals, selector_from } = check;
  if (matching === undefined || equals === undefined || equals > 1) {
    return `the number of ${membersOf(pointer, matching)} is ${describeBounds(check)}`;
  }
  const member = selectorWords(matching, pointer, selector_from);
  const holder = describePlace(pointer.replace(/\/[^/]*$/, ''));
  const where = holder === WHOLE_FILE ? '' : ` in ${holder}`;
  if (selector_from) return `${member} is ${equals ? 'listed once' : 'not listed'}${where}`;
  return `there is ${equals ? 'one' : 'no'} ${member}${where}`;
}

function membersOf(pointer: string, matching: string | undefined): string {
  const place = describePlace(pointer);
  if (matching === undefined)
    return pointer.endsWith('/children') || !pointer ? `members of ${place}` : place;
  return `${selectorWords(matching, pointer)} members of ${place}`;
}

function describeWhere({ where, where_from }: CheckOf<'row_present' | 'row_absent' | 'row_count'>): string {
  const pairs = (columns: Record<string, Json>): string[] =>
    Object.entries(columns).map(([column, value]) => `${column} ${said(value)}`);
  const references = Object.entries(where_from ?? {}).map(
    ([column, from]) => `the ${column} of ${from.table} with ${list(pairs(from.where))}`,
  );
  const parts = [...pairs(where ?? {}), ...references];
  return parts.length > 0 ? ` with ${list(parts)}` : '';
}

function describeOrder(check: CheckOf<'order'>): string {
  const names =
    check.lines?.map(said) ??
    check.members?.map((it) => selectorWords(it, check.pointer ?? '', check.selector_from)) ??
    [];
  const how = [check.adjacent && 'next to each other', check.first && 'first', check.last && 'last'].filter(
    Boolean,
  );
  if (names.length === 1) return `${names[0]} comes ${how.join(' and ') || 'anywhere'}`;
  return `${list(names)} come in this order${how.length > 0 ? `, ${how.join(' and ')}` : ''}`;
}

function describeBulk({ pointer, range, matching, fields }: CheckOf<'bulk'>): string {
  const claims = fields.map(
    (field) => `${field.pointer ? describePlace(field.pointer) : 'it'} ${describeMatch(field)}`,
  );
  const scope = range ? `${range} of ${describePlace(pointer)}` : membersOf(pointer, matching);
  return `for ${range || matching ? scope : describePlace(pointer)}, ${list(claims)}`;
}

function describeEncoding({ encoding, bom, line_ends }: CheckOf<'encoding'>): string {
  const claims = [
    encoding && `the encoding is ${encoding}`,
    bom !== undefined && `there is ${bom ? 'a' : 'no'} byte order mark`,
    line_ends && `lines end in ${line_ends.toUpperCase()}`,
  ];
  return list(claims.filter((claim) => typeof claim === 'string'));
}

function describeRest({ files, except = [] }: CheckOf<'rest_unchanged'>): string {
  const free =
    except.length > 0 ? `, apart from ${except.length} free ${except.length > 1 ? 'places' : 'place'}` : '';
  return `Nothing else in ${files?.length ? list(files.map(baseName)) : 'the documents'} is changed${free}`;
}

function describeAnswer({ field, value, value_from, count_from }: CheckOf<'answer'>): string {
  const subject = field === undefined ? 'The answer' : `The answer's ${quoted(field)}`;
  if (value_from) return `${subject} is ${describePlace(value_from.pointer)} in ${baseName(value_from.file)}`;
  if (!count_from) return `${subject} is ${said(value)}`;
  return `${subject} is the number of ${membersOf(count_from.pointer, count_from.matching)} in ${baseName(count_from.file)}`;
}
