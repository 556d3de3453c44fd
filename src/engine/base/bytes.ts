// Every verifier holds these, and @exodus/bytes would add 19 KB to each for the same work.
import { sha256 as digest } from '@noble/hashes/sha2.js';

export function utf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

const HEX = '0123456789abcdef';

/** Through bytes, since a blob may be megabytes and each `+=` on a string costs a node. */
export function toHex(bytes: Uint8Array): string {
  const digits = new Uint8Array(bytes.length * 2);
  for (let i = 0; i < bytes.length; i++) {
    digits[2 * i] = HEX.charCodeAt(bytes[i]! >> 4);
    digits[2 * i + 1] = HEX.charCodeAt(bytes[i]! & 15);
  }
  return latin1(digits);
}

export function sha256(bytes: Uint8Array): string {
  return toHex(digest(bytes));
}

/** One character for each byte. */
export function latin1(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += 8192) {
    text += String.fromCharCode.apply(null, bytes.subarray(at, at + 8192) as unknown as number[]);
  }
  return text;
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(latin1(bytes));
}

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** Skips whatever is not a base64 digit. Node 18's `atob` takes seconds for a few megabytes. */
export function fromBase64(text: string): Uint8Array {
  const digits = new Int8Array(128).fill(-1);
  for (let i = 0; i < 64; i++) digits[BASE64.charCodeAt(i)] = i;
  const bytes = new Uint8Array(Math.floor((text.length * 3) / 4));
  let length = 0;
  for (let i = 0, bits = 0, held = 0; i < text.length; i++) {
    const digit = digits[text.charCodeAt(i)] ?? -1;
    if (digit < 0) continue;
    held = ((held << 6) | digit) & 0xffff;
    bits += 6;
    if (bits >= 8) bytes[length++] = held >> (bits -= 8);
  }
  return bytes.subarray(0, length);
}

/** `prefix` has one character for each byte. */
export function startsWithBytes(bytes: Uint8Array, prefix: string): boolean {
  for (let i = 0; i < prefix.length; i++) if (bytes[i] !== prefix.charCodeAt(i)) return false;
  return true;
}

export function dataView(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function concatBytes(chunks: readonly Uint8Array[]): Uint8Array {
  if (chunks.length === 1) return chunks[0]!;
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

let crcTable: Int32Array | undefined;

/** fflate computes this only when it writes, so damage in what it reads would go unseen. */
export function crc32(bytes: Uint8Array, previous = 0): number {
  const table = (crcTable ??= Int32Array.from({ length: 256 }, (_, value) => {
    for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
    return value;
  }));
  let crc = ~previous;
  for (let i = 0; i < bytes.length; i++) crc = table[(crc ^ bytes[i]!) & 0xff]! ^ (crc >>> 8);
  return ~crc >>> 0;
}
