import { printPointer } from '../pointer/pointer';
import type { Json } from '../views/json-value';

export function pointersTo(_view: Json, path: readonly (string | number)[], _otherView?: Json): string[] {
  return [printPointer(path)];
}
