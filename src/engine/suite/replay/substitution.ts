import { escapeRegExp } from '../../capture/scrub';
import { isObject, type Json } from '../../base/json-value';
import { numberOf, withinTolerance } from '../../base/number';
import { isElement } from '../../formats/xml/tree';

/** A recorded value, and the instance's in its place. */
export type Swap = readonly [from: Json, to: Json];

export interface Replacement {
  start: number;
  end: number;
  text: string;
}

const NUMERAL = String.raw`(?<![\p{L}\p{N}.])\d+(?:\.\d+)?(?!\p{N}|\.\d)`;

/** Puts an instance's values where a text or a view holds the recorded ones. */
export class Substitution {
  private readonly swaps: Swap[];
  private readonly pattern: RegExp;

  constructor(swaps: readonly Swap[]) {
    this.swaps = swaps.filter(([from]) => typeof from !== 'object' && from !== '');
    const phrases = this.swaps.map(([from]) => String(from)).sort((a, b) => b.length - a.length);
    const words = phrases.filter((phrase) => numberOf(phrase) === undefined).map(wholePhrase);
    // The sign in -14260/100 must not take the start of a phrase with it.
    const signed = `(?:-${words.map((word) => `(?!${word})`).join('')})?${NUMERAL}`;
    this.pattern = new RegExp([...words, signed].join('|'), 'gu');
  }

  replacementsIn(text: string): Replacement[] {
    if (this.swaps.length === 0) return [];
    return Array.from(text.matchAll(this.pattern)).flatMap(({ 0: found, index: start }) => {
      const swap = this.swaps.find(([from]) => String(from) === found);
      const replacement = swap && numberOf(found) === undefined ? String(swap[1]) : this.numeral(found);
      return replacement === undefined ? [] : [{ start, end: start + found.length, text: replacement }];
    });
  }

  /** `isChanged` limits it to the stretch of the text that the recording wrote. */
  inText(text: string, isChanged: (replacement: Replacement) => boolean = () => true): string {
    return this.replacementsIn(text)
      .filter(isChanged)
      .reduceRight((result, it) => result.slice(0, it.start) + it.text + result.slice(it.end), text);
  }

  inValue(value: Json): Json {
    if (typeof value === 'string') return this.inText(value);
    if (Array.isArray(value)) return value.map((member) => this.inValue(member));
    if (isElement(value))
      return { ...value, attributes: this.inValue(value.attributes), children: this.inValue(value.children) };
    if (isObject(value))
      return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, this.inValue(member)]));
    if (typeof value === 'number') return numberOf(this.numeral(String(value))) ?? value;
    const swap = this.swaps.find(([from]) => from === value);
    return swap ? swap[1] : value;
  }

  /** An application may store 37.45 as -37.450000000000003, and 5 as 5.00. */
  private numeral(found: string): string | undefined {
    const number = Number(found);
    for (const sign of [1, -1]) {
      const swap = this.swaps.find(([from]) => withinTolerance(number, sign * (numberOf(from) ?? NaN), 1e-9));
      if (!swap) continue;
      const [from, to] = swap;
      if (sign === 1 && from === found) return String(to);
      const wanted = numberOf(to);
      if (wanted === undefined) return (sign < 0 && number < 0 ? '-' : '') + String(to);
      const padded = (sign * wanted).toFixed(Math.min(6, found.split('.')[1]?.length ?? 0));
      return Number(padded) === sign * wanted && found.endsWith('0') ? padded : String(sign * wanted);
    }
    return undefined;
  }
}

export function wholePhrase(phrase: string): string {
  const start = /^[\p{L}\p{N}]/u.test(phrase) ? String.raw`(?<![\p{L}\p{N}])` : '';
  const end = /[\p{L}\p{N}]$/u.test(phrase) ? String.raw`(?:(?![\p{L}\p{N}])|(?<=\d)(?=T\d))` : '';
  return start + escapeRegExp(phrase) + end;
}

/** Whether a replacement touches the stretch in which the two texts differ. */
export function touchesChange(before: string, after: string): (replacement: Replacement) => boolean {
  let [first, last] = [0, 0];
  const shortest = Math.min(before.length, after.length);
  while (first < shortest && before[first] === after[first]) first++;
  while (first + last < shortest && before.at(-1 - last) === after.at(-1 - last)) last++;
  return ({ start, end }) => end >= first && start <= after.length - last;
}
