import { checkFault } from '../task/faults';
import { checkSchema, type Check } from '../task/schema';

const fitting = new WeakMap<Check, boolean>();

/** A check that is being written in the page has met no parser, and a grader may throw on it. */
export function fitsSchema(check: Check): boolean {
  if (!fitting.has(check)) fitting.set(check, checkSchema.safeParse(check).success);
  return fitting.get(check)!;
}

export function whyMalformed(check: Check): string | undefined {
  return fitsSchema(check) ? checkFault(check) : 'it is not filled in as its kind needs';
}
