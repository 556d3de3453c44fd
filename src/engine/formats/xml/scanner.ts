import type { XmlDoctype } from '../types';
import { decodeReferences, isQualifiedName, XmlError } from './syntax';

export interface Name {
  text: string;
  /** The prefix that must be declared for this name to be used. */
  prefix: string | undefined;
  /** The prefix that an attribute of this name declares. */
  declares: string | undefined;
  /** The last tag that had it as an attribute, to find one given twice. */
  seenIn: number;
}

const TAB = 9;
const LF = 10;
const CR = 13;
const SPACE = 32;
const QUOTE = 34;
const AMPERSAND = 38;
const APOSTROPHE = 39;
const SLASH = 47;
const LESS = 60;
const EQUALS = 61;
const GREATER = 62;
const NAME_SLOTS = 1024;
const DOCTYPE =
  /<!DOCTYPE\s+([^\s>[]+)(?:\s+(?:SYSTEM|PUBLIC\s+("[^"]*"|'[^']*'))\s+("[^"]*"|'[^']*'))?\s*>/y;

function isSpace(code: number): boolean {
  return code === SPACE || code === LF || code === TAB || code === CR;
}

/** Reads the small pieces of XML: names, attribute values, and what a view leaves out. */
export class Scanner {
  protected at = 0;
  private readonly names = new Map<string, Name>();
  private readonly recentNames = new Array<Name | undefined>(NAME_SLOTS).fill(undefined);

  constructor(protected readonly text: string) {}

  protected fail(message: string): never {
    throw new XmlError(this.at >= this.text.length ? 'it is cut short' : message, this.at);
  }

  protected skipSpace(): void {
    while (isSpace(this.text.charCodeAt(this.at))) this.at++;
  }

  /** For short words, quicker than `startsWith`. */
  protected isAt(word: string, at: number): boolean {
    const { text } = this;
    for (let i = 0; i < word.length; i++) if (text.charCodeAt(at + i) !== word.charCodeAt(i)) return false;
    return true;
  }

  protected skipMisc(): void {
    do this.skipSpace();
    while (this.skipCommentOrInstruction());
  }

  protected skipCommentOrInstruction(): boolean {
    if (this.text.startsWith('<!--', this.at)) {
      this.skipPast('--', 4);
      if (this.text.charCodeAt(this.at++) !== GREATER) this.fail('a comment holds --');
      return true;
    }
    if (!this.text.startsWith('<?', this.at)) return false;
    const start = this.at;
    this.skipPast('?>', 2);
    const target = this.text.slice(start + 2, this.at - 2).split(/[ \t\r\n?]/, 1)[0]!;
    if (!isQualifiedName(target) || target.includes(':'))
      throw new XmlError('an instruction is misnamed', start);
    if (/^xml$/i.test(target) && start !== this.text.indexOf('<')) {
      throw new XmlError('a declaration is not at the start', start);
    }
    return true;
  }

  protected skipPast(closer: string, openerLength: number): void {
    const end = this.text.indexOf(closer, this.at + openerLength);
    if (end < 0) throw new XmlError('it is cut short', this.text.length);
    this.at = end + closer.length;
  }

  protected doctype(): XmlDoctype | undefined {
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
  protected name(): Name {
    const { text, at: start } = this;
    let end = start;
    let hash = 0;
    for (let code = text.charCodeAt(end); code > SPACE; code = text.charCodeAt(++end)) {
      if (code === GREATER || code === EQUALS || code === SLASH) break;
      hash = (Math.imul(hash, 31) + code) | 0;
    }
    const slot = hash & (NAME_SLOTS - 1);
    let name = this.recentNames[slot];
    if (name === undefined || name.text.length !== end - start || !this.isAt(name.text, start)) {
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
    // A string that has been a key is stored once, and then compares and looks up by identity.
    const name = {
      text: Object.keys({ [text]: 0 })[0]!,
      prefix: declares ? undefined : prefix,
      declares,
      seenIn: 0,
    };
    this.names.set(text, name);
    return name;
  }

  protected attributeValue(name: string, spans: Map<string, [number, number]> | undefined): string {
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
    spans?.set(name, [start, end]);
    const raw = text.slice(start, end);
    return plain ? raw : decodeReferences(raw.replace(/\r\n|[\t\n\r]/g, ' '), start);
  }
}
