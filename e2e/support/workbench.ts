import { expect, type Locator, type Page } from '@playwright/test';
import { folderOf, openFolder } from './captures';

export const SHOP = 'Documents/shop.json';
export const SHOP_PROMPT = 'In Geany, set the price of milk in Documents/shop.json to 3.5 and save the file.';

export const MILK_CHECK = {
  id: 'milk',
  kind: 'value_equals',
  file: SHOP,
  pointer: '/items/[name=milk]/price',
  value: 3.5,
};

export function shop({ milk = 1.25, tea = 2, saved = '2026-01-05T10:00:00Z' } = {}): string {
  const items = [
    { id: 'a1', name: 'tea', price: tea },
    { id: 'b2', name: 'milk', price: milk },
  ];
  return `${JSON.stringify({ title: 'Corner shop', modified: saved, items }, null, 2)}\n`;
}

/** One price is edited, and the application stamps the file. */
export function shopCapture(more: Record<string, string> = {}): string {
  return folderOf(
    {
      'case.json': JSON.stringify({ application: 'Geany', prompt: SHOP_PROMPT }),
      [`seed/${SHOP}`]: shop(),
      [`end/${SHOP}`]: shop({ milk: 3.5, saved: '2026-01-05T10:07:31Z' }),
      ...more,
    },
    'shop',
  );
}

export class Workbench {
  readonly change: Locator;
  readonly document: Locator;
  readonly task: Locator;
  readonly proof: Locator;
  readonly cards: Locator;
  readonly download: Locator;

  constructor(readonly page: Page) {
    this.change = page.getByRole('region', { name: 'Change', exact: true });
    this.document = page.getByRole('region', { name: 'Document', exact: true });
    this.task = page.getByRole('region', { name: 'Task', exact: true });
    this.proof = page.getByRole('region', { name: 'Proof', exact: true });
    this.cards = page.locator('[data-card]');
    this.download = page.getByRole('button', { name: 'Download bundle' });
  }

  static async open(page: Page, folder: string): Promise<Workbench> {
    await openFolder(page, folder);
    const bench = new Workbench(page);
    await expect(bench.proof.getByRole('table')).toBeVisible();
    return bench;
  }

  card(text: string | RegExp): Locator {
    return this.cards.filter({ has: this.page.getByRole('button', { name: text }) });
  }

  async openForm(card: Locator): Promise<void> {
    await card.getByRole('button').first().click();
  }

  async tab(name: string): Promise<void> {
    await this.page.getByRole('tab', { name, exact: true }).click();
  }

  async choose(menu: Locator, item: string | RegExp): Promise<void> {
    await menu.click();
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  taskAction(item: string): Promise<void> {
    return this.choose(this.task.getByRole('button', { name: 'Task actions' }), item);
  }

  /** Gives the new card, whose form is open. */
  async addCheck(kind: string): Promise<Locator> {
    await this.choose(this.task.getByRole('button', { name: 'Add a check', exact: true }), kind);
    return this.cards.filter({ has: this.page.getByLabel('Kind').first() });
  }

  async importChecks(checks: object[], prompt = SHOP_PROMPT): Promise<void> {
    const folder = folderOf({ 'task.json': JSON.stringify({ name: 'imported', prompt, checks }) });
    const chooser = this.page.waitForEvent('filechooser');
    await this.taskAction('Import a task file');
    await (await chooser).setFiles(`${folder}/task.json`);
    await expect(this.page.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('imported');
  }

  /** The task as the page would save it. */
  async saved(): Promise<{ name: string; checks: Record<string, unknown>[]; [field: string]: unknown }> {
    const download = this.page.waitForEvent('download');
    await this.taskAction('Save the task file');
    return JSON.parse(Buffer.concat(await (await (await download).createReadStream()).toArray()).toString());
  }

  attempt(name: string): Locator {
    return this.proof.getByRole('row').filter({ has: this.page.getByRole('button', { name, exact: true }) });
  }

  value(name: string | RegExp): Locator {
    return this.document.getByRole('button', { name, exact: true });
  }

  /** Lets these values of the document differ, by clicking them. */
  async freeValues(...names: (string | RegExp)[]): Promise<void> {
    await this.openForm(this.card(/Nothing else/));
    await this.task.getByRole('button', { name: 'Click places in the document' }).click();
    for (const name of names) await this.value(name).last().click();
    await expect(this.document).toContainText('It may now differ');
  }

  async viewAs(mode: string): Promise<void> {
    await this.document.getByRole('radio', { name: mode }).click();
  }
}
