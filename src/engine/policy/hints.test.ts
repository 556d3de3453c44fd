import { describe, expect, test } from 'vitest';
import { gradeState } from '../recommend/grade-state';
import { recommend } from '../recommend/recommend';
import { gradeScenario } from '../recommend/testing';
import { viewsOf, type TestFile } from '../testing';
import { recordingOf } from '../testing-captures';

/** Whether a solution passes that retitles the document, and also has `b` where seed and end have `a`. */
async function forgives(template: string, a: string, b: string, file = 'Documents/a.xml') {
  const state = (title: string, value: string): TestFile => template.replace('#', title).replace('$', value);
  const { misses } = await gradeScenario({
    file,
    prompt: 'Set the title to "New".',
    seed: state('Old', a),
    end: state('New', a),
    right: { varied: state('New', b) },
  });
  return misses.length === 0;
}

const doc = (inside: string) => `<d title="#">${inside}</d>`;
const two = (a: string, b = '') => doc(`<r name="a" ${a}/><r name="other" ${b}/>`);
const [EARLY, LATE] = ['2026-01-01T10:00:00', '2026-02-01T10:00:00'];

describe('a name frees', () => {
  test.each([
    ['a view area', doc('<namedview cx="$"/>'), '1', '2'],
    ['a cursor', doc('<cursor-position>$</cursor-position>'), '1', '2'],
    ['a flag of a record', two('selected="$"', 'selected="false"'), 'true', 'false'],
    ['an unfolded item', doc('<item id="a" open="$"/>'), '0', '1'],
    ['a scrolled canvas', doc('<drawarea x="$"/>'), '0', '-16.5'],
    ['a later stamp', two('modified="$"'), EARLY, LATE],
    ["the document's date", '<d title="#" date="$"/>', '2026-01-01', '2026-02-01'],
    ['an id counter', '<d title="#" nextobjectid="$"/>', '8', '9'],
    ["the program's version", '<d title="#" appVersion="$"/>', '1.2.3', '1.2.4'],
    ["a property's flags", doc('<Property name="A" status="$"/>'), '648', '649'],
    ['a value that every record shares', two('zoom="$"', 'zoom="1"'), '1', '2'],
    ['a view value that neither state has', '<d title="#"$/>', '', ' zoom="3"'],
    ['a stamp that neither state has', two('$'), '', `modified="${LATE}"`],
  ])('%s', async (_, template, a, b) => expect(await forgives(template, a, b)).toBe(true));

  test("a time in seconds, in the application's own file only", async () => {
    const times = ['[Mail]\ntitle=#\nsweep=$\n', '1798000311', '1798009417'] as const;
    expect(await forgives(...times, '.config/mail/a.conf')).toBe(true);
    expect(await forgives(...times, 'Documents/a.conf')).toBe(false);
  });

  test('the keys that a dialog writes at once, but not one changed preference', async () => {
    const settings = '[Main]\ntitle=#\n[Shell]\nshown=true\n$';
    const keys = (count: number) => Array.from({ length: count }, (_, i) => `key${i}=false\n`).join('');
    expect(await forgives(settings, '', keys(8), '.config/mail/a.conf')).toBe(true);
    expect(await forgives(settings, '', keys(1), '.config/mail/a.conf')).toBe(false);
  });
});

describe('a format forgives', () => {
  test.each([
    ['an empty attribute', '<d title="#"$/>', '', ' note=""'],
    ['fields in another order', doc('$'), '<a>1</a><b>2</b>', '<b>2</b><a>1</a>'],
    ['a float that drifts', doc('<p box="$"/>'), '3.875,7.92188', '3.875,7.92187'],
    ['a split run', doc('<p>$</p>'), '<span k="1">ab</span>', '<span k="1">a</span><span k="1">b</span>'],
    ['a bare run', doc('<p>$</p>'), 'abc', 'a<c>b</c>c'],
    ['properties in another order', doc('<p style="$"/>'), 'a:1;b:2', 'b:2; a:1'],
    ['a default of SVG', '<svg title="#"><rect style="fill:red$"/></svg>', '', ';fill-opacity:1'],
  ])('%s', async (_, template, a, b) => expect(await forgives(template, a, b)).toBe(true));
});

describe('structure outranks a name', () => {
  test.each([
    ['a value that varies among records', two('zoom="$"', 'zoom="5"'), '1', '2'],
    ['a counter that varies among records', two('revision="$"', 'revision="5"'), '1', '2'],
    ['a value that one record alone has', two('zoom="$"'), '1', '2'],
    ['an earlier stamp', two('modified="$"'), LATE, EARLY],
    ['words in place of a stamp', two('modified="$"'), LATE, 'never'],
    ['a list of records', doc('<views>$</views>'), '<view name="Tax" q="t"/>', ''],
    ['a passage', doc('<namedview note="$"/>'), 'Keep this note safe', 'Gone for ever now'],
    [
      'a style sheet in a view area',
      doc('<namedview cx="1">$</namedview>'),
      '',
      '<style>*{display:none}</style>',
    ],
    [
      'a default that a group overrides',
      '<svg title="#"><g opacity="1" fill-opacity="0"><rect style="fill:red$"/></g></svg>',
      ';fill-opacity:1',
      '',
    ],
    ["another record's id", two('id="$"', 'id="2"'), '1', '77'],
    ['a token', '<d title="#" commit="$"/>', 'a'.repeat(31) + '1', 'b'.repeat(31) + '2'],
    ["a record's count", two('count="$"'), '8', '9'],
    ["a record's start", two('start="$"'), EARLY, LATE],
    ['the colour of the selection', '<d title="#" selectionColor="$"/>', '#ff0000', '#00ff00'],
    ['a cent', '<d title="#" sum="$"/>', '123456.78', '123456.79'],
    ['a leading zero', '<d title="#" code="$"/>', '007', '7'],
    ['a hidden flag', two('$'), '', 'visible="0"'],
  ])('%s', async (_, template, a, b) => expect(await forgives(template, a, b)).toBe(false));

  test('records filed under their names', async () =>
    expect(
      await forgives('{"title": "#", "a": {"zoom": $}, "b": {"zoom": 5}}', '1', '2', 'Documents/a.json'),
    ).toBe(false));
});

test('a list named like a history is data once the task edits it', async () => {
  const log = (...rows: string[]) => ({
    sqlite: `create table sessions (task, minutes); insert into sessions values ${rows.join()}`,
  });
  const { misses } = await gradeScenario({
    file: '.local/share/timer/timer.db',
    prompt: 'In Timer, make the session "Proofs" 45 minutes long.',
    seed: log("('Proofs', 30)", "('Mail', 10)"),
    end: log("('Proofs', 45)", "('Mail', 10)"),
    wrong: { lost: log("('Proofs', 45)"), more: log("('Proofs', 45)", "('Mail', 10)", "('Nap', 5)") },
  });
  expect(misses).toEqual([]);
});

test('a row that nothing in the prompt points at is demanded, until the author says that it is a log', async () => {
  const cards = (status: string, ...calls: string[]) => ({
    'Documents/a.db': {
      sqlite: `create table cards (name, status); insert into cards values ('Travel', '${status}');
        create table calls (tool); insert into calls values ${calls.map((it) => `('${it}')`).join()}`,
    },
  });
  const recording = await recordingOf({
    seed: cards('open', 'login'),
    end: cards('frozen', 'login', 'hold'),
  });
  const run = { name: 'run', views: viewsOf(cards('frozen', 'login', 'list', 'hold')) };
  const draft = (choices = {}) =>
    recommend(recording, { name: 'a', prompt: 'Set the status of Travel to frozen.', choices });
  const [question] = draft().questions;
  expect(gradeState(draft().task, recording, run).verdict).toBe('fail');
  expect(gradeState(draft({ [question!.id]: 'any' }).task, recording, run).verdict).toBe('pass');
});
