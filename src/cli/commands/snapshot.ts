import {
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  symlinkSync,
  type Dirent,
  type Stats,
} from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { InputError } from '../../engine/base/errors';
import { outermost } from '../../engine/capture/roles/owned-paths';
import { statInput } from '../../node/tree';
import { createWhole } from '../../node/write-output';
import { childPath } from '../../verifier/file-names';
import { isInside } from '../../verifier/paths';
import { command } from '../command';

/** What one PATH stands for, by its place in the home. */
function placesAt(given: string, home: string): string[] {
  const path = resolve(given);
  const base = [home, realpathSync(home)].find((spelling) => isInside(path, spelling));
  if (base === undefined)
    throw new InputError(`${given} is not under the home, ${home}. Name another home with --home.`);
  if (!existsSync(path)) {
    console.error(`warning: ${given} does not exist, so this state lacks it`);
    return [];
  }
  const stats = statInput(path);
  if (!stats.isFile() && !stats.isDirectory())
    throw new InputError(`${given} is neither a file nor a folder.`);
  // What was last committed to a database may still lie in a file beside it.
  const sides = stats.isFile() ? [`${path}-wal`, `${path}-journal`].filter(existsSync) : [];
  return [path, ...sides].map((it) => relative(base, it));
}

/** Copies a file or a folder with its modes, its empty folders and its links inside the home. Gives the number of files. */
function copy(from: Buffer, to: Buffer, kind: Stats | Dirent<Buffer>, home: string, capture: string): number {
  if (kind.isFile()) {
    copyFileSync(from, to, constants.COPYFILE_FICLONE);
    return 1;
  }
  if (kind.isDirectory()) {
    if (isInside(String(from), capture)) return 0;
    mkdirSync(to, { recursive: true });
    const entries = readdirSync(from, { withFileTypes: true, encoding: 'buffer' });
    return entries.reduce(
      (sum, it) => sum + copy(childPath(from, it.name), childPath(to, it.name), it, home, capture),
      0,
    );
  }
  const target = kind.isSymbolicLink() && resolve(dirname(String(from)), readlinkSync(from));
  if (target && isInside(target, home)) symlinkSync(relative(dirname(String(from)), target) || '.', to);
  else
    console.error(
      `warning: ${from} is left out: it is ${target ? 'a link out of the home' : 'a socket, a pipe or a device'}`,
    );
  return 0;
}

export const run = command(
  {
    operands: ['CAPTURE', 'STATE', 'PATH...'],
    about: `Copies files and folders of the home into CAPTURE/STATE, each at its place under the home.
Take "seed" before the edit and "end" after it, then any attempts, as "right-NAME" and "wrong-NAME".
Give the same paths each time: what a state lacks reads as deleted.`,
    options: { home: { value: 'DIR', help: 'The home that the paths lie under; yours by default' } },
  },
  async ([capture = '', state = '', ...paths], values) => {
    if (state !== basename(state) || !/^[\p{L}\d]/u.test(state)) {
      throw new InputError(
        `"${state}" cannot name a state. Use seed, end, right-NAME, wrong-NAME, or seed-NAME with end-NAME.`,
      );
    }
    const home = resolve(values.home ?? homedir());
    if (!statInput(home).isDirectory()) throw new InputError(`The home ${home} is not a folder.`);
    const places = outermost(paths.flatMap((path) => placesAt(path, home)));
    let count = 0;
    await createWhole(join(capture, state), (staged) => {
      mkdirSync(staged);
      for (const place of places.includes('') ? [''] : places) {
        const [from, to] = [join(home, place), join(staged, place)];
        mkdirSync(dirname(to), { recursive: true });
        count += copy(Buffer.from(from), Buffer.from(to), statInput(from), home, resolve(capture));
      }
    });
    console.log(`Copied ${count} ${count === 1 ? 'file' : 'files'} into ${join(capture, state)}`);
    return 0;
  },
);
