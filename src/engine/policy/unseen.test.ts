// Tasks in other words and other applications than the rules were written for.
import { expect, test } from 'vitest';
import { faultsOf, type Scenario } from '../recommend/testing';

const lines = (...all: string[]) => `${all.join('\n')}\n`;
const json = (value: unknown) => JSON.stringify(value, null, 1);
const files = (home: Record<string, unknown>) => ({ files: home }) as Scenario['seed'];
const db = (...statements: string[]) => ({ sqlite: statements.join(';') });

const list = (prompt: string, end: string, right: string[], wrong: string[]): Scenario => {
  const of = (order: string) =>
    lines(...[...order].map((it) => ({ a: 'apples', b: 'bread', c: 'cheese', m: 'milk' })[it]!));
  const each = (orders: string[]) => Object.fromEntries(orders.map((it) => [it, of(it)]));
  return {
    file: 'Documents/shopping.txt',
    prompt,
    seed: of('abc'),
    end: of(end),
    right: each(right),
    wrong: each(wrong),
  };
};

const room = (door: number, lamp = 'Lamp', desk = 3) =>
  `<room><item name="Door" x="${door}" y="5"/><item name="${lamp}" x="70" y="9"/><item name="Desk" x="${desk}" y="40"/></room>`;
const STOCK =
  "create table stock (id integer primary key, name, qty, updated); insert into stock values (1,'Bolt',2,'2026-01-02 10:11:12'),(2,'Nut',7,'2026-01-03 10:11:13')";
const conf = (column: number, more = '', tab = 0) =>
  `[editor]\ncolumn=${column}\nshow_cursor_line=true\nrecent_limit=10\n${more}[ui]\nprefs_tab=${tab}\n`;
const tasks = (title: string, rest: object = {}) => json({ title, ...rest });

const SCENARIOS: Record<string, Scenario> = {
  'a place in French': list(
    'Dans Mousepad, ajoute "milk" à la fin de Documents/shopping.txt et enregistre.',
    'abcm',
    [],
    ['mabc'],
  ),
  'a place by a purpose': list(
    'In Mousepad, add "milk" to Documents/shopping.txt so that it closes the list, and save.',
    'abcm',
    [],
    ['mabc'],
  ),
  'a place in a second sentence': list(
    'In Mousepad, add "milk" to Documents/shopping.txt. Nothing should follow it. Save.',
    'abcm',
    [],
    ['mabc'],
  ),
  'a place by a neighbour': list(
    'In Mousepad, add "milk" to Documents/shopping.txt, just past cheese, and save.',
    'abcm',
    [],
    ['amcb', 'mabc'],
  ),
  'a place by an adjective': list(
    'In Mousepad, add "milk" as the closing entry of Documents/shopping.txt and save.',
    'abcm',
    [],
    ['mabc'],
  ),
  'a place by a verb': list(
    'In Mousepad, tack "milk" onto Documents/shopping.txt and save.',
    'abcm',
    [],
    ['mabc'],
  ),
  'a place by a rank': list(
    'In Mousepad, put "milk" fourth in Documents/shopping.txt and save.',
    'abcm',
    [],
    ['mabc'],
  ),
  'a word of order in a chore': list(
    'In Mousepad, add "milk" to Documents/shopping.txt, and save before you leave.',
    'abcm',
    ['mabc', 'ambc'],
    [],
  ),
  'a word of order about the time': list(
    'After opening Documents/shopping.txt in Mousepad, add the line "milk" and save.',
    'abcm',
    ['mabc'],
    [],
  ),
  'a polite request': list(
    'Could you please add milk to my shopping list in Mousepad? Thanks!',
    'abcm',
    ['mabc'],
    [],
  ),
  'a move in the clause of a rename': {
    file: 'Documents/r.xml',
    prompt: 'Call "Lamp" "Light" with "Door" hard by the east wall.',
    seed: room(10),
    end: room(90, 'Light'),
    wrong: { still: room(10, 'Light') },
  },
  'a move in German': {
    file: 'Documents/r.xml',
    prompt: 'Schiebe die Tür nach Osten und benenne "Lamp" in "Light" um.',
    seed: room(10),
    end: room(90, 'Light'),
    wrong: { still: room(10, 'Light') },
  },
  'another thing moved too': {
    file: 'Documents/r.xml',
    prompt: 'Slide "Door" to the east wall and rename "Lamp" to "Light".',
    seed: room(10),
    end: room(90, 'Light'),
    right: { near: room(88, 'Light') },
    wrong: { desk: room(90, 'Light', 50), west: room(0, 'Light') },
  },
  "a row's stamp and key": {
    file: 'Documents/s.db',
    prompt: 'In Stockbook, set the qty of Bolt to 5.',
    seed: db(STOCK),
    end: db(STOCK, "update stock set qty = 5, updated = '2026-12-25 09:08:07' where id = 1"),
    right: { later: db(STOCK, "update stock set qty = 5, updated = '2027-02-01 19:18:17' where id = 1") },
    wrong: {
      key: db(STOCK, 'update stock set qty = 5, id = 77 where id = 1'),
      swapped: db(STOCK, 'update stock set qty = 5 where id = 1', 'update stock set id = 3 where id = 2'),
      wiped: db(
        STOCK,
        'update stock set qty = 5 where id = 1',
        'update stock set updated = null where id = 2',
      ),
      earlier: db(
        STOCK,
        'update stock set qty = 5 where id = 1',
        "update stock set updated = '1999-01-01 00:00:01' where id = 2",
      ),
    },
  },
  'a preference beside the state of its dialog': {
    file: '.config/pad/pad.conf',
    prompt: "In Pad's preferences, set the column to 100.",
    seed: conf(72),
    end: conf(100, '', 3),
    right: { tab: conf(100, '', 1) },
    wrong: {
      cursor: conf(100).replace('line=true', 'line=false'),
      limit: conf(100).replace('=10\n', '=2\n'),
      another: conf(100, 'autosave=false\n'),
    },
  },
  'documents named like state': {
    file: 'Documents/a.json',
    prompt: 'In Geany, change the title to "New".',
    seed: tasks('Old', {
      selection: ['Ann', 'Bob'],
      preview: 'A short tale of two dogs',
      state: 'Ohio',
      camera: { make: 'Leica' },
      statistics: { sold: 14 },
    }),
    end: tasks('New', {
      selection: ['Ann', 'Bob'],
      preview: 'A short tale of two dogs',
      state: 'Ohio',
      camera: { make: 'Leica' },
      statistics: { sold: 14 },
    }),
    wrong: Object.fromEntries(
      Object.entries({ selection: ['Ann'], preview: '', state: 'Utah', camera: { make: 'Zeiss' } }).map(
        ([key, value]) => [
          key,
          tasks('New', {
            selection: ['Ann', 'Bob'],
            preview: 'A short tale of two dogs',
            state: 'Ohio',
            camera: { make: 'Leica' },
            statistics: { sold: 14 },
            [key]: value,
          }),
        ],
      ),
    ),
  },
  'a line with a key like a stamp': {
    file: 'Documents/log.txt',
    prompt: 'Add the line "done".',
    seed: lines('Created: 2026-03-01 10:15:00 by the Lindqvist team', 'plan'),
    end: lines('Created: 2026-03-01 10:15:00 by the Lindqvist team', 'plan', 'done'),
    wrong: {
      gone: lines('plan', 'done'),
      reworded: lines('Created: 2026-03-01 10:15:00 by nobody', 'plan', 'done'),
      earlier: lines('Created: 2019-03-01 10:15:00 by the Lindqvist team', 'plan', 'done'),
    },
  },
  'a copy in other words': {
    prompt: 'In Mousepad, add "milk" to Documents/a.txt, and keep a spare of the old list too.',
    seed: files({ 'Documents/a.txt': 'tea\n' }),
    end: files({ 'Documents/a.txt': 'tea\nmilk\n', 'Documents/old.txt': 'tea\n' }),
    wrong: { none: files({ 'Documents/a.txt': 'tea\nmilk\n' }) },
  },
  'a made file in the clause of the edit': {
    prompt: 'In Mousepad, add "milk" to Documents/a.txt after backing it up.',
    seed: files({ 'Documents/a.txt': 'tea\n' }),
    end: files({ 'Documents/a.txt': 'tea\nmilk\n', 'Documents/a-old.txt': 'tea\n' }),
    wrong: { none: files({ 'Documents/a.txt': 'tea\nmilk\n' }) },
  },
  'a second document that is only opened': {
    prompt: 'In Notes, change the title of Documents/a.xml to "New".',
    seed: files({
      'Documents/a.xml': '<d title="Old" zoom="1"/>',
      'Documents/b.xml': '<d title="B" zoom="1"/>',
    }),
    end: files({
      'Documents/a.xml': '<d title="New" zoom="1"/>',
      'Documents/b.xml': '<d title="B" zoom="1"/>',
    }),
    right: {
      zoomed: files({
        'Documents/a.xml': '<d title="New" zoom="2"/>',
        'Documents/b.xml': '<d title="B" zoom="3"/>',
      }),
    },
    wrong: {
      other: files({
        'Documents/a.xml': '<d title="New" zoom="1"/>',
        'Documents/b.xml': '<d title="C" zoom="1"/>',
      }),
    },
  },
  'two switches, one in other words': {
    file: '.config/pad/pad.conf',
    prompt: 'In Pad, set the column to 100 with wrapping off.',
    seed: conf(72, 'soft_breaks=true\n'),
    end: conf(100, 'soft_breaks=false\n'),
    wrong: { half: conf(100, 'soft_breaks=true\n') },
  },
  'a list that is kept sorted': {
    file: 'Documents/a.json',
    prompt: 'Add a person "Bea", and keep the list sorted.',
    seed: json(['Al', 'Cy', 'Di', 'Ed'].map((name) => ({ name }))),
    end: json(['Al', 'Bea', 'Cy', 'Di', 'Ed'].map((name) => ({ name }))),
    wrong: { last: json(['Al', 'Cy', 'Di', 'Ed', 'Bea'].map((name) => ({ name }))) },
  },
  'an edited record that was moved': {
    file: 'Documents/steps.json',
    prompt: 'In Geany, set the minutes of "Boil" to 75.',
    seed: json([
      { name: 'Mash', minutes: 60 },
      { name: 'Boil', minutes: 60 },
      { name: 'Cool', minutes: 20 },
    ]),
    end: json([
      { name: 'Mash', minutes: 60 },
      { name: 'Boil', minutes: 75 },
      { name: 'Cool', minutes: 20 },
    ]),
    wrong: {
      first: json([
        { name: 'Boil', minutes: 75 },
        { name: 'Mash', minutes: 60 },
        { name: 'Cool', minutes: 20 },
      ]),
    },
  },
  'a shape placed in words': {
    file: 'Documents/r.xml',
    prompt: 'Add an item "Rug" to the left of "Lamp".',
    seed: room(10),
    end: room(10).replace('</room>', '<item name="Rug" x="50" y="10"/></room>'),
    right: { further: room(10).replace('</room>', '<item name="Rug" x="40" y="14"/></room>') },
    wrong: { right: room(10).replace('</room>', '<item name="Rug" x="95" y="10"/></room>') },
  },
};

test.each(Object.entries(SCENARIOS))('%s', async (_, scenario) =>
  expect(await faultsOf(scenario)).toEqual([]),
);
