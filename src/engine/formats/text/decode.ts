import { latin1, startsWithBytes, utf8 } from '../../base/bytes';
import { LIMITS, LimitError } from '../../base/limits';
import type { DecodedText, Encoding, TextView } from '../types';

// Bytes 0x80 to 0x9F. Node's TextDecoder gives control characters for these, where browsers do not.
const WINDOWS_1252_HIGH = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const UNASSIGNED_IN_1252 = [0x81, 0x8d, 0x8f, 0x90, 0x9d];
const WESTERN_LABEL = /^(iso[-_]?8859[-_]1|latin-?1|windows-1252|cp-?1252)$/;
const SNIFFED_BYTES = 8192;

/** Undefined when the bytes are not text. */
export function decodeText(bytes: Uint8Array): DecodedText | undefined {
  if (startsWithBytes(bytes, '\xff\xfe')) return decodeUtf16(bytes, 'utf-16le');
  if (startsWithBytes(bytes, '\xfe\xff')) return decodeUtf16(bytes, 'utf-16be');
  if (startsWithBytes(bytes, '<\0?\0x\0')) return decodeUtf16(bytes, 'utf-16le', false);
  if (startsWithBytes(bytes, '\0<\0?\0x')) return decodeUtf16(bytes, 'utf-16be', false);
  if (bytes.subarray(0, SNIFFED_BYTES).includes(0)) return undefined;
  const bom = startsWithBytes(bytes, '\xef\xbb\xbf');
  const declared = bom ? undefined : decodeAsDeclared(bytes);
  if (declared) return declared;
  const content = decodeStrictly(bytes, 'utf-8');
  if (content !== undefined) return { content, encoding: 'utf-8', bom };
  if (bom || !looksLikeWindows1252(bytes)) return undefined;
  return { content: decodeWindows1252(bytes), encoding: 'windows-1252', bom };
}

function decodeStrictly(bytes: Uint8Array, label: string): string | undefined {
  try {
    return new TextDecoder(label, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function decodeUtf16(bytes: Uint8Array, encoding: Encoding, bom = true): DecodedText | undefined {
  const content = decodeStrictly(bytes, encoding);
  return content === undefined || content.includes('\0') ? undefined : { content, encoding, bom };
}

function decodeAsDeclared(bytes: Uint8Array): DecodedText | undefined {
  if (!startsWithBytes(bytes, '<?xml')) return undefined;
  const declaration = /^<\?xml[^>]*?encoding\s*=\s*["']([\w.-]+)["']/.exec(latin1(bytes.subarray(0, 200)));
  const label = declaration?.[1]?.toLowerCase();
  if (!label || /^(utf|ucs|unicode|(us-)?ascii)/.test(label)) return undefined;
  if (WESTERN_LABEL.test(label))
    return { content: decodeWindows1252(bytes), encoding: 'windows-1252', bom: false };
  const content = decodeStrictly(bytes, label);
  return content === undefined ? undefined : { content, encoding: label, bom: false };
}

function decodeWindows1252(bytes: Uint8Array): string {
  return latin1(bytes).replace(/[\x80-\x9f]/g, (char) => WINDOWS_1252_HIGH[char.charCodeAt(0) - 0x80]!);
}

/** Any bytes decode as Windows-1252, so binary data and damaged UTF-8 must be told apart first. */
function looksLikeWindows1252(bytes: Uint8Array): boolean {
  let utf8Sequences = 0;
  let strays = 0;
  for (let i = 0; i < bytes.length; i++) {
    const byte = bytes[i]!;
    if (byte < 0x20 && (byte < 0x09 || byte > 0x0d) && byte !== 0x1a && byte !== 0x1b) return false;
    if (byte < 0x80) continue;
    const tail = byte >= 0xf0 ? 3 : byte >= 0xe0 ? 2 : byte >= 0xc2 ? 1 : 0;
    const rest = bytes.subarray(i + 1, i + 1 + tail);
    if (tail > 0 && rest.length === tail && rest.every((next) => next >> 6 === 2)) {
      utf8Sequences++;
      i += tail;
    } else if (UNASSIGNED_IN_1252.includes(byte)) return false;
    else strays++;
  }
  return strays > utf8Sequences;
}

/** Throws when the encoding cannot hold a character. */
export function encodeText(content: string, encoding: Encoding, bom: boolean): Uint8Array {
  const marked = bom ? `\ufeff${content}` : content;
  if (encoding === 'utf-8') return utf8(marked);
  if (encoding === 'utf-16le' || encoding === 'utf-16be') {
    const units = new DataView(new ArrayBuffer(marked.length * 2));
    for (let i = 0; i < marked.length; i++)
      units.setUint16(i * 2, marked.charCodeAt(i), encoding === 'utf-16le');
    return new Uint8Array(units.buffer);
  }
  const highest = encoding === 'windows-1252' ? 0xff : 0x7f;
  return Uint8Array.from(content, (char) => {
    const high = highest === 0xff ? WINDOWS_1252_HIGH.indexOf(char) : -1;
    if (high >= 0) return 0x80 + high;
    if (char.charCodeAt(0) > highest) throw new Error(`"${char}" cannot be written in ${encoding}`);
    return char.charCodeAt(0);
  });
}

/** LF, CRLF and a lone CR each end a line. A final line end opens no further line. */
export function splitLines(content: string): string[] {
  const separator = content.includes('\r') ? /\r\n?|\n/ : '\n';
  const lines = content.split(separator, LIMITS.nodes + 2);
  if (lines.at(-1) === '') lines.pop();
  if (lines.length > LIMITS.nodes) throw new LimitError(`it has more than ${LIMITS.nodes} lines`);
  return lines;
}

export function textView(content: string): TextView {
  const lines = splitLines(content);
  return { lines, line_count: lines.length, truncated: false };
}

export type LineEnds = 'lf' | 'crlf' | 'cr' | 'mixed' | 'none';

export function lineEndsOf(content: string): LineEnds {
  const found = [
    ...(/(^|[^\r])\n/.test(content) ? (['lf'] as const) : []),
    ...(content.includes('\r\n') ? (['crlf'] as const) : []),
    ...(/\r(?!\n)/.test(content) ? (['cr'] as const) : []),
  ];
  return found.length > 1 ? 'mixed' : (found[0] ?? 'none');
}
