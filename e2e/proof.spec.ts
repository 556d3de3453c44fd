import { unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { downloaded, folderOf } from './support/captures';
import { button, dropTask } from './support/shell';
import { expect, test } from './support/test';
import { MILK_CHECK, SHOP, shop, shopCapture, Workbench } from './support/workbench';

test('a refusal stands beside its check, and blocks the download until it is mended', async ({ page }) => {
  const bench = await Workbench.open(page, shopCapture());
  await bench.importChecks([{ ...MILK_CHECK, value: 9 }]);
  await expect(bench.cards.first()).toContainText(/fails on the end/i);
  await expect(bench.download).toBeDisabled();

  await bench.proof.getByRole('button', { name: 'Go to the check' }).first().click();
  await bench.cards.first().getByRole('textbox', { name: 'Value' }).fill('3.5');
  await expect(bench.proof).toContainText('Ready to export');
  await expect(bench.download).toBeEnabled();
});

test('a warning stands beside its check, and blocks nothing', async ({ page }) => {
  const bench = await Workbench.open(page, shopCapture());
  await bench.importChecks([MILK_CHECK, { kind: 'file_present', file: SHOP }]);
  await expect(bench.card(/exists/)).toContainText(/already passes on the seed/i);
  await expect(bench.download).toBeEnabled();
});

test('a dropped attempt joins the grid, and one that disagrees can be set aside', async ({ page }) => {
  const bench = await Workbench.open(page, shopCapture());
  await bench.importChecks([MILK_CHECK]);
  const zone = (await bench.proof.getByRole('button', { name: 'Add a wrong attempt' }).boundingBox())!;
  const session = await page.context().newCDPSession(page);
  const data = {
    items: [],
    files: [folderOf({ [SHOP]: shop({ milk: 3.5, tea: 0 }) }, 'free-tea')],
    dragOperationsMask: 1,
  };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: zone.x + 20, y: zone.y + 10, data });
  }
  const row = bench.attempt('wrong-free-tea');
  await expect(row.getByRole('img', { name: 'passes' })).toBeVisible();
  await expect(row.getByRole('img', { name: 'should not' })).toBeVisible();
  await expect(bench.download).toBeDisabled();

  await bench.proof.getByRole('button', { name: 'Set the attempt aside' }).click();
  await expect(bench.download).toBeEnabled();
  await bench.addCheck('Nothing else is changed');
  await row.getByRole('button').click();
  await expect(bench.proof.getByRole('group', { name: 'Why wrong-free-tea' })).toContainText('tea');
  await bench.proof.getByRole('button', { name: 'Show its document' }).click();
  await expect(bench.document.getByLabel('State shown')).toHaveValue('wrong-free-tea');
});

test('the stress test finds a weak task’s gaps, and its fixes close them', async ({ page }) => {
  const bench = await Workbench.open(page, shopCapture());
  await bench.importChecks([MILK_CHECK]);
  const section = bench.proof.getByRole('region', { name: 'Stress test' });
  await section.getByRole('button', { name: 'Run the stress test' }).click();
  await expect(section).toContainText('Wrong, yet passes.');
  await section.getByRole('button', { name: 'Apply the fix' }).first().click();
  await expect(section).toContainText('No surprises');
  expect((await bench.saved()).checks).toMatchObject([MILK_CHECK, { kind: 'rest_unchanged' }]);
});

test('what ships is listed with what was scrubbed, and a file with a secret is left out until it is allowed', async ({
  page,
}) => {
  const files = {
    '.config/geany/session.conf': '[files]\nrecent=/home/marta/Documents/shop.json\n',
    'Documents/deploy.txt': `ghp_${'aB3x9Q'.repeat(6)}\n`,
  };
  const inBoth = Object.entries(files).flatMap(([path, text]) =>
    ['seed', 'end'].map((state) => [`${state}/${path}`, text]),
  );
  const bench = await Workbench.open(page, shopCapture(Object.fromEntries(inBoth)));
  const section = bench.proof.getByRole('region', { name: 'What ships' });
  await expect(section.getByRole('listitem').filter({ hasText: 'session.conf' })).toContainText('scrubbed');
  await expect(section).toContainText('Documents/deploy.txt holds a secret (github), so it is left out');
  await expect(section.getByLabel('Ship Documents/deploy.txt')).toBeHidden();

  await section.getByText('Every file of the bundle').click();
  const listed = section.getByRole('list', { name: 'Files of the bundle' }).locator('[title]');
  await expect(listed.filter({ hasText: 'verifiers/shop.mjs' })).toBeVisible();
  const zip = unzipSync(readFileSync(await downloaded(page, () => bench.download.click())));
  await expect(listed).toHaveText(Object.keys(zip));
  expect(Object.keys(zip).join('\n')).not.toContain('deploy.txt');
  await section.getByRole('button', { name: 'It is not real: ship it' }).click();
  await expect(section.getByLabel('Ship Documents/deploy.txt')).toBeChecked();
});

test('an attempt can be set aside, relabelled and removed', async ({ page }) => {
  const attempts = { [`right-1/${SHOP}`]: shop({ milk: 3.5 }), [`right-dear/${SHOP}`]: shop({ milk: 9 }) };
  const bench = await Workbench.open(page, shopCapture(attempts));
  await bench.importChecks([MILK_CHECK]);
  await button(bench.proof, 'right-dear').click();
  await button(bench.proof, 'Label it wrong').click();
  await expect(bench.proof).toContainText('agrees with 2 attempts');

  await button(bench.proof, 'right-1').click();
  await bench.proof.getByRole('switch', { name: 'Set aside' }).click();
  await expect(bench.proof).toContainText('agrees with 1 attempt.');
  await expect(bench.proof).toContainText('1 of 1 graded as labelled');
  await button(bench.proof, 'Remove it').click();
  await expect(bench.attempt('right-1')).toBeHidden();
  const saved = unzipSync(readFileSync(await downloaded(page, () => button(page, 'Save project').click())));
  expect(Object.keys(saved).flatMap((path) => /(right|wrong)-\w+/.exec(path)?.[0] ?? [])).toEqual([
    'wrong-dear',
  ]);
  await button(page, 'Take it back').click();
  await expect(bench.attempt('right-1')).toBeVisible();
});

test('an attempt that no reader has read has no verdict', async ({ page }) => {
  const bench = await Workbench.open(page, shopCapture({ [`right-1/${SHOP}`]: shop({ milk: 3.5 }) }));
  await dropTask(page, {
    name: 'read',
    prompt: 'Set milk to 3.5.',
    readers: [{ id: 'cat', file: SHOP, argv: ['cat', '{file}'], output: 'json' }],
    checks: [{ ...MILK_CHECK, reader: 'cat' }],
  });
  await expect(bench.attempt('right-1').getByRole('img', { name: 'no verdict' })).toBeVisible();
  await expect(bench.attempt('right-1')).not.toContainText('fail');
});
