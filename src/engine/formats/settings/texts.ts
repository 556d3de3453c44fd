import { isObject, setOwn, type Json } from '../../base/json-value';
import { splitLines } from '../text/decode';
import type { XmlElement } from '../types';
import { childElements, wholeText } from '../xml/tree';
import type { Settings } from './model';

const STRING = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
/** Mozilla's own parser knows these statements and comments, and nothing else of JavaScript. */
const STATEMENT = new RegExp(
  String.raw`\s+|(?://|#).*|/\*[^]*?\*/|(?:user_|sticky_)?pref\s*\(\s*(${STRING})\s*,\s*(${STRING}|true|false|[-+]?\d+)\s*\)\s*;|([^])`,
  'g',
);
const ESCAPES: Record<string, string> = { n: '\n', r: '\r' };

export function readMozilla(text: string): Settings {
  const values: Settings['values'] = {};
  for (const { 1: key, 2: value, 3: stray, index } of text.matchAll(STATEMENT)) {
    if (stray) throw new Error(`line ${text.slice(0, index).split('\n').length} is not a preference`);
    if (key && value) setOwn(values, unescaped(key), /^["']/.test(value) ? unescaped(value) : typed(value));
  }
  return { store: 'mozilla', values };
}

function unescaped(quoted: string): string {
  return quoted
    .slice(1, -1)
    .replace(/\\(u\w{4}|x\w\w|.)/g, (_, code: string) =>
      code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
    );
}

function typed(text: string): Json {
  if (text === 'true' || text === 'false') return text === 'true';
  return /^[-+]?(0|[1-9]\d{0,14})(\.\d+)?$/.test(text) ? Number(text) : text;
}

export function readChromium(preferences: Json): Settings {
  const values: Settings['values'] = {};
  const add = (prefix: string, value: Json): void => {
    if (!isObject(value)) return setOwn(values, prefix.slice(0, -1), value);
    for (const [key, member] of Object.entries(value)) add(`${prefix}${key}.`, member);
  };
  add('', preferences);
  return { store: 'chromium', values };
}

export function readLibreOffice(root: XmlElement): Settings {
  const values: Settings['values'] = {};
  const add = (path: string, element: XmlElement): void => {
    for (const child of childElements(element)) {
      const key = `${path}/${child.attributes['oor:name']}`;
      if (child.name === 'node' && child.attributes['oor:op'] !== 'remove') add(key, child);
      else setOwn(values, key, valueOfProperty(child));
    }
  };
  // A member of a set is spelled `Factory['name']` or `['name']`, or is a node of its own.
  for (const item of childElements(root))
    add((item.attributes['oor:path'] ?? '').replace(/[^/[]*\['(.*?)'\]/g, '$1'), item);
  return { store: 'libreoffice', values };
}

function valueOfProperty(property: XmlElement): Json {
  const value = childElements(property).at(-1);
  if (!value || value.attributes['xsi:nil'] === 'true') return null;
  const items = childElements(value);
  return items.length > 0 ? items.map((it) => typed(wholeText(it))) : typed(wholeText(value));
}

/** A key in a section is `section/key`. Throws for a file that has more than keys, as a shell script has. */
export function readFlat(text: string, hasSections: boolean): Settings {
  const [values, defaults]: [Settings['values'], Settings['values']] = [{}, {}];
  let section = '';
  splitLines(text).forEach((line, index) => {
    const [, heading] = /^\s*\[([^\]]*)\]\s*([#;].*)?$/.exec(line) ?? [];
    const [, comment, key, value] = /^\s*([#;] ?)?([\w.-]+)\s*=\s*(.*)$/.exec(line) ?? [];
    if (heading !== undefined) section = hasSections ? `${heading}/` : '';
    else if (key)
      setOwn(comment ? defaults : values, section + key, typed(value!.trim().replace(/^"(.*)"$/, '$1')));
    else if (!/^\s*([#;]|$)/.test(line)) throw new Error(`line ${index + 1} is not key=value`);
  });
  return { store: 'flat', values, defaults };
}
