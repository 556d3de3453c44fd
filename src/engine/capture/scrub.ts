import { decodeText, encodeText } from '../formats/text/decode';
import type { Identity } from './types';

export const SHIPPED_HOME = '/home/user';

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

const NAME_START = String.raw`(?<![\p{L}\p{N}_-])`;
const NAME_END = String.raw`(?![\p{L}\p{N}_-])`;

type Rule = readonly [RegExp, string];
const rulesByIdentity = new WeakMap<Identity, Rule[]>();

function rulesFor(identity: Identity): Rule[] {
  const known = rulesByIdentity.get(identity);
  if (known) return known;
  const { home, user, host } = identity;
  const rules: Rule[] = [];
  const add = (start: string, text: string, end: string, replacement: string): void => {
    if (text !== replacement) rules.push([new RegExp(start + escapeRegExp(text) + end, 'gu'), replacement]);
  };
  // The home goes first, since its last name may be the host's too. A dot may go on a name: /home/ada.old.
  if (home && home !== '/') {
    const start = home.lastIndexOf('/') === 0 ? String.raw`(?<![\p{L}\p{N}_.<\]-])` : '';
    for (const slash of ['/', '\\/', '%2F']) {
      const end =
        slash === '%2F' ? String.raw`(?=%2F|$|[^\p{L}\p{N}_-])` : String.raw`${NAME_END}(?!\.[\p{L}\p{N}])`;
      add(start, home.replaceAll('/', slash), end, SHIPPED_HOME.replaceAll('/', slash));
    }
  }
  if (host && user) add(NAME_START, `${user}@${host}`, NAME_END, 'user@localhost');
  if (host) add(`${NAME_START}(?<!/home/)`, host, NAME_END, 'localhost');
  rulesByIdentity.set(identity, rules);
  return rules;
}

/** The text as a bundle ships it: without the home and the host of whoever recorded it. */
export function scrubText(text: string, identity: Identity): string {
  return rulesFor(identity).reduce(
    (result, [pattern, replacement]) => result.replace(pattern, replacement),
    text,
  );
}

// What a format has read ahead is found by the very bytes, so a file must scrub to the same array each time.
const scrubbedFiles = new WeakMap<Identity, WeakMap<Uint8Array, Uint8Array>>();

const JSON_STRING = /"(?:[^"\\]|\\.)*"(\s*:)?/g;
const XML_PIECE = /<!\[CDATA\[[^]*?\]\]>|<!--[^]*?-->|(<(?:[^<>"']|"[^"]*"|'[^']*')*>)|[^<]+/g;

/**
 * The same bytes when there is nothing to rewrite. In JSON and XML only values change, so that pointers hold.
 * `formatOf` is asked only then, since most files need no parse.
 */
export function scrubFile(bytes: Uint8Array, identity: Identity, formatOf: () => string | null): Uint8Array {
  if (rulesFor(identity).length === 0) return bytes;
  const known = scrubbedFiles.get(identity) ?? scrubbedFiles.set(identity, new WeakMap()).get(identity)!;
  return known.get(bytes) ?? known.set(bytes, scrubBytes(bytes, identity, formatOf)).get(bytes)!;
}

function scrubBytes(bytes: Uint8Array, identity: Identity, formatOf: () => string | null): Uint8Array {
  const text = decodeText(bytes);
  const scrub = (piece: string): string => scrubText(piece, identity);
  if (!text || scrub(text.content) === text.content) return bytes;
  const content = scrubValues(text.content, formatOf(), scrub);
  return content === text.content ? bytes : encodeText(content, text.encoding, text.bom);
}

function scrubValues(content: string, format: string | null, scrub: (piece: string) => string): string {
  if (format === 'json')
    return content.replace(JSON_STRING, (token, colon?: string) => (colon ? token : scrub(token)));
  if (format === 'xml') {
    return content.replace(XML_PIECE, (piece, tag?: string) =>
      tag ? tag.replace(/"[^"]*"|'[^']*'/g, scrub) : scrub(piece),
    );
  }
  return format === 'text' || format === 'keyfile' ? scrub(content) : content;
}
