import type { Locator } from '@playwright/test';
import { bundleFrom } from './support/bundles';
import { corpusCase, folderOf } from './support/captures';
import { expect, test } from './support/test';
import { SHOP, shop, shopCapture, Workbench } from './support/workbench';

async function fill(card: Locator, fields: Record<string, string>): Promise<void> {
  for (const [label, text] of Object.entries(fields)) {
    await card.getByLabel(label, { exact: true }).fill(text);
    await card.getByLabel(label, { exact: true }).blur();
  }
}

async function expectCheck(bench: Workbench, card: Locator, check: object): Promise<void> {
  await expect(card).toContainText('End passes');
  expect((await bench.saved()).checks).toContainEqual({ id: expect.any(String), ...check });
}

test('every kind of check has a form', async ({ page }) => {
  const bench = await Workbench.open(page, shopCapture());
  const card = await bench.addCheck('A value equals');
  await expect(card).toContainText('Fill in Value and Pointer');
  await expect(bench.proof).toContainText('Check 2 is not finished');
  const kind = card.getByLabel('Kind').first();
  const labels = await kind.locator('option').allTextContents();
  expect(labels.length).toBeGreaterThan(20);
  for (const label of labels) {
    await kind.selectOption({ label });
    await expect(card.getByRole('button').first()).not.toContainText(/undefined|no the |“”/);
    await expect(bench.proof).not.toContainText(/malformed|read through|check-\d|fault of its own/);
    await expect(card.locator('textarea, fieldset').first()).toBeVisible();
  }
});

test('order and encoding', async ({ page }) => {
  const file = 'Documents/list.txt';
  const bench = await Workbench.open(
    page,
    folderOf({ [`seed/${file}`]: 'tea\r\n', [`end/${file}`]: 'tea\r\nmilk\r\n' }),
  );
  let card = await bench.addCheck('Things come in order');
  await card.getByRole('button', { name: 'Add a line' }).click();
  await fill(card, { 'Line 1': 'milk', 'Line 2': 'tea' });
  await expect(card).toContainText('End fails');
  await card.getByRole('button', { name: 'Move line 2 up' }).click();
  await card.getByRole('switch', { name: 'Next to each other' }).click();
  await expectCheck(bench, card, { kind: 'order', file, lines: ['tea', 'milk'], adjacent: true });

  card = await bench.addCheck('encoding');
  await card.getByLabel('Line ends').selectOption('CRLF');
  await expectCheck(bench, card, { kind: 'encoding', file, encoding: 'utf-8', line_ends: 'crlf' });
});

test('bulk, looser matches and goals', async ({ page }) => {
  const bench = await Workbench.open(page, shopCapture());
  const card = await bench.addCheck('Many cells or records');
  await card.getByText('Each member').click();
  await card.getByLabel('Holds').selectOption('A value for each');
  await card.getByRole('button', { name: 'Add a value' }).click();
  await card.getByRole('textbox', { name: 'Field', exact: true }).fill('/name');
  await fill(card, { Pointer: '/items', 'Value 1': 'TEA', 'Value 2': 'Milk' });
  await card.getByRole('switch', { name: 'Ignore case' }).click();
  await card.getByText('More options').click();
  await fill(card, { Goal: 'Keep the stock' });
  const fields = [{ pointer: '/name', values: ['TEA', 'Milk'], ignore_case: true }];
  await expectCheck(bench, card, {
    kind: 'bulk',
    file: SHOP,
    pointer: '/items',
    fields,
    goal: 'Keep the stock',
  });
});

test('a value read from the file, with another result accepted too', async ({ page }) => {
  const bench = await Workbench.open(page, shopCapture());
  const card = await bench.addCheck('A value equals');
  await card.getByLabel('Equals').selectOption('Another value in the file');
  await fill(card, { 'Read from': '/items/0/id', Pointer: '/items/[name=milk]/id' });
  await expect(card).toContainText('End fails');

  await bench.choose(card.getByLabel('Actions for check'), 'Accept another result too');
  const option = card.getByRole('group', { name: 'Option 2' });
  await option.locator('summary').click();
  await fill(option, { 'Read from': '/items/1/id' });
  const same = { kind: 'value_equals', file: SHOP, pointer: '/items/[name=milk]/id' };
  const options = [[{ ...same, value_from: '/items/0/id' }], [{ ...same, value_from: '/items/1/id' }]];
  await expectCheck(bench, card, { kind: 'any_of', options });
});

test('an answer counted in the seed', async ({ page }) => {
  const bench = await Workbench.open(page, shopCapture());
  const card = await bench.addCheck('answer');
  await card.getByLabel('The answer is').selectOption('A number');
  await card.getByLabel('The right answer').selectOption('A count in the seed');
  await fill(card, { Pointer: '/items' });
  await expectCheck(bench, card, {
    kind: 'answer',
    type: 'number',
    count_from: { file: SHOP, pointer: '/items' },
  });
});

test('a row’s table and columns complete from the database', async ({ page }) => {
  const bench = await Workbench.open(page, corpusCase('sqlitebrowser-wal-update-insert'));
  const card = await bench.addCheck('A row is gone');
  for (const name of ['Table', 'Column 1']) {
    await card.getByRole('combobox', { name }).click();
    await page.getByRole('listbox').getByRole('option').first().click();
    await expect(card.getByRole('combobox', { name })).toHaveValue(/\w/);
  }
  await fill(card, { Table: 'inventory', 'Value 1': '5', 'Column 1': 'quantity' });
  await expect(card).toContainText(/has no row with quantity 5.*End fails/s);
  await fill(card, { 'Column 1': 'item' });
  await expect(card).toContainText(/has no row with item “5”.*End passes/s);
});

test('an expression reads the file and the seed, and its card is its description', async ({ page }) => {
  const bench = await Workbench.open(page, shopCapture());
  const card = await bench.addCheck('An expression is true');
  await fill(card, { 'What it demands, in words': 'Milk is dearer', Expression: 'doc.items[1].price >' });
  await expect(card).toContainText('its expression is not valid at character');
  await fill(card, { Expression: 'doc.items[1].price > seed.items[1].price' });
  await expect(card).toContainText(/Milk is dearer.*Seed fails\s+End passes/s);
  const { checks } = (await bundleFrom(page)).verify('shop', folderOf({ [SHOP]: shop({ milk: 9 }) }));
  expect(checks).toContainEqual(expect.objectContaining({ description: 'Milk is dearer', passed: true }));
});
