import { execFile, spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { InputError } from '../engine/base/errors';
import { errorVerdict } from '../engine/grade/grade';
import type { Run } from '../engine/grade/solve-rate';
import type { Verdict } from '../engine/grade/types';
import { takesAnswer } from '../engine/suite/prompt';
import { isScreenTask } from '../engine/task/run-faults';
import type { Task } from '../engine/task/schema';
import type { BatchRun } from '../verifier/batch';
import type { Verifier } from './verifiers';

/** Paths from each home. */
export interface RunFiles {
  answerFile?: string;
  screenshot?: string;
}

/** Fewer runs than this do not repay the start of another process. */
const RUNS_A_PROCESS = 8;

/** Trusts the line and not the exit code: a verifier that printed none gave no verdict. */
function gradeAlone(script: string, { home, answerFile, screenshot }: BatchRun): Promise<Verdict> {
  const flag = (name: string, path?: string): string[] => (path ? [name, path] : []);
  const args = [
    script,
    '--home',
    home,
    ...flag('--answer-file', answerFile),
    ...flag('--screenshot', screenshot),
  ];
  return new Promise((resolve) => {
    execFile(process.execPath, args, { maxBuffer: Infinity }, (_, stdout, stderr) => {
      try {
        resolve(JSON.parse(stdout));
      } catch {
        resolve(errorVerdict(`The verifier printed no verdict. ${stderr.trim().slice(-300)}`));
      }
    });
  });
}

/** The verdicts of the first runs, for as long as one process lasts. */
async function* gradeTogether(script: string, runs: readonly BatchRun[]): AsyncGenerator<Verdict> {
  const child = spawn(process.execPath, [script, '--batch'], { stdio: ['pipe', 'pipe', 'ignore'] });
  child.stdin.on('error', () => undefined).end(JSON.stringify(runs));
  for await (const line of createInterface({ input: child.stdout })) {
    if (line.startsWith('{"graded":') && line.endsWith('}}')) yield JSON.parse(line).graded;
  }
}

/** A run that gives an error or ends the process is graded again by itself, so that it spoils no other. */
async function* verdictsOf(script: string, runs: readonly BatchRun[]): AsyncGenerator<Verdict> {
  let done = 0;
  while (done < runs.length) {
    for await (const verdict of gradeTogether(script, runs.slice(done))) {
      const run = runs[done++]!;
      yield verdict.verdict === 'error' ? await gradeAlone(script, run) : verdict;
    }
    if (done < runs.length) yield await gradeAlone(script, runs[done++]!);
  }
}

export function refuseMissingInputs(task: Task, { answerFile, screenshot }: RunFiles): void {
  if (takesAnswer(task) && answerFile === undefined) {
    throw new InputError(`${task.name} grades the agent's reply. Give --answer-file, a path from each home.`);
  }
  if (isScreenTask(task) && screenshot === undefined) {
    throw new InputError(`${task.name} judges the screen. Give --screenshot, a path from each home.`);
  }
}

export async function gradeRuns(
  verifier: Verifier,
  homes: readonly string[],
  files: RunFiles,
  onGraded?: () => void,
): Promise<Run[]> {
  const folder = mkdtempSync(join(tmpdir(), 'checksmith-grade-'));
  const script = join(folder, 'verifier.mjs');
  const runs = homes.map((home) => ({
    home,
    answerFile: files.answerFile && join(home, files.answerFile),
    screenshot: files.screenshot && join(home, files.screenshot),
  }));
  const processes = Math.min(availableParallelism(), Math.ceil(runs.length / RUNS_A_PROCESS));
  const share = Math.ceil(runs.length / processes);
  async function work(_: unknown, index: number): Promise<Run[]> {
    const own = runs.slice(index * share, (index + 1) * share);
    const graded: Run[] = [];
    for await (const verdict of verdictsOf(script, own)) {
      graded.push({ home: own[graded.length]!.home, verdict });
      onGraded?.();
    }
    return graded;
  }
  try {
    writeFileSync(script, verifier.script);
    return (await Promise.all(Array.from({ length: processes }, work))).flat();
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
