import type { Locator, Page } from '@playwright/test';
import { bundleFrom } from './support/bundles';
import { drop, folderOf } from './support/captures';
import { button, expectAccessible } from './support/shell';
import { expect, test } from './support/test';
import { MILK_CHECK, SHOP, shop, shopCapture, Workbench } from './support/workbench';

const DONE = shop({ milk: 3.5, saved: '2026-01-05T10:07:31Z' });
const retitled = (title: string): string => DONE.replace('Corner shop', title);

function runsOf(homes: Record<string, string>): string {
  return folderOf(
    Object.fromEntries(Object.entries(homes).map(([run, text]) => [`${run}/${SHOP}`, text])),
    'runs',
  );
}

async function review(page: Page, runs: string): Promise<Locator> {
  await drop(page, runs);
  return page.getByRole('dialog', { name: 'Review of runs' });
}

test('failures are grouped, and a group that is really right changes a written task', async ({ page }) => {
  const bench = await Workbench.open(page, shopCapture());
  await bench.importChecks([MILK_CHECK, { kind: 'rest_unchanged' }]);
  const homes = {
    done: DONE,
    a: retitled('Shop 1'),
    b: retitled('Shop 2'),
    idle: shop(),
    c: retitled('Mine'),
  };
  const dialog = await review(page, runsOf(homes));
  await expect(dialog).toContainText('5 runs: 1 passed and 4 failed');
  const groups = dialog.getByRole('navigation').getByRole('listitem');
  await expect(groups).toHaveText([
    /2 runs.*Nothing else/s,
    /1 run.*Mine/s,
    /1 run.*price/s,
    /1 run.*passes/s,
  ]);
  const run = dialog.getByRole('region', { name: 'The run' });
  await expect(run.getByRole('listitem').filter({ hasText: 'Title' })).toContainText('Shop 1');
  await expect(run.getByRole('group', { name: 'Tree' })).toContainText('Shop 1');

  await button(dialog, 'These 2 runs are really right').click();
  await expect(dialog.getByRole('list', { name: 'Changes' })).toHaveText('Let differ: title in shop.json');
  await expect(dialog.getByRole('list', { name: 'Flipped verdicts' }).getByRole('listitem')).toHaveText([
    /a\s+now passes\s*$/,
    /b\s+now passes\s*$/,
    /c\s+now passes\s+not marked/,
  ]);
  await expectAccessible(page);
  await button(dialog, 'Accept').click();
  await expect(dialog).toContainText('4 passed and 1 failed');
  await button(dialog, 'Close').click();
  await expect(bench.attempt('right-a')).toContainText('pass');
  const bundle = await bundleFrom(page);
  expect(bundle.verify('imported', folderOf({ [SHOP]: retitled('Any') })).verdict).toBe('pass');
});

test("a dataset's runs go to their tasks, and a pass that is really wrong brings a check", async ({
  page,
}) => {
  const bench = await Workbench.open(page, shopCapture());
  await bench.choose(button(page, 'New'), 'Another task on this capture');
  await bench.importChecks([MILK_CHECK]);
  const freeTea = shop({ milk: 3.5, tea: 0 });
  const dialog = await review(page, runsOf({ 'shop/1': freeTea, 'imported/1': freeTea, 'other/1': DONE }));
  await expect(dialog.getByRole('region', { name: 'shop' })).toContainText('0 of 1 solved');
  await expect(dialog).toContainText('No task is named like other/1');
  await dialog
    .getByRole('region', { name: 'imported' })
    .getByRole('button', { name: /passes/ })
    .click();
  await button(dialog, 'This run is really wrong').click();
  await expect(dialog.getByRole('list', { name: 'Changes' })).toContainText('Check: Nothing else');
  await button(dialog, 'Accept').click();
  await expect(dialog.getByRole('region', { name: 'imported' })).toContainText('0 of 1 solved');
  await button(dialog, 'Close').click();
  await expect(bench.attempt('wrong-1')).toContainText('fail');
});
