import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import initSqlJs from 'sql.js';
import { bundleFrom } from './support/bundles';
import { corpusCase, folderOf } from './support/captures';
import { expect, test } from './support/test';
import { MILK_CHECK as MILK, SHOP, shop, SHOP_PROMPT, shopCapture, Workbench } from './support/workbench';

const PANTRY = 'Documents/pantry.db';
const TITLE = {
  id: 'title',
  kind: 'value_equals',
  file: SHOP,
  pointer: '/title',
  value: 'Corner shop',
  guard: true,
};
const REST = { id: 'rest', kind: 'rest_unchanged' };

test('one click on a value makes a check, and offers what else the click could mean', async ({ page }) => {
  const bench = await Workbench.open(page, shopCapture());
  await bench.value('price 3.5').click();
  await expect(bench.document).toContainText('Already checked');
  await bench.importChecks([TITLE]);
  await bench.value('price 3.5').click();
  await expect(bench.card(/is 3\.5/)).toContainText(/Seed fails\s+End passes/);

  await bench.choose(bench.document.getByRole('button', { name: 'Instead' }), 'At least this');
  expect((await bench.saved()).checks).toMatchObject([TITLE, { kind: 'value_compare', at_least: 3.5 }]);
});

test('a card’s results follow each keystroke, and undo takes the typing back at once', async ({ page }) => {
  const bench = await Workbench.open(page, shopCapture());
  await bench.importChecks([MILK]);
  const card = bench.cards.first();
  await bench.openForm(card);
  const value = card.getByRole('textbox', { name: 'Value' });
  await value.fill('1.25');
  await expect(card).toContainText(/Seed passes\s+End fails/);
  await value.fill('1.2x');
  await expect(card).toContainText('Enter a number');

  await page.keyboard.press('ControlOrMeta+z');
  await expect(value).toHaveValue('3.5');
  await expect(card).toContainText(/Seed fails\s+End passes/);
  await bench.task.getByRole('button', { name: 'Redo' }).click();
  await expect(value).toHaveValue('1.25');
});

test('a pointer completes from the document, and offers its alternatives', async ({ page }) => {
  const bench = await Workbench.open(page, shopCapture());
  const card = await bench.addCheck('A value equals');
  const pointer = card.getByRole('combobox', { name: 'Pointer' });
  await pointer.pressSequentially('/it');
  await page.getByRole('option', { name: /^items/ }).click();
  await page.getByRole('option', { name: /milk/ }).click();
  await expect(page.getByRole('option', { name: /^price/ })).toBeVisible();
  await pointer.press('p');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveCount(1);
  await pointer.press('Enter');
  await expect(pointer).toHaveValue(/^\/items\/\[.+\]\/price$/);
  await expect(card).toContainText('There at the end: 3.5');

  const first = await pointer.inputValue();
  await card.getByText('Other ways to point here').click();
  await card
    .getByRole('button', { name: /^\/items\// })
    .first()
    .click();
  await expect(pointer).not.toHaveValue(first);
  await expect(card).toContainText('There at the end: 3.5');
});

test('checks are switched off, reordered, duplicated and deleted', async ({ page }) => {
  const bench = await Workbench.open(page, shopCapture());
  const ids = async (): Promise<unknown[]> => (await bench.saved()).checks.map(({ id }) => id);
  await bench.importChecks([MILK, TITLE, REST]);
  await bench
    .card(/Corner shop/)
    .getByRole('switch')
    .click();
  expect(await ids()).toEqual(['milk', 'rest']);
  await bench
    .card(/Corner shop/)
    .getByRole('switch')
    .click();

  await bench.choose(bench.task.getByLabel('Actions for check 2'), 'Move up');
  await bench.choose(bench.task.getByLabel('Actions for check 2'), 'Duplicate');
  expect(await ids()).toEqual(['title', 'milk', 'milk-2', 'rest']);
  await bench.choose(bench.task.getByLabel('Actions for check 3'), 'Delete');
  await bench.cards.first().locator('[draggable]').dragTo(bench.cards.last());
  expect(await ids()).toEqual(['milk', 'rest', 'title']);
});

test('places are freed by clicking them', async ({ page }) => {
  const bench = await Workbench.open(
    page,
    shopCapture({ [`right-1/${SHOP}`]: shop({ milk: 3.5 }).replace('Corner', 'Our') }),
  );
  await bench.importChecks([MILK, REST]);
  await expect(bench.attempt('right-1')).toContainText('fail');
  const card = bench.card(/Nothing else/);
  await bench.openForm(card);
  await card.getByRole('button', { name: 'Click places in the document' }).click();
  await bench.value('title Corner shop').click();
  await expect(bench.attempt('right-1')).toContainText('pass');
  expect((await bench.saved()).checks).toEqual([
    MILK,
    { ...REST, except: [{ file: SHOP, pointer: '/title' }] },
  ]);

  await card.getByRole('button', { name: 'Remove place 1' }).click();
  await expect(bench.attempt('right-1')).toContainText('fail');
});

test('the JSON tab shows errors in place, and stays in step with the cards', async ({ page }) => {
  const bench = await Workbench.open(page, shopCapture());
  await bench.tab('JSON');
  const json = page.getByRole('textbox', { name: 'The task as JSON' });
  const write = async (checks: object[]): Promise<void> => {
    await json.click();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText(JSON.stringify({ name: 'by-hand', prompt: SHOP_PROMPT, checks }, null, 2));
  };
  await expect(json).toContainText('"name": "shop"');
  await write([{ ...MILK, tolerance: 'wide' }]);
  await expect(bench.task.locator('.cm-lintRange-error')).toHaveText('"wide"');
  await expect(bench.task.getByRole('button', { name: /Line 11: .*tolerance/ })).toBeVisible();

  await write([MILK]);
  await expect(bench.task).toContainText('Valid, and in step');
  await bench.tab('Checks');
  await expect(bench.cards).toHaveCount(1);
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('by-card');
  await bench.tab('JSON');
  await expect(json).toContainText('"name": "by-card"');
});

test('a faulty task file is refused by its line, and the task stays', async ({ page }) => {
  const bench = await Workbench.open(page, shopCapture());
  const before = await bench.saved();
  const chooser = page.waitForEvent('filechooser');
  await bench.taskAction('Import a task file');
  await (await chooser).setFiles(`${folderOf({ 'bad.json': '{\n"name": }' })}/bad.json`);
  await expect(page.getByText('bad.json, line 2')).toBeVisible();
  expect(await bench.saved()).toEqual(before);
});

test('a newer draft is offered, and keeps the author’s edits', async ({ page }) => {
  const bench = await Workbench.open(
    page,
    shopCapture({ [`later/${SHOP}`]: shop({ milk: 3.5, tea: 7.75 }) }),
  );
  await bench.value('title Corner shop').click();
  const milk = bench.card(/price.*milk/i).first();
  await bench.openForm(milk);
  await milk.getByRole('textbox', { name: 'Value', exact: true }).fill('3.51');

  await bench.change.getByLabel('End checkpoint').selectOption('later');
  await bench.task.getByRole('button', { name: 'Update the checks' }).click();
  await expect(bench.card(/7\.75/)).toBeVisible();
  await expect(bench.card(/Corner shop/)).toBeVisible();
  await expect(bench.card(/price.*milk/i)).toHaveText([/3\.51/]);
});

test('a text cell that is freed in a database may differ for the verifier', async ({ page }) => {
  const name = 'sqlitebrowser-wal-update-insert';
  const bench = await Workbench.open(page, corpusCase(name));
  await bench.freeValues('Honey');
  await expect(bench.value('Honey')).toHaveAttribute('data-free');
  const bundle = await bundleFrom(page);
  const { Database } = await initSqlJs();
  const homeAfter = (statement: string): string => {
    const database = new Database(readFileSync(join(corpusCase(name), 'right-1', PANTRY)));
    database.run(statement);
    return folderOf({ [PANTRY]: database.export() });
  };
  const renamed = "UPDATE inventory SET item = 'Jam' WHERE item";
  expect(bundle.verify(name, homeAfter(`${renamed} = 'Honey'`)).verdict).toBe('pass');
  expect(bundle.verify(name, homeAfter(`${renamed} <> 'Honey' AND id = 1`)).verdict).toBe('fail');
});

test("a value that is freed in a workbook's stored tree frees the cell that shows it", async ({ page }) => {
  const [name, book] = ['calc-xlsx-add-row', 'Documents/tea-stock.xlsx'];
  const bench = await Workbench.open(page, corpusCase(name));
  await bench.viewAs('Tree');
  await bench.document.getByRole('searchbox').fill('Assam Gold');
  await bench.freeValues(/Assam Gold$/);
  await bench.viewAs('Grid');
  await expect(bench.value('Assam Gold')).toHaveAttribute('data-free');
  const entries = unzipSync(readFileSync(join(corpusCase(name), 'end', book)));
  const strings = strFromU8(entries['xl/sharedStrings.xml']!).replace('Assam Gold', 'Keemun');
  const home = folderOf({ [book]: zipSync({ ...entries, 'xl/sharedStrings.xml': strToU8(strings) }) });
  expect((await bundleFrom(page)).verify(name, home).verdict).toBe('pass');
});
