import { describe, expect, test } from 'vitest';
import type { Check, Task } from '../task/schema';
import { recordingOf } from '../testing-captures';
import { prove } from './prove';
import type { Finding } from './types';

const [TODO, XML, JSON_FILE] = ['Documents/todo.txt', 'Documents/a.xml', 'Documents/a.json'];
const seed = {
  [TODO]: 'call the bank\n',
  [XML]: '<a><b>old</b></a>',
  [JSON_FILE]: '{"last": "/home/ada/Documents/a.xml"}',
  '.config/pad/rc': 'last=/home/ada/Documents/todo.txt\nada@ada-laptop\n',
  'Pictures/a.txt': '',
};
const end = { ...seed, [TODO]: 'call the bank\nbuy milk\n' };
const PROMPT = 'In Pad, add buy milk to my list and save it.';
const MILK: Check = { id: 'milk', kind: 'lines_present', file: TODO, lines: ['buy milk'] };
const TASK: Task = { name: 'add-milk', prompt: PROMPT, checks: [MILK] };
const recording = await recordingOf({ seed, end }, { prompt: PROMPT });

const codesOf = (findings: Finding[]): string[] => findings.map(({ code }) => code);

test('a task that fails on the seed and passes on the end is proved', () => {
  expect(prove(TASK, recording)).toMatchObject({
    seed: { verdict: 'fail' },
    end: { verdict: 'pass' },
    refusals: [],
    warnings: [],
  });
});

describe('refusals', () => {
  const text = { file: XML, pointer: '/root/children/[name=b]' };

  test.each<[string, object]>([
    ['unowned_file', { kind: 'file_present', file: 'Pictures/a.txt' }],
    ['unowned_file', { kind: 'any_of', options: [[MILK], [{ kind: 'file_absent', file: 'Music/a' }]] }],
    ['unowned_file', { kind: 'answer', type: 'text', value_from: { file: '../a', pointer: '/a' } }],
    ['malformed_check', { kind: 'file_present', file: `/${TODO}` }],
    ['malformed_check', { kind: 'file_present', file: `./${TODO}` }],
    ['malformed_check', { kind: 'file_present', file: `Documents/../${TODO}` }],
    ['malformed_check', { kind: 'value_absent', file: XML, pointer: 'root' }],
    [
      'malformed_check',
      { kind: 'member_count', file: XML, pointer: '/root/children', matching: 'b', equals: 1 },
    ],
    ['malformed_check', { kind: 'value_equals', ...text, value: '1', tolerance: 0 }],
    ['malformed_check', { kind: 'line_count', file: TODO, contains: 'a' }],
    ['malformed_check', { kind: 'line_count', file: TODO, contains: 'a', at_least: 1, at_most: 2 }],
    ['malformed_check', { kind: 'answer', type: 'choice', value: 'c', choices: ['a', 'b'] }],
    ['pointer_into_text', { kind: 'value_equals', file: TODO, pointer: '/lines/1', value: 'buy milk' }],
    ['empty_pointer', { kind: 'value_absent', file: 'Documents/none.json', pointer: '' }],
    ['empty_text', { kind: 'text_contains', ...text, value: '' }],
    ['empty_text', { kind: 'text_contains', ...text, value: ' \n', normalize_whitespace: true }],
    ['empty_text', { kind: 'text_equals', ...text, value: '', text_attribute: '' }],
    [
      'names_machine',
      { kind: 'value_equals', file: JSON_FILE, pointer: '/last', value: '/home/ada/Documents/a.xml' },
    ],
    ['names_machine', { kind: 'lines_absent', file: TODO, lines: ['made on ada-laptop'] }],
    [
      'names_machine',
      { kind: 'row_absent', file: 'Documents/a.db', table: 't', where: { by: 'ada@ada-laptop' } },
    ],
    ['timestamp', { kind: 'lines_absent', file: TODO, lines: ['2026-11-05T09:20:31Z'] }],
    ['timestamp', { kind: 'text_equals', ...text, value: 'Thu Nov  5 09:20:31 2026' }],
    ['fails_on_end', { kind: 'lines_present', file: TODO, lines: ['buy eggs'] }],
  ])('%s names the check %j', (code, check) => {
    const proof = prove({ ...TASK, checks: [MILK, { id: 'it', ...check } as Check] }, recording);
    expect(proof.refusals).toEqual([{ code, check: 'it', message: expect.stringContaining('Check "it"') }]);
    expect(proof.end.checks.map(({ id }) => id)).toEqual(['milk', 'it']);
  });

  test.each<[string, Partial<Task>]>([
    ['bad_name', { name: 'smoke' }],
    ['bad_name', { name: 'Add Milk' }],
    ['bad_name', { name: '12' }],
    ['bad_name', { name: 'com1' }],
    ['no_prompt', { prompt: 'REPLACE: what the user asks for' }],
    ['no_prompt', { prompt: '' }],
    ['no_checks', { checks: [] }],
    ['malformed_task', { checks: [MILK, MILK] }],
    ['passes_on_seed', { checks: [{ kind: 'file_present', file: TODO }] }],
  ])('%s: %j', (code, fields) => {
    expect(codesOf(prove({ ...TASK, ...fields }, recording).refusals)).toEqual([code]);
  });

  test('a bare date, a time of day and the scrubbed home are fine', () => {
    const checks: Check[] = [
      MILK,
      { kind: 'lines_absent', file: TODO, lines: ['2026-11-05', '09:20:31', 'ada'], guard: true },
      {
        kind: 'value_equals',
        file: JSON_FILE,
        pointer: '/last',
        value: '/home/user/Documents/a.xml',
        guard: true,
      },
    ];
    expect(prove({ ...TASK, checks }, recording).refusals).toEqual([]);
  });

  test('the seed is taken as it ships: scrubbed, and without locks', async () => {
    const lock = 'Documents/.~lock.todo.txt#';
    const locked = await recordingOf({ seed: { ...seed, [lock]: '' }, end }, { prompt: PROMPT });
    const checks: Check[] = [
      { kind: 'file_absent', file: lock },
      { kind: 'lines_present', file: '.config/pad/rc', lines: ['user@localhost'] },
    ];
    expect(codesOf(prove({ ...TASK, checks }, locked).refusals)).toEqual(['passes_on_seed']);
  });

  test('a failure on the seed counts only when it is decided', async () => {
    const unread = await recordingOf({ seed: { [TODO]: Uint8Array.of(0x1f, 0x8b, 8, 0) }, end });
    expect(prove(TASK, unread).refusals).toMatchObject([{ code: 'undecided_on_seed', check: 'milk' }]);
  });

  test('a capture without an end says so', async () => {
    expect(codesOf(prove(TASK, await recordingOf({ seed }, { alsoOwned: ['Documents'] })).refusals)).toEqual([
      'no_end',
      'fails_on_end',
    ]);
  });
});

describe('labelled attempts', async () => {
  const labelled = await recordingOf({
    seed,
    end,
    'right-1': { ...seed, [TODO]: 'Buy milk\ncall the bank\n' },
    'wrong-lost': { ...seed, [TODO]: 'buy milk\n' },
    'wrong-noop': seed,
  });

  test('make a grid of results, and a disagreement names the check and the attempt', () => {
    const { attempts, refusals } = prove(TASK, labelled);
    expect(attempts.map(({ name, agrees, verdict }) => [name, agrees, verdict.checks[0]!.passed])).toEqual([
      ['right-1', false, false],
      ['wrong-lost', false, true],
      ['wrong-noop', true, false],
    ]);
    expect(refusals.map(({ message }) => message)).toEqual([
      expect.stringMatching(/right-1 fails check "milk"/),
      expect.stringMatching(/wrong-lost passes every check \("milk"\)/),
    ]);
  });

  test('may be set aside', () => {
    const { attempts, refusals } = prove({ ...TASK, set_aside: ['right-1', 'wrong-lost'] }, labelled);
    expect([refusals, attempts.map(({ setAside }) => setAside)]).toEqual([[], [true, true, false]]);
  });

  test('do not bear on a question about the seed', () => {
    const checks: Check[] = [{ kind: 'answer', type: 'number', value: 1 }, { kind: 'rest_unchanged' }];
    expect(prove({ ...TASK, checks }, labelled)).toMatchObject({ attempts: [], refusals: [] });
  });
});

describe('warnings', () => {
  const warningsOf = (fields: Partial<Task>, on = recording): string[] =>
    codesOf(prove({ ...TASK, ...fields }, on).warnings);

  test('of a value that is in neither the prompt nor the seed', () => {
    expect(warningsOf({ prompt: 'In Pad, add what I need to buy, and save.' })).toEqual(['unasked_value']);
    const kept: Check = { ...MILK, lines: ['call the bank', 'buy milk'] };
    expect(warningsOf({ checks: [kept] })).toEqual([]);
  });

  test('of a value of the prompt that the edit wrote and no check demands', () => {
    const counted: Check = { kind: 'line_count', file: TODO, contains: 'buy', equals: 1 };
    const prompt = 'In Pad, add "buy milk" under "call the bank" and save.';
    expect(prove({ ...TASK, prompt, checks: [counted] }, recording).warnings).toEqual([
      { code: 'unchecked_value', message: expect.stringContaining('"buy milk"') },
    ]);
    expect(warningsOf({ prompt })).toEqual([]);
  });

  test('of a name in the prompt that the edit wrote as a key, unless a check demands that key', async () => {
    const book = (more: string) => ({
      [XML]: `<book><pay key="7" name="Greenleaf"/><pay key="8" name="Baker"/><ope payee="8" sum="2"/>${more}</book>`,
    });
    const prompt = 'In Pad, enter 37.45 paid to Greenleaf, and save.';
    const on = await recordingOf({ seed: book(''), end: book('<ope payee="7" sum="37.45"/>') }, { prompt });
    const pointer = '/root/children/[@sum=37.45]/attributes';
    const field = (name: string, value: string): Check => ({
      kind: 'value_equals',
      file: XML,
      pointer: `${pointer}/${name}`,
      value,
    });
    expect(prove({ ...TASK, prompt, checks: [field('sum', '37.45')] }, on).warnings).toEqual([
      { code: 'unchecked_value', message: expect.stringContaining('"Greenleaf"') },
    ]);
    expect(warningsOf({ prompt, checks: [field('payee', '7')] }, on)).toEqual([]);
  });

  test('of a prompt that does not name the application', () => {
    expect(warningsOf({ prompt: 'Add buy milk to my notepad.' })).toEqual(['unnamed_application']);
  });

  test("of nothing when only the prompt names the application, and a kind's own field holds the value", async () => {
    const file = 'Documents/stock.csv';
    const prompt = 'Add a column "Amount due" to stock.csv (LibreOffice Calc), and save.';
    const on = await recordingOf(
      { seed: { [file]: 'Tea\n1\n' }, end: { [file]: 'Tea,Amount due\n1,2\n' } },
      { prompt },
    );
    const checks: Check[] = [
      { kind: 'computed', file, sheet: 'stock', range: 'B2', values: [2], heading: 'Amount due' },
    ];
    const { warnings } = prove({ ...TASK, prompt, checks }, on);
    expect(warnings.filter(({ code }) => /^(unnamed|unchecked)/.test(code))).toEqual([]);
  });

  test('of progress for nothing, and of a guard that the seed fails', () => {
    expect(warningsOf({ checks: [MILK, { kind: 'file_present', file: TODO }] })).toEqual(['free_progress']);
    expect(warningsOf({ checks: [MILK, { ...MILK, id: 'again', guard: true }] })).toEqual([
      'guard_fails_on_seed',
    ]);
    expect(
      warningsOf({
        checks: [
          { ...MILK, goal: 'a' },
          { kind: 'file_present', file: TODO, goal: 'a' },
        ],
      }),
    ).toEqual([]);
  });
});
