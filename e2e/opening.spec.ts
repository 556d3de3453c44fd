import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { handleMayHide } from '../src/engine/capture/hidden-names';
import { bundleFrom } from './support/bundles';
import { corpusCase, drop, expectWorkbench, folderOf, openFolder } from './support/captures';
import { pickerGives, withoutPicker, writePicked } from './support/picker';
import {
  attemptRow,
  button,
  choose,
  dropTask,
  expectAccessible,
  fileOf,
  filesUnder,
  goToStart,
  nameField,
  promptField,
  zipOf,
} from './support/shell';
import { expect, test } from './support/test';

const MILK = corpusCase('mousepad-add-milk');
const TODO = 'Documents/todo.txt';

test('the start screen has no serious accessibility finding in either theme', async ({ page }) => {
  await page.goto('./');
  await expect(button(page, 'Open a folder')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Use the dark theme').click();
  await page.reload();
  await expect(button(page, 'Use the light theme')).toBeVisible();
  await expectAccessible(page);
});

test('opens a zip with a top folder, and an attempt lands beside its states', async ({ page }) => {
  await page.goto('./');
  await choose(page, 'Open a zip', zipOf('milk.zip', filesUnder(MILK, 'inner/')));
  await expect(promptField(page)).toHaveValue(/buy milk/);
  await drop(page, folderOf({ [TODO]: 'buy milk\n' }, 'emptied'));
  await button(page, 'Add as wrong').click();
  await expect(attemptRow(page, 'wrong-emptied')).toBeVisible();
});

test('an attempt may be one document, and the rest is as at the seed', async ({ page }) => {
  await openFolder(page, MILK);
  await drop(page, fileOf('todo.txt', readFileSync(join(MILK, 'right-1', TODO))));
  await button(page, 'Add as right').click();
  await expect(attemptRow(page, 'right-todo.txt')).toBeVisible();
  expect((await bundleFrom(page)).paths).toContain('task.json');
});

test('uses the folder input where the picker is missing', async ({ page }) => {
  await withoutPicker(page);
  await page.goto('./');
  await choose(page, 'Open a folder', MILK);
  await expect(promptField(page)).toHaveValue(/buy milk/);
});

test('a name that the picker may have skipped does not read as absent', async ({ page }) => {
  await pickerGives(page, 'picked');
  await page.goto('./');
  await writePicked(page, { [`picked/seed/${TODO}`]: 'tea\n', [`picked/end/${TODO}`]: 'tea\nmilk\n' });
  await button(page, 'Open a folder').click();
  await expectWorkbench(page);
  const guarding = (name: string, file: string) => ({
    name,
    prompt: 'Add milk, and save.',
    checks: [
      { id: 'milk', kind: 'lines_present', file: TODO, lines: ['milk'] },
      { id: 'gone', kind: 'file_absent', file, guard: true },
    ],
  });
  await dropTask(page, guarding('plain', 'Documents/shop.txt'));
  await bundleFrom(page);
  await dropTask(page, guarding('skippable', 'Documents/shop.url'));
  await expect(page.getByText(/may have left it out/).first()).toBeVisible();
});

test('every name that a real directory handle skips is known as one that it may hide', async ({ page }) => {
  const names = [
    'plain.txt',
    'a.lnk',
    'a.URL',
    'a.scf',
    'a.ini',
    'a:b',
    'a?',
    'a"b',
    'a\\b',
    'a\tb',
    'todo.txt~',
    '~a',
    '.~lock.a#',
    ' a',
    'a ',
    'a.',
    '..a',
    'con',
    'nul.txt',
    'desktop.ini',
    'Thumbs.db',
    'a.{1}',
    'a\u200bb',
    '.hidden',
    'a#',
    'café',
  ];
  await page.goto('./');
  const listing = await page.evaluateHandle(() => ({
    names: new Promise<string[]>((resolve) => {
      async function list(event: DragEvent): Promise<void> {
        const item = event.dataTransfer!.items[0] as unknown as {
          getAsFileSystemHandle(): Promise<FileSystemDirectoryHandle>;
        };
        const found: string[] = [];
        for await (const name of (await item.getAsFileSystemHandle()).keys()) found.push(name);
        resolve(found);
      }
      addEventListener('drop', list, { capture: true });
    }),
  }));
  await drop(page, folderOf(Object.fromEntries(names.map((name) => [name, 'x']))));
  const listed = await listing.evaluate((it) => it.names);
  expect(listed).toContain('plain.txt');
  expect(names.filter((name) => !listed.includes(name) && !handleMayHide(name, 'handle'))).toEqual([]);
});

test('two files are before and after, and can be swapped', async ({ page }) => {
  await page.goto('./');
  await drop(page, fileOf('list-new.txt', 'tea\nmilk\n'), fileOf('list.txt', 'tea\n'));
  await expect(page.getByText('Took list.txt as before the edit')).toBeVisible();
  await promptField(page).fill('Add "milk" to Documents/list.txt and save.');
  await nameField(page).fill('milk');
  const bundle = await bundleFrom(page);
  expect(bundle.verify('milk', folderOf({ 'Documents/list.txt': 'milk\ntea\n' })).verdict).toBe('pass');
  expect(bundle.verify('milk', folderOf({ 'Documents/list.txt': 'tea\n' })).verdict).toBe('fail');
  await button(page, 'Swap them').click();
  await expect(page.getByText('Took list-new.txt as before the edit')).toBeVisible();
});

test('two plain folders are before and after', async ({ page }) => {
  await page.goto('./');
  await drop(page, folderOf({ [TODO]: 'tea\nmilk\n' }, 'edited'), folderOf({ [TODO]: 'tea\n' }, 'original'));
  await promptField(page).fill('Add "milk" and save.');
  await nameField(page).fill('milk');
  expect((await bundleFrom(page)).verify('milk', folderOf({ [TODO]: 'tea\nmilk\n' })).verdict).toBe('pass');
});

test('a drop takes every file of a long folder, whatever its name', async ({ page }) => {
  const names = [...Array.from({ length: 230 }, (_, i) => `note-${i}.txt`), 'a:b.url', 'café.ini'];
  const state = (folder: string, todo: string) => ({
    ...Object.fromEntries(names.map((name) => [`${folder}/Documents/${name}`, name])),
    [`${folder}/${TODO}`]: todo,
  });
  await page.goto('./');
  const capture = folderOf({ ...state('seed', 'tea\n'), ...state('end', 'tea\nmilk\n') });
  await drop(page, join(capture, 'seed'), join(capture, 'end'));
  await promptField(page).fill('Add "milk" and save.');
  const { paths } = await bundleFrom(page);
  expect(names.filter((name) => !paths.some((path) => path.endsWith(`/Documents/${name}`)))).toEqual([]);
});

test('bad input gets a message with the cause, and the page goes on working', async ({ page }) => {
  const whole = readFileSync(zipOf('whole.zip', filesUnder(MILK)));
  const faults: [string, RegExp][] = [
    [folderOf({ 'a.txt': 'a' }, 'holiday'), /holiday is not a capture: it holds a\.txt/],
    [folderOf({}, 'nothing'), /nothing is not a capture: it is empty/],
    [fileOf('cut.zip', whole.subarray(0, 900)), /cut\.zip is not a zip, or is damaged/],
    [zipOf('escape.zip', { '../x': whole.subarray(0, 1) }), /points outside/],
    [fileOf('notes.txt', 'a'), /notes\.txt is one file/],
    [folderOf({ 'seed/a': 'a', 'case.json': '{' }), /case\.json is not JSON/],
  ];
  await page.goto('./');
  for (const [path, message] of faults) {
    await drop(page, path);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await drop(page, MILK);
  await expectWorkbench(page);
  await drop(page, fileOf('task.json', '{\n  "checks": [,]\n}'));
  await expect(page.getByRole('alert')).toContainText(/task\.json, line 2, column/);
});

test('long work shows progress and can be cancelled', async ({ page, context }) => {
  let release = (): void => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await context.route('**/*.wasm', (route) => held.then(() => route.continue()).catch(() => undefined));
  await page.goto('./');
  await drop(page, corpusCase('sqlitebrowser-wal-update-insert'));
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(page.getByRole('alert')).toBeHidden();
  release();
  await drop(page, MILK);
  await expect(promptField(page)).toHaveValue(/buy milk/);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('mousepad-add-milk');
});

test("two files take the document's name, not a copy's, and it can be renamed", async ({ page }) => {
  await page.goto('./');
  await drop(page, fileOf('todo (1).txt', 'tea\nmilk\n'), fileOf('todo.txt.bak', 'tea\n'));
  await expect(page.getByText('Took todo.txt.bak as before the edit')).toBeVisible();
  await promptField(page).fill('Add "milk" to Documents/todo.txt and save.');
  await page.getByRole('tab', { name: 'Files' }).click();
  await button(page, `Rename ${TODO}`).click();
  await page.getByLabel('Its path in the agent’s home').fill('Desktop/list.txt');
  await button(page, 'Rename').click();
  await expect(promptField(page)).toHaveValue('Add "milk" to Desktop/list.txt and save.');
  const home = folderOf({ 'Desktop/list.txt': 'tea\nmilk\n' });
  expect((await bundleFrom(page)).verify('todo-txt', home).verdict).toBe('pass');
});

test('two folders or zips are two states under any names', async ({ page }) => {
  const [before, after] = ['tea\n', 'tea\nmilk\n'].map((text) =>
    new TextEncoder().encode(text),
  ) as Uint8Array[];
  const drops = [
    [folderOf({ [TODO]: before! }, 'before'), folderOf({ [TODO]: after! }, 'edited')],
    [folderOf({ [`before/${TODO}`]: before!, [`edited/${TODO}`]: after! })],
    [zipOf('before.zip', { [`before/${TODO}`]: before! }), zipOf('after.zip', { [`after/${TODO}`]: after! })],
    [zipOf('after.zip', { [TODO]: after! }), zipOf('before.zip', { [TODO]: before! })],
  ];
  await page.goto('./');
  for (const paths of drops) {
    await drop(page, ...paths);
    await expect(page.locator('[data-card]').first()).toContainText('is the line “milk”');
    await expect(
      page.getByRole('region', { name: 'What ships' }).getByTitle(TODO, { exact: true }),
    ).toBeVisible();
    await goToStart(page);
  }
});

test('a folder of captures takes its zips too, and every task gets a name of its own', async ({ page }) => {
  const states = (prefix: string) => ({
    [`${prefix}seed/${TODO}`]: new TextEncoder().encode('tea\n'),
    [`${prefix}end/${TODO}`]: new TextEncoder().encode('tea\nmilk\n'),
    [`${prefix}case.json`]: new TextEncoder().encode('{"prompt": "Add milk."}'),
  });
  const zip = readFileSync(zipOf('any.zip', states('')));
  await page.goto('./');
  await drop(
    page,
    folderOf({ ...states('молоко/'), 'чай.zip': zip, 'milk.zip': zip, 'cut.zip': zip.subarray(0, 40) }),
  );
  await expect(page.getByRole('alert')).toContainText('cut.zip is not a zip');
  await expectWorkbench(page);
  await button(page, 'New').click();
  await page.getByRole('menuitem', { name: 'Another task on this capture' }).click();
  await expect(nameField(page)).toHaveValue(/^task-\w{4}-v2$/);
  await button(page, 'All tasks').click();
  await page.getByRole('row', { name: /^milk/ }).getByRole('button', { name: 'Duplicate' }).click();
  await expect(page.getByRole('dialog')).toContainText('5 proved');
  const { paths } = await bundleFrom(page, 'Download dataset');
  expect(paths.filter((path) => path.startsWith('verifiers/'))).toHaveLength(5);
});

test('a capture that is too large to draft is refused, with the file and the limit', async ({ page }) => {
  await page.goto('./');
  await drop(page, folderOf({ 'seed/Documents/a.txt': 'a\n', 'end/Documents/a.txt': '\n'.repeat(3e6) }));
  await expect(page.getByText(/a\.txt is too large to draft a task from.*8,000,000 nodes/)).toBeVisible();
});
