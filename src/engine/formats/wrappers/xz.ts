// xz-decompress refuses SHA-256 checks and branch filters, and the liblzma builds on npm are LGPL or native.
import { sha256, crc32, dataView, startsWithBytes, toHex } from '../../base/bytes';
import type { Wrapper } from '../types';
import { decodeLzma2 } from './lzma2';
import { Output } from './output';
import { isXz } from './signs';
import { undoFilter } from './xz-filters';

const MAGIC = '\xfd7zXZ\0';
const LZMA2_FILTER = 0x21;
const [CRC32, CRC64, SHA256] = [1, 4, 10];

export const wrapper: Wrapper = {
  name: 'xz',
  matches: isXz,
  unwrap(bytes, maxBytes) {
    const output = new Output(maxBytes);
    for (let at = 0; at < bytes.length;) {
      at = bytes[at] === 0 ? at + 1 : at + readStream(bytes.subarray(at), output);
    }
    return output.since(0);
  },
};

/** Gives the stream's length. */
function readStream(bytes: Uint8Array, output: Output): number {
  if (!startsWithBytes(bytes, MAGIC)) throw new Error('other data follows it');
  const check = bytes[7] ?? 0;
  const checkSize = check === 0 ? 0 : 4 << Math.floor((check - 1) / 3);
  let at = 12;
  const integer = (): number => {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = bytes[at++];
      if (byte === undefined) throw new Error('it is cut short');
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  };
  while (bytes[at] !== 0) {
    const dataAt = at + ((bytes[at++] ?? 0) + 1) * 4;
    const flags = bytes[at++] ?? 0;
    for (const hasSize of [flags & 0x40, flags & 0x80]) if (hasSize) integer();
    const filters = Array.from({ length: (flags & 3) + 1 }, () => {
      const [id, length] = [integer(), integer()];
      return { id, properties: bytes.subarray(at, (at += length)) };
    });
    if (filters.pop()!.id !== LZMA2_FILTER) throw new Error('its last filter is not LZMA2');
    const start = output.length;
    at = padded(decodeLzma2(bytes, dataAt, output)) + checkSize;
    if (at > bytes.length) throw new Error('it is cut short');
    for (const { id, properties } of filters.reverse()) undoFilter(id, properties, output.since(start));
    if (!holds(check, output.since(start), bytes.subarray(at - checkSize, at))) {
      throw new Error('its checksum does not match');
    }
  }
  at++;
  for (let sizes = integer() * 2; sizes > 0; sizes--) integer();
  const end = padded(at) + 16;
  if (!startsWithBytes(bytes.subarray(end - 2), 'YZ')) throw new Error('it is cut short');
  return end;
}

function padded(offset: number): number {
  return Math.ceil(offset / 4) * 4;
}

function holds(check: number, content: Uint8Array, stored: Uint8Array): boolean {
  if (check === CRC32) return crc32(content) === dataView(stored).getUint32(0, true);
  if (check === CRC64)
    return crc64(content).every((half, i) => half === dataView(stored).getInt32(i * 4, true));
  return check !== SHA256 || sha256(content) === toHex(stored);
}

/** As its low and high halves, since BigInt is slow. */
function crc64(bytes: Uint8Array): [number, number] {
  const table = new Int32Array(512);
  for (let value = 0; value < 256; value++) {
    let [low, high] = [value, 0];
    for (let bit = 0; bit < 8; bit++) {
      const mask = -(low & 1);
      low = ((low >>> 1) | (high << 31)) ^ (0xd7870f42 & mask);
      high = (high >>> 1) ^ (0xc96c5795 & mask);
    }
    table.set([low, high], value * 2);
  }
  let [low, high] = [-1, -1];
  for (let i = 0; i < bytes.length; i++) {
    const entry = ((low ^ bytes[i]!) & 255) * 2;
    low = ((low >>> 8) | (high << 24)) ^ table[entry]!;
    high = (high >>> 8) ^ table[entry + 1]!;
  }
  return [~low, ~high];
}
