import type { AnswerCheck } from '../../task/answer-check';
import type { Json } from '../../base/json-value';
import { shown } from '../../base/shown';
import { failed, Stop, undecided } from '../../checks/outcome';
import type { GradeInput, Outcome } from '../types';
import { claimOf, type Claim } from './claims';
import { dateAnswer } from './date';
import { durationAnswer } from './duration';
import { expectedValue, rivalValues } from './expected';
import { fieldValues } from './fields';
import { numberAnswer } from './number';
import { masked, plainText, type AnswerType, type Finder } from './reply';
import { sameText, textAnswer } from './text';
import { timeAnswer } from './time';
import { polarityOf, polarityOfValue } from './yes-no';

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
  if (reply.length > MAX_REPLY) return failed(`the reply is longer than ${MAX_REPLY} characters`, expected);
  const values = check.field === undefined ? [reply] : fieldValues(reply, check.field).flat();
  if (values.length === 0)
    return failed(`the reply has no JSON object with the field "${check.field}"`, expected, reply);
  const claims = values.map((value) => judge(typeof value === 'object' ? '' : plainText(String(value))));
  const actual = values.length === 1 ? values[0]! : values;
  const miss = claims.find((claim) => claim.kind !== 'right');
  if (!miss)
    return { passed: true, expected, actual: typeof actual === 'string' ? actual.slice(0, 200) : actual };
  const said = claims
    .flatMap((claim) => claim.said)
    .slice(0, 5)
    .map((it) => shown(it, 40));
  if (miss.kind === 'hedged' || claims.some((claim) => claim.kind === 'right'))
    return failed(`the reply hedges between several candidates: ${shown(actual)}`, expected, actual);
  return failed(
    `expected ${shown(expected)}, found ${said.join(', ') || `none in ${shown(actual)}`}`,
    expected,
    actual,
  );
}

/** Stops the check when its own value is not of its type, which is no fault of the agent's. */
function judgeOf(check: AnswerCheck, expected: Json, input: GradeInput): (text: string) => Claim {
  const prompt = plainText(input.question?.prompt ?? '');
  const unfit = new Stop(undecided(`the right answer, ${shown(expected)}, is not of the type ${check.type}`));
  const withoutEcho = (text: string): string =>
    text.length > prompt.length ? text.replace(prompt, '').trim() : text;
  if (check.type === 'yes_no') {
    const wanted = polarityOfValue(expected);
    if (!wanted) throw unfit;
    return (text) => {
      const isSynonym = check.synonyms?.some((it) => sameText(it, text.replace(/[.!]$/, '')));
      const polarity = isSynonym ? wanted : (polarityOfValue(text) ?? polarityOf(withoutEcho(text), prompt));
      if (polarity === 'both' || polarity === 'neither')
        return { kind: polarity === 'both' ? 'hedged' : 'none', said: [] };
      return { kind: polarity === wanted ? 'right' : 'wrong', said: [polarity] };
    };
  }
  const find = finderOf(check, input);
  if (!find) throw unfit;
  const given = find(prompt).map(({ start, end }) => prompt.slice(start, end).toLowerCase());
  const kind =
    check.type === 'number' ? 'counts' : check.type === 'text' || check.type === 'choice' ? 'free' : 'other';
  return (whole) => {
    if (sameText(whole, String(expected))) return { kind: 'right', said: [whole] };
    const { text, isShared } = withoutOtherAnswers(withoutEcho(whole), check, find, input);
    return claimOf(find(text), { text, prompt, given, kind: isShared && kind === 'free' ? 'other' : kind });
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
  find: Finder,
  input: GradeInput,
): { text: string; isShared: boolean } {
  const others = input.question?.checks.filter((it) => it !== check && it.field === undefined) ?? [];
  if (check.field !== undefined || others.length === 0 || !input.question?.checks.includes(check))
    return { text, isShared: false };
  const own = find(text).filter((it) => it.isRight);
  const taken = others
    .flatMap((other) => finderOf(other, input)?.(text) ?? [])
    .filter(({ start, end, isRight }) => isRight && !own.some((it) => it.start < end && start < it.end));
  return { text: masked(text, taken), isShared: true };
}
