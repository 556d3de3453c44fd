import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { seenAt } from '../testing-lenses';

const CORPUS = 'fixtures/corpus';
const cases = readdirSync(CORPUS).filter((name) =>
  /^(calc|writer|impress|draw|gnumeric|abiword|librecad)-/.test(name),
);

describe.each(cases)('%s', (name) => {
  const [file] = JSON.parse(readFileSync(`${CORPUS}/${name}/case.json`, 'utf8')).documents;
  const states = readdirSync(`${CORPUS}/${name}`);
  const read = (state: string): unknown => seenAt(`${CORPUS}/${name}/${state}/${file}`);

  it('shows every right attempt as the end', () => {
    for (const state of states.filter((it) => it.startsWith('right-')))
      expect(read(state), state).toEqual(read('end'));
  });

  it('shows a save with no edit as the seed', () => {
    expect(read('wrong-noop')).toEqual(read('seed'));
  });

  it('shows every wrong attempt as something else', () => {
    for (const state of states.filter((it) => it.startsWith('wrong-')))
      expect(read(state), state).not.toEqual(read('end'));
  });
});
