import { numberOf, withinTolerance } from '../../base/number';
import { datesIn } from './date';
import { numeralsIn, type Numeral } from './numerals';
import { masked, plainText, spanOf, type AnswerType } from './reply';

interface Amount extends Numeral {
  /** 23% is 23, and also 0.23. */
  also?: number;
  isWeak?: boolean;
}

/** Doubles that an application has added up differ from the decimal that it shows by about this much. */
const ROUNDING = 1e-12;
const NO_AMOUNT = /\d\d?:\d\d(?::\d\d)?|\S*\d\S{0,40}\.[a-z]{2,5}\b/gi;
const LIST_MARKER = /^\d{1,3}[.)] (?=\S)/gm;
const MINUS = /(?:(?:^|[\s(:=,"[$€£¥])-[$€£¥]?|\b(?:minus|negative) [$€£¥]?)$/i;
const NOTHING =
  /\b(?:none|nothing|nil|no(?= (?!idea|way|clue|answer|access|means|longer)[a-z])|(?:n't|not) (?:\w+ )?any)\b/gi;

export const numberAnswer: AnswerType = ({ check, expected }) => {
  const wanted = numberOf(expected) ?? (typeof expected === 'string' ? onlyAmount(expected) : undefined);
  if (wanted === undefined) return undefined;
  const tolerance = Math.max(
    check.tolerance ?? 0,
    Number.isInteger(wanted) ? 0 : Math.abs(wanted) * ROUNDING,
  );
  const isRight = (value: number | undefined): boolean =>
    value !== undefined && withinTolerance(Number(value.toPrecision(16)), wanted, tolerance);
  return (text) => amountsIn(text).map((it) => ({ ...it, isRight: isRight(it.value) || isRight(it.also) }));
};

function onlyAmount(text: string): number | undefined {
  const amounts = amountsIn(plainText(text));
  return amounts.length === 1 && !amounts[0]!.isWeak ? amounts[0]!.value : undefined;
}

function amountsIn(whole: string): Amount[] {
  const markers = Array.from(whole.matchAll(LIST_MARKER), spanOf);
  const text = masked(whole, [
    ...datesIn(whole).filter((date) => date.isCertain),
    ...Array.from(whole.matchAll(/\S{1,200}/g)).flatMap((word) =>
      Array.from(word[0].matchAll(NO_AMOUNT), spanOf).map(({ start, end }) => ({
        start: start + word.index,
        end: end + word.index,
      })),
    ),
    ...(markers.length > 1 ? markers : []),
  ]);
  const amounts: Amount[] = [];
  for (const numeral of numeralsIn(text)) {
    const last = amounts.at(-1);
    const isFraction = last && text.slice(last.end, numeral.start) === '/' && numeral.value <= 16;
    if (isFraction && last.value + 1 < numeral.value + Number(numeral.value <= 4)) {
      amounts[amounts.length - 1] = { ...last, end: numeral.end, value: last.value / numeral.value };
    } else amounts.push(amountAt(text, numeral));
  }
  const nothings = Array.from(text.matchAll(NOTHING), (it) => ({ ...spanOf(it), value: 0, isWeak: true }));
  return [...amounts, ...nothings].sort((a, b) => a.start - b.start);
}

function amountAt(text: string, numeral: Numeral): Amount {
  const { start, end, isWord, isOrdinal } = numeral;
  const before = text.slice(Math.max(0, start - 12), start);
  const after = text.slice(end, end + 12);
  const sign = MINUS.exec(before)?.[0].replace(/^[\s(:=,"[]/, '') ?? '';
  const value = sign ? -numeral.value : numeral.value;
  const isPronoun =
    isWord &&
    value === 1 &&
    (/\b(the|this|that|no|each|which|\w{2,}[^u]st) $/i.test(before) || /^ of\b/.test(after));
  return {
    start: start - sign.length,
    end,
    value,
    also: /^ ?(%|per ?cent)/i.test(after) ? Number((value / 100).toPrecision(15)) : undefined,
    isWeak: isOrdinal || isPronoun,
  };
}
