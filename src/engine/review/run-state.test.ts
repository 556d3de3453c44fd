import { expect, test } from 'vitest';
import type { FileTree } from '../capture/types';
import { draftFor } from '../prove/answers';
import { captureTreeOf, load, treeOf } from '../testing-captures';
import { gradeRun } from './proposal';

const HOME = { 'Documents/run.sh': 'echo hello\n' };
const prompt = 'Make run.sh executable, and make a folder Logs in Documents.';

function withModes(tree: FileTree, modeOf: (path: string) => number, folders: string[]): FileTree {
  return { ...tree, files: tree.files.map((file) => ({ ...file, mode: modeOf(file.path) })), folders };
}

test.each([
  ['pass', 0o755, ['Documents/Logs']],
  ['fail', 0o644, ['Documents/Logs']],
  ['fail', 0o755, []],
])("a run's modes and empty folders count: %s for %d with %j", async (expected, mode, folders) => {
  const capture = withModes(
    captureTreeOf({ seed: HOME, end: HOME }),
    (path) => (path.startsWith('end/') ? 0o755 : 0o644),
    ['end/Documents/Logs'],
  );
  const recording = await load(capture, { prompt });
  const { task } = draftFor({ name: 'run', prompt }, recording);
  const tree = withModes(treeOf(HOME), () => mode, folders);
  expect((await gradeRun({ home: 'run', tree }, task, recording)).verdict.verdict).toBe(expected);
});
