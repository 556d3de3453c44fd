// The files in fixtures/released were written by the page of version 0.1.0, and are never made again.
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleFrom } from './support/bundles';
import { downloaded, drop, ROOT } from './support/captures';
import { attemptRow, button, field, nameField, promptField } from './support/shell';
import { expect, test } from './support/test';

const RELEASED = join(ROOT, 'fixtures/released');
const TASK = JSON.parse(readFileSync(join(RELEASED, 'task.json'), 'utf8'));

async function expectWhole(page: Page): Promise<void> {
  await expect(nameField(page)).toHaveValue(TASK.name);
  await expect(promptField(page)).toHaveValue(TASK.prompt);
  for (const name of ['right-later', 'wrong-tea']) await expect(attemptRow(page, name)).toBeVisible();
  await expect(page.getByLabel('Ship Templates/letter.txt')).toBeChecked();
  await expect(page.getByLabel('Ship Documents/diary.txt')).not.toBeChecked();
  const bundle = await bundleFrom(page);
  const path = bundle.paths.find((it) => /^(milk-price\/task|task-files\/milk-price)\.json$/.test(it));
  const { checks, finish, metadata } = bundle.task(path);
  expect([checks.map(({ id }) => id), finish, metadata]).toEqual([
    ['change-item-milk', 'rest-unchanged'],
    TASK.finish,
    TASK.metadata,
  ]);
  expect(bundle.paths.join()).toContain('verifiers/milk-price-dear-tea.mjs');
}

test('work that the released page left in the browser opens whole', async ({ page }) => {
  // Any file of the site will do to reach its storage before the page first runs.
  await page.goto('./task.schema.json');
  await page.evaluate(
    async (text) => {
      const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
      const { version, rows } = JSON.parse(text, (_, it) =>
        it?.blob === undefined ? it : new Blob([bytesOf(it.blob)]),
      );
      const opening = indexedDB.open('checksmith', version);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore('work');
        for (const [key, value] of Object.entries(rows)) store.put(value, key);
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    },
    readFileSync(join(RELEASED, 'storage.json'), 'utf8'),
  );
  await page.goto('./');
  await page.getByRole('region', { name: 'Recent work' }).getByRole('button', { name: /^shop/ }).click();
  await expect(field(page, 'Harness')).toHaveValue('harbor');
  await expectWhole(page);
});

test('a project file of the released page opens whole, and is then saved with its harness', async ({
  page,
}) => {
  await page.goto('./');
  await drop(page, join(RELEASED, 'project.checksmith'));
  await expectWhole(page);
  await expect(page.getByText('No installable release of agent-env')).toBeVisible();
  await field(page, 'Harness').selectOption('osworld');
  const saved = await downloaded(page, () => button(page, 'Save project').click());
  await field(page, 'Harness').selectOption('harbor');
  await drop(page, saved);
  await expect(field(page, 'Harness')).toHaveValue('osworld');
});
