import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { dataOfScript } from '../engine/bundle/script';
import type { VerifierData } from '../engine/bundle/script-data';
import { errorVerdict } from '../engine/grade/grade';
import type { Run } from '../engine/grade/solve-rate';
import type { Verdict } from '../engine/grade/types';
import { takesAnswer } from '../engine/suite/prompt';
import { isScreenTask } from '../engine/task/run-faults';
import type { Task } from '../engine/task/schema';
import { InputError } from '../engine/base/errors';
import { openTree } from './tree';

/** At the root, in a Harbor dataset's task folder, or under a zip's top folder. Seeds lie deeper. */
const VERIFIER_PATH = /^(?!seeds\/)(?:[^/]+\/)?verifiers\/([a-z0-9-]+)\.mjs$/;

export interface Verifier {
  task: Task;
  script: string;
}

/** Paths from each home. */
export interface RunFiles {
  answerFile?: string;
  screenshot?: string;
}

export async function readVerifier(bundle: string, name: string | undefined): Promise<Verifier> {
  const all = (await openTree(bundle)).files.flatMap((file) => {
    const task = VERIFIER_PATH.exec(file.path)?.[1];
    return task ? { task, file } : [];
  });
  if (all.length === 0) throw new InputError(`${bundle} is not a bundle: it has no verifiers/NAME.mjs.`);
  const [chosen, ...others] = all.filter(({ task }) => name === undefined || task === name);
  if (!chosen || others.length > 0) {
    throw new InputError(
      `Give --task with one of the tasks in ${bundle}: ${all.map((it) => it.task).join(', ')}.`,
    );
  }
  const script = new TextDecoder().decode(await chosen.file.read());
  return { task: (dataOfScript(script, chosen.file.path) as VerifierData).task, script };
}

/** Trusts the line and not the exit code: a verifier that printed none gave no verdict. */
function runVerifier(args: string[]): Promise<Verdict> {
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

function refuseMissingInputs(task: Task, { answerFile, screenshot }: RunFiles): void {
  if (takesAnswer(task) && answerFile === undefined) {
    throw new InputError(`${task.name} grades the agent's reply. Give --answer-file, a path from each home.`);
  }
  if (isScreenTask(task) && screenshot === undefined) {
    throw new InputError(`${task.name} judges the screen. Give --screenshot, a path from each home.`);
  }
}

/** A process for each home, so that what one run left cannot spoil the grading of another. */
export async function gradeRuns(
  verifier: Verifier,
  homes: readonly string[],
  files: RunFiles,
): Promise<Run[]> {
  refuseMissingInputs(verifier.task, files);
  const folder = mkdtempSync(join(tmpdir(), 'checksmith-grade-'));
  const script = join(folder, 'verifier.mjs');
  const runs: Run[] = [];
  const waiting = homes.entries();
  async function work(): Promise<void> {
    for (const [index, home] of waiting) {
      const flag = (name: string, path?: string): string[] => (path ? [name, join(home, path)] : []);
      const flags = [...flag('--answer-file', files.answerFile), ...flag('--screenshot', files.screenshot)];
      runs[index] = { home, verdict: await runVerifier([script, '--home', home, ...flags]) };
    }
  }
  try {
    writeFileSync(script, verifier.script);
    await Promise.all(Array.from({ length: availableParallelism() }, work));
    return runs;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
