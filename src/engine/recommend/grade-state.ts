import type { Recording, State } from '../capture/types';
import type { FreePlace } from '../checks/recorded/schema';
import { BASES, type Rule } from '../diff/rule';
import { rightReply } from '../grade/answer/right-reply';
import { grade, gradeCheck } from '../grade/grade';
import { referenceOf } from '../grade/reference';
import type { GradeInput, Verdict } from '../grade/types';
import { distinctRules, ruleOf } from '../policy/rules';
import { checksOf, singleChecks } from '../task/checks';
import { recordedAnswers } from '../task/readers';
import type { Task } from '../task/schema';
import { plannerFor } from './planner';
import { stateInput } from './state-input';

const inputs = new WeakMap<Recording, WeakMap<State, GradeInput>>();

/**
 * What a verifier would gather in this state. Every state but the seed comes with the right reply.
 * The object stays the same until that reply, the policy or a reader's answer changes, so outcomes can be kept by it.
 */
export function gradeInputFor(task: Task, recording: Recording, state: State): GradeInput {
  const byState = inputs.get(recording) ?? inputs.set(recording, new WeakMap()).get(recording)!;
  const known = byState.get(state);
  const reference = referenceOf(recording);
  const answer = state === recording.shippedSeed ? undefined : rightReply(task, reference);
  const readerAnswers = recordedAnswers(task, state);
  const policy = policyOf(task, recording);
  const isCurrent =
    known &&
    known.answer === answer &&
    known.policy === policy &&
    sameAnswers(known.readerAnswers ?? {}, readerAnswers);
  if (isCurrent) return known;
  const input: GradeInput = { ...stateInput(recording, state), policy, readerAnswers, answer };
  byState.set(state, input);
  return input;
}

/** What the task's comparisons with the recording leave free. Undefined when it has none. */
export function policyOf(task: Task, recording: Recording): Rule[] | undefined {
  const compares = singleChecks(checksOf(task)).some(
    ({ kind }) => kind === 'rest_unchanged' || kind === 'as_recorded',
  );
  return compares
    ? rulesFor(task, plannerFor(recording, task.prompt).planFor(task.choices).rules)
    : undefined;
}

const narrowed = new WeakMap<Rule[], Map<string, Rule[]>>();

/** Without the rules that leave a place to a check which the author has taken out. The same rules are the same list. */
function rulesFor(task: Task, rules: Rule[]): Rule[] {
  const kinds = new Set<string>(singleChecks(task.checks).map((it) => it.kind));
  const applies = rules.map((it) => it.heldBy?.every((kind) => kinds.has(kind)) ?? true);
  if (applies.every(Boolean)) return rules;
  const known = narrowed.get(rules) ?? narrowed.set(rules, new Map()).get(rules)!;
  const key = applies.join();
  return (
    known.get(key) ??
    known
      .set(
        key,
        rules.filter((_, i) => applies[i]),
      )
      .get(key)!
  );
}

export function gradeState(task: Task, recording: Recording, state: State, outcomeOf = gradeCheck): Verdict {
  return grade(task, gradeInputFor(task, recording, state), outcomeOf);
}

function sameAnswers(a: Readonly<Record<string, unknown>>, b: Readonly<Record<string, unknown>>): boolean {
  return Object.keys({ ...a, ...b }).every((id) => a[id] === b[id]);
}

/** The policy with the rules that the task itself spells out, the strongest first. */
export function wholePolicy(task: Task, recording: Recording): Rule[] {
  const guards = task.checks.filter((check) => check.kind === 'rest_unchanged');
  const ruleFor = (it: FreePlace): Rule =>
    ruleOf(it, { basis: it.basis ?? 'author', reason: it.reason ?? 'the task says so' });
  const spelled = guards.flatMap(({ except = [], watch = [] }) => [
    ...except.map(ruleFor),
    ...watch.map((it): Rule => ({ ...ruleFor(it), expect: 'same' })),
  ]);
  const policy = policyOf(task, recording);
  const plan = policy && plannerFor(recording, task.prompt).planFor(task.choices);
  return distinctRules([
    ...spelled,
    ...(policy ?? []),
    ...(plan?.implied ?? []).filter((it) => it.basis !== 'hint' || !it.loosensEdit),
  ])
    .map(({ place, expect, basis, reason }) => ({ place, expect, basis, reason }))
    .sort((a, b) => BASES.indexOf(a.basis) - BASES.indexOf(b.basis));
}
