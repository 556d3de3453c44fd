import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { captureFolder, newPath } from './cli/testing';
import { exportTask, InputError, parseTask, prove, readCapture, recommendTask, verify } from './index';
import { folderWith, MILK_TASK, runProgram, TODO, TODO_END, TODO_SEED, verdictOf } from './verifier/testing';

const folder = captureFolder({ seed: TODO_SEED, end: TODO_END });
const { name, prompt } = MILK_TASK;

test('a capture is read, and its recommended task proved, exported and graded', async () => {
  const capture = await readCapture(folder, { prompt });
  expect(capture.changed).toEqual([TODO]);
  const task = recommendTask(capture, { name, prompt });
  expect((await prove(task, capture)).refusals).toEqual([]);
  const out = newPath();
  expect((await exportTask(task, capture, out)).tasks).toEqual([name]);
  const end = join(folder, 'end');
  expect(await verdictOf(out, name, end)).toEqual({
    ...(await verify(task, end, { capture })),
    verdict: 'pass',
    exitCode: 0,
  });
});

test('a fault is an InputError, and in grading the verdict error', async () => {
  expect(() => parseTask('{')).toThrow(InputError);
  await expect(
    exportTask({ name, prompt, checks: [{ kind: 'guess' }] }, await readCapture(folder), newPath()),
  ).rejects.toThrow(InputError);
  expect(await verify(MILK_TASK, newPath())).toMatchObject({ verdict: 'error', score: null });
});

test('the declarations import nothing, so the package needs no dependency', () => {
  expect(readFileSync('lib/index.d.ts', 'utf8')).not.toMatch(/\bimport\b/);
});

test('a home too large to grade here is an error, and the calling program is not run again', async () => {
  const home = folderWith({ [TODO]: 'x'.repeat(25 * 2 ** 20) });
  const program = `import { verify } from ${JSON.stringify(pathToFileURL('lib/index.js'))};
    import { appendFileSync } from 'node:fs';
    appendFileSync(new URL('runs', import.meta.url), 'ran ');
    console.log(JSON.stringify(await verify(${JSON.stringify(MILK_TASK)}, ${JSON.stringify(home)})));`;
  const host = folderWith({ 'host.mjs': program });
  const { stdout } = await runProgram([process.execPath, join(host, 'host.mjs')]);
  expect(readFileSync(join(host, 'runs'), 'utf8')).toBe('ran ');
  expect(JSON.parse(stdout)).toMatchObject({
    verdict: 'error',
    reason: expect.stringContaining('too large'),
  });
});
