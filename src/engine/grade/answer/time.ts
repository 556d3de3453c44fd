import { datesIn } from './date';
import { inDigits } from './numerals';
import { masked, plainText, withoutOverlaps, type AnswerType } from './reply';

interface Time {
  start: number;
  end: number;
  /** Since midnight. */
  minutes: number;
  seconds?: number;
}

const DAY_MINUTES = 24 * 60;
const HALF_OF_DAY = String.raw`(?: ?(?<half>[ap])\.? ?m\b\.?| (?:in the|at|this) (?<part>morning|afternoon|evening|night))`;
const HOUR = String.raw`(?<hour>\d\d?)`;
const NAMED_HOUR = String.raw`(?<hour>\d\d?|noon|midday|midnight)`;

const FORMS = [
  String.raw`${HOUR}:(?<minute>\d\d)(?::(?<second>\d\d)(?:\.\d+)?)?(?!\d)${HALF_OF_DAY}?`,
  String.raw`${HOUR}(?:[.h]| h )(?<minute>\d\d)(?!\.?\d)${HALF_OF_DAY}?`,
  String.raw`${HOUR}(?:[- ]|[- ]oh?[- ])(?<minute>\d\d?)${HALF_OF_DAY}`,
  String.raw`^${HOUR}[- ](?:oh? )?(?<minute>\d\d?)\.?$`,
  String.raw`${HOUR}(?<minute>\d\d)(?:${HALF_OF_DAY}| ?h(?:ours|rs)?\b)`,
  String.raw`${HOUR}(?: o'?clock)?${HALF_OF_DAY}`,
  String.raw`${HOUR}(?: o'?clock|h\b)`,
  String.raw`(?:12 )?(?<hour>noon|midday|midnight)\b`,
  String.raw`(?:a )?(?<offset>half|quarter|\d\d?)(?: min(?:utes?)?)? (?<way>past|after|to|before) ${NAMED_HOUR}(?![\d:])${HALF_OF_DAY}?`,
  String.raw`(?<part>上午|早上|凌晨|下午|晚上)?${HOUR}[点:](?:(?<minute>\d\d?|半)分?)?(?<=[点分半]|[午上晨]\d\d?:\d\d)`,
].map((form) => new RegExp(String.raw`(?<![a-su-z\d]|\d[.:,]|:\d\d[+])${form}`, 'gi'));

export const timeAnswer: AnswerType = ({ check, expected }) => {
  const [wanted] = timesIn(plainText(String(expected)));
  if (!wanted) return undefined;
  function isRight({ minutes, seconds }: Time): boolean {
    const secondsApart =
      seconds === undefined || wanted!.seconds === undefined ? 0 : seconds - wanted!.seconds;
    const apart = Math.abs(minutes - wanted!.minutes + secondsApart / 60);
    return Math.min(apart, DAY_MINUTES - apart) <= (check.tolerance ?? 0);
  }
  return (text) =>
    timesIn(text).map((time) => ({ start: time.start, end: time.end, isRight: isRight(time) }));
};

function timesIn(spelled: string): Time[] {
  const dates = datesIn(spelled).filter((date) => date.isCertain);
  const { text, origin } = inDigits(masked(spelled, dates));
  const times = FORMS.flatMap((form) => Array.from(text.matchAll(form))).flatMap((match): Time[] => {
    const minutes = minutesOf(match.groups!);
    const { second } = match.groups!;
    const [start, end] = [origin(match.index), origin(match.index + match[0].length)];
    return minutes === undefined
      ? []
      : [{ start, end, minutes, seconds: second ? Number(second) : undefined }];
  });
  return withoutOverlaps(times);
}

function minutesOf({
  hour = '',
  minute = '0',
  half,
  part,
  offset,
  way,
}: Partial<Record<string, string>>): number | undefined {
  let hours = /^\d/.test(hour) ? Number(hour) : /midnight/i.test(hour) ? 0 : 12;
  const minutes = minute === '半' ? 30 : Number(minute);
  if (hours > 24 || minutes > 59) return undefined;
  if ((half ?? part) !== undefined && hours <= 12) {
    const isSmallHour = /night/i.test(part ?? '') && hours % 12 < 5;
    const isLate = /^(p|afternoon|evening|night|下午|晚上)$/i.test(half ?? part!) && !isSmallHour;
    hours = (hours % 12) + (isLate ? 12 : 0);
  }
  const shift = { half: 30, quarter: 15 }[offset?.toLowerCase() ?? ''] ?? Number(offset ?? 0);
  const sign = /to|before/i.test(way ?? '') ? -1 : 1;
  return (hours * 60 + minutes + sign * shift + DAY_MINUTES) % DAY_MINUTES;
}
