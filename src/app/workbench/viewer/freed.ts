import { createContext } from 'svelte';
import { printPointer } from '../../../engine/pointer/pointer';
import type { Freed, Spot } from '../../worker/viewer/types';

/** The steps from what is clicked to the value that it shows: itself, a cell's, a paragraph's, an element's. */
const SHOWN_BY_HOLDER = ['', '/value', '/text', '/children/0'];

/** Gives a view's `data-free` attribute for a spot. */
export const [getFreeMark, setFreeMark] = createContext<(spot: Spot) => '' | undefined>();

export function freeTest({ lens, pointers, lines }: Freed): (spot: Spot) => boolean {
  const known = new Set(pointers);
  return (spot) => {
    if ('line' in spot) return lines.some((it) => (it.trim() ? spot.line.includes(it) : !spot.line.trim()));
    if (known.size === 0 || spot.lens !== lens) return false;
    const pointer = printPointer(spot.path);
    return (
      SHOWN_BY_HOLDER.some((steps) => known.has(pointer + steps)) ||
      spot.path.some((_, length) => known.has(printPointer(spot.path.slice(0, length))))
    );
  };
}
