import bitsOf from 'unbzip2-stream/lib/bit_iterator.js';
import bzip2 from 'unbzip2-stream/lib/bzip2.js';
import type { Wrapper } from '../types';
import { Output } from './output';
import { isBzip2 } from './signs';

export const wrapper: Wrapper = {
  name: 'bzip2',
  matches: isBzip2,
  // The package's own entry point is a Node stream, which the page lacks.
  unwrap(bytes, maxBytes) {
    const output = new Output(maxBytes);
    const write = (byte: number): void => {
      output.reserve(1);
      output.bytes[output.length++] = byte;
    };
    const unread = [bytes];
    const bits = bitsOf(() => {
      if (unread.length === 0) throw new Error('it is cut short');
      return unread.pop()!;
    });
    // Streams may follow one another, and then zeros.
    while (bytes.subarray(bits.bytesRead).some(Boolean)) {
      const size = bzip2.header(bits) * 100_000;
      const work = new Int32Array(size);
      for (let sum: number | null = 0; sum !== null;) sum = bzip2.decompress(bits, write, work, size, sum);
    }
    return output.since(0);
  },
};
