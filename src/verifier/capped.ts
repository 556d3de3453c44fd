import { grade } from '../engine/grade/grade';
import { undecided } from '../engine/checks/outcome';
import type { GradeInput, Verdict } from '../engine/grade/types';
import { readersSeconds } from '../engine/task/readers';
import type { Task } from '../engine/task/schema';

// Node cannot catch running out of memory. So when an agent has left files far larger than the recorded ones,
// a second process grades them, and this one lives to print a verdict whatever becomes of it.

const IS_CAPPED = 'CHECKSMITH_CAPPED';
const ORDINARY_BYTES = 24 * 1024 * 1024;
const ORDINARY_GROWTH = 4;
const HEAP_MIB = 2048;
const SECONDS = 60;

export function needsCaps(bytes: number, recordedBytes: number): boolean {
  return !process.env[IS_CAPPED] && bytes > Math.max(ORDINARY_BYTES, recordedBytes * ORDINARY_GROWTH);
}

/** Runs this very command again, with its memory and time capped. Past a cap, every check is undecided. */
export async function gradeCapped(task: Task, input: GradeInput): Promise<Verdict> {
  const { spawnSync } = await import('node:child_process');
  const seconds = SECONDS + readersSeconds(task);
  const args = [...process.argv.slice(1), ...(process.argv.includes('--json') ? [] : ['--json'])];
  const { stdout, error, signal } = spawnSync(
    process.execPath,
    [`--max-old-space-size=${HEAP_MIB}`, ...process.execArgv, ...args],
    {
      env: { ...process.env, [IS_CAPPED]: '1' },
      encoding: 'utf8',
      maxBuffer: Infinity,
      timeout: seconds * 1000,
    },
  );
  if (error && !signal) throw error;
  if (stdout.endsWith('\n')) return JSON.parse(stdout);
  const reason = `the files are too large to grade within the limit of ${error ? `${seconds} s` : 'memory'}`;
  return grade(task, input, () => undecided(reason));
}
