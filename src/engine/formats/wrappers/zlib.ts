import { dataView } from '../../base/bytes';
import { inflate } from './gzip';
import { LIMITS } from '../../base/limits';
import type { Wrapper } from '../types';

const QT_LENGTH_BYTES = 4;
const LEVEL_MARKS = [0x01, 0x5e, 0x9c, 0xda];
/** This header spells `x^`, as a text file may begin. */
const PRINTABLE_MARK = 0x5e;

/** Bare, or after the length that Qt's `qCompress` puts first. */
export const zlibWrapper: Wrapper = {
  name: 'zlib',
  matches(bytes) {
    const stream = streamOf(bytes);
    return stream !== undefined && (stream[1] !== PRINTABLE_MARK || isWhole(bytes));
  },
  unwrap,
};

function streamOf(bytes: Uint8Array): Uint8Array | undefined {
  const opensAt = (at: number): boolean =>
    bytes.length >= at + 8 && bytes[at] === 0x78 && LEVEL_MARKS.includes(bytes[at + 1]!);
  if (opensAt(0)) return bytes;
  const hasLength = opensAt(QT_LENGTH_BYTES) && dataView(bytes).getUint32(0) <= LIMITS.parsedBytes;
  return hasLength ? bytes.subarray(QT_LENGTH_BYTES) : undefined;
}

function unwrap(bytes: Uint8Array, maxBytes: number): Uint8Array {
  const stream = streamOf(bytes) ?? bytes;
  const content = inflate(stream.subarray(2), maxBytes);
  if (adler32(content) !== dataView(stream).getUint32(stream.length - 4)) {
    throw new Error('its checksum does not match');
  }
  return content;
}

function isWhole(bytes: Uint8Array): boolean {
  try {
    unwrap(bytes, LIMITS.parsedBytes);
    return true;
  } catch {
    return false;
  }
}

function adler32(bytes: Uint8Array): number {
  let [sum, sumOfSums] = [1, 0];
  for (let i = 0; i < bytes.length; i++) {
    sum = (sum + bytes[i]!) % 65521;
    sumOfSums = (sumOfSums + sum) % 65521;
  }
  return sumOfSums * 65536 + sum;
}
