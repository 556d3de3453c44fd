import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gradeScenario } from '../recommend/testing';

const RUNS = { seed: 13, numRuns: Number(process.env.CHECKSMITH_RUNS ?? 40) };
const NOISY_NAMES =
  'revision zoom checksum scroll_x cursor selected modified last_visit id uuid history view state current_page thumbnail generator sequence etag next_id windowWidth'.split(
    ' ',
  );

type Row = { name: string; price: number; data: number | string };

const WRITERS: Record<string, (rows: Row[], field: string) => unknown> = {
  'a.xml': (rows, field) =>
    `<parts>${rows.map((it) => `<part name="${it.name}" price="${it.price}" ${field}="${it.data}"/>`).join('')}</parts>`,
  'b.xml': (rows, field) =>
    `<parts>${rows.map((it) => `<part name="${it.name}" price="${it.price}"><${field}>${it.data}</${field}></part>`).join('')}</parts>`,
  'a.json': (rows, field) =>
    JSON.stringify({ parts: rows.map(({ data, ...rest }) => ({ ...rest, [field]: data })) }),
  'a.db': (rows, field) => ({
    sqlite: `CREATE TABLE parts (name, price, "${field}"); ${rows.map((it) => `INSERT INTO parts VALUES ('${it.name}', ${it.price}, ${JSON.stringify(it.data).replaceAll('"', "'")});`).join('')}`,
  }),
};

const values = fc.oneof(
  fc.uniqueArray(fc.integer({ min: 2, max: 900 }), { minLength: 4, maxLength: 4 }),
  fc.shuffledSubarray(['oak', 'red brick', 'slate', 'tin', 'kept in the shed'], {
    minLength: 4,
    maxLength: 4,
  }),
);

test.each(Object.keys(WRITERS))('in %s, damage to a data field fails under any name', (name) =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...NOISY_NAMES),
      values,
      fc.integer({ min: 1, max: 2 }),
      async (field, data, victim) => {
        const seed = ['Bolt', 'Nut', 'Pin'].map((name, i) => ({ name, price: 1000 + i, data: data[i]! }));
        const end = seed.with(0, { ...seed[0]!, price: 5500 });
        const write = (rows: Row[]) => WRITERS[name]!(rows, field) as string;
        const { misses } = await gradeScenario({
          file: `Documents/${name}`,
          prompt: 'Set the price of "Bolt" to 5500.',
          seed: write(seed),
          end: write(end),
          wrong: { damaged: write(end.with(victim, { ...end[victim]!, data: data[3]! })) },
        });
        expect(misses).toEqual([]);
      },
    ),
    RUNS,
  ),
);

const room = (x: number, lamp: string) =>
  `<room><item name="Door" x="${x}" y="5"/><item name="${lamp}" x="70" y="9"/><item name="Desk" x="3" y="40"/></room>`;
const map = (fold: boolean, name: string) =>
  `<map><node name="Food" folded="${fold}"/><node name="${name}" folded="false"/></map>`;
const list = (title: string, ...names: string[]) =>
  JSON.stringify({ title, items: names.map((name) => ({ name })) });
const layers = (title: string, copies: number) =>
  `<d title="${title}">${'<layer name="Ink" shown="true"/>'.repeat(copies)}<layer name="Paper"/></d>`;
const settings = (column: number, ask: boolean) => `[Main]\ncolumn=${column}\nconfirm_exit=${ask}\n`;

/** In each, the wrong result leaves undone what the verb asks for. */
const TASKS = [
  {
    verb: 'Move',
    prompt: '$ "Door" to the east wall and rename "Lamp" to "Light".',
    file: 'Documents/a.xml',
    seed: room(10, 'Lamp'),
    end: room(90, 'Light'),
    undone: room(10, 'Light'),
  },
  {
    verb: 'Move',
    prompt: 'Rename "Door" to "Exit". $ it across the room.',
    file: 'Documents/a.xml',
    seed: room(10, 'Lamp'),
    end: room(90, 'Lamp').replace('Door', 'Exit'),
    undone: room(10, 'Lamp').replace('Door', 'Exit'),
  },
  {
    verb: 'Collapse',
    prompt: '$ "Food" and rename "Songs" to "Music".',
    file: 'Documents/a.xml',
    seed: map(false, 'Songs'),
    end: map(true, 'Music'),
    undone: map(false, 'Music'),
  },
  {
    verb: 'Append',
    prompt: '$ the line "milk".',
    file: 'Documents/a.txt',
    seed: 'tea\njam\n',
    end: 'tea\njam\nmilk\n',
    undone: 'milk\ntea\njam\n',
  },
  {
    verb: 'Sort',
    prompt: 'Set the title to "New". $ the items.',
    file: 'Documents/a.json',
    seed: list('Old', 'c', 'a', 'b'),
    end: list('New', 'a', 'b', 'c'),
    undone: list('New', 'c', 'a', 'b'),
  },
  {
    verb: 'Duplicate',
    prompt: 'Set the title to "New". $ the top layer.',
    file: 'Documents/a.xml',
    seed: layers('Old', 1),
    end: layers('New', 2),
    undone: layers('New', 1),
  },
  {
    verb: 'Ask',
    prompt: 'Set the column to 100. $ me before I lose anything.',
    file: '.config/a/a.conf',
    seed: settings(72, false),
    end: settings(100, true),
    undone: settings(100, false),
  },
];

test.each(TASKS)('a nonsense word for "$verb" frees nothing', ({ verb, prompt, file, seed, end, undone }) =>
  fc.assert(
    fc.asyncProperty(fc.stringMatching(/^[B-DF-H][lr][aeiou][bgmpz][bfkz]$/), async (word) => {
      const { misses } = await gradeScenario({
        file,
        prompt: prompt.replace('$', word),
        seed,
        end,
        wrong: { undone },
      });
      expect(misses).toEqual([]);
    }),
    { ...RUNS, numRuns: 4, examples: [[verb]] },
  ),
);
