import { dataView } from '../../base/bytes';
import { inflate } from './gzip';
import { LIMITS } from '../../base/limits';
import type { Wrapper } from '../types';
import { zlibStreamOf } from './signs';

/** This header spells `x^`, as a text file may begin. */
const PRINTABLE_MARK = 0x5e;

export const wrapper: Wrapper = {
  name: 'zlib',
  matches(bytes) {
    const stream = zlibStreamOf(bytes);
    return stream !== undefined && (stream[1] !== PRINTABLE_MARK || isWhole(bytes));
  },
  unwrap,
};

function unwrap(bytes: Uint8Array, maxBytes: number): Uint8Array {
  const stream = zlibStreamOf(bytes) ?? bytes;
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
