import type { Attempt, State } from '../../capture/types';
import { grade } from '../../grade/grade';
import type { CheckResult, GradeInput, Verdict } from '../../grade/types';
import { trialsOf } from '../../vary/trials';
import type { Trial } from '../../vary/types';
import type { Plan, Planner, Taught } from '../planner';
import { stateInput } from '../state-input';

const VARIATIONS_TRIED = 16;

/** A plan, with what it was taught. */
export interface Draft {
  plan: Plan;
  taught: Taught;
}

export function isIdleSave({ name }: Attempt): boolean {
  return /(^|-)noop$/.test(name);
}

/** Tries a lesson on all that is known to be right or wrong. */
export class LessonProof {
  private readonly verdicts = new WeakMap<Draft, Map<GradeInput, Verdict>>();
  private variations: Trial[] | undefined;

  constructor(
    private readonly planner: Planner,
    private readonly attempts: readonly Attempt[],
    private readonly untaught: Draft,
  ) {}

  failuresOf(draft: Draft, state: State): CheckResult[] {
    return this.verdictOf(draft, stateInput(this.planner.recording, state)).checks.filter((it) => !it.passed);
  }

  /** Whether the draft gets right all that the one before it did, and still pays nothing for idling. */
  holds(draft: Draft, before: Draft): boolean {
    const { recording } = this.planner;
    const passes = (it: Draft, input: GradeInput): boolean => this.verdictOf(it, input).verdict === 'pass';
    const keeps = (input: GradeInput, isRight: boolean): boolean =>
      passes(draft, input) === isRight || passes(before, input) !== isRight;
    const idle = [recording.shippedSeed, ...this.attempts.filter(isIdleSave)].map((it) =>
      stateInput(recording, it),
    );
    const reward = (it: Draft, input: GradeInput): number => this.verdictOf(it, input).reward ?? 0;
    return (
      passes(draft, stateInput(recording, recording.end)) &&
      !passes(draft, idle[0]!) &&
      idle.every((input) => reward(draft, input) <= reward(before, input)) &&
      this.attempts.every((it) => keeps(stateInput(recording, it), it.label === 'right')) &&
      this.wrongVariations().every(({ input }) => keeps(input, false))
    );
  }

  /** The stress test's variations that get wrong what the prompt gives, or lose a document. */
  private wrongVariations(): Trial[] {
    const { recording, reference, prompt } = this.planner;
    const task = { name: 'task', prompt: prompt.text, checks: this.untaught.plan.checks };
    this.variations ??= trialsOf({ task, reference, end: stateInput(recording, recording.end) })
      .filter(
        ({ label, asked, code }) =>
          label === 'wrong' && asked !== undefined && (code !== 'emptied_file' || prompt.namesFile(asked)),
      )
      .slice(0, VARIATIONS_TRIED);
    return this.variations;
  }

  private verdictOf(draft: Draft, input: GradeInput): Verdict {
    const known = this.verdicts.get(draft) ?? this.verdicts.set(draft, new Map()).get(draft)!;
    if (!known.has(input)) {
      const policy = this.planner.planFor(draft.taught.choices).rules;
      known.set(input, grade({ name: 'task', prompt: '', checks: draft.plan.checks }, { ...input, policy }));
    }
    return known.get(input)!;
  }
}
