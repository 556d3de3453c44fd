import { readFileSync } from 'node:fs';
import { errorVerdict } from '../engine/grade/grade';
import { messageOf } from '../engine/base/errors';
import type { Verdict } from '../engine/grade/types';
import { printLine } from './terminal';

export interface BatchRun {
  home: string;
  answerFile?: string;
  screenshot?: string;
}

/** For "checksmith grade": a JSON list of runs on standard input, and a line for each as soon as it is graded. */
export async function gradeBatch(grade: (run: BatchRun) => Promise<Verdict>): Promise<void> {
  for (const run of JSON.parse(readFileSync(0, 'utf8')) as BatchRun[]) {
    const graded = await grade(run).catch((error: unknown) => errorVerdict(messageOf(error)));
    printLine(JSON.stringify({ graded }));
  }
}
