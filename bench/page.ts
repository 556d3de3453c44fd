import { chromium, type Browser, type Page } from '@playwright/test';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { findChromium } from '../e2e/support/browsers';
import { corpusCase, drop, ROOT } from '../e2e/support/captures';
import { originOf, shutDown, SITE } from '../e2e/support/site';
import { serveFolder } from '../src/cli/static-server';
import type { Figure } from './figure';
import { median } from './processes';

type Visit = <Result>(measure: (page: Page) => Promise<Result>) => Promise<Result>;

const RECORDS = 100_000;
const KEYSTROKES = 20;
const CARD_RESULT = '[data-card] .badge';
const LONGEST_WAIT_MS = 300_000;

/** Each visit is a first one: a new profile, with nothing cached and no worker running. */
function visits(browser: Browser, url: string): Visit {
  return async (measure) => {
    const page = await browser.newPage({ baseURL: url, viewport: { width: 1440, height: 900 } });
    page.setDefaultTimeout(LONGEST_WAIT_MS);
    // tsx wraps named functions in this, and functions sent to the page take the wrapping along.
    await page.addInitScript('window.__name = (named) => named');
    try {
      return await measure(page);
    } finally {
      await page.close();
    }
  };
}

/** The scripts that the page itself names. The rest are fetched once the first screen is painted. */
async function firstScreenKilobytes(page: Page): Promise<number> {
  const html = await (await page.request.get('./')).text();
  const scripts = [...html.matchAll(/"(\.\/[^"]+\.js)"/g)].map(async ([, path]) =>
    (await page.request.get(path!)).body(),
  );
  return (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
}

/** By the page's own clock: from the event until an element that matches is in the document and painted. */
async function timeFrom(
  page: Page,
  event: string,
  selector: string,
  text: string,
  act: () => Promise<void>,
): Promise<number> {
  const timer = await page.evaluateHandle(
    ({ event, selector, text }) => ({
      elapsed: new Promise<number>((resolve) => {
        function watch({ timeStamp }: Event): void {
          const observer = new MutationObserver(() => {
            if (![...document.querySelectorAll(selector)].some((it) => it.textContent.includes(text))) return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
          });
          observer.observe(document.body, { subtree: true, childList: true, characterData: true });
        }
        addEventListener(event, watch, { capture: true, once: true });
      }),
    }),
    { event, selector, text },
  );
  await act();
  await page.locator(selector, { hasText: text }).first().waitFor();
  return timer.evaluate(({ elapsed }) => elapsed);
}

async function draftTime(page: Page, capture: string): Promise<number> {
  await page.goto('./', { waitUntil: 'networkidle' });
  return timeFrom(page, 'drop', CARD_RESULT, 'End', () => drop(page, capture));
}

/** Each keystroke breaks or mends the first check's value, so each flips its result on the end. */
async function keystrokeTimes(page: Page): Promise<number[]> {
  await draftTime(page, corpusCase('mousepad-add-milk'));
  const card = page.locator('[data-card]').first();
  await card.getByRole('button').first().click();
  await card.getByRole('textbox').first().press('End');
  const times: number[] = [];
  while (times.length < KEYSTROKES) {
    const [key, result] = times.length % 2 === 0 ? ['x', 'End fails'] : ['Backspace', 'End passes'];
    const badges = `[data-card="${await card.getAttribute('data-card')}"] .badge`;
    times.push(await timeFrom(page, 'keydown', badges, result, () => page.keyboard.press(key)));
  }
  return times;
}

function writeLargePair(folder: string): void {
  for (const state of ['seed', 'end']) {
    const records = Array.from({ length: RECORDS }, (_, i) => {
      const amount = state === 'end' && i === RECORDS / 2 ? '24.10' : (i % 9973) / 100;
      return `  <entry id="e${i}" payee="Shop number ${i % 977}" amount="${amount}"><memo>Receipt ${i} of the year</memo></entry>\n`;
    });
    mkdirSync(join(folder, state, 'Documents'), { recursive: true });
    writeFileSync(join(folder, state, 'Documents', 'ledger.xml'), `<ledger>\n${records.join('')}</ledger>\n`);
  }
}

/** The browser reports only tasks of 50 ms or more, so 0 means that there was none. */
async function largePair(page: Page): Promise<{ drafted: number; longestTask: number }> {
  const folder = mkdtempSync(join(tmpdir(), 'checksmith-bench-'));
  try {
    writeLargePair(folder);
    await page.goto('./', { waitUntil: 'networkidle' });
    const tasks = await page.evaluateHandle(() => {
      const durations = [0];
      new PerformanceObserver((list) =>
        durations.push(...list.getEntries().map((it) => it.duration)),
      ).observe({ type: 'longtask' });
      return durations;
    });
    const drafted = await timeFrom(page, 'drop', CARD_RESULT, 'End', () => drop(page, folder));
    await page.locator('#proof-state .badge').waitFor();
    return { drafted, longestTask: Math.max(...(await tasks.jsonValue())) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Measures the built site in Chromium. */
export async function measurePage(): Promise<Figure[]> {
  const server = await serveFolder(SITE, 0);
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const visit = visits(browser, originOf(server));
    const script = await visit(firstScreenKilobytes);
    const drafts: number[] = [];
    for (const entry of readdirSync(join(ROOT, 'fixtures', 'corpus'), { withFileTypes: true })) {
      if (entry.isDirectory()) drafts.push(await visit((page) => draftTime(page, corpusCase(entry.name))));
    }
    const keystrokes = await visit(keystrokeTimes);
    const { drafted, longestTask } = await visit(largePair);
    return [
      { work: 'Script for the first screen, gzipped', value: script, unit: 'KB', bar: 120 },
      {
        work: 'From drop to drafted checks, median corpus case',
        value: median(drafts),
        unit: 'ms',
        bar: 1000,
      },
      { work: 'From drop to drafted checks, slowest corpus case', value: Math.max(...drafts), unit: 'ms' },
      { work: 'From keystroke to result, median', value: median(keystrokes), unit: 'ms', bar: 50 },
      { work: 'From drop to drafted checks, 10 MB XML pair', value: drafted, unit: 'ms' },
      { work: 'Longest main-thread task while that pair loads', value: longestTask, unit: 'ms', bar: 100 },
    ];
  } finally {
    await browser.close();
    shutDown(server);
  }
}
