import type { SqlJsStatic } from 'sql.js';
import { ALL_WRAPPERS } from './wrappers/all';
import { dataLens } from './data/index';
import { documentLens } from './document/index';
import { drawingLens } from './drawing/index';
import { outlineLens } from './outline/index';
import { slidesLens } from './slides/index';
import { tableLens } from './table/index';
import type { Lens, Toolkit } from './lens';
import { workbookLens } from './workbook/index';

export const ALL_LENSES: readonly Lens[] = [
  workbookLens,
  tableLens,
  documentLens,
  slidesLens,
  drawingLens,
  dataLens,
  outlineLens,
];

export function fullToolkit(sqlite?: SqlJsStatic): Toolkit {
  return { sqlite, wrappers: ALL_WRAPPERS, lenses: ALL_LENSES };
}
