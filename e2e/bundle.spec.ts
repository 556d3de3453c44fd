import { join } from 'node:path';
import { bundleFrom, commandBundle, expectSameBytes } from './support/bundles';
import { corpusCase, openFolder } from './support/captures';
import { button, field, nameField, promptField } from './support/shell';
import { expect, test } from './support/test';

const CASES = {
  text: { name: 'mousepad-add-milk', control: 'Line 1' },
  'zipped XML': { name: 'calc-ods-change-amount', control: 'Value' },
  'SQLite with a -wal': { name: 'sqlitebrowser-wal-update-insert', control: 'Table' },
};

for (const [format, { name, control }] of Object.entries(CASES)) {
  test(`${format}: an edited task's bundle grades a real home, and equals the command's`, async ({
    page,
  }) => {
    const capture = corpusCase(name);
    await openFolder(page, capture);
    await nameField(page).fill('edited');
    const card = page.locator('[data-card]').first();
    await card.getByRole('button').first().click();
    const drafted = await field(card, control).inputValue();
    await field(card, control).fill(`${drafted}9`);
    await expect(card.getByText(/^\s*End (fails|undecided)/)).toBeVisible();
    await expect(button(page, 'Download bundle')).toBeDisabled();
    await field(card, control).fill(drafted);
    await card.getByText('More options').click();
    await field(card, 'Id').fill('my-check');

    const bundle = await bundleFrom(page);
    const passed = bundle.verify('edited', join(capture, 'end'));
    expect(passed).toMatchObject({ verdict: 'pass', score: 1, exit: 0 });
    expect(passed.checks[0]).toMatchObject({ id: 'my-check', passed: true });
    expect(bundle.verify('edited', join(capture, 'seed'))).toMatchObject({
      verdict: 'fail',
      score: 0,
      exit: 1,
    });
    expect(bundle.verify('edited', join(capture, 'missing'))).toMatchObject({
      verdict: 'error',
      score: null,
      exit: 2,
    });
    expectSameBytes(bundle.zip, commandBundle(capture, '--task', join(bundle.folder, 'task.json')));
  });
}

test('an unedited task is the one that the command recommends, even when downloaded at once', async ({
  page,
}) => {
  const capture = corpusCase('homebank-add-expense');
  const prompt =
    'In HomeBank, add a 37.45 expense at "Foxglove Books" on 18 December 2026 </script> `x`, and save.';
  await openFolder(page, capture);
  await nameField(page).fill('books');
  await promptField(page).fill(prompt);
  expectSameBytes(
    (await bundleFrom(page)).zip,
    commandBundle(capture, '--name', 'books', '--prompt', prompt),
  );
});
