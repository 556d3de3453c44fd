import type { Wrapper } from '../types';

export const ALL_WRAPPERS: readonly Wrapper[] = [];
