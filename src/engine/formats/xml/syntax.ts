export class XmlError extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

const NAME_START =
  'A-Za-z_\\xC0-\\xD6\\xD8-\\xF6\\xF8-\\u02FF\\u0370-\\u037D\\u037F-\\u1FFF\\u200C-\\u200D\\u2070-\\u218F' +
  '\\u2C00-\\u2FEF\\u3001-\\uD7FF\\uF900-\\uFDCF\\uFDF0-\\uFFFD\\u{10000}-\\u{EFFFF}';
const PART = `[${NAME_START}][\\u0300-\\u036F${NAME_START}.0-9\\xB7\\u203F\\u2040-]*`;
const ASCII_NAME = /^(?:[A-Za-z_][\w.-]*:)?[A-Za-z_][\w.-]*$/;
let anyName: RegExp | undefined;

/** A name with at most one prefix. */
export function isQualifiedName(name: string): boolean {
  return ASCII_NAME.test(name) || (anyName ??= new RegExp(`^(?:${PART}:)?${PART}$`, 'u')).test(name);
}

// eslint-disable-next-line no-control-regex -- these are the characters that XML forbids
export const FORBIDDEN_CHARACTER = /[\0-\x08\x0B\x0C\x0E-\x1F\uFFFE\uFFFF]/;

const ENTITIES = new Map([
  ['lt', '<'],
  ['gt', '>'],
  ['amp', '&'],
  ['quot', '"'],
  ['apos', "'"],
]);

export function normalizeLineEnds(raw: string): string {
  return raw.includes('\r') ? raw.replace(/\r\n?/g, '\n') : raw;
}

export function decodeReferences(raw: string, offset: number): string {
  let decoded = '';
  let from = 0;
  for (let at = raw.indexOf('&'); at >= 0; at = raw.indexOf('&', from)) {
    const end = raw.indexOf(';', at);
    const name = end < 0 ? '' : raw.slice(at + 1, end);
    const character = ENTITIES.get(name) ?? numberedCharacter(name);
    if (character === undefined) throw new XmlError('an & opens no known reference', offset + at);
    decoded += raw.slice(from, at) + character;
    from = end + 1;
  }
  return from === 0 ? raw : decoded + raw.slice(from);
}

function numberedCharacter(name: string): string | undefined {
  if (!/^#(?:\d+|x[\da-fA-F]+)$/.test(name)) return undefined;
  const code = name[1] === 'x' ? parseInt(name.slice(2), 16) : Number(name.slice(1));
  if (code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) return undefined;
  const character = String.fromCodePoint(code);
  return FORBIDDEN_CHARACTER.test(character) ? undefined : character;
}
