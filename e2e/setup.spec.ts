import { copyFileSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { basename, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { COMMAND } from '../src/app/forms/codecs';
import { bundleFrom, checksmith, commandBundle, expectSameBytes, unzipped } from './support/bundles';
import { corpusCase, downloaded, drop, folderOf, openFolder } from './support/captures';
import { button, dropTask, expectAccessible, expectSaved, field, nameField, section } from './support/shell';
import { originOf, shutDown } from './support/site';
import { expect, test } from './support/test';

const MILK = corpusCase('mousepad-add-milk');
const KEY = 'sk-only-in-memory';

test('application details and steps reach each harness’s bundle', async ({ page }) => {
  await openFolder(page, MILK);
  await nameField(page).fill('milk');
  const application = await section(page, 'Setup', 'Application');
  await expect(field(application, 'Debian package')).toHaveAttribute('placeholder', 'mousepad');
  await field(application, 'Launch command').fill(`mousepad --title 'To do'`);
  await button(page, 'Add a finish step').click();
  await page.getByRole('menuitem', { name: 'Press keys' }).click();
  await field(page, 'Keys').fill('ctrl+s Return');
  await expectAccessible(page);

  for (const [target, file] of [
    ['harbor', /^task\.toml$/],
    ['osworld', /examples\//],
  ] as const) {
    await field(page, 'Harness').selectOption(target);
    const bundle = await bundleFrom(page);
    expect(bundle.paths).toContainEqual(expect.stringMatching(file));
    expect(bundle.task()).toMatchObject({
      application: { launch: ['mousepad', '--title', 'To do'] },
      finish: [{ kind: 'keys', keys: ['ctrl+s', 'Return'] }],
    });
    expectSameBytes(
      bundle.zip,
      commandBundle(MILK, '--task', join(bundle.folder, 'task.json'), '--target', target),
    );
  }
});

test('a reader is unproved, and blocks the export, until the page’s command has recorded its answers', async ({
  page,
}) => {
  const file = 'Documents/list.bin';
  const capture = folderOf({ [`seed/${file}`]: '\0tea\n', [`end/${file}`]: '\0tea\nmilk\n' });
  await openFolder(page, capture);
  await dropTask(page, {
    name: 'read',
    prompt: 'Add milk and save.',
    checks: [{ id: 'milk', kind: 'lines_present', file, reader: 'reader', lines: ['milk'] }],
  });
  const readers = await section(page, 'Setup', 'Readers');
  await button(readers, 'Add a reader').click();
  await field(readers, 'Command').fill(`sh -c 'tail -c +2 "$1" | sed "s/^/REA /"' sh {file}`);
  await field(readers, 'Id').fill('tail');
  await expect(readers.getByText('unproved', { exact: true })).toBeVisible();
  await expect(button(page, 'Download bundle')).toBeDisabled();

  const folder = folderOf({});
  for (const name of ['Save the capture', 'Save the task']) {
    const saved = await downloaded(page, () => button(readers, name).click());
    copyFileSync(saved, join(folder, basename(saved)));
  }
  const [, ...args] = COMMAND.parse(await readers.getByText(/^checksmith readers/).innerText());
  checksmith(args, folder);
  await drop(page, join(folder, 'reader-answers.json'));
  await expect(readers.getByText('recorded', { exact: true })).toBeVisible();
  const bundle = await bundleFrom(page);
  expect(['end', 'seed'].map((state) => bundle.verify('read', join(capture, state)).verdict)).toEqual([
    'pass',
    'fail',
  ]);
});

/** Says yes when the screenshot in question is the passing example. */
function startJudge(keys: (string | undefined)[]): Promise<Server> {
  const server = createServer(async (request, response) => {
    response.setHeader('access-control-allow-origin', '*');
    response.setHeader('access-control-allow-headers', 'authorization, content-type');
    if (request.method === 'OPTIONS') return void response.end();
    keys.push(request.headers.authorization);
    const [, passing, shown] = (await text(request)).match(/data:image[^"]+/g)!;
    const content = JSON.stringify({ verdict: shown === passing, reason: 'I looked.' });
    response.end(JSON.stringify({ choices: [{ message: { content } }] }));
  });
  return new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(server)));
}

test('screen questions are tried on the author’s endpoint, and the key is kept nowhere', async ({
  page,
  context,
  allowedOrigins,
}) => {
  const keys: (string | undefined)[] = [];
  const judge = await startJudge(keys);
  allowedOrigins.push(originOf(judge));
  const pictures = Object.fromEntries(
    ['seed.png', 'end.png'].map((name) => [name, readFileSync(join(MILK, name))]),
  );
  await openFolder(
    page,
    folderOf({ 'seed/Documents/a.txt': 'a\n', 'end/Documents/a.txt': 'a\n', ...pictures }),
  );
  await dropTask(page, {
    name: 'shown',
    prompt: 'In Mousepad, show the list.',
    checks: [{ id: 'shown', kind: 'screen_judge', question: 'Is the list shown?' }],
  });
  const judges = await section(page, 'Setup', 'Screen judges');
  await field(judges, 'Endpoint').fill(originOf(judge));
  await field(judges, 'API key').fill(KEY);
  await button(judges, 'Try the questions').click();
  await expect(judges.getByText('Seed: no')).toBeVisible();
  await expect(judges.getByText('End: yes')).toBeVisible();
  shutDown(judge);
  expect(keys).toEqual(Array(4).fill(`Bearer ${KEY}`));

  await expectSaved(page);
  const project = unzipped(await downloaded(page, () => button(page, 'Save project').click()));
  for (const zip of [project, await bundleFrom(page)]) {
    expect(zip.paths.filter((path) => zip.text(path).includes(KEY))).toEqual([]);
  }
  await page.reload();
  await expect(field(await section(page, 'Setup', 'Screen judges'), 'API key')).toHaveValue('');
  expect(JSON.stringify(await context.storageState())).not.toContain(KEY);
});
