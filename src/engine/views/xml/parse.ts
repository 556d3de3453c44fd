// Our own parser, since saxes takes several times as long to build this tree (see docs/limits.md).
// parse.test.ts holds it to saxes on generated and mangled documents.
import { setOwn } from '../json-value';
import { LIMITS, LimitError } from '../limits';
import type { XmlDoctype, XmlElement, XmlNode, XmlView } from '../types';
import {
  decodeReferences,
  FORBIDDEN_CHARACTER,
  isQualifiedName,
  normalizeLineEnds,
  XmlError,
} from './syntax';

export { XmlError };

/** Offsets into the parsed text, each from a start to just past an end. */
export interface XmlSpan {
  start: number;
  end: number;
  /** Between the tags; undefined for `<a/>`. */
  content?: [number, number];
  /** Between the quotes. */
  attributes: Map<string, [number, number]>;
}

export interface XmlOptions {
  /** Keep the whitespace between elements, which a view drops. */
  keepWhitespace?: boolean;
  /** Let an attribute use a prefix that is not declared, as AbiWord does. */
  looseAttributes?: boolean;
  /** Filled with where each element lies. */
  spans?: Map<XmlElement, XmlSpan>;
}

interface Name {
  text: string;
  /** The prefix that must be declared for this name to be used. */
  prefix: string | undefined;
  /** The prefix that an attribute of this name declares. */
  declares: string | undefined;
  /** The last tag that had it as an attribute, to find one given twice. */
  seenIn: number;
}

const [TAB, LF, CR, SPACE, BANG, QUOTE, AMPERSAND, APOSTROPHE] = [9, 10, 13, 32, 33, 34, 38, 39];
const [SLASH, LESS, EQUALS, GREATER, QUESTION, CLOSE_BRACKET] = [47, 60, 61, 62, 63, 93];
const NAME_SLOTS = 1024;
const DOCTYPE =
  /<!DOCTYPE\s+([^\s>[]+)(?:\s+(?:SYSTEM|PUBLIC\s+("[^"]*"|'[^']*'))\s+("[^"]*"|'[^']*'))?\s*>/y;

/** Throws XmlError unless the text is well formed, with every prefix declared and no internal subset. */
export function parseXml(text: string, options: XmlOptions = {}): XmlView {
  return new Parser(text, options).document();
}

function isSpace(code: number): boolean {
  return code === SPACE || code === LF || code === TAB || code === CR;
}

class Parser {
  private at = 0;
  private elements = 0;
  private readonly names = new Map<string, Name>();
  private readonly recentNames = new Array<Name | undefined>(NAME_SLOTS).fill(undefined);
  private readonly prefixes = new Set(['xml']);
  /** The children of all open elements. A number is where some whitespace starts that may yet be dropped. */
  private readonly pending: (XmlNode | number)[] = [];
  private top = 0;

  constructor(
    private readonly text: string,
    private readonly options: XmlOptions,
  ) {}

  document(): XmlView {
    const forbidden = this.text.search(FORBIDDEN_CHARACTER);
    if (forbidden >= 0) throw new XmlError('it holds a control character', forbidden);
    this.skipMisc();
    const doctype = this.doctype();
    this.skipMisc();
    if (this.text.charCodeAt(this.at) !== LESS) this.fail('an element was expected');
    const root = this.element(0, this.options.keepWhitespace ?? false);
    this.skipMisc();
    if (this.at < this.text.length) this.fail('there is more after the root element');
    return doctype ? { doctype, root, truncated: false } : { root, truncated: false };
  }

  private fail(message: string): never {
    throw new XmlError(this.at >= this.text.length ? 'it is cut short' : message, this.at);
  }

  private skipSpace(): void {
    while (isSpace(this.text.charCodeAt(this.at))) this.at++;
  }

  private skipMisc(): void {
    do this.skipSpace();
    while (this.skipCommentOrInstruction());
  }

  private skipCommentOrInstruction(): boolean {
    if (this.text.startsWith('<!--', this.at)) {
      this.skipPast('--', 4);
      if (this.text.charCodeAt(this.at++) !== GREATER) this.fail('a comment holds --');
      return true;
    }
    if (!this.text.startsWith('<?', this.at)) return false;
    this.skipPast('?>', 2);
    return true;
  }

  private skipPast(closer: string, openerLength: number): void {
    const end = this.text.indexOf(closer, this.at + openerLength);
    if (end < 0) throw new XmlError('it is cut short', this.text.length);
    this.at = end + closer.length;
  }

  private doctype(): XmlDoctype | undefined {
    if (!this.text.startsWith('<!DOCTYPE', this.at)) return undefined;
    DOCTYPE.lastIndex = this.at;
    const found = DOCTYPE.exec(this.text) ?? this.fail('its DOCTYPE has an internal subset, or is malformed');
    this.at = DOCTYPE.lastIndex;
    return {
      name: found[1]!,
      public_id: found[2]?.slice(1, -1) ?? null,
      system_id: found[3]?.slice(1, -1) ?? null,
    };
  }

  /** Names repeat, so most are found by a hash taken while scanning, with no new string. */
  private name(): Name {
    const { text, at: start } = this;
    let end = start;
    let hash = 0;
    for (let code = text.charCodeAt(end); code > SPACE; code = text.charCodeAt(++end)) {
      if (code === GREATER || code === EQUALS || code === SLASH) break;
      hash = (Math.imul(hash, 31) + code) | 0;
    }
    const slot = hash & (NAME_SLOTS - 1);
    let name = this.recentNames[slot];
    if (name === undefined || name.text.length !== end - start || !text.startsWith(name.text, start)) {
      name = this.recentNames[slot] = this.nameOf(text.slice(start, end));
    }
    this.at = end;
    return name;
  }

  private nameOf(text: string): Name {
    const known = this.names.get(text);
    if (known) return known;
    if (!isQualifiedName(text)) this.fail('a name is malformed');
    const [prefix, local] = text.includes(':') ? text.split(':') : [];
    const declares = prefix === 'xmlns' ? local : undefined;
    const name = { text, prefix: declares ? undefined : prefix, declares, seenIn: 0 };
    this.names.set(text, name);
    return name;
  }

  private element(depth: number, inheritedPreserve: boolean): XmlElement {
    if (depth > LIMITS.depth) throw new LimitError(`it nests more than ${LIMITS.depth} levels deep`);
    if (++this.elements > LIMITS.nodes) throw new LimitError(`it has more than ${LIMITS.nodes} elements`);
    const { text, prefixes } = this;
    const span: XmlSpan | undefined = this.options.spans && { start: this.at, end: 0, attributes: new Map() };
    this.at++;
    const tag = this.name();
    const attributes: Record<string, string> = {};
    let preserve = inheritedPreserve;
    let declared: string[] | undefined;
    let undeclared: string[] | undefined;
    let next: number;
    for (;;) {
      const before = this.at;
      this.skipSpace();
      next = text.charCodeAt(this.at);
      if (next === GREATER || next === SLASH) break;
      if (this.at === before) this.fail('a tag is malformed');
      const name = this.name();
      if (name.seenIn === this.elements) this.fail(`the attribute ${name.text} is given twice`);
      name.seenIn = this.elements;
      const value = this.attributeValue(name.text, span);
      if (name.text === '__proto__') setOwn(attributes, name.text, value);
      else attributes[name.text] = value;
      if (name.declares !== undefined && !prefixes.has(name.declares)) {
        prefixes.add(name.declares);
        (declared ??= []).push(name.declares);
      } else if (name.prefix !== undefined) {
        if (!prefixes.has(name.prefix)) (undeclared ??= []).push(name.prefix);
        if (name.text === 'xml:space' && !this.options.keepWhitespace) preserve = value === 'preserve';
      }
    }
    if (tag.prefix !== undefined && !prefixes.has(tag.prefix))
      this.fail(`the prefix ${tag.prefix} is not declared`);
    if (!this.options.looseAttributes && undeclared?.some((prefix) => !prefixes.has(prefix)))
      this.fail("an attribute's prefix is not declared");

    this.at++;
    const children = next === SLASH ? [] : this.content(depth, preserve, tag.text, span);
    if (text.charCodeAt(this.at) !== GREATER) this.fail(`the element ${tag.text} is not closed`);
    this.at++;
    declared?.forEach((prefix) => prefixes.delete(prefix));
    const element = { name: tag.text, attributes, children };
    if (span) this.options.spans?.set(element, { ...span, end: this.at });
    return element;
  }

  private attributeValue(name: string, span: XmlSpan | undefined): string {
    const { text } = this;
    this.skipSpace();
    if (text.charCodeAt(this.at) !== EQUALS) this.fail(`the attribute ${name} has no value`);
    this.at++;
    this.skipSpace();
    const quote = text.charCodeAt(this.at);
    if (quote !== QUOTE && quote !== APOSTROPHE) this.fail(`the value of ${name} is not quoted`);
    const start = this.at + 1;
    let end = start;
    let plain = true;
    for (let code = text.charCodeAt(end); code !== quote; code = text.charCodeAt(++end)) {
      if (code > LESS) continue;
      if (code === AMPERSAND || code < SPACE) plain = false;
      else if (code === LESS || end >= text.length)
        throw new XmlError(`the value of ${name} is not closed`, end);
    }
    this.at = end + 1;
    span?.attributes.set(name, [start, end]);
    const raw = text.slice(start, end);
    return plain ? raw : decodeReferences(raw.replace(/\r\n|[\t\n\r]/g, ' '), start);
  }

  /** Reads up to the `>` of the closing tag. */
  private content(depth: number, preserve: boolean, tag: string, span: XmlSpan | undefined): XmlNode[] {
    const { text, pending, top: base, at: start } = this;
    let elements = 0;
    let hasText = false;
    for (;;) {
      if (text.charCodeAt(this.at) !== LESS && this.characters()) hasText = true;
      const next = text.charCodeAt(this.at + 1);
      if (next === SLASH) break;
      if (next !== BANG && next !== QUESTION) {
        const child = this.element(depth + 1, preserve);
        pending[this.top++] = child;
        elements++;
      } else if (!this.skipCommentOrInstruction() && this.cdata()) hasText = true;
    }
    if (span) span.content = [start, this.at];
    if (!text.startsWith(tag, this.at + 2)) this.fail(`the element ${tag} is not closed`);
    this.at += 2 + tag.length;
    this.skipSpace();

    const keepAll = preserve || hasText || elements === 0;
    const children = new Array<XmlNode>(keepAll ? this.top - base : elements);
    for (let from = base, to = 0; from < this.top; from++) {
      const child = pending[from]!;
      if (typeof child !== 'number') children[to++] = child;
      else if (keepAll) children[to++] = normalizeLineEnds(text.slice(child, text.indexOf('<', child)));
    }
    this.top = base;
    return children;
  }

  /** Reads up to the next `<`, and says whether that was more than whitespace. */
  private characters(): boolean {
    const { text, at: start } = this;
    this.skipSpace();
    if (text.charCodeAt(this.at) === LESS) {
      this.pending[this.top++] = start;
      return false;
    }
    let end = start;
    let plain = true;
    for (let code = text.charCodeAt(end); code !== LESS; code = text.charCodeAt(++end)) {
      if (code === AMPERSAND || code === CR || code === CLOSE_BRACKET) plain = false;
      else if (end >= text.length) throw new XmlError('it is cut short', end);
    }
    this.at = end;
    const raw = text.slice(start, end);
    if (!plain && raw.includes(']]>')) this.fail('text holds ]]>');
    this.pending[this.top++] = plain ? raw : decodeReferences(normalizeLineEnds(raw), start);
    return true;
  }

  private cdata(): boolean {
    if (!this.text.startsWith('<![CDATA[', this.at)) this.fail('a tag is malformed');
    const start = this.at + 9;
    this.skipPast(']]>', 9);
    if (start === this.at - 3) return false;
    this.pending[this.top++] = normalizeLineEnds(this.text.slice(start, this.at - 3));
    return true;
  }
}
