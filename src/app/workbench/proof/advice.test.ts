import { expect, it } from 'vitest';
import { prove } from '../../../engine/prove/prove';
import type { Proof } from '../../../engine/prove/types';
import type { Check } from '../../../engine/task/schema';
import { recordingOf } from '../../../engine/testing-captures';
import { adviceOn, adviceOnCheck } from './advice';

const file = 'Documents/a.json';
const equals = (id: string, value: number): Check => ({
  id,
  kind: 'value_equals',
  file,
  pointer: `/${id}`,
  value,
});
const numberOf = (id: string): number => ['a', 'b'].indexOf(id) + 1;
const refusals = (proof: Proof): string[] =>
  adviceOn(proof, numberOf).flatMap(({ tone, text }) => (tone === 'bad' ? text : []));

async function proofOf(...checks: Check[]): Promise<Proof> {
  const state = (a: number, b: number): Record<string, string> => ({ [file]: JSON.stringify({ a, b }) });
  const recording = await recordingOf({
    seed: state(1, 1),
    end: state(2, 2),
    'right-1': state(3, 3),
    'wrong-1': state(2, 9),
  });
  return prove({ name: 'a', prompt: 'Set a and b to 2.', checks }, recording);
}

it('says once what a right attempt fails, by the cards’ numbers', async () => {
  const proof = await proofOf(equals('a', 2), equals('b', 2));
  expect(refusals(proof)).toEqual(['The right attempt right-1 fails checks 1 and 2.']);
  expect(adviceOnCheck(proof, 'b')[0]?.text).toBe('Fails on the right attempt right-1: expected 2, found 3');
});

it('leaves out ids and the task file’s syntax', async () => {
  expect(refusals(await proofOf(equals('a', 2)))[1]).toMatch(
    /^The wrong attempt wrong-1 passes every check\.[^"]*$/,
  );
  expect(refusals(await proofOf(equals('a', 1)))).toEqual([
    expect.stringMatching(/^[^"]*$/),
    'The end fails check 1.',
  ]);
});
