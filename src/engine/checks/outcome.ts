import { describeBounds } from './wording';
import type { Json } from '../base/json-value';
import { abridged, lookAlikeNote, shown } from '../base/shown';
import type { Outcome } from './types';

export const PASSED: Outcome = { passed: true };

export function failed(reason: string, expected?: Json, actual?: Json): Outcome {
  return {
    passed: false,
    reason,
    ...(expected !== undefined && { expected: abridged(expected) }),
    ...(actual !== undefined && { actual: abridged(actual) }),
  };
}

export function undecided(reason: string): Outcome {
  return { passed: false, reason, undecided: true };
}

export function compared(passed: boolean, expected: Json, actual: Json): Outcome {
  if (passed) return { passed, expected: abridged(expected), actual: abridged(actual) };
  const note = lookAlikeNote(expected, actual);
  return failed(`expected ${shown(expected)}, found ${shown(actual)}${note}`, expected, actual);
}

export function counted(
  count: number,
  bounds: { equals?: number; at_least?: number; at_most?: number },
): Outcome {
  const { equals, at_least = equals ?? 0, at_most = equals ?? Infinity } = bounds;
  const expected = equals ?? describeBounds(bounds);
  if (count >= at_least && count <= at_most) return { passed: true, expected, actual: count };
  return failed(`expected ${expected}, found ${count}`, expected, count);
}

/** Ends a check early, from however deep in its reading. */
export class Stop extends Error {
  constructor(readonly outcome: Outcome) {
    super(outcome.reason);
  }
}
