import * as de from 'chrono-node/de';
import * as en from 'chrono-node/en';
import * as es from 'chrono-node/es';
import * as fr from 'chrono-node/fr';
import * as nl from 'chrono-node/nl';
import { dayOf, daysCounted } from '../../base/day';
import { numberOf } from '../../base/number';

export interface WrittenDay {
  start: number;
  end: number;
  /** Each day that the words can mean, as YYYY-MM-DD, or as -MM-DD without a year. */
  days: string[];
}

/** Without refiners, so that a day is not joined to the time or the weekday beside it. */
const READER = new en.Chrono({
  parsers: [en, de, es, fr, nl].flatMap((language) => language.strict.parsers),
  refiners: [],
});
/** A day has a number beside a word, or a year among its numbers: "1/2" is a fraction. */
const MAY_HOLD_A_DAY = /\d(?:\.|st|nd|rd|th|er)? \p{L}{2}|\p{L}{3}\.? \d|\d[-/.]\d\d?[-/.]\d/u;
const REMEMBERED = 1000;

const known = new Map<string, WrittenDay[]>();

/** The calendar days that a text spells out. "Tomorrow" is none, since a task is run on any day. */
export function writtenDaysIn(text: string): WrittenDay[] {
  if (!MAY_HOLD_A_DAY.test(text)) return [];
  if (known.size > REMEMBERED) known.clear();
  return known.get(text) ?? known.set(text, readDays(text)).get(text)!;
}

function readDays(text: string): WrittenDay[] {
  const found: WrittenDay[] = [];
  for (const { index, text: matched, start, end } of READER.parse(text)) {
    // In "12 March, 45 chairs" the last number is no year.
    const words =
      start.isCertain('year') && !/\d{4}/.test(matched) ? matched.replace(/\W*\d+\s*$/, '') : matched;
    const days = [start, end].flatMap((it) => (it && dayIn(it, words)) || []);
    if (days.length === 0) continue;
    const preposition = /^(?:on|am|den|op)\s+/i.exec(words)?.[0].length ?? 0;
    const day = { start: index + preposition, end: index + words.trimEnd().length, days };
    const last = found.at(-1);
    if (!last || last.end <= day.start) found.push(day);
    else if (day.end > last.end) found[found.length - 1] = day;
    else if (day.end === last.end) last.days = [...new Set([...last.days, ...days])];
  }
  return found;
}

function dayIn(date: en.ParsedResult['start'], words: string): string | undefined {
  const isSpelled =
    date.isCertain('day') && date.isCertain('month') && !date.tags().has('result/relativeDate');
  if (!isSpelled || !/\p{L}|\d{4}/u.test(words)) return undefined;
  const [month, day] = (['month', 'day'] as const).map((it) => String(date.get(it)).padStart(2, '0'));
  const year = date.isCertain('year') && words.includes(String(date.get('year'))) ? date.get('year') : '';
  return `${year}-${month}-${day}`;
}

export function daysWritten(text: string): string[] {
  return writtenDaysIn(text).flatMap((it) => it.days);
}

/** Each day that a stored value can stand for. */
export function daysStored(text: string): string[] {
  const day = dayOf(text);
  if (day) return [day];
  const number = numberOf(text);
  if (number === undefined) return text.length > 200 ? [] : daysWritten(text);
  return daysCounted(number);
}
