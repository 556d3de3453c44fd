import { constants, copyFileSync, existsSync, mkdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { InputError } from '../../engine/base/errors';
import { folderTree, statInput } from '../../node/tree';
import { createWhole } from '../../node/write-output';
import { isInside } from '../../verifier/paths';
import { command } from '../command';

/** The files at or under one PATH, by their place in the home. */
function filesAt(given: string, home: string, capture: string): string[] {
  const path = resolve(given);
  const base = [home, realpathSync(home)].find((spelling) => isInside(path, spelling));
  if (base === undefined)
    throw new InputError(`${given} is not under the home, ${home}. Name another home with --home.`);
  if (!existsSync(path)) {
    console.error(`warning: ${given} does not exist, so this state lacks it`);
    return [];
  }
  const stats = statInput(path);
  // What was last committed to a database may still lie in a file beside it.
  if (stats.isFile())
    return [path, `${path}-wal`, `${path}-journal`].filter(existsSync).map((it) => relative(base, it));
  if (!stats.isDirectory()) throw new InputError(`${given} is neither a file nor a folder.`);
  const found = folderTree(path).files.filter((file) => !isInside(join(path, file.path), capture));
  for (const file of found)
    if (file.withheld) console.error(`warning: ${join(given, file.path)} is left out: ${file.withheld}`);
  return found.filter((file) => !file.withheld).map((file) => relative(base, join(path, file.path)));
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
    const files = new Set(paths.flatMap((path) => filesAt(path, home, resolve(capture))));
    await createWhole(join(capture, state), (staged) => {
      mkdirSync(staged);
      for (const file of files) {
        mkdirSync(dirname(join(staged, file)), { recursive: true });
        copyFileSync(join(home, file), join(staged, file), constants.COPYFILE_FICLONE);
      }
    });
    console.log(`Copied ${files.size} ${files.size === 1 ? 'file' : 'files'} into ${join(capture, state)}`);
    return 0;
  },
);
