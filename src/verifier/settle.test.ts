import { expect, test } from 'vitest';
import { utf8 } from '../engine/base/bytes';
import { homeOf } from '../engine/base/home';
import { settle } from './settle';
import { exportTo, folderWith, MILK_TASK, milkRecording, TODO_END, verdictOf } from './testing';

/** On a made-up clock: `contentAt` and `readMs` are given the time at which a read starts. */
async function settled(
  contentAt: (ms: number) => string,
  readMs: (ms: number) => number = () => 0,
): Promise<object> {
  let now = 0;
  const { home, ...rest } = await settle(
    { files: ['a'], folders: [] },
    () => {
      const bytes = utf8(contentAt(now));
      now += readMs(now);
      return homeOf([['a', bytes]]);
    },
    { now: () => now, sleep: async (ms) => void (now += ms) },
  );
  const file = home.file('a');
  return { ...rest, at: now, content: file.kind === 'file' && new TextDecoder().decode(file.bytes) };
}

test('files that stay the same settle after three seconds', async () => {
  expect(await settled(() => 'a')).toEqual({ settled: true, read_cut: false, at: 3000, content: 'a' });
});

test('a late save starts the quiet time again, and is what gets graded', async () => {
  expect(await settled((ms) => (ms < 2200 ? 'old' : 'new'))).toMatchObject({
    settled: true,
    at: 5500,
    content: 'new',
  });
});

test('files that keep changing are graded as last read, within the bound', async () => {
  expect(await settled(String)).toEqual({ settled: false, read_cut: false, at: 14_500, content: '14500' });
});

test('a read that outlasts the bound is dropped, but never the first', async () => {
  expect(await settled(String, (ms) => (ms > 0 ? 20_000 : 0))).toMatchObject({
    settled: false,
    read_cut: true,
    content: '0',
  });
  expect(await settled(String, () => 20_000)).toMatchObject({
    settled: false,
    read_cut: false,
    content: '0',
  });
});

test('the verifier reports it', async () => {
  const bundle = await exportTo(MILK_TASK, await milkRecording());
  expect(await verdictOf(bundle, MILK_TASK.name, folderWith(TODO_END), ['--settle'])).toMatchObject({
    verdict: 'pass',
    settled: true,
    read_cut: false,
  });
});
