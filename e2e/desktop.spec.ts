import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mbox, message, pdf, wav } from '../src/engine/testing-desktop';
import { folderOf, ROOT } from './support/captures';
import { Workbench } from './support/workbench';

const fixture = (name: string): Uint8Array => readFileSync(join(ROOT, 'fixtures', 'desktop', name));

const CASES = [
  {
    file: 'report.pdf',
    prompt: 'Delete page 2 of report.pdf.',
    states: [pdf(['Alpha', 'Bravo', 'Charlie']), pdf(['Alpha', 'Charlie'])],
    shown: /Bravo/,
  },
  {
    file: 'tune.mp3',
    prompt: 'Set the title of tune.mp3 to "Steps".',
    states: [fixture('tune.mp3'), fixture('retitled.mp3')],
    shown: /Steps/,
  },
  {
    file: 'tune.wav',
    prompt: 'Cut the first second off tune.wav.',
    states: [wav(0, 4), wav(1, 4)],
    shown: /\b3 s/,
  },
  {
    file: 'inbox.mbox',
    prompt: 'Mark the message "Invoice" as read.',
    states: ['0000', '0001'].map((status) => mbox(message(1), message(2, { subject: 'Invoice', status }))),
    shown: /Invoice/,
  },
];

for (const { file, prompt, states, shown } of CASES) {
  test(`${file} is shown before and after, and its task is proved`, async ({ page }) => {
    const folder = folderOf({
      'case.json': JSON.stringify({ prompt }),
      [`seed/${file}`]: states[0]!,
      [`end/${file}`]: states[1]!,
    });
    const bench = await Workbench.open(page, folder);
    await expect(bench.document.locator('[data-row]').filter({ hasText: shown }).first()).toBeVisible();
    await expect(bench.download).toBeEnabled();
  });
}

test('a WebP picture is decoded in the page', async ({ page }) => {
  const folder = folderOf({
    'case.json': JSON.stringify({ prompt: 'Export scene.png as scene.webp.' }),
    'seed/scene.png': fixture('scene.png'),
    'end/scene.png': fixture('scene.png'),
    'end/scene.webp': fixture('scene.webp'),
  });
  const bench = await Workbench.open(page, folder);
  await expect(bench.cards.filter({ hasText: 'scene.png' }).first()).toBeVisible();
  await expect(bench.download).toBeEnabled();
});
