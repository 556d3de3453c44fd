import { expect, test } from 'vitest';
import { recordingOf } from '../testing-captures';

test.each([
  ['line ends', '\n'.repeat(2e6)],
  ['elements in an archive', { zip: { a: `<r>${'<a/>'.repeat(2e6)}</r>` } }],
])('an edit that adds millions of %s is refused, with the file and the limit', async (_, flood) => {
  const states = { seed: { 'Documents/a': 'a' }, end: { 'Documents/a': flood } };
  await expect(recordingOf(states)).rejects.toThrow(/^Documents\/a is too large to draft.*8,000,000 nodes/);
});
