import type { Attempt, Recording, State } from '../capture/types';
import { gradeCheck } from '../grade/grade';
import type { Outcome } from '../grade/types';
import { draftFor, isAsDrafted } from '../prove/answers';
import { fitsSchema } from '../prove/malformed';
import { checkRefusals } from '../recommend/check-refusals';
import { gradeInputFor, gradeState } from '../recommend/grade-state';
import { checkId, isGuard } from '../task/checks';
import { MAX_CHECKS, type Check, type Task } from '../task/schema';
import { eitherOf, goalsOfRun, isComparison, looserForms, placesToFree, stricterTasks } from './candidates';

/** A run that differs in more places than this is another document, and no list of places describes it. */
const MAX_PLACES = 200;

/** Finds the smallest change that makes a task agree with labelled runs, and with all that it agreed with before. */
export class Reviser {
  /** The seed, the end, and each attempt and run that the task agrees with so far. */
  private readonly held: State[];
  private readonly labels = new Map<State, Attempt['label']>();

  /** The task has no parameters. */
  constructor(
    public task: Task,
    readonly recording: Recording,
  ) {
    const { shippedSeed, end, attempts } = recording;
    const states: [State, Attempt['label']][] = [
      [shippedSeed, 'wrong'],
      [end, 'right'],
      ...attempts
        .filter(({ name }) => !task.set_aside?.includes(name))
        .map((it): [State, Attempt['label']] => [it, it.label]),
    ];
    for (const [state, label] of states) this.labels.set(state, label);
    this.held = states.map(([state]) => state).filter((state) => this.agrees(task, state));
  }

  private agrees(task: Task, state: State): boolean {
    return (
      (gradeState(task, this.recording, state).verdict === 'pass') === (this.labels.get(state) === 'right')
    );
  }

  private isSound(task: Task): boolean {
    const added = task.checks.filter((check) => !this.task.checks.includes(check));
    return (
      task.checks.length > 0 &&
      task.checks.length <= MAX_CHECKS &&
      added.every((check) => fitsSchema(check) && checkRefusals(check, this.recording).length === 0) &&
      this.held.every((state) => this.agrees(task, state))
    );
  }

  private outcome(check: Check, state: State): Outcome {
    return gradeCheck(check, gradeInputFor(this.task, this.recording, state));
  }

  /** Gives whether the task agrees with the run afterwards. */
  learn(run: Attempt): boolean {
    this.labels.set(run, run.label);
    if (!this.agrees(this.task, run)) {
      for (const candidate of this.candidates(run)) {
        if (!candidate.checks.every(fitsSchema) || !this.agrees(candidate, run) || !this.isSound(candidate))
          continue;
        this.task = this.withRoles(candidate);
        break;
      }
    }
    if (!this.agrees(this.task, run)) return false;
    this.held.push(run);
    return true;
  }

  private *candidates(run: Attempt): Generator<Task> {
    const { task, recording } = this;
    if (isAsDrafted(task, recording)) {
      for (const { id, chosen, options } of draftFor(task, recording).questions) {
        for (const option of options.filter((it) => it.id !== chosen)) {
          const choices = { ...task.choices, [id]: option.id };
          yield { ...task, ...draftFor({ ...task, choices }, recording).task };
        }
      }
      const taught = { ...recording, attempts: [...recording.attempts, run] };
      yield { ...task, ...draftFor(task, taught).task };
    }
    if (run.label === 'wrong') return yield* stricterTasks(run, task, recording);
    const loosened = { ...task, checks: task.checks.map((check, index) => this.loosened(check, index, run)) };
    yield loosened;
    const failing = loosened.checks.filter((check) => !this.outcome(check, run).passed);
    const rest = loosened.checks.filter((check) => !failing.includes(check));
    const own = goalsOfRun(run, task, recording).filter((check) => this.outcome(check, run).passed);
    const goals = failing.filter((check) => !isGuard(check));
    const nests = goals.length > 1 && goals.some(({ kind }) => kind === 'any_of');
    if (own.length > 0 && goals.length > 0 && !nests)
      yield { ...task, checks: [eitherOf(goals, own), ...rest] };
    // A comparison guards far more than this run shows, so it is never dropped.
    if (!failing.some(isComparison)) yield { ...task, checks: rest };
  }

  /** The check itself when it passes, or when no looser form that is sound does. */
  private loosened(check: Check, index: number, run: Attempt): Check {
    const passes = (it: Check): boolean => fitsSchema(it) && this.outcome(it, run).passed;
    if (passes(check)) return check;
    if (!isComparison(check)) {
      const isFit = (it: Check): boolean =>
        passes(it) && this.isSound({ ...this.task, checks: this.task.checks.with(index, it) });
      return looserForms(check, this.outcome(check, run)).find(isFit) ?? check;
    }
    const places = placesToFree(check, run, gradeInputFor(this.task, this.recording, run));
    const freeing = { ...check, except: [...(check.except ?? []), ...places] };
    return places.length <= MAX_PLACES && passes(freeing) ? freeing : check;
  }

  /** A new check gets an id of its own, and is a guard if the seed passes it. */
  private withRoles(task: Task): Task {
    const taken = new Set(task.checks.map(checkId));
    const checks = task.checks.map((check, index) => {
      if (check.id !== undefined || index < this.task.checks.length) return check;
      let number = 1;
      while (taken.has(`review-${number}`)) number++;
      const holdsAtSeed =
        check.kind !== 'rest_unchanged' && this.outcome(check, this.recording.shippedSeed).passed;
      return { ...check, id: `review-${number}`, ...(holdsAtSeed && { guard: true, goal: undefined }) };
    });
    return JSON.parse(JSON.stringify({ ...task, checks }));
  }
}
