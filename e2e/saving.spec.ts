import { bundleFrom, commandBundle, expectSameBytes } from './support/bundles';
import { corpusCase, downloaded, drop, expectWorkbench, folderOf, openFolder } from './support/captures';
import { attemptRow, button, choose, expectSaved, goToStart, nameField } from './support/shell';
import { expect, test } from './support/test';

const MILK = corpusCase('mousepad-add-milk');

test('a reload reopens the work, with the last keystroke', async ({ page }) => {
  await openFolder(page, MILK);
  await expectSaved(page);
  await nameField(page).evaluate((input: HTMLInputElement) => {
    input.value = 'last-word';
    input.dispatchEvent(new Event('input', { bubbles: true }));
    location.reload();
  });
  await page.waitForEvent('load');
  await expect(nameField(page)).toHaveValue('last-word');
  expect((await bundleFrom(page)).paths).toContain('verifiers/last-word.mjs');
});

test('after a crash a new tab reopens the work', async ({ page, context }) => {
  await openFolder(page, MILK);
  await nameField(page).fill('survivor');
  await expectSaved(page);
  const crashed = page.waitForEvent('crash');
  (await context.newCDPSession(page)).send('Page.crash').catch(() => undefined);
  await crashed;
  await page.close();
  const next = await context.newPage();
  await next.goto('./');
  await expect(nameField(next)).toHaveValue('survivor');
});

test('recent work can be reopened and deleted', async ({ page }) => {
  await openFolder(page, MILK);
  await nameField(page).fill('kept');
  await goToStart(page);
  await page.reload();
  const recent = page.getByRole('region', { name: 'Recent work' });
  await recent.getByRole('button', { name: /^mousepad-add-milk/ }).click();
  await expect(nameField(page)).toHaveValue('kept');
  await goToStart(page);
  await button(recent, 'Delete mousepad-add-milk').click();
  await button(recent, 'Delete for good').click();
  await expect(recent).toBeHidden();
});

test('two tabs on one project keep both their edits', async ({ page, context }) => {
  await openFolder(page, MILK);
  await expectSaved(page);
  const other = await context.newPage();
  await other.goto('./');
  await other.getByRole('button', { name: /^mousepad-add-milk/ }).click();
  await expectWorkbench(other);
  await nameField(page).fill('first-tab');
  await expectSaved(page);
  await nameField(other).fill('second-tab');
  await expect(other.getByText('Another tab changed this project')).toBeVisible();
  await expectSaved(other);
  await Promise.all([page.reload(), other.reload()]);
  await expect(nameField(page)).toHaveValue('first-tab');
  await expect(nameField(other)).toHaveValue('second-tab');

  // The copy's history is not the original's.
  await nameField(other).fill('in-the-copy');
  await goToStart(other);
  await other.getByRole('button', { name: /^mousepad-add-milk (?!\(copy)/ }).click();
  await expect(nameField(other)).toHaveValue('first-tab');
  await expect(button(other, 'Undo')).toBeDisabled();
});

test('a full store is said plainly, and the project file keeps the work', async ({ page }) => {
  await openFolder(page, MILK);
  await expectSaved(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  });
  await nameField(page).fill('unsaved');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await expect(page.getByText('Not saved', { exact: true })).toBeVisible();
  const file = await downloaded(page, () => button(page, 'Save project file').click());
  await page.reload();
  await expectWorkbench(page);
  await drop(page, file);
  await expect(nameField(page)).toHaveValue('unsaved');
});

test('with storage blocked the page says so, and still does the job', async ({ page }) => {
  await page.addInitScript(() => {
    const get = (): never => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get });
  });
  await openFolder(page, MILK);
  await expect(page.getByRole('alert')).toContainText('storage is unavailable');
  expect((await bundleFrom(page)).paths).toContain('task.json');
});

test('a project file hands the capture, attempts and task to a colleague', async ({ page, browser }) => {
  await openFolder(page, MILK);
  await nameField(page).fill('handed-on');
  await drop(page, folderOf({ 'Documents/todo.txt': 'buy milk\n' }, 'emptied'));
  await button(page, 'Add as wrong').click();
  await expect(attemptRow(page, 'wrong-emptied')).toBeVisible();
  const ours = await bundleFrom(page);
  const file = await downloaded(page, () => page.keyboard.press('Control+s'));
  expect(file).toMatch(/mousepad-add-milk\.checksmith$/);

  const colleague = await browser.newPage();
  await colleague.goto(page.url());
  await choose(colleague, 'Open a zip', file);
  await expect(nameField(colleague)).toHaveValue('handed-on');
  await expect(attemptRow(colleague, 'wrong-emptied')).toBeVisible();
  expectSameBytes((await bundleFrom(colleague)).zip, ours.zip);
  await colleague.close();
  expectSameBytes(commandBundle(file), ours.zip);
});
