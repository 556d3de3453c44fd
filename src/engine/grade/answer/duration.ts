import { numberOf } from '../../base/number';
import { inDigits } from './numerals';
import { plainText, spanOf, withoutOverlaps, type AnswerType } from './reply';

interface Duration {
  start: number;
  end: number;
  /** In seconds. 1:30 has two: hours and minutes, or minutes and seconds. */
  readings: number[];
}

const UNITS = [
  { seconds: 604_800, names: 'weeks?|wks?|w|周' },
  { seconds: 86_400, names: 'days?|d|天' },
  { seconds: 3600, names: 'hours?|hrs?|h|个?小时' },
  { seconds: 60, names: 'minutes?|mins?|m|分钟?' },
  { seconds: 1, names: 'seconds?|secs?|s|秒' },
];
const UNIT = `(?:${UNITS.map((unit) => unit.names).join('|')})(?![a-z])`;
const AMOUNT = String.raw`\d{1,3}(?:,\d{3})+|\d+(?:[.,]\d+)?|\.\d+`;
const SHARE = String.raw`half an?|(?:an? )?half|(?:(?:a|1|3)[- ])?quarters?(?: of an)?|an?`;
const PIECE = new RegExp(
  String.raw`(?<![\d.,:])(?:(${AMOUNT})[- ]?|\b(${SHARE})[- ](?=[a-z]{3}))(${UNIT})(?: and a (half|quarter)\b| ?([0-5]\d)(?!\d|[.,]\d| ?[a-z\u4e00-\u9fff]))?`,
  'gi',
);
const CLOCK =
  /(?<![\d:])(\d+):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?(?![\d:])(?: ?(h|m)(?:ours?|rs?|in(?:ute)?s?)?\b)?/gi;
const ISO = /\bP(?=\d|T\d)(?:(\d+)W)?(?:(\d+)D)?(?:T(?:([\d.]+)H)?(?:([\d.]+)M)?(?:([\d.]+)S)?)?\b/g;

export const durationAnswer: AnswerType = ({ check, expected, prompt }) => {
  const minutes = numberOf(expected);
  const spelled = minutes === undefined ? plainText(String(expected)) : `${minutes} minutes`;
  const wanted = durationsIn(spelled)[0]?.readings[0];
  if (wanted === undefined) return undefined;
  const isRight = (seconds: number): boolean =>
    Math.abs(seconds - wanted) <= (check.tolerance ?? 0) * 60 + 1e-6;
  // A bare number is in the unit that the question asks for, or else the one that the right answer is in.
  const unitName = /\b(?:how many|in) (weeks|days|hours|minutes|seconds)\b/i.exec(prompt)?.[1];
  const bareUnit = secondsIn(unitName ?? spelled.replace(/^[\d.]+ ?/, ''));
  return (text) => {
    const bare = numberOf(inDigits(text).text.replace(/\.$/, ''));
    if (bare !== undefined) return [{ start: 0, end: text.length, isRight: isRight(bare * bareUnit) }];
    return durationsIn(text).map(({ start, end, readings }) => ({
      start,
      end,
      isRight: readings.some(isRight),
    }));
  };
};

function secondsIn(unit: string): number {
  return UNITS.find(({ names }) => new RegExp(`^(?:${names})$`, 'i').test(unit))?.seconds ?? NaN;
}

function shareOf(words: string): number {
  if (/half/i.test(words)) return 0.5;
  return /quarter/i.test(words) ? (words.startsWith('3') ? 0.75 : 0.25) : 1;
}

function durationsIn(spelled: string): Duration[] {
  const { text, origin } = inDigits(spelled);
  const clocks = Array.from(text.matchAll(CLOCK), (match) => {
    const [, first, second, third, unit] = match;
    const asHours = Number(first) * 3600 + Number(second) * 60 + Number(third ?? 0);
    const readings =
      third || /h/i.test(unit ?? '') ? [asHours] : unit ? [asHours / 60] : [asHours, asHours / 60];
    return { ...spanOf(match), readings };
  });
  const periods = Array.from(text.matchAll(ISO), (match) => ({
    ...spanOf(match),
    readings: [UNITS.reduce((sum, { seconds }, i) => sum + seconds * Number(match[i + 1] ?? 0), 0)],
  }));
  return withoutOverlaps([...periods, ...clocks, ...sumsOfPieces(text)]).map(({ start, end, readings }) => ({
    start: origin(start),
    end: origin(end),
    readings,
  }));
}

/** "1 hour and 30 minutes" is one duration, since each piece has a smaller unit than the last. */
function sumsOfPieces(text: string): Duration[] {
  const sums: Duration[] = [];
  let lastUnit = 0;
  for (const match of text.matchAll(PIECE)) {
    const [, amount, share = '', unitName = '', extraShare, rest] = match;
    const unit = secondsIn(unitName);
    const count = amount ? Number(amount.replace(/,(?=\d{3}\b)/g, '').replace(',', '.')) : shareOf(share);
    const seconds = (count + (extraShare ? shareOf(extraShare) : 0) + Number(rest ?? 0) / 60) * unit;
    const { start, end } = spanOf(match);
    const last = sums.at(-1);
    if (last && unit < lastUnit && /^,? ?(and )?$/i.test(text.slice(last.end, start))) {
      sums[sums.length - 1] = { start: last.start, end, readings: [last.readings[0]! + seconds] };
    } else sums.push({ start, end, readings: [seconds] });
    lastUnit = unit;
  }
  return sums;
}
