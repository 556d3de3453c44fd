// Our own parser, since saxes takes several times as long to build this tree (see docs/limits.md).
// parse.test.ts holds it to saxes on generated and mangled documents.
import { setOwn } from '../../base/json-value';
import { LimitError, LIMITS } from '../../base/limits';
import type { XmlElement, XmlNode, XmlView } from '../types';
import { Scanner } from './scanner';
import { decodeReferences, FORBIDDEN_CHARACTER, normalizeLineEnds, XmlError } from './syntax';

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

const CR = 13;
const BANG = 33;
const AMPERSAND = 38;
const SLASH = 47;
const LESS = 60;
const GREATER = 62;
const QUESTION = 63;
const CLOSE_BRACKET = 93;

/** Most elements have none, and an object for each is a fifth of the tree. */
const NO_ATTRIBUTES: Record<string, string> = Object.freeze({});

/** Throws XmlError unless the text is well formed, with every prefix declared and no internal subset. */
export function parseXml(text: string, options: XmlOptions = {}): XmlView {
  refuseManyTags(text);
  return new Parser(text, options).document();
}

/** Before parsing, since a tree that reaches the limit has already taken a gigabyte. */
function refuseManyTags(text: string): void {
  if (text.length < LIMITS.nodes * '<a/>'.length) return;
  let tags = 0;
  for (let at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
    if (text.charCodeAt(at + 1) !== SLASH && ++tags > LIMITS.nodes) {
      throw new LimitError(`it has more than ${LIMITS.nodes} elements`);
    }
  }
}

class Parser extends Scanner {
  private elements = 0;
  private readonly prefixes = new Set(['xml']);
  /** The children of all open elements. A number is where some whitespace starts that may yet be dropped. */
  private readonly pending: (XmlNode | number)[] = [];
  private top = 0;

  constructor(
    text: string,
    private readonly options: XmlOptions,
  ) {
    super(text);
  }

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

  private element(depth: number, inheritedPreserve: boolean): XmlElement {
    if (depth > LIMITS.depth) throw new LimitError(`it nests more than ${LIMITS.depth} levels deep`);
    this.elements++;
    const { text, prefixes } = this;
    const span: XmlSpan | undefined = this.options.spans && { start: this.at, end: 0, attributes: new Map() };
    this.at++;
    const tag = this.name();
    let attributes = NO_ATTRIBUTES;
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
      const value = this.attributeValue(name.text, span?.attributes);
      if (attributes === NO_ATTRIBUTES) attributes = {};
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
    if (tag.prefix !== undefined) this.requirePrefix(tag.prefix);
    if (undeclared && !this.options.looseAttributes)
      for (const prefix of undeclared) this.requirePrefix(prefix);

    this.at++;
    const children = next === SLASH ? [] : this.content(depth, preserve, tag.text, span);
    if (text.charCodeAt(this.at) !== GREATER) this.fail(`the element ${tag.text} is not closed`);
    this.at++;
    if (declared) for (const prefix of declared) prefixes.delete(prefix);
    const element = { name: tag.text, attributes, children };
    if (span) this.options.spans?.set(element, { ...span, end: this.at });
    return element;
  }

  private requirePrefix(prefix: string): void {
    if (!this.prefixes.has(prefix)) this.fail(`the prefix ${prefix} is not declared`);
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
    if (!this.isAt(tag, this.at + 2)) this.fail(`the element ${tag} is not closed`);
    this.at += 2 + tag.length;
    this.skipSpace();

    const keepAll = preserve || hasText || elements === 0;
    const children = new Array<XmlNode>(keepAll ? this.top - base : elements);
    for (let from = base, to = 0; from < this.top; from++) {
      const child = pending[from]!;
      if (!keepAll && typeof child !== 'object') continue;
      children[to++] =
        typeof child === 'number' ? normalizeLineEnds(text.slice(child, text.indexOf('<', child))) : child;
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
    const value = plain ? raw : decodeReferences(normalizeLineEnds(raw), start);
    this.pending[this.top++] = value;
    return plain || /[^ \t\r\n]/.test(value);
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
