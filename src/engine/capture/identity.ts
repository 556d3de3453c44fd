import { tally } from '../base/tally';
import { USER_FOLDER } from './application';
import { AUTHORS, escapeRegExp, privateTextIn, SEPARATOR } from './scrub';
import type { HomeViews, Identity } from './types';

/** A file's text, and whether an application wrote it for itself. A document may speak of anyone's machine. */
export interface Clue {
  text: string;
  byApplication: boolean;
}

const NAME = String.raw`[\p{L}\d_-]+(?:\.[\p{L}\d_-]+)*`;
const NEXT_FOLDER = String.raw`(?:${SEPARATOR}([^/\\%\s"'<>]+))?`;
const USUAL_HOME = new RegExp(
  String.raw`(file://)?(?<![\w.:-])(\\?/(?:home|Users)\\?/${NAME})${NEXT_FOLDER}`,
  'gu',
);
const WINDOWS_HOME = new RegExp(
  String.raw`(file:/+)?([A-Za-z](?::|%3[Aa])${SEPARATOR}[Uu]sers${SEPARATOR}${NAME}(?:(?: |%20)${NAME}(?=${SEPARATOR}))?)${NEXT_FOLDER}`,
  'gu',
);
const SHARED_HOME = /[\\/](Public|Default|Shared|All Users)$/;
/** They write their own name as the author's. */
const LIBRARY_NAME = /^(openpyxl|python-docx|python-pptx|Apache POI|user)$/;

/** `paths` are files of the capture: an absolute path that ends in one of them begins with the home. */
export function inferIdentity(
  clues: readonly Clue[],
  paths: readonly string[],
  prompt: string,
  known: Partial<Identity>,
): Identity {
  // What the prompt names, the agent must find as it is.
  const isNamed = (part: Partial<Identity>): boolean =>
    privateTextIn(prompt, { home: null, user: null, host: null, ...part }) !== undefined;
  const userOf = (home: string): string => home.split(/[\\/]/).at(-1)!;
  const isFree = (home: string): boolean => !isNamed({ home, user: userOf(home) });
  const home = known.home === undefined ? mostFrequentHome(clues, paths, isFree) : known.home;
  const user = known.user === undefined ? home && userOf(home) : known.user;
  const host = known.host === undefined ? user && inferHost(clues, user) : known.host;
  const keepsHome = isNamed({ home, user });
  return {
    home: (!keepsHome && home) || null,
    user: (!keepsHome && user) || null,
    host: (!isNamed({ host }) && host) || null,
  };
}

/** Who the office documents' properties say made or last saved them, unless the prompt names them. */
export function inferAuthors(
  states: readonly HomeViews[],
  paths: readonly string[],
  prompt: string,
): string[] {
  const properties = paths
    .flatMap((path) => states.flatMap((views) => views.parsed(path) ?? []))
    .flatMap(({ entries, text }) => [
      ...['docProps/core.xml', 'docProps/app.xml', 'meta.xml'].map((it) => entries?.get(it)?.text?.content),
      text?.content.slice(0, 20_000).match(/<office:meta>[^]*?<\/office:meta>/)?.[0],
    ]);
  const names = properties.flatMap((xml = '') => Array.from(xml.matchAll(AUTHORS), (field) => field[2]!));
  return [...new Set(names)].filter((it) => it.trim() && !LIBRARY_NAME.test(it) && !prompt.includes(it));
}

function mostFrequent(votes: string[], isAllowed: (vote: string) => boolean = () => true): string | null {
  return [...tally(votes)].sort((a, b) => b[1] - a[1]).find(([vote]) => isAllowed(vote))?.[0] ?? null;
}

/** In a document, "/home/deploy/logs" is a server's; a link, or a path into Documents or the like, is the recorder's. */
function mostFrequentHome(
  clues: readonly Clue[],
  paths: readonly string[],
  isFree: (home: string) => boolean,
): string | null {
  const tops = new Set(paths.map((path) => path.replace(/\/.*/s, '')));
  const certain: string[] = [];
  const likely: string[] = [];
  for (const { text, byApplication } of clues) {
    if (byApplication)
      certain.push(...paths.filter((path) => path.includes('/')).flatMap((path) => prefixesOf(text, path)));
    if (!/home|[Uu]sers/.test(text)) continue;
    for (const [, link, home = '', next = ''] of [
      ...text.matchAll(USUAL_HOME),
      ...text.matchAll(WINDOWS_HOME),
    ]) {
      if (byApplication || link || tops.has(next) || USER_FOLDER.test(next)) likely.push(plainHome(home));
    }
  }
  const isAllowed = (home: string): boolean => !SHARED_HOME.test(home) && isFree(home);
  return mostFrequent(certain, isAllowed) ?? mostFrequent(likely, isAllowed);
}

function plainHome(spelled: string): string {
  const [drive = '', ...names] = spelled.replaceAll('%20', ' ').split(new RegExp(SEPARATOR));
  return drive ? `${drive[0]!.toUpperCase()}:\\Users\\${names[1]}` : `/${names.join('/')}`;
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
    // After a drive's letter it is a Windows home, which has a pattern of its own.
    if (prefix && !/\b[A-Za-z]:$/.test(text.slice(Math.max(0, at - prefix.length - 3), at - prefix.length)))
      found.push(prefix);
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
    // In a document's text, deploy@build-01 is a server that someone wrote about.
    [...(byApplication ? [login] : []), officeLock, usualName]
      .flatMap((pattern) => Array.from(text.matchAll(pattern), (match) => match[1] ?? ''))
      .filter((host) => host !== 'localhost' && (byApplication || /[-\d]/.test(host))),
  );
  return mostFrequent(votes);
}
