import type { Wrapper } from '../types';
import { bzip2Wrapper } from './bzip2';
import { xzWrapper } from './xz';
import { zlibWrapper } from './zlib';
import { zstdWrapper } from './zstd';

export const ALL_WRAPPERS: readonly Wrapper[] = [xzWrapper, bzip2Wrapper, zstdWrapper, zlibWrapper];
