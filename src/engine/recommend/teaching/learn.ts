import { listSome } from '../../base/shown';
import type { Attempt } from '../../capture/types';
import { distinctPlaces } from '../../edits/free-places';
import type { CheckResult } from '../../grade/types';
import type { Choices } from '../../task/policy';
import type { Plan, Planner, Taught } from '../planner';
import { idleSaveLesson, RIGHT_LESSONS, suspectsIn } from './lessons';
import { isIdleSave, LessonProof, type Draft } from './proof';

const SUSPECTS_TRIED = 12;
const ANSWERS_TRIED = 12;
const NAMED = 4;

/** Adapts the plan to the labelled attempts, and says what each one taught. */
export function learn(
  planner: Planner,
  attempts: readonly Attempt[],
  given: Taught,
): { plan: Plan; taught: Taught; lessons: string[] } {
  const learner = new Learner(planner, attempts, given);
  for (const attempt of attempts.filter(isIdleSave)) learner.fromIdleSave(attempt);
  for (const attempt of attempts.filter((it) => it.label === 'right')) learner.fromRight(attempt);
  for (const attempt of attempts.filter((it) => it.label === 'wrong')) learner.fromWrong(attempt);
  return { ...learner.draft, lessons: learner.lessons };
}

class Learner {
  draft: Draft;
  readonly lessons: string[] = [];
  private readonly proof: LessonProof;

  constructor(
    private readonly planner: Planner,
    attempts: readonly Attempt[],
    given: Taught,
  ) {
    this.draft = {
      taught: given,
      plan: given.free.length > 0 ? planner.plan(given) : planner.planFor(given.choices),
    };
    this.proof = new LessonProof(planner, attempts, this.draft);
  }

  private withLesson({ taught }: Draft, more: Partial<Taught>): Draft {
    const wider: Taught = {
      free: distinctPlaces([...taught.free, ...(more.free ?? [])]),
      fixed: distinctPlaces([...taught.fixed, ...(more.fixed ?? [])]),
      choices: { ...taught.choices, ...more.choices },
      comparesWhole: taught.comparesWhole ?? more.comparesWhole,
    };
    return { taught: wider, plan: this.planner.plan(wider) };
  }

  /** Each other answer to a question that neither the author nor an attempt has answered. */
  private otherAnswers({ plan, taught }: Draft): { choices: Choices; told: string }[] {
    return plan.questions
      .filter(({ id }) => !Object.hasOwn(taught.choices, id))
      .flatMap(({ id, text, chosen, options }) =>
        options
          .filter((it) => it.id !== chosen)
          .map((it) => ({ choices: { [id]: it.id }, told: `answers “${text}” with “${it.text}”` })),
      )
      .slice(0, ANSWERS_TRIED);
  }

  fromIdleSave(attempt: Attempt): void {
    const lesson = idleSaveLesson(this.planner, this.draft, attempt);
    const draft = lesson.free.length > 0 && this.withLesson(this.draft, lesson);
    if (!draft || !this.proof.holds(draft, this.draft)) return;
    this.draft = draft;
    this.lessons.push(
      `${attempt.name} shows what any save changes, and frees ${listSome(lesson.names, NAMED)}.`,
    );
  }

  /** An attempt that cannot be accepted in full may be mislabelled, so it teaches nothing. */
  fromRight(attempt: Attempt): void {
    const { planner, proof } = this;
    let draft = this.draft;
    const told: string[] = [];
    const failing = (it: Draft): CheckResult[] => proof.failuresOf(it, attempt);
    const tryOut = (more: Partial<Taught>, words: string, mustHelp: boolean): void => {
      if (failing(draft).length === 0) return;
      const next = this.withLesson(draft, more);
      if ((mustHelp && failing(next).length >= failing(draft).length) || !proof.holds(next, draft)) return;
      draft = next;
      told.push(words);
    };
    if (failing(draft).length === 0) return;
    for (const { choices, told: words } of this.otherAnswers(draft)) tryOut({ choices }, words, true);
    for (const lessonFrom of RIGHT_LESSONS) {
      const { free, names } =
        failing(draft).length > 0 ? lessonFrom(planner, draft, attempt) : { free: [], names: [] };
      if (free.length > 0) tryOut({ free }, `frees ${listSome(names, NAMED)}`, false);
    }
    tryOut(
      { comparesWhole: true },
      'has the edit where no pointer finds it, so the file is compared with the recording',
      true,
    );
    if (failing(draft).length === 0) {
      this.draft = draft;
      for (const words of told) this.lessons.push(`${attempt.name} ${words}.`);
    } else {
      const why = `${attempt.name} is labelled right, but accepting it would free the edit or the user's other work`;
      this.lessons.push(`${why}. ${failing(draft)[0]!.description}.`);
    }
  }

  /** A wrong attempt that passes differs from the end only in what is free. One of those places must count. */
  fromWrong(attempt: Attempt): void {
    const { planner, proof } = this;
    if (proof.failuresOf(this.draft, attempt).length > 0) return;
    const answers = this.otherAnswers(this.draft).map(({ choices, told }): [Partial<Taught>, string] => [
      { choices },
      told,
    ]);
    const places = suspectsIn(planner, this.draft, attempt)
      .slice(0, SUSPECTS_TRIED)
      .map(({ place, words }): [Partial<Taught>, string] => [
        { fixed: [place] },
        `shows that this counts: ${words}`,
      ]);
    for (const [more, words] of [...answers, ...places]) {
      const draft = this.withLesson(this.draft, more);
      if (proof.failuresOf(draft, attempt).length === 0 || !proof.holds(draft, this.draft)) continue;
      this.draft = draft;
      this.lessons.push(`${attempt.name} ${words}.`);
      return;
    }
    this.lessons.push(
      `${attempt.name} is labelled wrong, but its documents differ from the end in nothing that right solutions share.`,
    );
  }
}
