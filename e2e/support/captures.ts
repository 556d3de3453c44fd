import { expect, test, type Page } from '@playwright/test';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export function corpusCase(name: string): string {
  return join(ROOT, 'fixtures', 'corpus', name);
}

/** A new folder in the test's output, holding these files. */
export function folderOf(files: Record<string, string | Uint8Array>, name = 'capture'): string {
  const folder = join(mkdtempSync(test.info().outputPath('files-')), name);
  mkdirSync(folder);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Drags files and folders from the disk onto the page, as a file manager does. */
export async function drop(page: Page, ...paths: string[]): Promise<void> {
  await expect(page.locator('[data-takes-drops]')).toBeAttached();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: paths, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 500, y: 20, data });
  }
  await session.detach();
}

export async function expectWorkbench(page: Page): Promise<void> {
  await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toBeVisible();
}

/** Loads the page, drops a capture on it, and waits for the drafted task. */
export async function openFolder(page: Page, folder: string): Promise<void> {
  await page.goto('./');
  await drop(page, folder);
  await expectWorkbench(page);
}

/** Where the file lies that `action` makes the page download. */
export async function downloaded(page: Page, action: () => Promise<unknown>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  const path = join(folderOf({}, 'downloads'), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}
