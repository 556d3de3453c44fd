import { withinTolerance } from '../base/number';
import { isNumeral } from '../base/value-shapes';
import { escapeRegExp } from '../capture/scrub';
import { isLine, type Part } from '../formats/tree/part';

export type Canonical = (text: string) => string;

const NUMBERS = /(-?(?:\d+\.\d*|\.\d+|\d+)(?:e[+-]?\d+)?)/i;

/** How far a stored number may be from this one and still be the same, after a float's round trip. */
export function floatDriftOf(numeral: string): number {
  const size = Math.abs(Number(numeral));
  const isFine = /\.\d{4}|e-/i.test(numeral);
  const lastDigit = 10 ** -(/\.(\d*)/.exec(numeral)?.[1]?.length ?? 0);
  return isFine ? Math.max(1e-9, Math.min(1e-3, size * 1e-5, Math.max(size * 1e-6, 1.5 * lastDigit))) : 0;
}

function sameNumber(a: string, b: string): boolean {
  // Two whole numbers differ in their spelling only as codes do: 007 is not 7.
  if (/^-?\d+$/.test(a) && /^-?\d+$/.test(b)) return a === b || /^-?0-?0$/.test(a + b);
  return Math.abs(Number(a) - Number(b)) <= Math.max(floatDriftOf(a), floatDriftOf(b));
}

/** Whether two leaves hold one value, however each spells it. */
export function sameValue(end: Part, other: Part, canonical: Canonical): boolean {
  const [a, b] = [end.text, other.text];
  const [typeA, typeB] = [end, other].map((it) => typeof (it.alias ?? it.value));
  if (typeA !== typeB) return false;
  if (a === b) return true;
  if (typeA === 'number') {
    return end.form.driftOf ? withinTolerance(Number(b), Number(a), end.form.driftOf(end)) : sameNumber(a, b);
  }
  if (typeA !== 'string') return false;
  if (sameOnAnyMachine(canonical(a), canonical(b))) return true;
  // In JSON a string is a string: "3.10" is not "3.1".
  if (isLine(end) || !end.form.storesNumbersAsText) return false;
  if (end.isShown) return isNumeral(a) && isNumeral(b) && sameNumber(a, b);
  if (/^#[\da-f]+$/i.test(a)) return a.toLowerCase() === b.toLowerCase();
  return sameNumbersIn(a, b);
}

/** The recording is scrubbed, and the graded machine writes its own name where `localhost` stands. */
function sameOnAnyMachine(recorded: string, found: string): boolean {
  if (recorded === found || !recorded.includes('user@localhost')) return recorded === found;
  return new RegExp(`^${escapeRegExp(recorded).replaceAll('user@localhost', '[\\w.-]+@[\\w.-]+')}$`).test(
    found,
  );
}

/** `3.875,7.92188` and `3.875,7.92187`: the same but for the last digits of their numbers. */
function sameNumbersIn(a: string, b: string): boolean {
  const [first, second] = [a.split(NUMBERS), b.split(NUMBERS)];
  if (first.length !== second.length || /\p{L}{3,} \p{L}{3,}|\d\.\d+\.\d/u.test(a)) return false;
  return first.every((piece, i) => (i % 2 === 0 ? piece === second[i] : sameNumber(piece, second[i]!)));
}
