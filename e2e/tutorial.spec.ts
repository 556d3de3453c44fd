import { join } from 'node:path';
import { bundleFrom } from './support/bundles';
import { drop, ROOT } from './support/captures';
import { button } from './support/shell';
import { expect, test } from './support/test';
import { Workbench } from './support/workbench';

const RUNS = join(ROOT, 'fixtures', 'samples', 'low-stock-runs');

// With CHECKSMITH_SCREENSHOT=docs/workbench.png, this also renews the picture in the docs.
test.use({
  viewport: { width: 1360, height: 880 },
  deviceScaleFactor: process.env.CHECKSMITH_SCREENSHOT ? 1.5 : 1,
});

test('the tutorial works as written', async ({ page }) => {
  const bench = new Workbench(page);
  await page.goto('./');
  await page.getByRole('button', { name: 'Flag low stock' }).click();
  await expect(bench.proof).toContainText('Ready to export');
  await expect(bench.change.getByRole('listitem').filter({ hasText: 'a red background' })).toContainText(
    'Checked',
  );

  await bench.task.getByRole('radio', { name: 'No, the right cells will do' }).click();
  const shade = bench.task.getByRole('radio', { name: 'Yes, this shade' });
  await expect(shade).toBeVisible();
  if (process.env.CHECKSMITH_SCREENSHOT) {
    await button(bench.proof, 'Run the stress test').click();
    await expect(bench.proof).toContainText('No surprises');
    await page.mouse.move(0, 0);
    await page.screenshot({ path: process.env.CHECKSMITH_SCREENSHOT });
  }
  await shade.click();
  await expect(bench.cards.first()).toContainText('#ff0000');
  await expect(button(bench.task, 'Add to the prompt')).toBeVisible();

  const drafted = await bench.cards.count();
  await bench.value('P-210').click();
  await expect(bench.card(/P-210/)).toContainText('Guard');
  await bench.openForm(bench.card(/P-210/));
  await bench.card(/P-210/).getByRole('textbox', { name: 'Value' }).fill('P-999');
  await expect(bench.card(/P-999/)).toContainText('Fails on the end');
  await expect(bench.download).toBeDisabled();
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(bench.cards).toHaveCount(drafted);

  await button(bench.proof, 'Run the stress test').click();
  await expect(bench.proof).toContainText('No surprises');

  await drop(page, RUNS);
  const review = page.getByRole('dialog', { name: 'Review of runs' });
  await expect(review).toContainText('6 runs: 1 passed and 5 failed');
  await review.getByRole('button', { name: /run-2/ }).click();
  await button(review, 'This run is really right').click();
  await expect(review.getByRole('list', { name: 'Changes' })).toContainText(/Answer: .*No, any red/);
  await expect(review.getByRole('list', { name: 'Flipped verdicts' }).getByRole('listitem')).toHaveCount(1);
  await button(review, 'Accept').click();
  await expect(review).toContainText('2 passed');
  await button(review, 'Close').click();
  await expect(bench.attempt('right-run-2')).toContainText('pass');

  const bundle = await bundleFrom(page);
  expect(bundle.zip).toMatch('low-stock.zip');
  expect(bundle.verify('low-stock', join(RUNS, 'run-2'))).toMatchObject({ verdict: 'pass', exit: 0 });
  expect(bundle.verify('low-stock', join(RUNS, 'run-3'))).toMatchObject({ verdict: 'fail', exit: 1 });
});
