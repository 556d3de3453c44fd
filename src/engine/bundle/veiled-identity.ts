import { AUTHORS, escapeRegExp, HOMES_FOLDER } from '../capture/scrub';
import type { Private } from '../capture/types';
import { sha256, utf8 } from '../base/bytes';

// A verifier must read the recorder's names as the scrubbed ones, or it would fail the very states that it was
// proved on. Yet a bundle should not spell them out. So it carries their digests, and knows them when it sees them.

interface Veiled {
  /** Not private, and narrows the search: a home's first folder, or a token's prefix. */
  opening: string;
  length: number;
  digest: string;
}

export interface VeiledIdentity {
  home?: Veiled;
  user?: Veiled;
  host?: Veiled;
  authors: string[];
  secrets: Veiled[];
}

function digestOf(text: string): string {
  return sha256(utf8(text));
}

function veil(name: string, opening = ''): Veiled {
  return { opening, length: name.length, digest: digestOf(name) };
}

export function veilIdentity({ home, user, host, authors = [], secrets = [] }: Private): VeiledIdentity {
  return {
    home: home?.startsWith('/') ? veil(home, /^\/(?:[^/]+\/)?/.exec(home)![0]) : undefined,
    user: user ? veil(user) : undefined,
    host: host ? veil(host) : undefined,
    authors: authors.map(digestOf),
    // The password in an address could be guessed from a digest. A token cannot.
    secrets: secrets.flatMap((it) => (it.includes('://') ? [] : veil(it, it.slice(0, 3)))),
  };
}

/** `pattern` captures each candidate. */
function findAll(digests: readonly string[], texts: readonly string[], pattern: RegExp, group = 1): string[] {
  if (digests.length === 0) return [];
  const candidates = new Set(texts.flatMap((text) => Array.from(text.matchAll(pattern), (it) => it[group]!)));
  return [...candidates].filter((candidate) => digests.includes(digestOf(candidate)));
}

function find(
  veiled: Veiled | undefined,
  texts: readonly string[],
  around: (name: string) => string,
): string | null {
  if (!veiled) return null;
  const { opening, length, digest } = veiled;
  const name = `(?=(${escapeRegExp(opening)}[^]{${length - opening.length}}))`;
  return findAll([digest], texts, new RegExp(around(name), 'g'))[0] ?? null;
}

/** As much of the identity as the texts spell out. */
export function recogniseIdentity(veiled: VeiledIdentity, spelled: readonly string[]): Private {
  const texts = spelled.map((text) => text.replace(/%2F|\\\//g, '/').replaceAll('%20', ' '));
  const word = ({ length }: Veiled): string => String.raw`[\w.-]{${length}}`;
  const host = find(
    veiled.host,
    texts,
    (name) => String.raw`(?<![\w-])(?=${word(veiled.host!)}(?![\w-]))${name}`,
  );
  const login = host && find(veiled.user, texts, (name) => `(?=${word(veiled.user!)}@)${name}`);
  return {
    home: find(veiled.home, texts, (name) => name),
    user: login ?? find(veiled.user, texts, (name) => HOMES_FOLDER + name),
    host,
    authors: findAll(veiled.authors, spelled, AUTHORS, 2),
    secrets: veiled.secrets.flatMap((secret) => find(secret, spelled, (name) => name) ?? []),
  };
}
