import { expect, test as base } from '@playwright/test';
import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findFirefox } from '../support/browsers';
import { commandBundle, expectSameBytes, unzipped } from '../support/bundles';
import { corpusCase, folderOf } from '../support/captures';
import { filesUnder, zipOf } from '../support/shell';
import { Desktop } from './desktop';

// No automation protocol can hand Firefox a folder, so these tests use its real pickers and a real drag.

const NAME = 'sqlitebrowser-wal-update-insert';
const CAPTURE = corpusCase(NAME);
/** A picker, and Firefox's question about a folder, ignore keys for a moment after they appear. */
const DIALOG_MS = 2500;

/** Places on the screen, which Firefox fills. */
const AT = {
  title: [950, 130],
  pickerButton: [1445, 905],
  upload: [1086, 127],
  download: [1650, 970],
  folderIcon: [205, 120],
  emptyPage: [1300, 800],
} as const;

function profile(downloads: string): string {
  const settings = {
    'browser.download.folderList': 2,
    'browser.download.dir': downloads,
    'browser.download.alwaysOpenPanel': false,
    'browser.aboutwelcome.enabled': false,
    'browser.preonboarding.enabled': false,
    'browser.shell.checkDefaultBrowser': false,
    'browser.startup.homepage_override.mstone': 'ignore',
    'datareporting.policy.dataSubmissionEnabled': false,
    'termsofuse.bypassNotification': true,
    // Keeps Firefox itself off the network: only addresses on this machine are left to it.
    'network.dns.disabled': true,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
  };
  const lines = Object.entries(settings).map(
    ([key, value]) => `user_pref("${key}", ${JSON.stringify(value)});\n`,
  );
  return folderOf({ 'user.js': lines.join('') }, 'profile');
}

const test = base.extend<{ downloads: string; desktop: Desktop }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to learn what a fixture needs
  downloads: ({}, use) => use(folderOf({}, 'downloads')),
  desktop: async ({ downloads, baseURL }, use) => {
    const desktop = new Desktop();
    try {
      await desktop.begin();
      desktop.run(findFirefox(), '--no-remote', '--profile', profile(downloads), '--kiosk', baseURL!);
      await desktop.window('^Checksmith');
      await sleep(DIALOG_MS);
      await use(desktop);
    } finally {
      await desktop.end();
    }
  },
});

async function pick(desktop: Desktop, path: string): Promise<void> {
  await desktop.window('Upload');
  await sleep(DIALOG_MS);
  desktop.xdotool('key', 'ctrl+l', 'type', path);
  await sleep(DIALOG_MS);
  // The first click may only close the list of completions.
  await expect(() => {
    if (desktop.find('Upload')) desktop.xdotool('mousemove', ...AT.pickerButton, 'click', 1);
    expect(desktop.find('Upload')).toBeUndefined();
  }).toPass({ intervals: [DIALOG_MS], timeout: 40_000 });
}

async function expectCommandsBundle(desktop: Desktop, downloads: string): Promise<void> {
  await desktop.window(`^${NAME}`);
  const finished = (): string | undefined =>
    readdirSync(downloads).find((name) => name.endsWith('.zip') && statSync(join(downloads, name)).size > 0);
  await expect(async () => {
    if (!finished()) desktop.xdotool('mousemove', ...AT.download, 'click', 1);
    expect(finished()).toBeDefined();
  }).toPass({ intervals: [3000] });
  const bundle = unzipped(join(downloads, finished()!));
  expectSameBytes(bundle.zip, commandBundle(CAPTURE, '--task', join(bundle.folder, 'task.json')));
}

test('a folder dragged from a file manager', async ({ desktop, downloads }) => {
  desktop.run('pcmanfm', dirname(folderOf(filesUnder(CAPTURE), NAME)));
  const manager = await desktop.window('^files-');
  desktop.xdotool('windowmove', '--sync', manager, 0, 0);
  await sleep(DIALOG_MS);
  await desktop.drag(AT.folderIcon, AT.emptyPage);
  await expectCommandsBundle(desktop, downloads);
});

test('a zip', async ({ desktop, downloads }) => {
  desktop.xdotool('key', 'ctrl+o');
  await pick(desktop, zipOf(`${NAME}.zip`, filesUnder(CAPTURE)));
  await expectCommandsBundle(desktop, downloads);
});

test('the folder input', async ({ desktop, downloads }) => {
  desktop.xdotool('mousemove', ...AT.title, 'click', 1, 'key', 'Tab', 'Return');
  await pick(desktop, CAPTURE);
  await expect(() => {
    desktop.xdotool('mousemove', ...AT.upload, 'click', 1);
    expect(desktop.find(`^${NAME}`)).toBeDefined();
  }).toPass({ intervals: [DIALOG_MS], timeout: 40_000 });
  await expectCommandsBundle(desktop, downloads);
});
