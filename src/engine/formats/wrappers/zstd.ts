import { Decompress } from 'fzstd';
import { startsWithBytes } from '../../base/bytes';
import type { Wrapper } from '../types';
import { Output } from './output';

export const zstdWrapper: Wrapper = {
  name: 'zstd',
  matches: (bytes) => startsWithBytes(bytes, '\x28\xb5\x2f\xfd'),
  unwrap(bytes, maxBytes) {
    const output = new Output(maxBytes);
    new Decompress((chunk) => output.append(chunk)).push(bytes, true);
    return output.since(0);
  },
};
