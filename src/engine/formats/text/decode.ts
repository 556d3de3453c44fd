import { latin1, startsWithBytes, utf8 } from '../../base/bytes';
import { LIMITS, LimitError } from '../../base/limits';
import type { DecodedText, Encoding, TextView } from '../types';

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
  // Any bytes are Windows-1252, so those with a control character that no text has are left as binary.
  if (bom || bytes.some((byte) => byte < 0x09 || (byte > 0x0d && byte < 0x1a))) return undefined;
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
  if (/^(iso[-_]?8859[-_]1|latin-?1|windows-1252|cp-?1252)$/.test(label))
    return { content: decodeWindows1252(bytes), encoding: 'windows-1252', bom: false };
  const content = decodeStrictly(bytes, label);
  return content === undefined ? undefined : { content, encoding: label, bom: false };
}

/** As a stream, since Node's shortcut for whole buffers gives control characters for 0x80 to 0x9F. */
function decodeWindows1252(bytes: Uint8Array): string {
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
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
  const alphabet = decodeWindows1252(
    Uint8Array.from({ length: encoding === 'windows-1252' ? 256 : 128 }, (_, byte) => byte),
  );
  return Uint8Array.from(content, (char) => {
    const byte = alphabet.indexOf(char);
    if (byte < 0) throw new Error(`"${char}" cannot be written in ${encoding}`);
    return byte;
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
