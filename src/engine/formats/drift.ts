import { lookUp } from './compact';
import type { LensName } from './lens';

// Lengths are rounded, but LibreOffice moves some a little at each save, and one can cross a rounding step.
const DRIFT: Partial<Record<LensName, Record<string, number>>> = {
  slides: { x: 0.02, y: 0.02, width: 0.02, height: 0.02, letter_spacing: 0.1 },
  workbook: { width: 1 },
  document: {
    width: 1,
    height: 1,
    indent_left: 0.1,
    indent_right: 0.1,
    indent_first: 0.1,
    position: 0.1,
    line_spacing: 0.01,
  },
};

/** By how much a numeric field may differ between two saves of the same document. */
export function driftOf(lens: LensName | undefined, field: string): number {
  return lookUp((lens && DRIFT[lens]) ?? {}, field) ?? 0;
}
