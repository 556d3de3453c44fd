import { utf8 } from '../base/bytes';
import type { FileState, Home } from '../base/home';
import { readGvdb, writeGvdb } from '../formats/settings/gvdb';

export const DCONF_FILE = '.config/dconf/user';

function isIn(branches: readonly string[], key: string): boolean {
  return branches.some((branch) => key.startsWith(branch));
}

/** The home with only one application's keys in its dconf database, which holds those of every other too. */
export function withDconfKeys(home: Home, branches: readonly string[]): Home {
  const file = home.file(DCONF_FILE);
  if (branches.length === 0 || file.kind !== 'file') return home;
  const own: FileState = {
    ...file,
    bytes: writeGvdb(new Map(keysOf(file.bytes).filter(([key]) => isIn(branches, key)))),
  };
  return { ...home, file: (path) => (path === DCONF_FILE ? own : home.file(path)) };
}

/** For a reset: the seed's keys in the application's branches, and the home's own keys elsewhere. */
export function mergedDconf(
  seed: Uint8Array | undefined,
  current: Uint8Array | undefined,
  branches: readonly string[],
): Uint8Array {
  const others = keysOf(current).filter(([key]) => !isIn(branches, key));
  return writeGvdb(new Map([...others, ...keysOf(seed)]));
}

/** The database with each text value rewritten. Undefined when none changes. */
export function withDconfTexts(bytes: Uint8Array, rewrite: (text: string) => string): Uint8Array | undefined {
  const keys = keysOf(bytes);
  // A text is stored with a zero byte after it, then another, and then its type.
  const texts = keys.map(([, value]) => /^([^]*)\0\0s$/.exec(new TextDecoder().decode(value))?.[1]);
  if (texts.every((text) => text === undefined || rewrite(text) === text)) return undefined;
  return writeGvdb(
    new Map(
      keys.map(([key, value], i) => [
        key,
        texts[i] === undefined ? value : utf8(`${rewrite(texts[i])}\0\0s`),
      ]),
    ),
  );
}

/** dconf itself starts afresh when its database is damaged. */
function keysOf(bytes: Uint8Array | undefined): [string, Uint8Array][] {
  try {
    return bytes ? [...readGvdb(bytes)] : [];
  } catch {
    return [];
  }
}
