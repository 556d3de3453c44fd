import { describe, expect, test } from 'vitest';
import type { HomeViews } from '../capture/types';
import type { Check, Task } from '../task/schema';
import type { TestFile } from '../testing';
import { recordingOf } from '../testing-captures';
import { makeParameter } from './make-parameter';
import { planTask, proveTask, recordedTask } from './plan';
import type { Plan } from './types';

const REST: Check = { kind: 'rest_unchanged' };
const TODO = 'Documents/todo.txt';
const ADD: Task = {
  name: 'add',
  prompt: 'In Pad, add buy {item}.',
  parameters: { item: { values: ['milk', 'eggs', 'tea'] } },
  checks: [{ kind: 'lines_present', file: TODO, lines: ['buy {item}'] }, REST],
};
const todo = await recordingOf({
  seed: { [TODO]: 'buy tea\r\nspilt milk\r\n' },
  end: { [TODO]: 'buy tea\r\nspilt milk\r\nbuy milk\r\n' },
});

const textOf = (views: HomeViews, path: string): string | undefined => views.parsed(path)?.text?.content;
const messagesOf = ({ refusals }: Plan): string => refusals.map(({ message }) => message).join('\n');

/** The one instance of a task whose parameters each have one value, which is not the recorded one. */
async function replayed(
  file: string,
  before: TestFile,
  after: TestFile,
  values: object,
  checks: object[],
): Promise<HomeViews> {
  const task = {
    name: 'task',
    prompt: Object.keys(values)
      .map((name) => `{${name}}`)
      .join(),
    parameters: Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, { values: [value] }]),
    ),
    checks: [...checks.map((check) => ({ file, ...check })), REST],
  } as Task;
  const plan = planTask(task, await recordingOf({ seed: { [file]: before }, end: { [file]: after } }), {
    instances: 1,
  });
  expect(messagesOf(plan)).toBe('');
  return plan.entries[0]!.recording.end.views;
}

describe('instances', () => {
  test('are proved on the change made with their values, and the others are dropped with the reason', () => {
    const { entries, dropped, warnings } = planTask(ADD, todo, { instances: 3 });
    expect(entries.map(({ task }) => task.name)).toEqual(['add-1', 'add-2']);
    const eggs = entries.find(({ values }) => values.item === 'eggs')!;
    expect(eggs.task).toMatchObject({
      prompt: 'In Pad, add buy eggs.',
      checks: [{ lines: ['buy eggs'] }, REST],
    });
    expect(eggs.task.parameters).toBeUndefined();
    expect(textOf(eggs.recording.end.views, TODO)).toBe('buy tea\r\nspilt milk\r\nbuy eggs\r\n');
    expect(dropped).toEqual([
      { label: 'item = "tea"', reasons: [expect.stringMatching(/passes on the seed/)] },
    ]);
    expect(warnings.map(({ code }) => code)).toContain('few_instances');
  });

  test('are distinct, and the random seed alone decides which they are', () => {
    const task = {
      ...ADD,
      parameters: { item: { values: Array.from({ length: 40 }, (_, i) => `pear ${i}`) } },
    };
    const promptsFor = (randomSeed: number): string[] =>
      planTask(task, todo, { instances: 10, randomSeed }).entries.map((it) => it.task.prompt);
    expect(new Set(promptsFor(1)).size).toBe(10);
    expect(promptsFor(1)).toEqual(promptsFor(1));
    expect(promptsFor(1)).not.toEqual(promptsFor(2));
  });

  test('take the wordings in turn', () => {
    const { entries } = planTask({ ...ADD, prompts: ['Put buy {item} on the list.'] }, todo, {
      instances: 9,
    });
    expect(entries.map(({ task }) => task.prompt).sort()).toEqual([
      'In Pad, add buy eggs.',
      'In Pad, add buy milk.',
      'Put buy eggs on the list.',
      'Put buy milk on the list.',
    ]);
  });

  test('are dropped when a check keeps the recorded value', () => {
    const checks: Check[] = [...ADD.checks, { kind: 'line_count', file: TODO, contains: 'milk', equals: 2 }];
    const { entries, dropped } = planTask({ ...ADD, checks }, todo, { instances: 3 });
    expect([entries.map(({ values }) => values.item), dropped.length]).toEqual([['milk'], 2]);
  });

  test.each([
    [
      'deletes what is not there',
      '<a><b n="x"/><b n="y"/></a>',
      '<a><b n="y"/></a>',
      /part of the task would need no work/,
      [
        { kind: 'value_absent', pointer: '/root/children/[@n={p}]' },
        { kind: 'member_count', pointer: '/root/children', equals: 1 },
      ],
    ],
    [
      'marks words that are not there',
      '<a>see x here</a>',
      '<a>see <b>x</b> here</a>',
      /cannot be moved from "x"/,
      [{ kind: 'member_count', pointer: '/root/children', matching: '[>text()={p}]', equals: 1 }],
    ],
  ])('are dropped when the task %s', async (_, before, after, reason, checks) => {
    const task = {
      name: 'a',
      prompt: '{p}',
      parameters: { p: { values: ['x', 'z'] } },
      checks: checks.map((it) => ({ ...it, file: 'a.xml' })),
    };
    const plan = planTask(
      task as Task,
      await recordingOf({ seed: { 'a.xml': before }, end: { 'a.xml': after } }),
      { instances: 2 },
    );
    expect(plan.dropped).toEqual([{ label: 'p = "z"', reasons: [expect.stringMatching(reason)] }]);
  });

  test('are not made unless asked for: the task has its recorded values, listed or not', () => {
    const task = { ...ADD, parameters: { item: { values: ['tea', 'eggs'] } } };
    expect(planTask(task, todo).entries).toMatchObject([
      { task: { name: 'add', prompt: 'In Pad, add buy milk.' } },
    ]);
    expect(recordedTask(task, todo).prompt).toBe('In Pad, add buy milk.');
    expect(proveTask(task, todo)).toMatchObject({ end: { verdict: 'pass' }, refusals: [] });
  });

  test.each<[Partial<Task>, RegExp]>([
    [{ parameters: { item: {} } }, /exactly one of values/],
    [{ parameters: { item: { min: 3, max: 1 } } }, /not above its max/],
    [{ parameters: { item: { source: { file: TODO, table: 'none' } } } }, /source cannot be read/],
    [{ prompt: 'Add something.' }, /missing from a prompt/],
    [{ prompt: 'Add {item} to {list}.' }, /no parameter gives it/],
    [{ checks: [{ kind: 'lines_present', file: TODO, lines: ['buy milk'] }] }, /in no check/],
    [
      { checks: [{ kind: 'lines_present', file: TODO, lines: ['sell {item}'] }] },
      /No values of the parameters/,
    ],
  ])('%j is refused', (fields, message) => {
    expect(messagesOf(planTask({ ...ADD, ...fields }, todo, { instances: 2 }))).toMatch(message);
  });
});

describe('the recorded change is made again', () => {
  const ODD = 'a/b~c "d" <e> & $&';

  test('in XML, with the value escaped for the pointer and for the file', async () => {
    const shelf = (rest: string): string =>
      `<?xml version="1.0"?>\n<!-- mine -->\n<shelf>\n  <book title='Emma'/>${rest}\n</shelf>\n`;
    const end = await replayed(
      'a.xml',
      shelf(''),
      shelf('\n  <book title="Dune" price="-9.50"/>'),
      { title: ODD, price: 12 },
      [
        {
          kind: 'value_equals',
          pointer: '/root/children/[@title={title}]/attributes/price',
          value: '-{price}',
          tolerance: 0.001,
        },
      ],
    );
    expect(textOf(end, 'a.xml')).toBe(
      shelf('\n  <book title="a/b~c &quot;d&quot; &lt;e&gt; &amp; $&amp;" price="-12.00"/>'),
    );
  });

  test('on another record, leaving the recorded one as it was', async () => {
    const people = (ann: string, bo: string): string =>
      `<all><p><n>Ann</n><tel>${ann}</tel></p><p><n>Bo</n><mail>b</mail><tel>${bo}</tel></p></all>`;
    const end = await replayed('a.xml', people('1', '2'), people('555', '2'), { who: 'Bo', tel: 777 }, [
      { kind: 'text_equals', pointer: '/root/children/[>n={who}]/children/[name=tel]', value: '{tel}' },
    ]);
    expect(textOf(end, 'a.xml')).toBe(people('1', '777'));
  });

  test('where the application split the value into runs', async () => {
    const end = await replayed(
      'a.xml',
      '<d><p>at 2:00 here</p></d>',
      '<d><p>at <c>3</c>:<c>30</c> here</p></d>',
      { time: '9:15' },
      [{ kind: 'text_equals', pointer: '/root/children/[name=p]', value: 'at {time} here' }],
    );
    expect(textOf(end, 'a.xml')).toBe('<d><p>at <c>9:15</c><c></c> here</p></d>');
  });

  test('in JSON, keeping types, and removing another member', async () => {
    const end = await replayed(
      'a.json',
      '{"n": 1, "l": [{"id": "a"}, {"id": "b"}]}',
      '{"n": 2, "l": [{"id": "b"}]}',
      { n: 7, id: 'b' },
      [
        { kind: 'value_equals', pointer: '/n', value: '{n}' },
        { kind: 'value_absent', pointer: '/l/[id={id}]' },
      ],
    );
    expect(end.parsed('a.json')?.view).toEqual({ n: 7, l: [{ id: 'a' }] });
  });

  test('on another key of a key file', async () => {
    const end = await replayed(
      'a.ini',
      '[g]\n# c\na = 1\nb = 1\n',
      '[g]\n# c\na = 2\nb = 1\n',
      { key: 'b', n: 5 },
      [{ kind: 'value_equals', pointer: '/groups/g/{key}', value: '{n}' }],
    );
    expect(textOf(end, 'a.ini')).toBe('[g]\n# c\na = 1\nb = 5\n');
  });

  test('on another line', async () => {
    const end = await replayed('a.txt', '[ ] dig\n[ ] sow\n', '[x] dig\n[ ] sow\n', { job: 'sow' }, [
      { kind: 'lines_present', lines: ['[x] {job}'] },
    ]);
    expect(textOf(end, 'a.txt')).toBe('[ ] dig\n[x] sow\n');
  });

  test('on another row of a database', async () => {
    const stock = (rice: number): TestFile => ({
      sqlite: `CREATE TABLE t(id INTEGER PRIMARY KEY, name, n); INSERT INTO t VALUES (1, 'rice', ${rice}), (2, 'tea', 4);`,
    });
    const end = await replayed('a.db', stock(1), stock(9), { name: 'tea', n: 30 }, [
      { kind: 'row_present', table: 't', where: { name: '{name}', n: '{n}' } },
    ]);
    expect(end.parsed('a.db')?.view).toMatchObject({
      tables: {
        t: {
          rows: [
            [1, 'rice', 1],
            [2, 'tea', 30],
          ],
        },
      },
    });
  });

  test('inside an archive, and inside gzip', async () => {
    const check = { kind: 'text_equals', value: '{word}' };
    const zipped = await replayed(
      'a.zip',
      { zip: { 'c.xml': '<a>old</a>' } },
      { zip: { 'c.xml': '<a>new</a>' } },
      { word: 'x' },
      [{ ...check, pointer: '/entries/[name=c.xml]/view/root' }],
    );
    expect(zipped.parsed('a.zip')?.entries?.get('c.xml')?.text?.content).toBe('<a>x</a>');
    const gzipped = await replayed('a.gz', { gzip: '<a>old</a>' }, { gzip: '<a>new</a>' }, { word: 'x' }, [
      { ...check, pointer: '/root' },
    ]);
    expect([gzipped.parsed('a.gz')?.compression, textOf(gzipped, 'a.gz')]).toEqual(['gzip', '<a>x</a>']);
  });

  test('under another file name', async () => {
    const task: Task = {
      name: 'save-as',
      prompt: 'Save it as {name}.txt.',
      parameters: { name: { values: ['other'] } },
      checks: [{ kind: 'lines_present', file: 'Documents/{name}.txt', lines: ['a'] }, REST],
    };
    const recording = await recordingOf({
      seed: { [TODO]: 'a' },
      end: { [TODO]: 'a', 'Documents/copy.txt': 'a' },
    });
    const [instance] = planTask(task, recording, { instances: 1 }).entries;
    expect(instance?.recording.end.views.home.paths).toEqual(['Documents/other.txt', TODO]);
  });
});

describe('values', async () => {
  const file = 'Documents/a.json';
  const people = (size: number): string =>
    JSON.stringify({
      size,
      people: [
        { id: 'p1', name: 'Ann', age: 30 },
        { id: 'p2', name: 'Bo', age: 41 },
      ],
    });
  const recording = await recordingOf({ seed: { [file]: people(1) }, end: { [file]: people(2) } });
  const instancesOf = (fields: Partial<Task>): unknown[] =>
    planTask(
      {
        name: 'a',
        prompt: 'Set {p}.',
        checks: [{ kind: 'value_equals', file, pointer: '/size', value: '{p}' }],
        ...fields,
      },
      recording,
      { instances: 9 },
    )
      .entries.map(({ task }) => [task.prompt, (task.checks[0] as { value: unknown }).value])
      .sort();

  test('come from a map of shown to stored ones', () => {
    expect(instancesOf({ parameters: { p: { values: { small: 0, normal: 1, large: 2 } } } })).toEqual([
      ['Set large.', 2],
      ['Set small.', 0],
    ]);
  });

  test('come from a range', () => {
    expect(instancesOf({ parameters: { p: { min: 0.1, max: 0.3, step: 0.1 } } })).toEqual([
      ['Set 0.1.', 0.1],
      ['Set 0.2.', 0.2],
      ['Set 0.3.', 0.3],
    ]);
  });

  test("come from the seed's records, several fields together", () => {
    const parameters = {
      person: { source: { file, pointer: '/people' }, fields: { name: 'name', years: '/age' } },
    };
    const checks: Check[] = [{ kind: 'answer', type: 'number', value: '{person.years}' }];
    expect(instancesOf({ prompt: 'How old is {name}?', parameters, checks })).toEqual([
      ['How old is Ann?', 30],
      ['How old is Bo?', 41],
    ]);
  });
});

describe('start variants', () => {
  const file = '.config/pad/pad.conf';
  const conf = (wrap: string, font = 'mono'): Record<string, string> => ({
    [file]: `[view]\nwrap=${wrap}\nfont=${font}\n`,
  });
  const WRAP: Task = {
    name: 'wrap',
    prompt: 'In Pad, turn on wrapping.',
    checks: [{ kind: 'value_equals', file, pointer: '/groups/view/wrap', value: 'true' }, REST],
  };
  const setting = (key: string, value: string | boolean): Task['variants'] => [
    { name: 'b', set: [{ file, pointer: `/groups/view/${key}`, value }] },
  ];
  const statesOf = ({ entries }: Plan): unknown[] =>
    entries.map(({ task, recording }) => [
      task.name,
      ...[recording.shippedSeed, recording.end].map(({ views }) => textOf(views, file)),
    ]);

  test('that were recorded are each proved, or set aside', async () => {
    const states = {
      seed: conf('false'),
      end: conf('true'),
      'seed-b': conf('false', 'serif'),
      'end-b': conf('true', 'serif'),
    };
    expect(statesOf(planTask(WRAP, await recordingOf(states)))[1]).toEqual([
      'wrap-b',
      states['seed-b'][file],
      states['end-b'][file],
    ]);
    const done = await recordingOf({ ...states, 'seed-b': conf('true', 'serif') });
    expect(messagesOf(planTask(WRAP, done))).toMatch(/From the start "b": Every check passes on the seed/);
    expect(planTask({ ...WRAP, set_aside: ['seed-b'] }, done).entries).toHaveLength(1);
  });

  test('that set another value keep it to the end', async () => {
    const plan = planTask(
      { ...WRAP, variants: setting('font', 'serif') },
      await recordingOf({ seed: conf('false'), end: conf('true') }),
    );
    expect(statesOf(plan)[1]).toEqual(['wrap-b', conf('false', 'serif')[file], conf('true', 'serif')[file]]);
  });

  test('flip a setting that already has the wanted value', async () => {
    const recording = await recordingOf({ seed: conf('true') }, { prompt: WRAP.prompt });
    const plan = planTask({ ...WRAP, variants: setting('wrap', false) }, recording);
    expect([statesOf(plan), plan.dropped.length]).toEqual([
      [['wrap', conf('false')[file], conf('true')[file]]],
      1,
    ]);
  });

  test('let a switch be asked for both ways', async () => {
    const task: Task = {
      ...WRAP,
      prompt: 'In Pad, turn wrapping {state}.',
      parameters: { state: { values: { on: true, off: false } } },
      checks: [{ kind: 'value_equals', file, pointer: '/groups/view/wrap', value: '{state}' }, REST],
      variants: setting('wrap', true),
    };
    const { entries } = planTask(task, await recordingOf({ seed: conf('false'), end: conf('true') }), {
      instances: 4,
    });
    expect(entries.map(({ values, start }) => `${values.state} from ${start}`).sort()).toEqual([
      'off from b',
      'on from undefined',
    ]);
  });

  test.each<[string, string, object, string]>([
    ['a.txt', 'one\r\ntwo', { line: 'one', value: 'uno' }, 'uno\r\ntwo'],
    [
      'a.json',
      '{\n  // kept\n  "a": [1, 2]\n}\n',
      { pointer: '/a/1', value: true },
      '{\n  // kept\n  "a": [1, true]\n}\n',
    ],
    [
      'a.xml',
      "<a>\n <b c='1'/><!-- kept -->\n</a>",
      { pointer: '/root/children/0/attributes/c', value: "it's" },
      "<a>\n <b c='it&apos;s'/><!-- kept -->\n</a>",
    ],
    [
      'a.xml',
      '<a>\n <b>1</b>\n</a>',
      { pointer: '/root/children/[name=b]', value: 2 },
      '<a>\n <b>2</b>\n</a>',
    ],
    ['a.ini', '[g]\na=1\n\n[h]\n', { pointer: '/groups/g/b', value: 2 }, '[g]\na=1\nb=2\n\n[h]\n'],
  ])('change nothing else in %s', async (path, before, set, after) => {
    const task = {
      name: 'ask',
      prompt: 'How many?',
      checks: [{ kind: 'answer', type: 'number', value: 1 }],
      variants: [{ name: 'b', set: [{ file: path, ...set }] }],
    };
    const { entries } = planTask(task as Task, await recordingOf({ seed: { [path]: before } }));
    expect(textOf(entries[1]!.recording.shippedSeed.views, path)).toBe(after);
  });

  test('are refused when the value cannot be set', async () => {
    const recording = await recordingOf({ seed: conf('false'), end: conf('true') });
    const variants = [{ name: 'b', set: [{ file, pointer: '/groups/none/a', value: 1 }] }];
    expect(messagesOf(planTask({ ...WRAP, variants }, recording))).toMatch(
      /start "b": \/groups\/none\/a cannot be set in .*no "none"/,
    );
  });
});

test('a value selected in the prompt becomes a parameter there and in the checks', () => {
  const pointer = '/rows/[name=a~1b]/cost';
  const task: Task = {
    name: 'cost',
    prompt: 'Set the cost of a/b to 24.10.',
    checks: [{ kind: 'value_equals', file: TODO, pointer, value: -24.1, tolerance: 0.001 }],
  };
  expect(makeParameter(makeParameter(task, 'a/b', 'item'), '24.10', 'cost')).toEqual({
    name: 'cost',
    prompt: 'Set the cost of {item} to {cost}.',
    checks: [{ ...task.checks[0], pointer: '/rows/[name={item}]/cost', value: '-{cost}' }],
    parameters: { item: { values: ['a/b'] }, cost: { values: { '24.10': 24.1 } } },
  });
});

test('a value that the file spells otherwise becomes a map', () => {
  const check = { kind: 'value_equals', file: TODO, pointer: '/value' } as const;
  const task: Task = { name: 'pay', prompt: 'Pay 142.60.', checks: [{ ...check, value: '-14260/100' }] };
  expect(makeParameter(task, '142.60', 'sum')).toMatchObject({
    prompt: 'Pay {sum}.',
    checks: [{ value: '-{sum}' }],
    parameters: { sum: { values: { '142.60': '14260/100' } } },
  });
});
