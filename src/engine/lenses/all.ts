import type { SqlJsStatic } from 'sql.js';
import { ALL_WRAPPERS } from '../views/wrappers/all';
import { dataLens } from './data/index';
import { drawingLens } from './drawing/index';
import { tableLens } from './table/index';
import type { Lens, Toolkit } from './types';

export const ALL_LENSES: readonly Lens[] = [tableLens, drawingLens, dataLens];

export function fullToolkit(sqlite?: SqlJsStatic): Toolkit {
  return { sqlite, wrappers: ALL_WRAPPERS, lenses: ALL_LENSES };
}
