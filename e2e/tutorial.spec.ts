import { join } from 'node:path';
import { bundleFrom } from './support/bundles';
import { corpusCase } from './support/captures';
import { expect, test } from './support/test';
import { Workbench } from './support/workbench';

const NAME = 'calc-xlsx-add-row';

// With CHECKSMITH_SCREENSHOT=docs/workbench.png, this also renews the picture in the docs.
test.use({
  viewport: { width: 1360, height: 880 },
  deviceScaleFactor: process.env.CHECKSMITH_SCREENSHOT ? 1.5 : 1,
});

test('the tutorial works as written', async ({ page }) => {
  const bench = new Workbench(page);
  const stress = bench.proof.getByRole('region', { name: 'Stress test' });
  await page.goto('./');
  await page.getByRole('button', { name: 'Add a row to a sheet' }).click();
  await expect(bench.proof).toContainText('Ready to export');
  await expect(bench.change.getByRole('button', { name: 'Checked' }).first()).toBeVisible();
  const drafted = await bench.cards.count();

  await bench.value('Assam Gold').click();
  await expect(bench.card(/Assam Gold/)).toContainText('Guard');
  await bench.openForm(bench.card(/Assam Gold/));
  await bench
    .card(/Assam Gold/)
    .getByRole('textbox', { name: 'Value' })
    .fill('Assam Silver');
  await expect(bench.card(/Assam Silver/)).toContainText('Fails on the end');
  await expect(bench.download).toBeDisabled();
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(bench.cards).toHaveCount(drafted);

  await bench
    .card(/Nothing else in the documents is changed/)
    .getByRole('switch')
    .click();
  await expect(bench.attempt('wrong-collateral')).toContainText('pass');
  await expect(bench.download).toBeDisabled();
  await stress.getByRole('button', { name: 'Run the stress test' }).click();
  await stress.getByRole('button', { name: 'Apply the fix' }).first().click();
  await expect(stress).toContainText('No surprises');
  await expect(bench.download).toBeEnabled();
  if (process.env.CHECKSMITH_SCREENSHOT) {
    await bench.change
      .getByRole('button', { name: /^Product/ })
      .first()
      .click();
    await bench.openForm(bench.cards.last());
    await page.screenshot({ path: process.env.CHECKSMITH_SCREENSHOT });
  }

  const bundle = await bundleFrom(page);
  expect(bundle.zip).toMatch(`${NAME}.zip`);
  expect(bundle.verify(NAME, join(corpusCase(NAME), 'right-1'))).toMatchObject({ verdict: 'pass', exit: 0 });
  expect(bundle.verify(NAME, join(corpusCase(NAME), 'wrong-value'))).toMatchObject({
    verdict: 'fail',
    exit: 1,
  });
});
