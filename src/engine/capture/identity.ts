import { baseName } from '../base/home';
import { tally } from '../base/tally';
import { escapeRegExp } from './scrub';
import type { Identity } from './types';

/** A file's text, and whether an application wrote it for itself. A document may speak of anyone's machine. */
export interface Clue {
  text: string;
  byApplication: boolean;
}

const USUAL_HOME = /(?<![\w.-])(\/(?:home|Users)\/[\w-]+(?:\.[\w-]+)*)(?:\/([^/\s"'<>]+))?/g;

/** `paths` are files of the capture: an absolute path that ends in one of them begins with the home. */
export function inferIdentity(
  clues: readonly Clue[],
  paths: readonly string[],
  prompt: string,
  known: Partial<Identity>,
): Identity {
  const home = known.home === undefined ? inferHome(clues, paths, prompt) : known.home;
  const user = known.user === undefined ? home && baseName(home) : known.user;
  const host = known.host === undefined ? user && inferHost(clues, user) : known.host;
  return { home: home || null, user: user || null, host: host || null };
}

function mostFrequent(votes: string[]): string | null {
  return [...tally(votes)].sort((a, b) => b[1] - a[1])[0]?.[0] ?? null;
}

function inferHome(clues: readonly Clue[], paths: readonly string[], prompt: string): string | null {
  const tops = new Set(paths.map((path) => path.replace(/\/.*/s, '')));
  const certain: string[] = [];
  const likely: string[] = [];
  const mentioned: string[] = [];
  for (const { text, byApplication } of clues) {
    if (byApplication)
      certain.push(...paths.filter((path) => path.includes('/')).flatMap((path) => prefixesOf(text, path)));
    for (const [, home = '', next = ''] of text.matchAll(USUAL_HOME)) {
      (byApplication || tops.has(next) ? likely : mentioned).push(home);
    }
  }
  const [only, ...others] = new Set(mentioned);
  const lone = only !== undefined && others.length === 0 && !prompt.includes(only) ? only : null;
  return mostFrequent(certain) ?? mostFrequent(likely) ?? lone;
}

function prefixesOf(text: string, path: string): string[] {
  const found: string[] = [];
  for (
    let at = text.indexOf(`/${path}`);
    at >= 0 && found.length < 20;
    at = text.indexOf(`/${path}`, at + 1)
  ) {
    const prefix = /(?:^|file:\/\/|[^\w./~$})-])((?:\/[\w-][\w.-]*)+)$/.exec(
      text.slice(Math.max(0, at - 200), at),
    )?.[1];
    if (prefix) found.push(prefix);
  }
  return found;
}

function inferHost(clues: readonly Clue[], user: string): string | null {
  const name = escapeRegExp(user);
  // A mail address has a domain; a login has a bare host, or one on the local network.
  const login = new RegExp(
    String.raw`(?<![\w.-])${name}@([A-Za-z][\w-]*)(?:\.(?:local|localdomain|lan|home))?(?![\w-]|\.\w)`,
    'g',
  );
  const officeLock = new RegExp(String.raw`,${name},([A-Za-z][\w.-]*),\d\d\.\d\d\.\d{4}`, 'g');
  const usualName = new RegExp(
    String.raw`(?<![\w./-])(${name}s?-(?:laptop|desktop|pc|workstation|vm|macbook[\w-]*))(?![\w-])`,
    'gi',
  );
  const votes = clues.flatMap(({ text, byApplication }) =>
    [login, officeLock, usualName]
      .flatMap((pattern) => Array.from(text.matchAll(pattern), (match) => match[1] ?? ''))
      .filter((host) => host !== 'localhost' && (byApplication || /[-\d]/.test(host))),
  );
  return mostFrequent(votes);
}
