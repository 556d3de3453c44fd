import { corpusCase, downloaded } from './support/captures';
import { expectAccessible } from './support/shell';
import { expect, test } from './support/test';
import { shopCapture, Workbench } from './support/workbench';

for (const [colorScheme, name, paper] of [
  ['light', 'homebank-add-expense', 'rgb(255, 255, 255)'],
  ['dark', 'calc-xlsx-add-row', 'rgb(24, 27, 33)'],
] as const) {
  test(`the ${colorScheme} workbench fits 1024 px and has no serious axe finding`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 1024, height: 720 });
    const bench = await Workbench.open(page, corpusCase(name));
    await expect(page.locator('.workbench')).toHaveCSS('background-color', paper);
    await bench.openForm(bench.cards.first());
    await bench.attempt('wrong-value').getByRole('button').click();
    await expect(bench.download).toBeInViewport({ ratio: 1 });
    const overflowing = await page
      .locator('html, [role=tabpanel], [role=tablist]')
      .evaluateAll((parts) =>
        parts.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.outerHTML.slice(0, 200)),
      );
    expect(overflowing).toEqual([]);
    await expectAccessible(page);

    await bench.tab('Files');
    await bench.tab('JSON');
    await expect(bench.task).toContainText('Valid, and in step');
    await expectAccessible(page);
  });
}

test('a task is edited and downloaded by keyboard alone', async ({ page }) => {
  const bench = await Workbench.open(page, shopCapture());
  const { keyboard } = page;
  await keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Download the bundle');
  await expectAccessible(page);
  await keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();

  await keyboard.press('/');
  await expect(bench.document.getByRole('searchbox')).toBeFocused();
  await keyboard.type('Corner');
  await expect(bench.document.locator('[data-row]')).toHaveCount(1);
  for (const key of ['Tab', 'ArrowDown', 'Enter']) await keyboard.press(key);
  await expect(bench.card(/Corner shop/)).toBeVisible();

  await keyboard.press('a');
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  await keyboard.press('Enter');
  const added = bench
    .card(/A file exists|shop.json exists|A value equals/)
    .getByRole('button')
    .first();
  await expect(added).toBeFocused();
  const number = Number(/\d+/.exec((await added.textContent())!)![0]);
  await keyboard.press('Alt+ArrowUp');
  await expect(added).toHaveText(new RegExp(`^${number - 1}`));
  await expect(added).toBeFocused();
  await keyboard.press('Delete');
  await expect(added).toBeHidden();
  await keyboard.press('ControlOrMeta+z');
  await expect(added).toBeVisible();
  await keyboard.press('ControlOrMeta+Shift+z');
  await expect(added).toBeHidden();

  expect(await downloaded(page, () => keyboard.press('ControlOrMeta+Enter'))).toMatch(/shop\.zip$/);
});
