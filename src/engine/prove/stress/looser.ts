import { printPointer } from '../../pointer/pointer';
import { isGuard } from '../../task/checks';
import type { Check, Task } from '../../task/schema';
import { baseName } from '../../base/home';
import { numberOf } from '../../base/number';
import { parseProperties } from '../../base/properties';
import { withCheck, type Fix } from './task-edits';
import type { Trial } from '../../vary/types';

const ROUNDING = 0.02;

/** Each gives a check that forgives more, or undefined where it does not apply. */
const EASINGS: [title: string, ease: (check: Check, trial: Trial) => Check | undefined][] = [
  [
    'Compare the number by its value',
    (check, { code }) => {
      if (check.kind !== 'value_equals' && check.kind !== 'text_equals') return undefined;
      const { id, guard, goal, file, lens, selector_from, pointer } = check;
      const [value, tolerance] = [numberOf(check.value), code === 'drifted_length' ? ROUNDING : 0];
      return value === undefined
        ? undefined
        : { id, guard, goal, kind: 'value_equals', file, lens, selector_from, pointer, value, tolerance };
    },
  ],
  [
    'Compare the properties one by one',
    (check) =>
      check.kind === 'value_equals' && typeof check.value === 'string' && parseProperties(check.value)
        ? { ...check, match: 'properties' }
        : undefined,
  ],
  [
    'Compare the day and not the time',
    (check) => (check.kind === 'value_equals' ? { ...check, match: 'day' } : undefined),
  ],
  [
    'Leave that place free',
    (check, { at, file }) => {
      if ((check.kind !== 'rest_unchanged' && check.kind !== 'as_recorded') || !file) return undefined;
      const pointer = at && printPointer(at.part.path.map((step) => (typeof step === 'number' ? '*' : step)));
      return {
        ...check,
        except: [...(check.except ?? []), { file, pointer, reason: 'right solutions vary here' }],
      };
    },
  ],
];

/** Tasks that may accept a harmless variation which the `failing` checks reject, the smallest change first. */
export function* looserTasks(task: Task, trial: Trial, failing: readonly Check[]): Generator<Fix> {
  for (const [title, ease] of EASINGS) {
    const checks = task.checks.map((check) => (failing.includes(check) && ease(check, trial)) || check);
    // Through JSON, so that a field left undefined is not in the task.
    if (checks.some((check) => !task.checks.includes(check)))
      yield { title, task: JSON.parse(JSON.stringify({ ...task, checks })) };
  }
  const rest = { ...task, checks: task.checks.filter((check) => !failing.includes(check)) };
  const them = failing.length > 1 ? `the ${failing.length} checks that fail` : 'the check that fails';
  if (rest.checks.some((check) => !isGuard(check))) yield { title: `Remove ${them}`, task: rest };
  if (!trial.file) return;
  const recorded = withCheck(rest, { id: 'as-recorded', kind: 'as_recorded', file: trial.file });
  const title = `Replace ${them} with the recorded edit of ${baseName(trial.file)}`;
  yield { title, task: recorded };
  if (rest.checks.some((check) => check.kind === 'rest_unchanged')) return;
  yield {
    title: `${title}, and guard the rest`,
    task: withCheck(recorded, { id: 'rest-unchanged', kind: 'rest_unchanged' }),
  };
}
