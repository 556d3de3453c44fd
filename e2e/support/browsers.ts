import { chromium } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';

const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome'];
const FIREFOX_NAMES = ['firefox-esr', 'firefox'];

function findProgram(setting: string, names: string[]): string | undefined {
  const chosen = process.env[setting];
  if (chosen && !existsSync(chosen)) throw new Error(`${setting} is set to ${chosen}, which does not exist.`);
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return chosen || names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function succeeds(program: string, ...args: string[]): boolean {
  return spawnSync(program, args, { stdio: 'inherit' }).status === 0;
}

/** Playwright's own, or Debian's where that cannot be downloaded and we are root, as in a container. */
function installChromium(): string {
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  if (succeeds(process.execPath, cli, 'install', '--no-shell', 'chromium')) return chromium.executablePath();
  if (process.getuid?.() === 0 && succeeds('apt-get', 'update')) {
    console.log('Playwright could not download Chromium, so it is being installed with apt-get.');
    succeeds('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium');
  }
  const installed = findProgram('CHECKSMITH_CHROMIUM', CHROMIUM_NAMES);
  if (installed) return installed;
  throw new Error(
    'No Chromium was found or could be installed. Install one, or set CHECKSMITH_CHROMIUM to its path.',
  );
}

/** The one that CHECKSMITH_CHROMIUM names, else one on the PATH, else Playwright's, installed if need be. */
export function findChromium(): string {
  return (
    findProgram('CHECKSMITH_CHROMIUM', CHROMIUM_NAMES) ??
    (existsSync(chromium.executablePath()) ? chromium.executablePath() : installChromium())
  );
}

export function findFirefox(): string {
  const found = findProgram('CHECKSMITH_FIREFOX', FIREFOX_NAMES);
  if (!found) throw new Error('No Firefox was found. Install it, or set CHECKSMITH_FIREFOX to its path.');
  return found;
}
