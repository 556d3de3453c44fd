import { describe, expect, test } from 'vitest';
import { expectNoFaults, gradeScenario } from './testing';

const lines = (...all: string[]) => `${all.join('\n')}\n`;

describe('text', () => {
  const file = 'Documents/list.md';

  test('a new line goes anywhere, once', () =>
    expectNoFaults({
      file,
      prompt: 'Add the line "eggs".',
      seed: lines('tea', 'jam'),
      end: lines('tea', 'jam', 'eggs'),
      right: { top: lines('eggs', 'tea', 'jam'), unended: 'tea\njam\n\neggs' },
      wrong: {
        twice: lines('tea', 'eggs', 'jam', 'eggs'),
        more: lines('tea', 'jam', 'eggs', 'ham'),
        swapped: lines('jam', 'tea', 'eggs'),
      },
    }));

  test('a line that the prompt puts last, or under a heading, must be there', async () => {
    const seed = lines('# Shop', '- tea', '', '# Home', '- sweep');
    await expectNoFaults({
      file,
      prompt: 'Add "- jam" under Shop.',
      seed,
      end: lines('# Shop', '- tea', '- jam', '', '# Home', '- sweep'),
      right: { first: lines('# Shop', '- jam', '- tea', '', '# Home', '- sweep') },
      wrong: { home: `${seed}- jam\n` },
    });
    await expectNoFaults({
      file,
      prompt: 'Add "- jam" at the end.',
      seed,
      end: `${seed}- jam\n`,
      wrong: { top: `- jam\n${seed}` },
    });
  });

  test('of two equal lines, the right one is changed', () =>
    expectNoFaults({
      file,
      prompt: 'Set the size of b to 2.',
      seed: lines('a', 'size 1', 'b', 'size 1'),
      end: lines('a', 'size 1', 'b', 'size 2'),
      wrong: { other: lines('a', 'size 2', 'b', 'size 1'), both: lines('a', 'size 2', 'b', 'size 2') },
    }));

  test('a replaced line is gone', () =>
    expectNoFaults({
      file,
      prompt: 'Change "room 12" to "room 27".',
      seed: lines('Choir', 'room 12', 'Bring music'),
      end: lines('Choir', 'room 27', 'Bring music'),
      wrong: {
        kept: lines('Choir', 'room 12', 'room 27', 'Bring music'),
        moved: lines('room 27', 'Choir', 'Bring music'),
      },
    }));

  test('line ends are kept, or changed as asked', async () => {
    await expectNoFaults({
      file,
      prompt: 'Add "c".',
      seed: 'a\r\nb\r\n',
      end: 'a\r\nb\r\nc\r\n',
      wrong: { unix: 'a\nb\nc\n' },
    });
    await expectNoFaults({
      file,
      prompt: 'Convert to Unix line ends.',
      seed: 'a\r\nb\r\n',
      end: 'a\nb\n',
      wrong: { lost: 'a\n' },
    });
  });

  test('sorted lines', () =>
    expectNoFaults({
      file,
      prompt: 'Sort the lines.',
      seed: lines('c', 'a', 'b'),
      end: lines('a', 'b', 'c'),
      wrong: { down: lines('c', 'b', 'a') },
    }));
});

describe('settings', () => {
  const conf = (tabs: number, wrap = 'false', size = '800x600') =>
    lines(
      '# Edited by hand',
      '[editor]',
      `tab_width=${tabs}`,
      `wrap=${wrap}`,
      '[MainWindow]',
      `size=${size}`,
      '[Recent Files]',
      `File1=/home/ada/${size}`,
    );

  test('window state is free, and other settings are not', () =>
    expectNoFaults({
      file: '.config/editor/editor.conf',
      prompt: 'In Editor, set the tab width to 2.',
      seed: conf(8),
      end: conf(2, 'false', '810x600'),
      right: { resized: conf(2, 'false', '1024x700'), remarked: `${conf(2)}# Narrower\n` },
      wrong: { wrap: conf(2, 'true'), comment: conf(2).replace(/#.*\n/, '') },
    }));
});

describe('settings that sound like state', () => {
  const conf = (numbers: boolean, history: number, scrolls = false) =>
    lines(
      '[View]',
      `line_numbers=${numbers}`,
      `scroll_on_output=${scrolls}`,
      '[General]',
      `history_size=${history}`,
    );

  test.each(['.config/editor/editorrc', '.config/xfce4/terminal/terminalrc'])(
    'are demanded and guarded in %s',
    (file) =>
      expectNoFaults({
        file,
        prompt: 'In the preferences, turn on line numbers and keep 50 entries of history.',
        seed: conf(false, 10),
        end: conf(true, 50),
        wrong: { numbers: conf(false, 50), history: conf(true, 10), scrolls: conf(true, 50, true) },
      }),
  );

  test('a preference beside an edit of a document', () => {
    const home = (text: string, numbers: boolean, history = 10) => ({
      files: { 'Documents/a.txt': text, '.config/editor/editorrc': conf(numbers, history) },
    });
    return expectNoFaults({
      prompt: 'In Editor, add "two" to a.txt and turn on line numbers.',
      seed: home('one\n', false),
      end: home('one\ntwo\n', true, 11),
      right: { again: home('one\ntwo\n', true, 12) },
      wrong: { half: home('one\ntwo\n', false) },
    });
  });
});

describe('files', () => {
  const [a, b] = ['Documents/a.txt', 'Documents/b.txt'];

  test('the other documents are guarded, and backups are free', () => {
    const done = { [a]: 'one\ntwo\n', [b]: 'other\n' };
    return expectNoFaults({
      prompt: 'Add "two" to a.txt.',
      seed: { files: { [a]: 'one\n', [b]: 'other\n' } },
      end: { files: done },
      right: { backup: { files: { ...done, [`${a}~`]: 'one\n', '.config/app/state': 'x' } } },
      wrong: {
        changed: { files: { ...done, [b]: 'another\n' } },
        deleted: { files: { [a]: done[a]! } },
        stray: { files: { ...done, 'Documents/copy.txt': done[a]! } },
      },
    });
  });

  test('a renamed file', () =>
    expectNoFaults({
      prompt: 'Rename a.txt to b.txt.',
      seed: { files: { [a]: 'one\ntwo\n' } },
      end: { files: { [b]: 'one\ntwo\n' } },
      wrong: { copied: { files: { [a]: 'one\ntwo\n', [b]: 'one\ntwo\n' } }, emptied: { files: { [b]: '' } } },
    }));

  test('a new document with a generated name', () => {
    const path = (n: number) => `.local/share/notes/${String(n).repeat(8)}-aaaa-4bbb-8ccc-0123456789ab.note`;
    const note = (title: string, at: number) =>
      `<note><title>${title}</title><create-date>2026-12-25T08:00:0${at}Z</create-date></note>`;
    const old = { [path(1)]: note('Old', 1) };
    return expectNoFaults({
      prompt: 'In Notes, make a note titled "Seeds to buy".',
      seed: { files: old },
      end: { files: { ...old, [path(2)]: note('Seeds to buy', 2) } },
      right: { again: { files: { ...old, [path(3)]: note('Seeds to buy', 3) } } },
      wrong: {
        title: { files: { ...old, [path(3)]: note('Seeds to bay', 3) } },
        renamed: { files: { [path(1)]: note('Seeds to buy', 3) } },
        twice: { files: { ...old, [path(3)]: note('Seeds to buy', 3), [path(4)]: note('Seeds to buy', 4) } },
      },
    });
  });

  test('more changed files than a task has checks', () => {
    const all = (text: (i: number) => string) => ({
      files: Object.fromEntries(Array.from({ length: 40 }, (_, i) => [`Documents/${i}.txt`, text(i)])),
    });
    return expectNoFaults({
      prompt: 'Replace "old" with "new" in every file.',
      seed: all(() => 'the old one\n'),
      end: all(() => 'the new one\n'),
      wrong: { last: all((i) => (i === 9 ? 'the old one\n' : 'the new one\n')) },
    });
  });

  test('an exported PDF may have another date', () => {
    const pdf = (text: string, date: string) =>
      new TextEncoder().encode(`%PDF-1.4\n\0\x01(${text})/CreationDate(D:${date})`);
    const seed = { [a]: 'one\n' };
    return expectNoFaults({
      prompt: 'Export a.txt as a.pdf.',
      seed: { files: seed },
      end: { files: { ...seed, 'Documents/a.pdf': pdf('one', '20261225') } },
      right: { later: { files: { ...seed, 'Documents/a.pdf': pdf('one', '20270101') } } },
      wrong: { other: { files: { ...seed, 'Documents/a.pdf': pdf('two', '20261225') } } },
    });
  });
});

describe('tables', () => {
  const file = 'Documents/parts.csv';

  test('a cell, a row and a column', async () => {
    const seed = 'part,count\nbell,2\nchain,2\n';
    await expectNoFaults({
      file,
      prompt: 'Set the count of chain to 5.',
      seed,
      end: 'part,count\nbell,2\nchain,5\n',
      right: { quoted: '"part","count"\r\n"bell",2\r\n"chain",5' },
      wrong: { bell: 'part,count\nbell,5\nchain,2\n' },
    });
    await expectNoFaults({
      file,
      prompt: 'Add pedal, 7.',
      seed,
      end: `${seed}pedal,7\n`,
      wrong: { count: `${seed}pedal,8\n` },
    });
    await expectNoFaults({
      file,
      prompt: 'Add a column "shelf" with A and B.',
      seed,
      end: 'part,count,shelf\nbell,2,A\nchain,2,B\n',
      wrong: { swapped: 'part,count,shelf\nbell,2,B\nchain,2,A\n' },
    });
  });
});

test('a column called author is data', () => {
  const books = (first: string, second: string) => `title,author\nA,${first}\nB,${second}\n`;
  return expectNoFaults({
    file: 'Documents/books.csv',
    prompt: 'Set the author of A to "Cy".',
    seed: books('Ann', 'Bo'),
    end: books('Cy', 'Bo'),
    wrong: { value: books('Cyd', 'Bo'), both: books('Cy', 'Cy') },
  });
});

describe('labelled attempts', () => {
  const doc = (title: string, mood = 1, zoom = 1) =>
    `<doc mood="${mood}" zoom="${zoom}"><title>${title}</title></doc>`;
  const base = { file: 'Documents/a.xml', prompt: 'Set the title to "New".', seed: doc('Old') };

  test('a save with no edit shows what is noise', async () => {
    const scenario = {
      ...base,
      prompt: 'Set the title to "New". I want it just so.',
      end: doc('New', 2),
      right: { 1: doc('New', 7) },
      wrong: { noop: doc('Old', 3) },
    };
    expect((await gradeScenario(scenario)).misses).toEqual(['right-1']);
    const taught = await gradeScenario({ ...scenario, teach: ['wrong-noop'] });
    expect(taught.misses).toEqual([]);
    expect(taught.lessons).toEqual([expect.stringMatching(/^wrong-noop .* mood in a\.xml/)]);
  });

  test('a value outside any record that the prompt does not point at is the doing of the route', () =>
    expectNoFaults({ ...base, end: doc('New', 2), right: { without: doc('New', 1), other: doc('New', 7) } }));

  test('an attempt that wrecks another document teaches nothing', async () => {
    const home = (title: string, notes: string) => ({
      files: { [base.file]: doc(title), 'Documents/notes.txt': notes },
    });
    const { verdicts, lessons } = await gradeScenario({
      ...base,
      seed: home('Old', 'keep this\n'),
      end: home('New', 'keep this\n'),
      right: { 1: home('New', 'wrecked\n') },
      teach: ['right-1'],
    });
    expect(verdicts['right-1']!.verdict).toBe('fail');
    expect(lessons).toEqual([expect.stringContaining('is labelled right, but')]);
  });

  test('no attempt frees the only edit', async () => {
    const box = (x: number, y: number) =>
      `<d><box name="a" x="${x}" y="${y}"/><box name="b" x="1" y="1"/></d>`;
    const { verdicts } = await gradeScenario({
      ...base,
      prompt: 'Nudge the thing over.',
      seed: box(10, 10),
      end: box(50, 12),
      right: { 1: box(500, 12) },
      wrong: { still: box(10, 12) },
      teach: ['right-1'],
    });
    expect(verdicts['wrong-still']!.verdict).toBe('fail');
  });

  test('an attempt answers a question', async () => {
    const { task, misses } = await gradeScenario({
      file: 'Documents/a.txt',
      prompt: 'Add "milk".',
      seed: 'tea\njam\n',
      end: 'milk\ntea\njam\n',
      right: { 1: 'tea\njam\nmilk\n', 2: 'tea\nmilk\njam\n' },
      teach: ['right-1'],
    });
    expect([misses, Object.values(task.choices!)]).toEqual([[], ['anywhere']]);
  });

  test('a second right solution shows what right solutions vary in', () =>
    expectNoFaults({
      ...base,
      end: doc('New'),
      right: { 1: doc('New', 4), 2: doc('New', 5) },
      wrong: { value: doc('Now', 4) },
      teach: ['right-1'],
    }));

  test('a wrong attempt shows that what looked like noise counts', () =>
    expectNoFaults({
      ...base,
      end: doc('New'),
      wrong: { 1: doc('New', 1, 2), 2: doc('New', 1, 3) },
      teach: ['wrong-1'],
    }));

  test('no attempt teaches the task to stop asking for the edit', async () => {
    const { lessons, refusals, verdicts } = await gradeScenario({
      ...base,
      end: doc('New'),
      right: { 1: doc('Now') },
      teach: ['right-1'],
    });
    expect(lessons).toEqual([expect.stringContaining('right-1 is labelled right, but')]);
    expect(refusals).toEqual([expect.stringContaining('right-1')]);
    expect(verdicts['wrong-untouched']!.verdict).toBe('fail');
  });

  test('a wrong attempt that equals the end cannot be told from it', async () => {
    const { lessons } = await gradeScenario({
      ...base,
      end: doc('New'),
      wrong: { 1: doc('New') },
      teach: ['wrong-1'],
    });
    expect(lessons).toEqual([expect.stringContaining('wrong-1 is labelled wrong, but')]);
  });
});

describe('goals', () => {
  test('each edit is one goal, and a part left undone leaves the rest clean', async () => {
    const people = (...all: string[]) => `<people>${all.join('')}</people>`;
    const person = (name: string, city: string, phone: string) =>
      `<person name="${name}" city="${city}" phone="${phone}"/>`;
    const [ann, bo] = [person('Ann', 'Ely', '111'), person('Bo', 'Rye', '222')];
    const { verdicts } = await gradeScenario({
      file: 'Documents/a.xml',
      prompt: 'Move Ann to York with phone 333, and delete Bo.',
      seed: people(ann, bo, person('Cy', 'Hay', '9')),
      end: people(person('Ann', 'York', '333'), person('Cy', 'Hay', '9')),
      wrong: {
        half: people(person('Ann', 'York', '111'), person('Cy', 'Hay', '9')),
        damaged: people(person('Ann', 'York', '333')),
      },
    });
    expect(verdicts['wrong-untouched']).toMatchObject({ progress: 0, clean: true, reward: 0 });
    expect(verdicts['wrong-half']).toMatchObject({ progress: 0.5, clean: true, reward: 0.5 });
    expect(verdicts['wrong-damaged']).toMatchObject({ progress: 1, clean: false, reward: 0 });
    expect(verdicts['wrong-damaged']!.checks.at(-1)!.reason).toBe('in a.xml, person “Cy” is missing');
  });
});

test("an Xfig drawing's objects may come in any order", () => {
  const figure = (...objects: string[]) =>
    lines('#FIG 3.2', ...'Landscape Center Metric A4 100 Single -2 1200'.split(' '), ...objects);
  const box = (colour: number) => `2 2 0 2 0 ${colour} 60 -1 20 0.000 0 0 -1 0 0 2\n\t 675 1800 2475 1800`;
  const text = (words: string) =>
    `4 1 0 50 -1 16 14 0.0000 4 225 ${words.length * 99} 6975 3375 ${words}\\001`;
  return expectNoFaults({
    file: 'Documents/a.fig',
    prompt: 'Change "10 days" to "a fortnight".',
    seed: figure(box(6), text('10 days')),
    end: figure(box(6), text('a fortnight')),
    right: { moved: figure(text('a fortnight'), box(6)) },
    wrong: { recoloured: figure(box(4), text('a fortnight')) },
  });
});

test('a backup named by the time does not stand for an edit in the database that it copies', () => {
  const home = (name: string, bytes: string, backup?: string) => ({
    files: {
      '.tree/data/people.db': {
        sqlite: `create table person (name, packed); insert into person values ('${name}', x'${bytes}'), ('Walter', x'ff')`,
      },
      ...(backup && {
        [`Tree-2026-03-01-10-${backup}.xml`]: `<tree at="${backup}"><person name="${name}"/></tree>`,
      }),
    },
  });
  return expectNoFaults({
    prompt: 'In Tree, correct "Margret" to "Margaret".',
    seed: home('Margret', '01'),
    end: home('Margaret', '02', '15-07'),
    right: { later: home('Margaret', '03', '44-52'), open: home('Margaret', '04') },
    wrong: { slip: home('Margeret', '02', '15-07') },
  });
});
