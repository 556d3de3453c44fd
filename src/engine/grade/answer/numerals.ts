import { spanOf, withoutOverlaps } from './reply';

export interface Numeral {
  start: number;
  end: number;
  value: number;
  isWord?: boolean;
  isOrdinal?: boolean;
}

const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SCALES: Record<string, number> = {
  dozen: 12,
  hundred: 100,
  thousand: 1e3,
  k: 1e3,
  m: 1e6,
  million: 1e6,
  billion: 1e9,
};
const IRREGULAR_ORDINALS: Record<string, string> = {
  first: 'one',
  second: 'two',
  third: 'three',
  fifth: 'five',
  eighth: 'eight',
  ninth: 'nine',
  twelfth: 'twelve',
};

const anyOf = (words: readonly string[]): string => `(?:${words.join('|')})\\b`;
const DIGIT_WORD = anyOf(SMALL.slice(0, 10));
const BELOW_100 = `(?:${anyOf(TENS)}(?:[- ]${anyOf(SMALL.slice(1, 10))})?|${anyOf(SMALL)})`;
const BELOW_1000 = `(?:(?:${BELOW_100}|a)[- ](?:hundred|dozen)\\b(?:(?: and)?[- ]${BELOW_100})?|${BELOW_100})`;
const GROUP = `(?:${BELOW_1000}|a) (?:thousand|million|billion)\\b`;
const WHOLE = `(?:${GROUP}(?:,? ${GROUP}){0,2}(?:(?:,| and)? ${BELOW_1000})?|${BELOW_1000})`;
const IN_WORDS = new RegExp(`\\b${WHOLE}(?: point(?: ${DIGIT_WORD})+| and a half)?`, 'gi');
const ORDINAL = new RegExp(
  `\\b(?:${anyOf(TENS)}[- ])?(?:${Object.keys(IRREGULAR_ORDINALS).join('|')}|(?:${SMALL.slice(4).join('|')})th|(?:twen|thir)tieth)\\b`,
  'gi',
);

/** Digits with their separators. Not those in a name such as B23, A-23, 1.2.3 or a path. */
const IN_DIGITS =
  /(?:(?<![A-Za-z\d_.]|[A-Za-z][-/]|\d[,'])|(?<=\b(?:USD|EUR|GBP|CHF|JPY|CNY|INR)))(\d{1,3}(?:[ ']\d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,]\d+)*|\.\d+)(e[+-]?\d+\b)?(?:(st|nd|rd|th)\b|(k|(?<=[$€£¥][\d.]+)m)\b| (dozen|hundred|thousand|million|billion)\b)?/gi;

const CHINESE_DIGITS = '零一二三四五六七八九';
const CHINESE_SCALES: Record<string, number> = { 十: 10, 百: 100, 千: 1000 };

/** Every number in the text, without its sign: in digits, in English words, or in Chinese numerals. */
export function numeralsIn(text: string): Numeral[] {
  return withoutOverlaps([
    ...Array.from(text.matchAll(IN_DIGITS), digitNumerals).flat(),
    ...Array.from(text.matchAll(IN_WORDS), (it) => ({
      ...spanOf(it),
      value: wordValue(it[0]),
      isWord: true,
    })),
    ...Array.from(text.matchAll(ORDINAL), (it) => ({
      ...spanOf(it),
      value: wordValue(cardinal(it[0])),
      isWord: true,
      isOrdinal: true,
    })),
    ...Array.from(text.matchAll(/[零一二两三四五六七八九十][零一二两三四五六七八九十百千万]*/g), (it) => ({
      ...spanOf(it),
      value: chineseValue(it[0]),
      isWord: true,
    })),
  ]);
}

/** The text with its numbers in digits, and where each offset of it lies in the original. */
export function inDigits(text: string): { text: string; origin(offset: number): number } {
  const origins: number[] = [];
  let result = '';
  let at = 0;
  const copyTo = (end: number): void => {
    for (; at < end; at++) origins.push(at);
  };
  for (const { start, end, value, isWord, isOrdinal } of numeralsIn(text)) {
    // "One second" is a duration; only a month beside it makes "second" a day.
    if (!isWord || /^second$/i.test(text.slice(start, end))) continue;
    const digits = `${value}${isOrdinal ? 'th' : ''}`;
    result += text.slice(at, start) + digits;
    copyTo(start);
    origins.push(...Array.from(digits, () => start));
    at = end;
  }
  result += text.slice(at);
  copyTo(text.length + 1);
  return { text: result, origin: (offset) => origins[offset]! };
}

function digitNumerals(match: RegExpExecArray): Numeral[] {
  const [, digits = '', exponent = '', ordinal, thousands, scale] = match;
  const plain = withPoint(digits);
  if (plain !== undefined) {
    const value = Number(plain + exponent) * (SCALES[(thousands ?? scale ?? '').toLowerCase()] ?? 1);
    return [{ ...spanOf(match), value, isOrdinal: ordinal !== undefined }];
  }
  // 22,23,24 is a list; 1.2.3 is no number at all.
  return Array.from(digits.matchAll(/[^,]+/g)).flatMap(({ 0: part, index }) => {
    const start = match.index + index;
    return Number.isNaN(Number(part)) ? [] : [{ start, end: start + part.length, value: Number(part) }];
  });
}

/** 1,234.50, 1.234,50, 1 234,50 and 12,34,567 as JavaScript reads a number. */
function withPoint(digits: string): string | undefined {
  const joined = digits.replace(/[ ']/g, '');
  if (/^\d*(\.\d+)?$/.test(joined)) return joined;
  if (/^[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d+)?$/.test(digits)) return joined.replaceAll(',', '');
  const isContinental = /^(\d+,\d+|[1-9]\d{0,2}(\.\d{3})+(,\d+)?)$/.test(joined);
  return isContinental ? joined.replaceAll('.', '').replace(',', '.') : undefined;
}

function cardinal(ordinal: string): string {
  return ordinal
    .toLowerCase()
    .replace(/[a-z]+$/, (word) => IRREGULAR_ORDINALS[word] ?? word.replace(/ieth$/, 'y').replace(/th$/, ''));
}

function wordValue(words: string): number {
  const [whole = '', decimals] = words.toLowerCase().split(' point ');
  let [total, group] = [0, 0];
  for (const word of whole.split(/[-, ]+/)) {
    const scale = SCALES[word];
    if (word === 'half') group += 0.5;
    else if (scale && scale >= 1000) [total, group] = [total + (group || 1) * scale, 0];
    else if (scale) group = (group || 1) * scale;
    else group += TENS.includes(word) ? TENS.indexOf(word) * 10 + 20 : Math.max(0, SMALL.indexOf(word));
  }
  const digits = decimals?.split(' ').map((word) => SMALL.indexOf(word));
  return digits ? Number(`${total + group}.${digits.join('')}`) : total + group;
}

function chineseValue(numeral: string): number {
  let [total, section, digit] = [0, 0, 0];
  for (const character of numeral.replaceAll('两', '二')) {
    const scale = CHINESE_SCALES[character];
    if (character === '万') [total, section, digit] = [(total + section + digit) * 1e4, 0, 0];
    else if (scale) [section, digit] = [section + (digit || 1) * scale, 0];
    else digit = digit * 10 + CHINESE_DIGITS.indexOf(character);
  }
  return total + section + digit;
}
