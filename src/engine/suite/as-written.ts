import { InputError } from '../base/errors';
import type { Recording } from '../capture/types';
import { stress } from '../prove/stress/stress';
import type { StressReport } from '../prove/types';
import { recordingFor } from '../task/recording-for';
import type { Check, Task } from '../task/schema';
import { fill, storedText } from './fill';
import { makeParameter } from './make-parameter';
import { recordedTask } from './plan';
import { recordedValues } from './recorded-values';
import type { Binding } from './types';

/** Empty where they are not known. */
export function valuesInRecording(task: Task, recording: Recording): Binding {
  try {
    return recordedValues(task, recordingFor(task, recording)) ?? new Map();
  } catch (error) {
    if (error instanceof InputError) return new Map();
    throw error;
  }
}

/**
 * Gives checks that were made from the recording the task's blanks. Left with the recorded 3.5 in place of
 * `{price}`, a check would fail every other instance.
 */
export function withBlanksOf(task: Task, recording: Recording): (checks: readonly Check[]) => Check[] {
  if (!task.parameters) return (checks) => [...checks];
  const recorded = recordedTask(task, recording);
  const written = new Map(
    recorded.checks.map((check, index) => [JSON.stringify(check), task.checks[index]!]),
  );
  const binding = valuesInRecording(task, recording);
  const startOf = (name: string): number =>
    fill({ ...recorded, prompt: task.prompt.split(`{${name}}`)[0]! }, binding).prompt.length;
  // The longest first, so that "Earl Grey" is not taken apart by "Grey".
  const spellings = [...binding]
    .flatMap(([name, value]) =>
      [...new Set([storedText(value), value.shown])].map((text) => ({ name, text, at: startOf(name) })),
    )
    .sort((a, b) => b.text.length - a.text.length);
  const blanked = (check: Check): Check =>
    spellings.reduce(
      (it, { name, text, at }) =>
        makeParameter({ ...recorded, checks: [...recorded.checks, it] }, text, name, at).checks.at(-1)!,
      check,
    );
  // A guard of one value holds what the seed has, whatever is asked for.
  const holdsSeed = (check: Check): boolean => check.guard === true && check.kind !== 'rest_unchanged';
  return (checks) =>
    checks.map((check) => written.get(JSON.stringify(check)) ?? (holdsSeed(check) ? check : blanked(check)));
}

/** The stress test on the recorded values, with the task's blanks in each fix. */
export function stressAsWritten(task: Task, recording: Recording): StressReport {
  const blanked = withBlanksOf(task, recording);
  const report = stress(recordedTask(task, recording), recording);
  const variations = report.variations.map(({ fix, ...variation }) => ({
    ...variation,
    fix: fix && { ...fix, task: { ...task, choices: fix.task.choices, checks: blanked(fix.task.checks) } },
  }));
  return { ...report, variations };
}
