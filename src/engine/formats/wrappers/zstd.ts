import { Decompress } from 'fzstd';
import type { Wrapper } from '../types';
import { Output } from './output';
import { isZstd } from './signs';

export const wrapper: Wrapper = {
  name: 'zstd',
  matches: isZstd,
  unwrap(bytes, maxBytes) {
    const output = new Output(maxBytes);
    new Decompress((chunk) => output.append(chunk)).push(bytes, true);
    return output.since(0);
  },
};
