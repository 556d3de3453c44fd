import { expect, it } from 'vitest';
import { prove } from '../../../engine/prove/prove';
import type { Proof } from '../../../engine/prove/types';
import type { Check } from '../../../engine/task/schema';
import { recordingOf } from '../../../engine/testing-captures';
import { KINDS } from '../forms/kinds';
import { newCheck } from '../forms/new-check';
import { resultsOf } from '../../worker/outcomes';
import { adviceOn, adviceOnCheck } from './advice';

const file = 'Documents/a.json';
const equals = (id: string, value: number): Check => ({
  id,
  kind: 'value_equals',
  file,
  pointer: `/${id}`,
  value,
});
const lookup = (id: string) => ({ check: equals(id, 1), number: ['a', 'b'].indexOf(id) + 1 });
const refusals = (proof: Proof): string[] =>
  adviceOn(proof, lookup).flatMap(({ tone, text }) => (tone === 'bad' ? text : []));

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
  expect(adviceOnCheck(proof, 'b', lookup)[0]?.text).toBe(
    'Fails on the right attempt right-1: expected 2, found 3',
  );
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

it.each(Object.keys(KINDS))('a new %s check is met with plain words', async (kind) => {
  const recording = await recordingOf({ seed: { [file]: '{"a": 1}' }, end: { [file]: '{"a": 2}' } });
  const check = { ...newCheck(kind as Check['kind'], { file }), id: 'new-one' };
  const task = { name: 'a', prompt: 'Set a to 2.', checks: [equals('a', 2), check] };
  const [, result] = resultsOf(task, recording);
  const advice = adviceOn(prove(task, recording), (id) => ({
    check: task.checks.find((it) => it.id === id)!,
    number: 2,
  }));
  const said = [result!.end.reason, ...advice.map(({ text }) => text)].join('\n');
  expect(said).not.toMatch(/new-one|malformed|read through|no the |\w_\w|Too (small|big)|Invalid/);
});

it('says a pointer that misses in words', async () => {
  const list = (name: string) => ({ [file]: JSON.stringify({ shop: { items: [{ name }] } }) });
  const recording = await recordingOf({ seed: list('tea'), end: list('rice') });
  const check = { ...equals('a', 2), pointer: '/shop/items/[name=milk]/price' };
  const proof = prove({ name: 'a', prompt: 'a', checks: [check] }, recording);
  expect(adviceOnCheck(proof, 'a', lookup)[0]!.text).toMatch(
    /^Fails on the end: in items of shop, there is no “milk”; [^/[]*$/,
  );
});
