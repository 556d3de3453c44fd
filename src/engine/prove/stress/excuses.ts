import type { Attempt, Recording } from '../../capture/types';
import { findingsIn } from '../../checks/recorded/recorded-files';
import type { FreePlace } from '../../checks/recorded/schema';
import type { GradeInput } from '../../checks/types';
import { namesFile } from '../../diff/places';
import type { Rule } from '../../diff/rule';
import type { Verdict } from '../../grade/types';
import { printPointer } from '../../pointer/pointer';
import { ruleOf } from '../../policy/rules';
import { plannerFor, type Plan } from '../../recommend/planner';
import { stateInput } from '../../recommend/state-input';
import { singleChecks } from '../../task/checks';
import type { Check, Task } from '../../task/schema';
import type { Trial } from '../../vary/types';

/** Why a variation that did not get its label's verdict is no surprise. */
export class Excuses {
  private readonly plan: Plan;
  private readonly rules: Rule[];

  constructor(
    private readonly task: Task,
    private readonly recording: Recording,
    private readonly verdictOf: (task: Task, input: GradeInput) => Verdict,
  ) {
    this.plan = plannerFor(recording, task.prompt).planFor(task.choices);
    this.rules = [...this.plan.rules, ...this.plan.implied];
  }

  /** The checks that say an edit as a person would, and so accept its other right forms. */
  get namedChecks(): Check[] {
    return [
      ...this.plan.named.flatMap((it) => it.checks),
      ...this.plan.checks.filter((it) => it.guard && it.kind !== 'rest_unchanged'),
    ];
  }

  /** The open question whose id starts so. */
  questionFor(start: string): string | undefined {
    return this.plan.questions.find(
      ({ id }) => start && id.startsWith(start) && !Object.hasOwn(this.task.choices ?? {}, id),
    )?.id;
  }

  /** The rule that lets a wrong variation pass. Only the author or an attempt can free what the prompt asks for. */
  ruleFor(trial: Trial, seemsAsked: boolean): Rule | undefined {
    // The prompt may happen to use the word that the recording has as a heading.
    const ownWords = singleChecks(this.task.checks).flatMap(
      (it) => ('own_words' in it && it.own_words) || [],
    );
    const isAsked = seemsAsked && !ownWords.includes(trial.asked!) && !/^\W*\{\w+\}\W*$/.test(trial.asked!);
    const except = singleChecks(this.task.checks).flatMap((it) => ('except' in it && it.except) || []);
    const spelled = this.ruleAmong(
      trial,
      except.filter((it) => !isAsked || it.basis === 'attempt'),
      [],
    );
    if (spelled && spelled.place.only !== 'upkeep' && spelled.place.only !== 'unrecorded') return spelled;
    const ofAttempt = this.ruleOfAttempt(trial);
    if (ofAttempt || isAsked) return ofAttempt;
    // A rule may leave a place to a check, which this task need not have.
    const { checks, rules } = this.plan;
    const isAllowed =
      this.verdictOf({ ...this.task, checks }, { ...trial.input, policy: rules }).verdict === 'pass';
    return isAllowed ? this.ruleAmong(trial, except, this.rules) : undefined;
  }

  private ruleAmong(
    { file, input, at }: Trial,
    except: FreePlace[],
    policy: readonly Rule[],
  ): Rule | undefined {
    if (!file) return undefined;
    const whole = [
      ...except.map((it) =>
        ruleOf(it, { basis: it.basis ?? 'author', reason: it.reason ?? 'the task leaves it free' }),
      ),
      ...policy,
    ].find(
      ({ place, expect }) =>
        expect !== 'same' && !place.pointer && !place.line && !place.only && namesFile(place.file, file),
    );
    if (whole || !at) return whole;
    try {
      const { undone, damage, freedBy } = findingsIn(
        file,
        { kind: 'rest_unchanged', except },
        { ...input, policy },
        input.reference!,
      );
      return undone.length + damage.length === 0 ? freedBy[0] : undefined;
    } catch {
      return undefined;
    }
  }

  private ruleOfAttempt({ at, file }: Trial): Rule | undefined {
    const { recording, task } = this;
    const pointer = at?.subject.has(at.part) ? printPointer(at.part.path) : undefined;
    if (!at || !file || pointer === undefined) return undefined;
    const differs = ({ label, name }: Attempt, index: number): boolean => {
      if (label !== 'right' || task.set_aside?.includes(name)) return false;
      return at.subject.differsIn(stateInput(recording, recording.attempts[index]!).views, at.part);
    };
    const attempt = recording.attempts.find(differs);
    return (
      attempt && {
        place: { file, pointer },
        expect: 'any',
        basis: 'attempt',
        reason: `${attempt.name} differs in it too`,
      }
    );
  }
}
