import type { ValuePair } from '../json/value-pair';
import { isDecimal } from '../../base/value-shapes';
import type { ElementPair } from '../xml/element-pair';
import { printPointer } from '../../pointer/pointer';
import type { FileCheck } from '../../checks/schemas';
import type { Json } from '../../base/json-value';
import { numberOf, withinTolerance } from '../../base/number';
import type { Note } from '../types';

type WithoutFile<Check> = Check extends { file: string } ? Omit<Check, 'file'> : never;

/** A check that does not yet name its file. */
export type Claim = WithoutFile<FileCheck>;

/** What a check reads of an element: one attribute, or else its whole text. */
export interface Reading {
  place: ElementPair;
  attribute?: string;
  /** The attribute that holds the text, run by run. */
  textAttribute?: string;
}

/** A claim, and what guards need to know of it. */
export interface Suggestion {
  claim: Claim;
  reading?: Reading;
  /** An added item that its own position places. */
  item?: ElementPair;
  value?: ValuePair;
}

export type FileNote = Omit<Note, 'file'>;

/** What a file's change suggests, best first. Only what holds on the recording is kept. */
export interface Plan {
  checks: Iterable<Suggestion>;
  /** These come after the checks, which leave room for them. */
  counts?: Iterable<Suggestion>;
  maxCounts?: number;
  onlyNoise?: boolean;
  guards?(kept: readonly Suggestion[]): Iterable<Claim>;
  countGuards?: Iterable<Claim>;
  notes?(kept: readonly Suggestion[]): FileNote[];
}

const TOLERANCE = 0.001;

/** A decimal written as text is compared as a number, unless the seed's value is as close. */
export function decimalIn(value: Json, before?: Json): { value: number; tolerance: number } | undefined {
  const number = typeof value === 'string' && isDecimal(value.trim()) ? numberOf(value) : undefined;
  const was = numberOf(before);
  if (number === undefined || (was !== undefined && withinTolerance(was, number, TOLERANCE)))
    return undefined;
  return { value: number, tolerance: TOLERANCE };
}

export function valueEquals(segments: readonly string[], value: Json, before?: Json): Claim {
  return {
    kind: 'value_equals',
    pointer: printPointer(segments),
    ...(decimalIn(value, before) ?? { value }),
  };
}

export function valueAbsent(segments: readonly string[]): Suggestion {
  return { claim: { kind: 'value_absent', pointer: printPointer(segments) } };
}
