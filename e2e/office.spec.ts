import { resolve } from 'node:path';
import { ROOT } from './support/captures';
import { expect, test } from './support/test';
import { Workbench } from './support/workbench';

test('an office edit is told, checked and edited in plain words', async ({ page }) => {
  const bench = await Workbench.open(
    page,
    resolve(ROOT, 'fixtures/recorded/batch-office/calc-xlsx-nut-allergy-rows'),
  );
  await expect(bench.change).toContainText('a yellow background');
  const card = bench.card('a yellow background');
  await expect(card).toContainText('End passes');
  await card.getByRole('button').first().click();
  await card.getByLabel('Value').first().fill('green');
  await expect(bench.card('a green background')).toContainText('End fails');
});
