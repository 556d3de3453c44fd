import { baseName } from '../base/home';
import { listSome } from '../base/shown';
import { groupBy } from '../base/tally';
import { describePlace, quoted } from '../pointer/words';
import type { Basis, Expectation, Rule } from '../task/policy';

const PLACES_NAMED = 3;

export const BASIS_WORDS: Record<Basis, string> = {
  author: 'your choice',
  attempt: 'an attempt',
  format: 'the format',
  prompt: 'the prompt',
  hint: 'a hint',
};

const EXPECTATION_WORDS: Record<Expectation, string> = {
  same: 'must stay as recorded',
  any: 'may differ',
  later: 'may become a later one',
  unordered: 'may come in any order',
  near: 'must be close',
  'within a region': 'may lie anywhere in the region',
  'of a colour family': 'may be any shade of the colour',
  'holds these words': 'may be in other words',
  'computes as': 'must compute the same',
  'similar to': 'must be alike',
};

const ONLY_WORDS: Record<string, string> = {
  additions: 'additions to',
  new: 'what is new in',
  values: 'the values in',
  upkeep: "the format's own upkeep in",
  unrecorded: 'fields that the application adds to',
};

/** A place as a person would name it, with no pointer: "the order of items in shop.json". */
export function describeFreePlace({ file, pointer, line, only }: Rule['place']): string {
  const name = baseName(file);
  const steps = pointer?.replaceAll(/\/\*\*?(?=\/|$)/g, '');
  const where = line
    ? `lines with ${quoted(line)} in ${name}`
    : steps
      ? `${describePlace(steps)} in ${name}`
      : name;
  return only ? `${ONLY_WORDS[only] ?? `the ${only} of`} ${where}` : where;
}

/** Rules that differ only in their places, together. */
export function alikeRules(rules: readonly Rule[]): Rule[][] {
  const keyOf = ({ place, expect, basis, reason }: Rule): string =>
    JSON.stringify([place.only, expect, basis, reason]);
  return [...groupBy(rules, keyOf).values()];
}

/** One rule, with any others that differ from it only in their places. */
export function describeRule({ place, expect }: Rule, ...others: Rule[]): string {
  const isOrder = expect === 'unordered' && place.only === 'order';
  const places = [place, ...others.map((it) => it.place)].map(describeFreePlace);
  const subject = listSome([...new Set(places)], PLACES_NAMED).replace(/^\p{Ll}(?=\p{Ll}*[ ,])/u, (first) =>
    first.toUpperCase(),
  );
  return `${subject} ${EXPECTATION_WORDS[isOrder ? 'any' : expect]}`;
}
