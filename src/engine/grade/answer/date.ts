import { dayOf, daysCounted } from '../../base/day';
import type { Json } from '../../base/json-value';
import { numberOf } from '../../base/number';
import { inDigits } from './numerals';
import { plainText, withoutOverlaps, type AnswerType } from './reply';

interface Day {
  /** Undefined when the text leaves it out; below 100 when it gives two digits. */
  year?: number;
  month: number;
  day: number;
}

export interface DateSpan {
  start: number;
  end: number;
  /** Two for 03/04/2026. */
  readings: Day[];
  /** False for 3/4, which is as likely a fraction. */
  isCertain: boolean;
}

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = String.raw`(?<name>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])`;
const DAY = String.raw`(?<day>\d\d?|second)(?:st|nd|rd|th)?(?!\d|[.:]\d)`;
const YEAR = String.raw`(?:\.?(?:,? (?:of |in )?|[-/,])(?<year>\d{4}|(?<=[-/])\d\d|'\d\d)(?!\d|:\d))?`;

const FORMS = [
  String.raw`(?<year>\d{4})([-/.])(?<month>\d\d?)\2(?<day>\d\d?)(?!\d)`,
  String.raw`(?<year>(?:19|20)\d\d)(?<month>\d\d)(?<day>\d\d)(?!\d)`,
  String.raw`(?:(?<year>\d{4}) ?年 ?)?(?<month>\d\d?) ?月 ?(?<day>\d\d?) ?[日号]?`,
  String.raw`(?<day>\d\d?)\. ?(?<month>\d\d?)\. ?(?<year>\d{4}|\d\d)(?!\d|\.\d)`,
  String.raw`(?<either>\d\d?)([-/])(?<other>\d\d?)\2(?<year>\d{4}|\d\d)(?!\d)`,
  String.raw`(?<either>\d\d?)/(?<other>\d\d?)(?![\d/])`,
  String.raw`${DAY}(?:\.? ?| (?:day )?of |[-/])${MONTH}${YEAR}`,
  String.raw`${MONTH}(?:\.? ?| the |[-/])${DAY}${YEAR}`,
  String.raw`(?<year>\d{4}),?[- /]${MONTH}\.?[- /]${DAY}`,
].map((form) => new RegExp(String.raw`(?<![a-z\d]|\d[.,/])${form}`, 'gi'));

export const dateAnswer: AnswerType = ({ expected }) => {
  const [date] = datesIn(dayText(expected));
  const [wanted, other] = date?.readings ?? [];
  if (!wanted || (other && other.day !== wanted.day)) return undefined;
  const sameYear = (year: number | undefined): boolean =>
    year === undefined ||
    wanted.year === undefined ||
    year === (year < 100 ? wanted.year % 100 : wanted.year);
  const isRight = ({ year, month, day }: Day): boolean =>
    month === wanted.month && day === wanted.day && sameYear(year);
  return (text) =>
    datesIn(text).map(({ start, end, readings }) => ({ start, end, isRight: readings.some(isRight) }));
};

/** A file may store a day as a Unix time, a spreadsheet's serial or a day number. */
export function dayText(stored: Json): string {
  const counted = dayOf(stored) ?? daysCounted(numberOf(stored) ?? 0)[0];
  return counted ?? plainText(String(stored));
}

export function datesIn(spelled: string): DateSpan[] {
  const { text, origin } = inDigits(spelled);
  const spans = FORMS.flatMap((form) => Array.from(text.matchAll(form))).flatMap((match): DateSpan[] => {
    const { year, month, name, day, either, other } = match.groups!;
    // "23 may be right" holds no date.
    if (name === 'may' && year === undefined && /^ [a-z]/.test(text.slice(match.index + match[0].length)))
      return [];
    const pairs = either
      ? [
          [either, other],
          [other, either],
        ]
      : [[name ? MONTHS.indexOf(name.slice(0, 3).toLowerCase()) + 1 : month, /^\d/.test(day!) ? day : 2]];
    const readings = pairs
      .map(([month, day]) => ({
        year: year === undefined ? undefined : Number(year.replace("'", '')),
        month: Number(month),
        day: Number(day),
      }))
      .filter((it) => it.month >= 1 && it.month <= 12 && it.day >= 1 && it.day <= 31);
    const isCertain = !(either && year === undefined) && !/^\d+$/.test(match[0]);
    const [start, end] = [origin(match.index), origin(match.index + match[0].length)];
    return readings.length > 0 ? [{ start, end, readings, isCertain }] : [];
  });
  return withoutOverlaps(spans);
}
