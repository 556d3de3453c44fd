import { escapeRegExp, SHIPPED_HOME } from '../capture/scrub';
import type { HomeViews, Identity } from '../capture/types';
import { sha256, utf8 } from '../base/bytes';

// A verifier must read the recorder's home and host as the scrubbed ones, or it would fail the very states that it
// was proved on. Yet a bundle should not spell them out. So it carries their digests, and knows them when it sees them.

interface Veiled {
  /** Not private, and narrows the search: a home's first folder. */
  opening: string;
  length: number;
  digest: string;
}

export type VeiledIdentity = Partial<Record<keyof Identity, Veiled>>;

/** The text of each part of a file, with the slashes of paths unescaped. A binary file's text lies among other bytes. */
export function textsOf(views: HomeViews, path: string): string[] {
  const file = views.parsed(path);
  return [...(file ? (file.entries?.values() ?? [file]) : [])].map((part) =>
    (part.text?.content ?? new TextDecoder().decode(part.bytes)).replace(/%2F|\\\//g, '/'),
  );
}

/** Finds the recorder's home or host. Undefined when neither differs from what ships. */
export function identityPattern({ home, host }: Identity): RegExp | undefined {
  const names = [home === SHIPPED_HOME || home === '/' ? null : home, host === 'localhost' ? null : host];
  const choices = names.flatMap((name) => (name ? [escapeRegExp(name)] : []));
  return choices.length > 0 ? new RegExp(`(?:${choices.join('|')})(?![\\w-])`) : undefined;
}

export function veilIdentity({ home, user, host }: Identity): VeiledIdentity {
  const veil = (name: string | null, opening = ''): Veiled | undefined =>
    name ? { opening, length: name.length, digest: sha256(utf8(name)) } : undefined;
  return { home: veil(home, /^\/(?:[^/]+\/)?/.exec(home ?? '')?.[0]), user: veil(user), host: veil(host) };
}

function find(veiled: Veiled | undefined, texts: readonly string[], after = ''): string | null {
  if (!veiled) return null;
  const { opening, length, digest } = veiled;
  const name = opening ? `${escapeRegExp(opening)}.{${length - opening.length}}` : `[\\w.-]{${length}}`;
  const pattern = new RegExp(`${opening ? '' : '(?<![\\w-])'}(?=(${name})${after}(?![\\w-]))`, 'g');
  const tried = new Set<string>();
  for (const text of texts) {
    for (const [, candidate = ''] of text.matchAll(pattern)) {
      if (!tried.has(candidate) && sha256(utf8(candidate)) === digest) return candidate;
      tried.add(candidate);
    }
  }
  return null;
}

/** As much of the identity as the texts spell out. */
export function recogniseIdentity(veiled: VeiledIdentity, texts: readonly string[]): Identity {
  const host = find(veiled.host, texts);
  return {
    home: find(veiled.home, texts),
    host,
    user: host && find(veiled.user, texts, `@${escapeRegExp(host)}`),
  };
}
