import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Picture } from '../engine/capture/types';
import { InputError, messageOf } from '../engine/base/errors';
import { codeOf } from './paths';
import { runCommand } from './run-command';

/** Lets the agent's last action be drawn. */
const REDRAW_MS = 1000;
const TIMEOUT_MS = 20_000;

/** Each is followed by the file to write. */
const PROGRAMS = [
  ['scrot', '--quality', '70'],
  ['import', '-silent', '-window', 'root', '-quality', '70'],
  ['gnome-screenshot', '--file'],
  ['grim', '-t', 'jpeg', '-q', '70'],
  ['screencapture', '-x', '-t', 'jpg'],
];

export function readScreenshot(path: string): Picture {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new InputError(`The screenshot ${path} cannot be read (${codeOf(error)}).`);
  }
  const signature = bytes.toString('hex', 0, 3);
  if (signature === 'ffd8ff') return { bytes, mediaType: 'image/jpeg' };
  if (signature === '89504e') return { bytes, mediaType: 'image/png' };
  throw new InputError(`The screenshot ${path} is neither a PNG nor a JPEG.`);
}

export async function takeScreenshot(): Promise<Picture> {
  await sleep(REDRAW_MS);
  const folder = mkdtempSync(join(tmpdir(), 'checksmith-screen-'));
  const path = join(folder, 'screen.jpg');
  const problems: string[] = [];
  try {
    for (const argv of PROGRAMS) {
      const problem = await runCommand([...argv, path], { timeoutMs: TIMEOUT_MS }).then(
        ({ failure }) => (failure || !existsSync(path)) && `${argv[0]} ${failure ?? 'wrote nothing'}`,
        messageOf,
      );
      if (!problem) return readScreenshot(path);
      problems.push(problem);
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  throw new InputError(
    `No screenshot could be taken (${problems.join('; ')}). Give one with --screenshot FILE.`,
  );
}
