// What the stress test's variations of office files share.
import { jsonEqual, type Json } from '../../base/json-value';
import type { LensVariation } from '../lens';

export type Variation<View> = Omit<LensVariation, 'view'> & { change(end: View, seed: View): void };

/** Each change is made to a copy of the end. One that finds nothing to change is left out. */
export function variationsOf<View>(
  all: readonly Variation<View>[],
): (end: Json, seed: Json | undefined) => LensVariation[] {
  return (end, seed) =>
    seed === undefined
      ? []
      : all.flatMap(({ change, ...variation }) => {
          const view = JSON.parse(JSON.stringify(end)) as Json;
          change(view as View, seed as View);
          return jsonEqual(view, end) ? [] : { ...variation, view };
        });
}

/** A shade that nobody would call by another name. */
export function nearShade(hex: string): string {
  return hex.replace(/[\da-f]{2}/g, (it) =>
    Math.round(parseInt(it, 16) * 0.92 + 6)
      .toString(16)
      .padStart(2, '0'),
  );
}
