import { corpusCase, folderOf } from './support/captures';
import { promptField } from './support/shell';
import { expect, test } from './support/test';
import { SHOP, shop, shopCapture, Workbench } from './support/workbench';

test('an edit reads as a sentence, and noise is folded away until it is overruled', async ({ page }) => {
  const bench = await Workbench.open(page, shopCapture());
  const edit = bench.change.getByRole('listitem').filter({ hasText: /price of milk/i });
  await expect(edit.locator('del')).toHaveText('1.25');
  await expect(edit.locator('ins')).toHaveText('3.5');

  const stamp = bench.change.getByRole('listitem').filter({ hasText: /modified/i });
  await expect(stamp).toBeHidden();
  await bench.change.getByText('1 difference set aside as noise').click();
  await expect(stamp).toContainText('stamps it as it saves');
  await stamp.getByRole('button', { name: 'Check it' }).click();
  await expect(bench.card(/modified/i)).toBeVisible();

  await bench.choose(stamp.getByRole('button', { name: 'Checked' }), 'Treat it as noise');
  await expect(bench.card(/modified/i)).toBeHidden();
  await expect(bench.download).toBeEnabled();
});

test('treating one cell of a new row as noise leaves the others demanded', async ({ page }) => {
  const bench = await Workbench.open(page, corpusCase('calc-xlsx-add-row'));
  const price = bench.change.getByRole('listitem').filter({ hasText: '7.35' });
  await bench.choose(price.getByRole('button', { name: 'Checked' }), 'Treat it as noise');
  await expect(price.getByRole('button', { name: 'Check it' })).toBeVisible();
  await expect(bench.change.getByRole('button', { name: 'Checked' })).toHaveCount(3);
  await expect(bench.cards.first()).toContainText(/Lapsang Smoke.*Seed fails\s+End passes/s);
  await expect(bench.card(/recorded change|7\.35/)).toHaveCount(0);
  // This attempt is wrong in the price alone.
  await expect(bench.attempt('wrong-value')).toContainText('pass');
  await expect(bench.attempt('wrong-noop')).toContainText('fail');
});

test('a narrowed range leaves unchecked only the edits outside it', async ({ page }) => {
  const bench = await Workbench.open(page, corpusCase('calc-xlsx-add-row'));
  const cells = { file: 'Documents/tea-stock.xlsx', lens: 'workbook', pointer: '/sheets/[name=Stock]/cells' };
  const fields = [{ pointer: '/value', values: ['Lapsang Smoke', 'Leafwise', 18] }];
  await bench.importChecks(
    [{ kind: 'bulk', ...cells, range: 'A8:C8', fields }],
    await promptField(page).inputValue(),
  );
  await expect(bench.change.getByRole('button', { name: 'Checked' })).toHaveCount(3);
  await expect(bench.change.getByRole('listitem').filter({ hasText: '7.35' })).toContainText('Check it');
});

test('a deck opens at the slide that changed, though only its notes did', async ({ page }) => {
  const deck = (notes: string): string => {
    const slide = (text: string, more = ''): string =>
      `<draw:page><draw:frame><draw:text-box><text:p>${text}</text:p></draw:text-box></draw:frame>${more}</draw:page>`;
    const noted = `<presentation:notes><draw:frame presentation:class="notes"><draw:text-box><text:p>${notes}</text:p></draw:text-box></draw:frame></presentation:notes>`;
    const slides = Array.from({ length: 30 }, (_, index) =>
      slide(`Topic ${index + 1}`, index === 20 ? noted : ''),
    );
    const spaces = ['office', 'text', 'presentation'].map(
      (it) => `xmlns:${it}="urn:oasis:names:tc:opendocument:xmlns:${it}:1.0"`,
    );
    return `<office:document ${spaces.join(' ')} xmlns:draw="urn:oasis:names:tc:opendocument:xmlns:drawing:1.0" office:mimetype="application/vnd.oasis.opendocument.presentation"><office:body><office:presentation>${slides.join('')}</office:presentation></office:body></office:document>`;
  };
  const bench = await Workbench.open(
    page,
    folderOf({ 'seed/Documents/a.fodp': deck('Pause'), 'end/Documents/a.fodp': deck('Pause for questions') }),
  );
  await expect(bench.value('Topic 21')).toBeInViewport();
});

test('a reference is shown by the name of what it refers to', async ({ page }) => {
  const bench = await Workbench.open(page, corpusCase('homebank-add-expense'));
  await expect(bench.change.getByRole('tabpanel', { name: 'Edits' })).toContainText('Checking');
});

test('a text file shows as a line diff with the changed words marked', async ({ page }) => {
  const files = {
    'seed/Documents/a.txt': 'buy oat milk\ncall Ada\n',
    'end/Documents/a.txt': 'buy soy milk\ncall Ada\n',
  };
  const bench = await Workbench.open(page, folderOf(files));
  await expect(bench.document.locator('del')).toHaveText('oat');
  await expect(bench.document.locator('ins')).toHaveText('soy');
});

for (const [name, view, edited] of [
  ['calc-xlsx-add-row', 'Grid', 'Lapsang Smoke'],
  ['sqlitebrowser-wal-update-insert', 'Grid', /./],
  ['writer-odt-bold-phrase', 'Paragraphs', /./],
  ['impress-pptx-edit-bullet', 'Slides', /./],
  ['homebank-add-expense', 'Tree', 'Foxglove Books'],
] as const) {
  test(`${name} opens as ${view}, at its edit`, async ({ page }) => {
    const bench = await Workbench.open(page, corpusCase(name));
    const marked = bench.document
      .getByRole('group', { name: view })
      .locator('[data-mark]:not([data-mark=within])');
    await expect(marked.filter({ hasText: edited }).first()).toBeInViewport();
  });
}

test('a drawing shows before and after, without its scripts or outside images', async ({ page }) => {
  const svg = (fill: string): string =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><script>document.title='ran'</script>` +
    `<image href="http://pictures.invalid/a.png"/><rect id="box" width="40" height="20" fill="${fill}"/></svg>`;
  const bench = await Workbench.open(
    page,
    folderOf({ 'seed/Documents/a.svg': svg('#ff0000'), 'end/Documents/a.svg': svg('#0000ff') }),
  );
  await bench.viewAs('Picture');
  for (const [state, colour] of [
    ['seed', [255, 0, 0, 255]],
    ['end', [0, 0, 255, 255]],
  ] as const) {
    const pixel = await bench.document
      .getByAltText(`The picture in ${state}`)
      .evaluate(async (image: HTMLImageElement) => {
        await image.decode();
        const canvas = new OffscreenCanvas(40, 20).getContext('2d')!;
        canvas.drawImage(image, 0, 0);
        return [...canvas.getImageData(5, 5, 1, 1).data];
      });
    expect(pixel).toEqual(colour);
  }
  await expect(page).not.toHaveTitle('ran');
});

test('100,000 rows are drawn a window at a time, and can be scrolled and searched', async ({ page }) => {
  const table = (edited: number): string =>
    `item,count\n${Array.from({ length: 100_000 }, (_, row) => `part-${row},${row === 70_000 ? edited : 1}\n`).join('')}`;
  const bench = await Workbench.open(
    page,
    folderOf({ 'seed/Documents/parts.csv': table(1), 'end/Documents/parts.csv': table(42) }),
  );
  await expect(bench.value('42')).toBeInViewport();
  expect(await bench.document.locator('[data-row]').count()).toBeLessThan(100);

  await bench.document
    .getByRole('group', { name: 'Grid' })
    .evaluate((grid) => grid.scrollTo(0, grid.scrollHeight));
  await expect(bench.value('part-99999')).toBeInViewport();
  await bench.document.getByRole('searchbox').fill('part-12345');
  await expect(bench.document.locator('[data-row]')).toHaveCount(1);
  await expect(bench.value('part-12345')).toBeInViewport();
});

test('the screenshots stand side by side', async ({ page }) => {
  const bench = await Workbench.open(page, corpusCase('mousepad-add-milk'));
  await bench.tab('Screenshots');
  const [seed, end] = [
    page.getByAltText('The screen at the seed'),
    page.getByAltText('The screen at the end'),
  ];
  await expect(seed).not.toHaveJSProperty('naturalWidth', 0);
  await expect(end).not.toHaveJSProperty('naturalWidth', 0);
  expect((await seed.boundingBox())!.y).toBe((await end.boundingBox())!.y);
});

test('another checkpoint gives another draft', async ({ page }) => {
  const bench = await Workbench.open(page, shopCapture({ [`later/${SHOP}`]: shop({ tea: 7.75 }) }));
  await bench.change.getByLabel('End checkpoint').selectOption('later');
  await expect(bench.card(/7\.75/)).toBeVisible();
});

test('a corrected role and owned path change what is checked and shipped', async ({ page }) => {
  const bench = await Workbench.open(
    page,
    shopCapture({
      'seed/Documents/scratch.txt': 'one\n',
      'end/Documents/scratch.txt': 'one\nbanana\n',
      'seed/Templates/letter.txt': 'Dear\n',
      'end/Templates/letter.txt': 'Dear\n',
    }),
  );
  await expect(bench.card(/banana/).first()).toBeVisible();
  await bench.tab('Files');
  await bench.change.getByLabel('Role of Documents/scratch.txt').selectOption('By-product');
  await expect(bench.card(/banana/)).toHaveCount(0);

  await expect(bench.proof.getByLabel('Ship Templates/letter.txt')).toBeHidden();
  await bench.change.getByLabel('Another owned path').fill('../Templates');
  await page.keyboard.press('Enter');
  await expect(bench.change.getByRole('alert')).toContainText('inside the home');
  await bench.change.getByLabel('Another owned path').fill('Templates');
  await page.keyboard.press('Enter');
  await expect(bench.proof.getByLabel('Ship Templates/letter.txt')).toBeChecked();
});

test('a deleted row is drawn as removed', async ({ page }) => {
  const files = {
    'seed/Documents/a.csv': 'item,count\ntea,1\nrice,2\n',
    'end/Documents/a.csv': 'item,count\ntea,1\n',
  };
  const bench = await Workbench.open(page, folderOf(files));
  await bench.document.getByLabel('State shown').selectOption('seed');
  await expect(bench.value('rice')).toHaveAttribute('data-mark', 'removed');
});
