import type { AnswerCheck } from '../../task/answer-check';
import type { Json } from '../../base/json-value';
import { shown } from '../../base/shown';
import { failed, Stop, undecided } from '../../checks/outcome';
import type { GradeInput, Outcome } from '../types';
import { answerLine } from './answer-line';
import { claimOfLine, type Claim } from './claims';
import { conclusionOf } from './conclusion';
import { dateAnswer } from './date';
import { durationAnswer } from './duration';
import { expectedValue, rivalValues } from './expected';
import { fieldValues } from './fields';
import { numberAnswer } from './number';
import { boldSpans, MASK, masked, plainText, spanOf, type AnswerType, type Finder } from './reply';
import { isExactly, sameText, textAnswer } from './text';
import { timeAnswer } from './time';
import { plainPolarity, polarityOfValue, restatedPolarity } from './yes-no';

const MAX_REPLY = 50_000;

const TYPES: Record<Exclude<AnswerCheck['type'], 'yes_no'>, AnswerType> = {
  number: numberAnswer,
  text: textAnswer,
  choice: textAnswer,
  date: dateAnswer,
  time: timeAnswer,
  duration: durationAnswer,
};

export function gradeAnswer(check: AnswerCheck, input: GradeInput): Outcome {
  const expected = expectedValue(check, input.reference);
  const judge = judgeOf(check, expected, input);
  const reply = input.answer ?? '';
  if (reply.trim() === '') return failed('no answer was given', expected, null);
  const line = answerLine(reply.slice(-MAX_REPLY));
  const graded = line ?? reply;
  const missing = line === undefined ? 'the reply has no "Answer:" line, and ' : '';
  if (graded.length > MAX_REPLY)
    return failed(`${missing}it is longer than ${MAX_REPLY} characters`, expected);
  const values = check.field === undefined ? [graded] : fieldValues(graded, check.field);
  if (values.length === 0)
    return failed(`${missing}there is no JSON object with the field "${check.field}"`, expected, graded);
  const claims = values.map((value) => judge(textOf(value), line !== undefined));
  const actual = values.length === 1 ? values[0]! : values;
  const miss = claims.find((claim) => claim.kind !== 'right');
  if (!miss)
    return { passed: true, expected, actual: typeof actual === 'string' ? actual.slice(0, 200) : actual };
  if (miss.kind === 'hedged' || claims.some((claim) => claim.kind === 'right'))
    return failed(`${missing}it hedges between several candidates: ${shown(actual)}`, expected, actual);
  if (miss.kind === 'none' && missing)
    return failed(
      `${missing}it does not plainly conclude ${shown(expected)}: ${shown(actual)}`,
      expected,
      actual,
    );
  const said = miss.said.slice(0, 5).map((it) => shown(it, 40));
  return failed(
    `${missing}expected ${shown(expected)}, found ${said.join(', ') || shown(actual)}`,
    expected,
    actual,
  );
}

function textOf(value: Json): string {
  if (Array.isArray(value)) return value.map(textOf).join(', ');
  return typeof value === 'object' ? '' : String(value);
}

/** Stops the check when its own value is not of its type, which is no fault of the agent's. */
function judgeOf(
  check: AnswerCheck,
  expected: Json,
  input: GradeInput,
): (said: string, isLine: boolean) => Claim {
  const prompt = plainText(input.question?.prompt ?? '');
  const unfit = new Stop(undecided(`the right answer, ${shown(expected)}, is not of the type ${check.type}`));
  const wanted = check.type === 'yes_no' ? polarityOfValue(expected) : undefined;
  const find = finderOf(check, input);
  if (!wanted && !find) throw unfit;
  const isWords = check.type === 'text' || check.type === 'choice';
  return (said, isLine) => {
    const whole = plainText(said);
    if (sameText(whole, String(expected))) return { kind: 'right', said: [whole] };
    const text = withoutOtherAnswers(whole, check, find, input);
    // What is left of a line that answers several questions.
    const own = text.replaceAll(MASK, '').replace(/^(?:[\s,;]|and\b)+|(?:[\s,;]|\band)+$/g, '');
    if (!find) {
      const isSynonym = check.synonyms?.some((it) => sameText(it, own.replace(/[.!]$/, '')));
      const polarity = isSynonym
        ? wanted
        : (plainPolarity(own) ?? (isLine ? undefined : restatedPolarity(own, prompt)));
      return polarity
        ? { kind: polarity === wanted ? 'right' : 'wrong', said: [polarity] }
        : { kind: 'none', said: [] };
    }
    if (isWords && isExactly(own, { check, expected, prompt })) return { kind: 'right', said: [own] };
    if (isLine) return isWords ? { kind: 'wrong', said: [own] } : claimOfLine(find(own), own);
    const type = isWords ? 'words' : check.type === 'number' ? 'number' : 'other';
    return conclusionOf(find(text), { text, prompt, bold: boldSpans(said, whole), type });
  };
}

function finderOf(check: AnswerCheck, { reference, question }: GradeInput): Finder | undefined {
  if (check.type === 'yes_no') return undefined;
  const expected = expectedValue(check, reference);
  const prompt = plainText(question?.prompt ?? '');
  const rivals = check.type === 'text' ? rivalValues(check, reference) : [];
  return TYPES[check.type]({ check, expected, prompt, rivals });
}

/** One reply may answer several questions. What rightly answers another is no second guess at this one. */
function withoutOtherAnswers(
  text: string,
  check: AnswerCheck,
  find: Finder | undefined,
  input: GradeInput,
): string {
  const checks = input.question?.checks ?? [];
  if (check.field !== undefined || checks.length < 2 || !checks.includes(check)) return text;
  const own = find?.(text).filter((it) => it.isRight) ?? [];
  const spansOf = (other: AnswerCheck): { start: number; end: number }[] => {
    if (other.field !== undefined) return Array.from(text.matchAll(/\{[^]*\}/g), spanOf);
    if (other.type === 'yes_no')
      return Array.from(text.matchAll(/\b(?:yes|no)\b/gi), spanOf).slice(0, find ? 1 : 0);
    return finderOf(other, input)?.(text).filter((it) => it.isRight) ?? [];
  };
  const taken = checks.filter((it) => it !== check).flatMap(spansOf);
  return masked(
    text,
    taken.filter(
      ({ start, end }) =>
        !own.some((it) => it.start < end && start < it.end && it.end - it.start >= end - start),
    ),
  );
}
