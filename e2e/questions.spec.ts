import { join } from 'node:path';
import { bundleFrom } from './support/bundles';
import { folderOf, ROOT } from './support/captures';
import { button, expectAccessible, promptField } from './support/shell';
import { expect, test } from './support/test';
import { shopCapture, Workbench } from './support/workbench';

const TODO = 'Documents/todo.txt';
const START = 'call the bank\npost the card\n';
const PROMPT = 'In Mousepad, add the line "buy milk" to Documents/todo.txt and save.';

const milkCapture = (): string =>
  folderOf(
    {
      'case.json': JSON.stringify({ prompt: PROMPT }),
      [`seed/${TODO}`]: START,
      [`end/${TODO}`]: `${START}buy milk\n`,
    },
    'milk',
  );

test('an answer changes the checks, offers words for the prompt, and survives redrafting', async ({
  page,
}) => {
  const bench = await Workbench.open(page, milkCapture());
  const atTop = folderOf({ [TODO]: `buy milk\n${START}` });
  const question = bench.task.getByRole('group', { name: 'Must “buy milk” be the last line?' });
  await expect(question).toContainText(/accepts\s*“buy milk” as the first line/);
  await expect(bench.proof).toContainText('1 question about the prompt is open');
  await expectAccessible(page);
  expect((await bundleFrom(page)).verify('milk', atTop).verdict).toBe('pass');

  await question.getByRole('radio', { name: /^Yes/ }).click();
  await expect(bench.card(/comes last/)).toBeVisible();
  await promptField(page).fill(`Please do this. ${PROMPT}`);
  await bench.taskAction('Start over from the draft');
  const bundle = await bundleFrom(page);
  expect(Object.values(bundle.task().choices!)).toEqual(['last']);
  expect(bundle.verify('milk', atTop).verdict).toBe('fail');

  await button(question, 'Add to the prompt').click();
  await expect(promptField(page)).toHaveValue(/save\. Make “buy milk” the last line\.$/);
  expect((await bundleFrom(page)).verify('milk', atTop).verdict).toBe('fail');
});

test('the policy gives each rule with its basis and reason, and the stress test what each lets pass', async ({
  page,
}) => {
  const bench = await Workbench.open(page, shopCapture());
  await bench.task.getByText('What may differ, and why').click();
  const rule = bench.task
    .getByRole('region', { name: 'Policy' })
    .getByRole('listitem')
    .filter({ hasText: /^Modified/ });
  await expect(rule).toContainText(/stamps it as it saves\s+a hint/);

  await bench.freeValues('title Corner shop');
  await expect(bench.value('title Corner shop')).toHaveAttribute('data-free');
  await button(bench.proof, 'Run the stress test').click();
  await bench.proof.getByText(/passed under a rule/).click();
  await expect(bench.proof.getByRole('list', { name: 'Variations that a rule frees' })).toContainText(
    /Title in shop.json may differ\s+From your choice/,
  );
  await bench.value('price 3.5').click();
  await expect(bench.document).toContainText('Check 1 still holds this value');
});

test('a lesson says what it freed', async ({ page }) => {
  const bench = await Workbench.open(
    page,
    folderOf({
      'case.json': JSON.stringify({ prompt: 'Set the price to 2.' }),
      'seed/Documents/a.json': '{"price": 1, "drawer": "a"}',
      'end/Documents/a.json': '{"price": 2, "drawer": "a"}',
      'right-1/Documents/a.json': '{"price": 2, "drawer": "b"}',
    }),
  );
  await expect(bench.proof.getByRole('list', { name: 'What the attempts taught' })).toContainText(
    /right-1.*drawer/,
  );
  await expect(bench.attempt('right-1')).toContainText('pass');
});

test('a named edit is told as one sentence, and the document shows it', async ({ page }) => {
  const bench = await Workbench.open(page, join(ROOT, 'fixtures', 'samples', 'low-stock'));
  const edit = bench.change.getByRole('listitem').filter({ hasText: 'a red background' });
  await bench.cards.first().getByRole('switch').click();
  await button(edit, 'Check it').click();
  await expect(edit).toContainText('Checked');
  await expect(bench.value('9').first()).toHaveCSS('background-color', 'rgb(255, 0, 0)');
});
