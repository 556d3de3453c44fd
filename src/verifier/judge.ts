import { judgeQuestion, type Judgement, type Pictures } from '../engine/grade/judge';
import { setOwn } from '../engine/base/json-value';
import { judgeEndpoint } from './judge-config';
import { readScreenshot, takeScreenshot } from './screenshot';

/** Puts every question to the judge about one screenshot. */
export async function judgeScreen(
  questions: readonly string[],
  examples: Omit<Pictures, 'shown'>,
  screenshotFile: string | undefined,
): Promise<Record<string, Judgement>> {
  const endpoint = judgeEndpoint(process.env, process.cwd());
  const shown = screenshotFile === undefined ? await takeScreenshot() : readScreenshot(screenshotFile);
  const judgements: Record<string, Judgement> = {};
  for (const question of questions) {
    setOwn(judgements, question, await judgeQuestion(question, { ...examples, shown }, endpoint, fetch));
  }
  return judgements;
}
