import { dayOf } from '../../base/day';
import { numberOf } from '../../base/number';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = String.raw`(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?`;
const DAY = String.raw`\b\d\d?(?:st|nd|rd|th)?\b`;

export const WRITTEN_DAY = new RegExp(
  [
    String.raw`\b\d{4}-\d\d-\d\d\b`,
    String.raw`\b\d\d?[/.]\d\d?[/.]\d{4}\b`,
    String.raw`${DAY} (?:of )?${MONTH}(?:,? \d{4}\b)?`,
    String.raw`\b${MONTH} ${DAY}(?![:.]\d)(?:,? \d{4}\b)?`,
  ].join('|'),
  'gi',
);

const DAY_MS = 86_400_000;
/** The number that each way of counting days gives to 1 January 1970: spreadsheets', GLib's and the Julian. */
const DAY_COUNTS = [25_569, 719_163, 2_440_588];
const PLAUSIBLE_DAYS = { from: -25_000, to: 47_500 };

function pad(number: string | number): string {
  return String(number).padStart(2, '0');
}

/** Each day that the text can mean, as YYYY-MM-DD, or as -MM-DD when it has no year. */
export function daysWritten(text: string): string[] {
  const iso = dayOf(text);
  if (iso && /\D/.test(text)) return [iso];
  const numbers = text.match(/\d+/g) ?? [];
  const year = numbers.find((it) => it.length === 4) ?? '';
  const [first, second] = numbers.filter((it) => it.length <= 2);
  const month = MONTHS.indexOf(
    new RegExp(String.raw`\b${MONTH}`, 'i').exec(text)?.[0].slice(0, 3).toLowerCase() ?? '',
  );
  if (month >= 0 && first) return [`${year}-${pad(month + 1)}-${pad(first)}`];
  return first && second
    ? [`${year}-${pad(second)}-${pad(first)}`, `${year}-${pad(first)}-${pad(second)}`]
    : [];
}

/** Each day that a stored value can stand for. */
export function daysStored(text: string): string[] {
  const day = dayOf(text);
  if (day) return [day];
  const number = numberOf(text);
  if (number === undefined)
    return text.length > 200 ? [] : (text.match(WRITTEN_DAY) ?? []).flatMap(daysWritten);
  return DAY_COUNTS.map((count) => Math.floor(number) - count)
    .filter((days) => days > PLAUSIBLE_DAYS.from && days < PLAUSIBLE_DAYS.to && number > 10_000)
    .map((days) => new Date(days * DAY_MS).toISOString().slice(0, 10));
}
