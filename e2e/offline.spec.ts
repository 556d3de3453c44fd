import type { Page } from '@playwright/test';
import { appendFileSync, cpSync, readFileSync } from 'node:fs';
import type { Server } from 'node:http';
import { join } from 'node:path';
import { SAMPLES } from '../src/app/start/samples';
import { serveFolder } from '../src/cli/static-server';
import { bundleFrom } from './support/bundles';
import { corpusCase, downloaded, folderOf, openFolder, ROOT } from './support/captures';
import { button, goToStart, nameField } from './support/shell';
import { originOf, shutDown, SITE } from './support/site';
import { expect, test as base } from './support/test';

/** A copy of the site on a server of its own, which a test may change or shut down. */
const test = base.extend<{ host: { folder: string; server: Server } }>({
  host: async ({ allowedOrigins }, use) => {
    const folder = folderOf({}, 'site');
    cpSync(SITE, folder, { recursive: true });
    const server = await serveFolder(folder, 0);
    allowedOrigins.push(originOf(server));
    await use({ folder, server });
    shutDown(server);
  },
});

test.use({ serviceWorkers: 'allow' });

async function visit(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
}

test('after one visit, every sample becomes a working bundle with the server gone', async ({
  page,
  host,
}) => {
  await visit(page, originOf(host.server));
  shutDown(host.server);
  await page.reload();
  for (const { name, title, under = 'corpus' } of SAMPLES) {
    await page.getByRole('button', { name: title }).first().click();
    await nameField(page).fill(name);
    const bundle = await bundleFrom(page);
    expect(bundle.verify(name, join(ROOT, 'fixtures', under, name, 'end')).verdict).toBe('pass');
    await goToStart(page);
  }
});

test('an update waits for consent, and the work outlives it', async ({ page, host }) => {
  await visit(page, originOf(host.server));
  await page.getByRole('button', { name: SAMPLES[0]!.title }).click();
  await nameField(page).fill('before-update');
  await page.evaluate(() => Object.assign(window, { isFirstLoad: true }));
  appendFileSync(join(host.folder, 'service-worker.js'), '// another build\n');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(page.getByText('A new version of Checksmith is ready.')).toBeVisible();
  expect(await page.evaluate(() => 'isFirstLoad' in window)).toBe(true);
  await Promise.all([page.waitForEvent('load'), button(page, 'Update and reload').click()]);
  await expect(nameField(page)).toHaveValue('before-update');
});

test('installs from a sub-path', async ({ page, context, baseURL }) => {
  await visit(page, './');
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(baseURL);
  const { installabilityErrors } = await (
    await context.newCDPSession(page)
  ).send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});

test('opens the project file that the installed app is launched with', async ({ page }) => {
  await openFolder(page, corpusCase('mousepad-add-milk'));
  await nameField(page).fill('launched');
  const file = await downloaded(page, () => button(page, 'Save project').click());
  await goToStart(page);
  await page.addInitScript(
    (bytes) => {
      const files = [{ getFile: async () => new File([new Uint8Array(bytes)], 'work.checksmith') }];
      const value = { setConsumer: (consume: (launch: object) => void) => consume({ files }) };
      Object.defineProperty(window, 'launchQueue', { value });
    },
    [...readFileSync(file)],
  );
  await page.goto('./?launched');
  await expect(nameField(page)).toHaveValue('launched');
  await nameField(page).fill('edited');
  await page.reload();
  expect((await bundleFrom(page)).task().name).toBe('edited');
});

base('neither the page nor the engine can reach another origin', async ({ browser, baseURL }) => {
  const other = await serveFolder(SITE, 0);
  let requests = 0;
  other.on('request', () => requests++);
  // A context of its own, since the usual one fails a test that breaches the policy.
  const page = await browser.newPage({ baseURL });
  await openFolder(page, corpusCase('mousepad-add-milk'));
  const reach = (url: string) =>
    fetch(url, { mode: 'no-cors' }).then(
      () => 'reached',
      () => 'blocked',
    );
  expect(await page.evaluate(reach, originOf(other))).toBe('blocked');
  expect(await page.workers()[0]!.evaluate(reach, originOf(other))).toBe('blocked');
  expect(requests).toBe(0);
  await page.close();
  shutDown(other);
});
