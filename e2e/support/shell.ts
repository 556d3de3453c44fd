import AxeBuilder from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';
import { zipSync } from 'fflate';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { drop, folderOf } from './captures';

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole('button', { name, exact: true });
}

export function field(within: Page | Locator, label: string): Locator {
  return within.getByLabel(label, { exact: true });
}

export function nameField(page: Page): Locator {
  return page.getByRole('textbox', { name: 'Name', exact: true });
}

export function promptField(page: Page): Locator {
  return page.getByRole('textbox', { name: 'Prompt', exact: true });
}

export function attemptRow(page: Page, name: string): Locator {
  return page.getByRole('region', { name: 'Proof' }).getByRole('row').filter({ hasText: name });
}

/** Opens a tab of the Task panel, and gives one of its sections. */
export async function section(page: Page, tab: 'Setup' | 'Suite', title: string): Promise<Locator> {
  await page.getByRole('tab', { name: tab }).click();
  return page.getByRole('region', { name: title, exact: true });
}

export async function choose(page: Page, opener: string, ...paths: string[]): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, opener).click()]);
  await chooser.setFiles(paths);
}

export async function expectSaved(page: Page): Promise<void> {
  await expect(page.locator('[data-save-status]')).toHaveAttribute('data-save-status', 'saved');
}

export async function goToStart(page: Page): Promise<void> {
  await button(page, 'Checksmith').click();
  await expect(button(page, 'Open a folder')).toBeVisible();
}

export async function dropTask(page: Page, task: { name: string } & Record<string, unknown>): Promise<void> {
  await drop(page, fileOf('task.json', JSON.stringify(task)));
  await expect(nameField(page)).toHaveValue(task.name);
}

export function fileOf(name: string, content: string | Uint8Array): string {
  return join(folderOf({ [name]: content }), name);
}

export function filesUnder(folder: string, prefix = ''): Record<string, Uint8Array> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(
    paths
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [prefix + path, readFileSync(join(folder, path))]),
  );
}

export function zipOf(name: string, files: Record<string, Uint8Array>): string {
  return fileOf(name, zipSync(files));
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}
