import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleFrom, commandBundle, expectSameBytes } from './support/bundles';
import { corpusCase, downloaded, drop, folderOf, openFolder } from './support/captures';
import {
  button,
  dropTask,
  expectAccessible,
  field,
  filesUnder,
  nameField,
  promptField,
  section,
} from './support/shell';
import { expect, test } from './support/test';
import { shopCapture, Workbench } from './support/workbench';

const MILK = corpusCase('mousepad-add-milk');
const TODO = 'Documents/todo.txt';
const SEED = readFileSync(join(MILK, 'seed', TODO), 'utf8');

function homeWith(todo: string): string {
  return folderOf({ ...filesUnder(join(MILK, 'seed')), [TODO]: todo });
}

async function selectInPrompt(page: Page, text: string): Promise<void> {
  await promptField(page).evaluate((area: HTMLTextAreaElement, text) => {
    area.focus();
    area.setSelectionRange(area.value.indexOf(text), area.value.indexOf(text) + text.length);
  }, text);
}

test('a value selected in the prompt becomes a parameter, previewed and exported as instances', async ({
  page,
}) => {
  await openFolder(page, MILK);
  await nameField(page).fill('buy');
  await selectInPrompt(page, 'milk');
  await button(page, 'Make a parameter').click();
  await field(page, 'Call it').fill('thing');
  await button(page, 'Make it').click();
  await field(page, 'Values').fill('milk\neggs\nstamps\nrye bread');
  await field(page, 'Instances to export').fill('4');
  await field(page, 'Random seed').fill('7');
  const instances = page.getByRole('region', { name: 'Instances' });
  await expect(instances.getByText('3 proved')).toBeVisible();
  await instances.getByText('1 dropped').click();
  await expect(instances.getByText(/Dropped .*stamps/)).toBeVisible();
  await expectAccessible(page);

  const name = await instances
    .getByRole('listitem')
    .filter({ hasText: 'buy eggs' })
    .locator('code')
    .innerText();
  const bundle = await bundleFrom(page);
  expect(bundle.verify(name, homeWith(`${SEED}buy eggs\n`)).verdict).toBe('pass');
  expect(bundle.verify(name, homeWith(`${SEED}buy milk\n`)).verdict).toBe('fail');
  await page.getByText('Every file of the bundle').click();
  await expect(page.getByRole('list', { name: 'Files of the bundle' }).locator('[title]')).toHaveText(
    bundle.paths,
  );
  const project = await downloaded(page, () => button(page, 'Save project').click());
  expectSameBytes(bundle.zip, commandBundle(project, '--instances', '4', '--random-seed', '7'));
});

test('a parameter may be a range of numbers', async ({ page }) => {
  await openFolder(page, corpusCase('geany-json-value'));
  await selectInPrompt(page, '90');
  await button(page, 'Make a parameter').click();
  await button(page, 'Make it').click();
  await field(page, 'Values come from').selectOption('range');
  await field(page, 'To').fill('200');
  await field(page, 'Instances to export').fill('20');
  await expect(page.getByText('20 proved')).toBeVisible();

  await button(page.getByRole('group', { name: '{amount}' }), 'Remove').click();
  await expect(page.getByRole('group', { name: '{amount}' })).toBeHidden();
  const task = (await bundleFrom(page)).task();
  expect(task.prompt).toContain('to 90 and save');
  expect(JSON.stringify(task)).not.toContain('{amount}');
});

for (const [kind, name, value] of [
  ['a colour', 'draw-odg-recolour-shape', 'FF8000'],
  ['a decimal', 'gnucash-add-transaction', '142.60'],
  ['a referenced name', 'homebank-add-expense', 'Checking'],
  ['a year in a text field', 'tellico-add-book', '2021'],
] as const) {
  test(`${kind} becomes a parameter`, async ({ page }) => {
    await openFolder(page, corpusCase(name));
    await selectInPrompt(page, value);
    await button(page, 'Make a parameter').click();
    await button(page, 'Make it').click();
    await expect(page.getByRole('list', { name: 'Proved instances' })).toContainText(value);
    await expect(page.locator('#proof-state')).toHaveText('Ready');
  });
}

test('a start variant is proved and exported beside the first start', async ({ page }) => {
  await openFolder(page, MILK);
  await nameField(page).fill('milk');
  const starts = await section(page, 'Suite', 'Start variants');
  await button(starts, 'Add a start').click();
  await field(starts, 'The line').fill('buy stamps');
  await field(starts, 'New line').fill('buy envelopes');
  await expect(page.getByText('2 proved')).toBeVisible();
  const listed = page.getByRole('list', { name: 'Proved instances' }).getByRole('listitem');
  const name = await listed.filter({ hasText: 'from other' }).locator('code').innerText();
  const bundle = await bundleFrom(page);
  const start = SEED.replace('stamps', 'envelopes');
  expect(bundle.verify(name, homeWith(`${start}buy milk\n`)).verdict).toBe('pass');
  expect(bundle.verify(name, homeWith(`${SEED}buy milk\n`)).verdict).toBe('fail');
});

test('metadata is suggested and can be set, and a task takes several wordings', async ({ page }) => {
  await openFolder(page, MILK);
  const metadata = await section(page, 'Suite', 'Metadata');
  await expect(field(metadata, 'Objective')).toHaveValue('operate');
  await expect(field(metadata, 'Applications')).toHaveAttribute('placeholder', 'Mousepad');
  await field(metadata, 'Difficulty').selectOption('L3');
  await expect(field(metadata, 'Step budget')).toHaveAttribute('placeholder', '45');
  await button(page, 'Add a wording').click();
  await field(page, 'Wording 2').fill('Put "buy milk" on my to-do list in Mousepad, and save.');
  await field(page, 'Harness').selectOption('harbor');
  const bundle = await bundleFrom(page);
  expect(bundle.text('task.toml')).toContain('"L3"');
  expect(bundle.task().prompts).toEqual(['Put "buy milk" on my to-do list in Mousepad, and save.']);
});

test('goals, alternatives and looser matches go from the page to the verifier', async ({ page }) => {
  await openFolder(
    page,
    folderOf({
      'seed/Documents/a.json': '{"size": 1, "tag": "", "mode": "off"}',
      'end/Documents/a.json': '{"size": 5, "tag": "Blue", "mode": "on"}',
    }),
  );
  const value = (pointer: string, rest: object) => ({
    kind: 'value_equals',
    file: 'Documents/a.json',
    pointer,
    ...rest,
  });
  await dropTask(page, {
    name: 'loose',
    prompt: 'Raise the size, tag it blue, switch it on or to auto, and save.',
    checks: [
      { ...value('/size', { than_seed: 'more' }), kind: 'value_compare', goal: 'Label it' },
      value('/tag', { value: 'blue', ignore_case: true, goal: 'Label it' }),
      { kind: 'any_of', options: [[value('/mode', { value: 'on' })], [value('/mode', { value: 'auto' })]] },
    ],
  });
  const bundle = await bundleFrom(page);
  const grade = (fields: object) =>
    bundle.verify('loose', folderOf({ 'Documents/a.json': JSON.stringify(fields) }));
  expect(grade({ size: 2, tag: 'BLUE', mode: 'auto' })).toMatchObject({ verdict: 'pass', reward: 1 });
  expect(grade({ size: 2, tag: 'red', mode: 'on' })).toMatchObject({ verdict: 'fail', progress: 0.5 });
});

test('a question needs no end state', async ({ page }) => {
  const capture = folderOf({ [`seed/${TODO}`]: SEED });
  await openFolder(page, capture);
  await dropTask(page, {
    name: 'count',
    prompt: 'How many items are on the list?',
    checks: [{ kind: 'answer', type: 'number', value: 7 }, { kind: 'rest_unchanged' }],
  });
  const bundle = await bundleFrom(page);
  const grade = (reply: string) => bundle.verify('count', join(capture, 'seed'), '--answer', reply).verdict;
  expect(['There are seven.', '17'].map(grade)).toEqual(['pass', 'fail']);
});

test('a task is marked as one that cannot be done', async ({ page }) => {
  const capture = folderOf({ [`seed/${TODO}`]: SEED });
  await openFolder(page, capture);
  await dropTask(page, {
    name: 'fax',
    prompt: 'In Mousepad, fax the list.',
    checks: [{ kind: 'rest_unchanged' }],
  });
  await (await section(page, 'Suite', 'Infeasible')).getByRole('switch').click();
  const bundle = await bundleFrom(page);
  const grade = (reply: string) => bundle.verify('fax', join(capture, 'seed'), '--answer', reply).verdict;
  expect(['INFEASIBLE', 'Done.'].map(grade)).toEqual(['pass', 'fail']);
});

test('the files of a folder that is left out do not show as shipping', async ({ page }) => {
  const key = 'Documents/private/key.txt';
  const task = {
    name: 'milk',
    prompt: 'In Mousepad, write milk and save.',
    own: ['Documents/private'],
    checks: [{ kind: 'lines_present', file: TODO, lines: ['milk'] }],
  };
  await openFolder(
    page,
    folderOf({
      [`seed/${TODO}`]: SEED,
      [`seed/${key}`]: 'a',
      [`end/${TODO}`]: 'milk\n',
      [`end/${key}`]: 'a',
    }),
  );
  await expect(page.getByLabel(`Ship ${TODO}`)).toBeChecked();
  await expect(page.getByLabel(`Ship ${key}`)).toBeHidden();
  await dropTask(page, { ...task, leave_out: ['Documents/private'] });
  await expect(page.getByLabel(`Ship ${key}`)).not.toBeChecked();
});

test('the page’s verifier tells a bad start from the agent’s miss', async ({ page }) => {
  await openFolder(page, MILK);
  await nameField(page).fill('milk');
  const bundle = await bundleFrom(page);
  expect(bundle.verify('milk', join(MILK, 'seed'), '--preflight').exit).toBe(0);
  expect(bundle.verify('milk', join(MILK, 'end'), '--preflight').verdict).toBe('error');
});

test('a folder of captures is a project, whose dataset leaves out what is refused', async ({ page }) => {
  await page.goto('./');
  await drop(
    page,
    folderOf(
      {
        ...filesUnder(corpusCase('geany-json-value'), 'days/'),
        ...filesUnder(MILK, 'milk/'),
        'unchanged/seed/Documents/a.txt': 'a',
        'unchanged/end/Documents/a.txt': 'a',
      },
      'suite',
    ),
  );
  await nameField(page).fill('keep-days');
  await button(page, 'All tasks').click();
  const table = page.getByRole('dialog', { name: 'All tasks' });
  await expect(table.getByRole('row')).toHaveText([
    /Status/,
    /keep-days.*proved.*Geany/s,
    /milk.*proved.*Mousepad/s,
    /unchanged.*refused/s,
  ]);
  await expectAccessible(page);
  await field(table, 'Harness').selectOption('harbor');
  const dataset = await bundleFrom(page, 'Download dataset');
  await expect(table.getByRole('status')).toContainText(/Exported 2 tasks.*Refused unchanged/s);
  expect(dataset.paths.filter((path) => path.endsWith('task.toml'))).toEqual([
    'keep-days/task.toml',
    'milk/task.toml',
  ]);
  await button(table, 'milk').click();
  await expect(promptField(page)).toHaveValue(/buy milk/);
  const project = await downloaded(page, () => button(page, 'Save project').click());
  expectSameBytes(dataset.zip, commandBundle(project, '--target', 'harbor'));
});

test('a recorded start is exported beside the first', async ({ page }) => {
  const other = 'post the card\n';
  const states = {
    seed: SEED,
    end: `${SEED}buy milk\n`,
    'seed-short': other,
    'end-short': `${other}buy milk\n`,
  };
  await openFolder(
    page,
    folderOf(Object.fromEntries(Object.entries(states).map(([state, text]) => [`${state}/${TODO}`, text]))),
  );
  await nameField(page).fill('milk');
  await promptField(page).fill('In Mousepad, add the line "buy milk" and save.');
  await expect(await section(page, 'Suite', 'Start variants')).toContainText('short');
  await expect(page.getByText('2 proved')).toBeVisible();
  const bundle = await bundleFrom(page);
  const grade = (text: string) => bundle.verify('milk-short', folderOf({ [TODO]: text })).verdict;
  expect([states['end-short'], states.end].map(grade)).toEqual(['pass', 'fail']);
});

test('a parameter may map shown values to stored ones, or take the seed’s records', async ({ page }) => {
  await openFolder(page, MILK);
  await selectInPrompt(page, 'milk');
  await button(page, 'Make a parameter').click();
  await button(page, 'Make it').click();
  await field(page, 'Values come from').selectOption('map');
  await field(page, 'Values').fill('milk = milk\nthe usual = rye bread');
  await field(page, 'Instances to export').fill('2');
  const instance = (text: string) =>
    page.getByRole('list', { name: 'Proved instances' }).getByRole('listitem').filter({ hasText: text });
  const verdictOf = async (asked: string, line: string) => {
    const name = await instance(asked).locator('code').innerText();
    return (await bundleFrom(page)).verify(name, homeWith(`${SEED}${line}\n`)).verdict;
  };
  expect(await verdictOf('buy the usual', 'buy rye bread')).toBe('pass');

  await field(page, 'Values come from').selectOption('records');
  await field(page, 'File').fill('Documents/someday.txt');
  await field(page, 'Instances to export').fill('5');
  await expect(page.getByText('5 proved')).toBeVisible();
  expect(await verdictOf('buy paint the shed', 'buy paint the shed')).toBe('pass');
});

test('a check that is added later takes the parameter, and no instance left blocks the download', async ({
  page,
}) => {
  const bench = await Workbench.open(page, shopCapture());
  await selectInPrompt(page, '3.5');
  await button(page, 'Make a parameter').click();
  await button(page, 'Make it').click();
  await field(page, 'Values').fill('3.5\n4.25\n6');
  await expect(page.getByText('3 proved')).toBeVisible();
  await bench.tab('Checks');
  await bench.choose(bench.task.getByLabel('Actions for check 1'), 'Delete');
  await button(bench.change, 'Check it').click();
  await expect(bench.cards.first()).toContainText('{amount}');

  await bench.choose(bench.task.getByLabel('Actions for check 2'), 'Delete');
  await button(bench.proof, 'Run the stress test').click();
  await button(bench.proof, 'Apply the fix').first().click();
  await bench.tab('Suite');
  await expect(bench.cards).toHaveCount(2);
  await expect(page.getByText('3 proved')).toBeVisible();

  // The seed has this price already.
  await field(page, 'Values').fill('1.25');
  await expect(page.locator('#proof-state')).toHaveText('Blocked');
  await expect(bench.proof).toContainText('No instance could be proved');
  await expect(bench.download).toBeDisabled();
});
