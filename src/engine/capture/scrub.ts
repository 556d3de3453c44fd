import type { Private } from './types';

export const SHIPPED_HOME = '/home/user';
const SHIPPED_USER = 'user';

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

const NAME_START = String.raw`(?<![\p{L}\p{N}_-])`;
const NAME_END = String.raw`(?![\p{L}\p{N}_-])`;
/** A dot may go on a name: /home/ada.old is another folder. */
const FOLDER_END = String.raw`${NAME_END}(?!\.[\p{L}\p{N}])`;
/** A slash or a backslash, as plain text, JSON or an address spells it. */
export const SEPARATOR = String.raw`(?:\\{1,4}/?|/|%5[Cc]|%2[Ff])`;
/** What comes before the user's name in a home of Linux, macOS or Windows. */
export const HOMES_FOLDER = `${SEPARATOR}(?:home|[Uu]sers)${SEPARATOR}`;

/** The opening of a field in which an office document names who wrote it, or a comment or a change in it. */
const AUTHOR_FIELD = [
  String.raw`<(?:\w+:)?(?:creator|initial-creator|lastModifiedBy|printed-by|Manager|author)(?:\s[^<>]*)?>`,
  String.raw` (?:\w+:)?(?:author|userName|userId|displayName)="`,
  String.raw`<\w+:(?:cmAuthor|author) [^<>]*?name="`,
].join('|');
export const AUTHORS = new RegExp(`(${AUTHOR_FIELD})([^<>"]+)`, 'g');

type Rule = readonly [RegExp, string];
const rulesByIdentity = new WeakMap<Private, Rule[]>();

function rulesFor(identity: Private): Rule[] {
  const known = rulesByIdentity.get(identity);
  if (known) return known;
  const { home, user, host, secrets = [] } = identity;
  const rules: Rule[] = [];
  const add = (start: string, text: string, end: string, replacement: string): void => {
    if (text === replacement) return;
    rules.push([new RegExp(start + escapeRegExp(text) + end, 'gu'), replacement]);
  };
  for (const secret of secrets) add('', secret, '', dummyFor(secret));
  // The home goes before the host, since its last name may be the host's too.
  if (home?.startsWith('/') && home !== '/') {
    const isShort = home.lastIndexOf('/') === 0;
    const start = isShort ? String.raw`(?<![\p{L}\p{N}_.<\]-])` : String.raw`(?<!\b[A-Za-z]:)`;
    for (const slash of ['/', '\\/', '%2F']) {
      const end = slash === '%2F' ? String.raw`(?=%2F|$|[^\p{L}\p{N}_-])` : FOLDER_END;
      add(start, home.replaceAll('/', slash), end, SHIPPED_HOME.replaceAll('/', slash));
    }
  }
  for (const name of new Set(user ? [user, encodeURI(user)] : []))
    add(`(?<=${HOMES_FOLDER})`, name, FOLDER_END, SHIPPED_USER);
  if (host && user) add(NAME_START, `${user}@${host}`, NAME_END, `${SHIPPED_USER}@localhost`);
  if (host) add(`${NAME_START}(?<!/home/)`, host, NAME_END, 'localhost');
  rulesByIdentity.set(identity, rules);
  return rules;
}

/** An address keeps all but its password. */
function dummyFor(secret: string): string {
  const address = secret.replace(/^(\w[\w+:]*:\/\/[^:/]*:).*@/, '$1dummy@');
  return address === secret ? 'dummy-secret' : address;
}

export function hasNothingToScrub(identity: Private): boolean {
  return rulesFor(identity).length === 0 && !identity.authors?.length;
}

/** The text as a bundle ships it: without the home and the host of whoever recorded it, and without secrets. */
export function scrubText(text: string, identity: Private): string {
  return rulesFor(identity).reduce((result, [pattern, by]) => result.replace(pattern, () => by), text);
}

/** Only the fields that say who wrote a document change: the same name in its text is content. */
export function scrubAuthors(xml: string, { authors = [] }: Private): string {
  if (!authors.some((name) => xml.includes(name))) return xml;
  return xml.replace(AUTHORS, (field, opening: string, name: string) =>
    authors.includes(name) ? opening + SHIPPED_USER : field,
  );
}

/** The first thing in the text that scrubbing would rewrite. */
export function privateTextIn(text: string, identity: Private): string | undefined {
  for (const [pattern] of rulesFor(identity)) {
    const [found] = text.match(pattern) ?? [];
    if (found) return found;
  }
  return undefined;
}
