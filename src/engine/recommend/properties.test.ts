import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultsOf } from './testing';

type Item = { name: string; colour: string; weight: number };

const NAMES = [
  'Ash',
  'Birch tree',
  'Cedar/2',
  'Elm ~ old',
  'Fir [x]',
  'Hazel=1',
  'Larch',
  'Maple',
  'Oak',
  'Pine',
];
const item = (name: string) =>
  fc.record({
    name: fc.constant(name),
    colour: fc.constantFrom('red', 'green', 'blue'),
    weight: fc.integer({ min: 0, max: 3 }),
  });
const items = fc
  .shuffledSubarray(NAMES, { minLength: 4, maxLength: 8 })
  .chain((names) => fc.tuple(...names.map(item)));

const EDITS: Record<string, (list: Item[], at: number, mark: number) => Item[]> = {
  weigh: (list, at, mark) => list.with(at, { ...list[at]!, weight: 10 + mark }),
  rename: (list, at, mark) => list.with(at, { ...list[at]!, name: `Yew ${mark}` }),
  remove: (list, at) => list.toSpliced(at, 1),
  insert: (list, at, mark) => list.toSpliced(at, 0, { name: `Rowan ${mark}`, colour: 'red', weight: 1 }),
};
const edit = fc.constantFrom(...Object.keys(EDITS));

/** Ids number the positions, so that most edits renumber them. */
const WRITERS: Record<string, (list: Item[]) => string> = {
  'a.xml': (list) =>
    `<trees>${list.map((it, i) => `<tree id="${i + 1}" name="${it.name}"><colour>${it.colour}</colour><weight>${it.weight}</weight></tree>`).join('')}</trees>`,
  'a.json': (list) => JSON.stringify({ trees: list.map((it, i) => ({ id: i + 1, ...it })) }),
  'a.csv': (list) => ['name,colour,weight', ...list.map((it) => Object.values(it).join())].join('\n'),
  'a.txt': (list) => list.map((it) => Object.values(it).join(' ')).join('\n'),
};

test.each(Object.keys(WRITERS))('in %s, only the recorded edit passes', (name) =>
  fc.assert(
    fc.asyncProperty(items, edit, edit, fc.nat(), fc.nat(), async (seed, done, damage, place, otherPlace) => {
      const write = WRITERS[name]!;
      const at = place % seed.length;
      const end = EDITS[done]!(seed, at, 1);
      const untouched = end.filter((it) => seed.includes(it));
      const victim = end.indexOf(untouched[otherPlace % untouched.length]!);
      const wrong = {
        damaged: write(EDITS[damage]!(end, victim, 2)),
        elsewhere: write(EDITS[done]!(seed, (at + 1) % seed.length, 1)),
        ...(done !== 'remove' && { value: write(EDITS[done]!(seed, at, 3)) }),
      };
      const scenario = {
        file: `Documents/${name}`,
        prompt: '',
        seed: write(seed),
        end: write(end),
        right: { again: `${write(end)}\n` },
        wrong,
      };
      expect((await faultsOf(scenario)).filter((it) => !/prompt/.test(it.slice(0, 40)))).toEqual([]);
    }),
    { seed: 5, numRuns: Number(process.env.CHECKSMITH_RUNS ?? 60) },
  ),
);
