// For tests alone: grades a recorded case's attempts with the task recommended without them.
import { expect } from 'vitest';
import type { Recording } from '../capture/types';
import { grade } from '../grade/grade';
import type { Verdict } from '../grade/types';
import { gradeInputFor } from './grade-state';
import { prove } from '../prove/prove';
import type { Task } from '../task/schema';
import type { TestFile } from '../testing';
import { recordingOf } from '../testing-captures';
import { recommend } from './recommend';

export interface Graded {
  task: Task;
  lessons: string[];
  refusals: string[];
  verdicts: Record<string, Verdict>;
  /** The attempts whose verdict is not their label. */
  misses: string[];
}

export function gradeAttempts(recording: Recording, prompt: string, teach: readonly string[] = []): Graded {
  const taught = { ...recording, attempts: recording.attempts.filter(({ name }) => teach.includes(name)) };
  const { task, lessons } = recommend(taught, { name: 'task', prompt });
  const refusals = prove(task, taught).refusals.map(({ message }) => message);
  const graded = recording.attempts.map((attempt) => ({
    attempt,
    verdict: grade(task, gradeInputFor(task, taught, attempt)),
  }));
  return {
    task,
    lessons,
    refusals,
    verdicts: Object.fromEntries(graded.map(({ attempt, verdict }) => [attempt.name, verdict])),
    misses: graded
      .filter(({ attempt, verdict }) => verdict.verdict !== (attempt.label === 'right' ? 'pass' : 'fail'))
      .map(({ attempt }) => attempt.name),
  };
}

export interface Scenario {
  prompt: string;
  /** A state that is not a record of files is this one file. */
  file?: string;
  seed: Home;
  end: Home;
  right?: Record<string, Home>;
  wrong?: Record<string, Home>;
  teach?: string[];
}

type Home = TestFile | { files: Record<string, TestFile> };

/** Grades literal attempts, named `right-NAME` and `wrong-NAME`. The seed is always one of the wrong ones. */
export async function gradeScenario({
  prompt,
  file = '',
  seed,
  end,
  right,
  wrong,
  teach,
}: Scenario): Promise<Graded> {
  const filesOf = (home: Home): Record<string, TestFile> =>
    typeof home === 'object' && 'files' in home ? home.files : { [file]: home };
  const labelled = (label: string, homes: Record<string, Home> = {}): [string, Home][] =>
    Object.entries(homes).map(([name, home]) => [`${label}-${name}`, home]);
  const states = [
    ['seed', seed],
    ['end', end],
    ...labelled('right', right),
    ...labelled('wrong', { untouched: seed, ...wrong }),
  ] as const;
  const recording = await recordingOf(
    Object.fromEntries(states.map(([name, home]) => [name, filesOf(home)])),
    { prompt },
  );
  return gradeAttempts(recording, prompt, teach);
}

/** What went wrong, in words that say why: nothing, when every verdict is right and the task exports. */
export async function faultsOf(scenario: Scenario): Promise<string[]> {
  const { misses, refusals, verdicts, task } = await gradeScenario(scenario);
  const why = (name: string): string =>
    verdicts[name]!.checks.find((it) => !it.passed)?.description ?? JSON.stringify(task.checks);
  return [...refusals, ...misses.map((name) => `${name}: ${why(name)}`)];
}

export async function expectNoFaults(scenario: Scenario): Promise<void> {
  expect(await faultsOf(scenario)).toEqual([]);
}
