import type { Page } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleFrom, unzipped } from './support/bundles';
import { downloaded, expectWorkbench, folderOf } from './support/captures';
import { pickerGives, readPicked, withoutPicker, writePicked } from './support/picker';
import {
  attemptRow,
  button,
  choose,
  expectAccessible,
  expectSaved,
  field,
  nameField,
  promptField,
} from './support/shell';
import { expect, test } from './support/test';

const START = { 'todo.txt': 'tea\nrice\n', 'other.txt': 'keep me\n' };

async function beginRecording(page: Page): Promise<void> {
  await pickerGives(page, 'work');
  await page.goto('./');
  await writePicked(page, { 'work/todo.txt': START['todo.txt'], 'work/other.txt': START['other.txt'] });
  await button(page, 'Record here').click();
  await button(page, 'Choose a folder').click();
  await expect(field(page, 'Its place in the agent’s home')).toHaveValue('Documents/work');
}

async function recordEdit(page: Page): Promise<void> {
  await button(page, 'Mark the start').click();
  await expect(button(page, 'Mark the end')).toBeEnabled();
  await writePicked(page, { 'work/todo.txt': 'tea\nrice\nmilk\n' });
  await button(page, 'Mark the end').click();
  await expectWorkbench(page);
}

test('records an edit, restores the start, and records attempts', async ({ page }) => {
  await beginRecording(page);
  await expectAccessible(page);
  await recordEdit(page);
  await promptField(page).fill('Add the line "milk" to Documents/work/todo.txt and save.');
  await nameField(page).fill('milk');

  await writePicked(page, { 'work/new.txt': 'made later\n', 'work/other.txt': null });
  await button(page, 'Mark as wrong').click();
  await expect(page.getByText('Recorded the attempt wrong-1')).toBeVisible();

  await button(page, 'Restore the start').click();
  const listed = page.getByRole('list', { name: 'Files to restore' }).getByRole('listitem');
  await expect(listed).toHaveText([/new.txt\s*remove/, /other.txt\s*put back/, /todo.txt\s*overwrite/]);
  await writePicked(page, { 'work/later.txt': 'not yet listed\n' });
  await button(page, 'Keep a copy and restore').click();
  await expect(page.getByText('The folder has changed')).toBeVisible();
  expect(await readPicked(page, 'work')).toHaveProperty(['later.txt']);
  await button(page, 'Keep a copy and restore').click();
  await expect(page.getByText('Restored “work”')).toBeVisible();
  expect(await readPicked(page, 'work')).toEqual(START);

  await page.getByText('Copies kept before restoring').click();
  const copy = unzipped(await downloaded(page, () => page.getByRole('button', { name: /^Copy of/ }).click()));
  expect(copy.paths.sort()).toEqual(['later.txt', 'new.txt', 'todo.txt']);
  expect(copy.text('todo.txt')).toBe('tea\nrice\nmilk\n');

  await writePicked(page, { 'work/todo.txt': 'milk\ntea\nrice\n' });
  await button(page, 'Mark as right').click();
  await expect(page.getByText('Recorded the attempt right-1')).toBeVisible();
  const home = folderOf({
    'Documents/work/todo.txt': 'tea\nmilk\nrice\n',
    'Documents/work/other.txt': 'keep me\n',
  });
  expect((await bundleFrom(page)).verify('milk', home).verdict).toBe('pass');
});

test('restores nothing when no copy can be kept', async ({ page }) => {
  await beginRecording(page);
  await recordEdit(page);
  await expectSaved(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  });
  await button(page, 'Restore the start').click();
  await button(page, 'Keep a copy and restore').click();
  await expect(page.getByText('work was left as it is')).toBeVisible();
  expect((await readPicked(page, 'work'))['todo.txt']).toContain('milk');
});

test('a result that only the screen shows is recorded by a screenshot at each mark', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.mediaDevices.getDisplayMedia = async () => {
      const canvas = document.createElement('canvas');
      setInterval(() => canvas.getContext('2d')!.fillRect(0, 0, 50, 50), 50);
      return canvas.captureStream();
    };
  });
  await beginRecording(page);
  await page.getByRole('switch', { name: 'Take a screenshot at each mark' }).click();
  for (const name of ['Mark the start', 'Mark the end', 'Go on without a change'])
    await button(page, name).click();
  await expectWorkbench(page);
  const saved = unzipped(await downloaded(page, () => button(page, 'Save project').click()));
  expect(saved.paths.filter((path) => path.endsWith('.png'))).toEqual([
    'captures/1/end.png',
    'captures/1/seed.png',
  ]);
  expect(saved.text('captures/1/end.png').slice(1, 4)).toBe('PNG');
});

test('with only the folder input, the start outlives a reload and an unsaved edit is noticed', async ({
  page,
}) => {
  const folder = folderOf(START, 'Documents');
  await withoutPicker(page);
  await page.goto('./');
  await button(page, 'Record here').click();
  await choose(page, 'Choose a folder', folder);
  await button(page, 'Mark the start').click();
  await choose(page, 'Mark the end', folder);
  await expect(page.getByRole('alert')).toContainText('Nothing in “Documents” has changed');
  await page.reload();
  writeFileSync(join(folder, 'todo.txt'), 'tea\nrice\nmilk\n');
  await button(page, 'Go on recording').click();
  await choose(page, 'Mark the end', folder);
  await promptField(page).fill('Add the line "milk" and save.');
  await nameField(page).fill('milk');
  expect((await bundleFrom(page)).verify('milk', join(folder, '..')).verdict).toBe('pass');
});

test('a lock file is no edit, a second tab keeps its own start, and discarding asks', async ({
  page,
  context,
}) => {
  await beginRecording(page);
  const second = await context.newPage();
  await pickerGives(second, 'other');
  await second.goto('./');
  await button(second, 'Record here').click();
  await button(second, 'Choose a folder').click();
  for (const tab of [page, second]) {
    await button(tab, 'Mark the start').click();
    await expect(button(tab, 'Mark the end')).toBeEnabled();
  }
  await button(second, 'Discard the start').click();
  await button(second, 'Keep it').click();
  await expect(button(second, 'Mark the end')).toBeEnabled();

  await page.reload();
  await expect(page.getByText('The start of work is marked')).toBeVisible();
  await button(second, 'Discard the start').click();
  await button(second, 'Discard it for good').click();
  await button(page, 'Go on recording').click();
  await writePicked(page, { 'work/.todo.txt.swp': 'open in an editor' });
  await button(page, 'Mark the end').click();
  await expect(page.getByRole('alert')).toContainText('Nothing in “work” has changed');
});

test('a restore removes new folders and says what stays, and a save with no edit is offered', async ({
  page,
}) => {
  await beginRecording(page);
  await recordEdit(page);
  await writePicked(page, { 'work/made/deep/a.txt': 'a' });
  await page.evaluate(() => {
    const { getFile } = FileSystemFileHandle.prototype;
    FileSystemFileHandle.prototype.getFile = function () {
      return this.name === 'other.txt' ? Promise.reject(new Error('in use')) : getFile.call(this);
    };
    Object.assign(window, { mend: () => (FileSystemFileHandle.prototype.getFile = getFile) });
  });
  await button(page, 'Restore the start').click();
  await expect(page.getByRole('list', { name: 'Files to restore' })).toContainText('made/deep/');
  await button(page, 'Keep a copy and restore').click();
  await expect(page.getByText(/restored only in part.\s+other.txt could not be read/)).toBeVisible();
  await page.evaluate('mend()');
  await button(page, 'Restore the start').click();
  await expect(page.getByText('Restored “work”')).toBeVisible();

  const steps = page.getByRole('list', { name: 'Next steps' });
  await button(steps, 'Mark the save').click();
  await expect(attemptRow(page, 'wrong-noop')).toBeVisible();
  await expect(steps.getByRole('img', { name: 'done' })).toHaveCount(1);
});
