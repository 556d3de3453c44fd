import type { Recording } from '../capture/types';
import { recordedAnswers } from '../task/readers';
import { isScreenTask, runningFaults } from '../task/run-faults';
import type { Task } from '../task/schema';
import { jsonEqual } from '../base/json-value';
import { isUnder, sameBytes } from '../base/home';
import type { Finding } from './types';

const SCREENSHOT_BYTES = 2 * 1024 * 1024;

/** What keeps a task's readers, screen judges or steps from being exported with this recording. */
export function runRefusals(task: Task, recording: Recording): Finding[] {
  const faults = runningFaults(task);
  if (faults.length > 0) return faults;
  const onScreen = isScreenTask(task)
    ? [...pictureRefusals(recording), ...fileChangeRefusals(recording)]
    : [];
  return [...onScreen, ...readerRefusals(task, recording), ...stepRefusals(task, recording)];
}

function pictureRefusals({ seed, end }: Recording): Finding[] {
  const problems = [seed, end].flatMap(({ name, screenshot }) => {
    if (!screenshot) return [`the capture has no screenshot of "${name}" (${name}.png or ${name}.jpg)`];
    return screenshot.bytes.length > SCREENSHOT_BYTES ? [`the screenshot of "${name}" is over 2 MiB`] : [];
  });
  if (seed.screenshot && end.screenshot && sameBytes(seed.screenshot.bytes, end.screenshot.bytes)) {
    problems.push('the two screenshots are the same picture');
  }
  return problems.map((problem) => ({
    code: 'screenshot',
    message: `A screen judge needs a failing and a passing example, and ${problem}.`,
  }));
}

function fileChangeRefusals({ seed, end, changed, documents }: Recording): Finding[] {
  const readable = changed.filter((path) => {
    if (!documents.includes(path)) return false;
    const [before, after] = [seed.views.open(path), end.views.open(path)];
    if (before.kind === 'view' && after.kind === 'view') return !jsonEqual(before.value, after.value);
    return before.kind === 'view' || after.kind === 'view';
  });
  if (readable.length === 0) return [];
  const message = `The change shows in ${readable.join(', ')}. Check the file: a screen judge is for a result that no file holds.`;
  return [{ code: 'screen_needless', message }];
}

function readerRefusals(task: Task, { shippedSeed, end }: Recording): Finding[] {
  return (task.readers ?? []).flatMap(({ id }) => {
    const answers = [shippedSeed, end].map((state) => ({ state, answer: recordedAnswers(task, state)[id] }));
    if (answers.some(({ answer }) => !answer)) {
      const message = `Reader "${id}" is unproved: it has not been run on the seed and the end. Record its answers with "checksmith readers".`;
      return [{ code: 'readers_unproved', message }];
    }
    return answers.flatMap(({ state, answer }) =>
      answer?.kind === 'failed'
        ? [{ code: 'reader_failed', message: `Reader "${id}" fails on "${state.name}": ${answer.reason}.` }]
        : [],
    );
  });
}

function stepRefusals({ start = [] }: Task, { shippedSeed }: Recording): Finding[] {
  // A command may make the file that a later step opens.
  const firstCommand = start.findIndex((step) => step.kind === 'command');
  const { paths } = shippedSeed.views.home;
  return start
    .slice(0, firstCommand < 0 ? undefined : firstCommand)
    .flatMap((step) =>
      step.kind === 'open' && !paths.some((path) => isUnder(path, step.file))
        ? [{ code: 'step', message: `A start step opens ${step.file}, which the seed does not ship.` }]
        : [],
    );
}
