import type { FileCheckOf } from '../schemas';
import { shown } from '../../base/shown';
import { canonicalFor } from '../match';
import { failed, PASSED } from '../outcome';
import { linesOf, Source } from '../source';
import type { GradeInput, Outcome } from '../types';
import { listOf } from '../values/grade';

/** The wanted members against a list: whether the one at `wanted` fits the place `at`. */
interface Sequence {
  names: string[];
  length: number;
  fits(wanted: number, at: number): boolean;
}

export function gradeOrder(check: FileCheckOf<'order'>, input: GradeInput): Outcome {
  const sequence = check.lines ? lineSequence(check, check.lines, input) : memberSequence(check, input);
  const { names, length } = sequence;
  const lastStart = length - names.length;
  // Adjacent members may start anywhere; otherwise taking the earliest fit for each loses nothing.
  const tries = check.adjacent && !check.first && !check.last ? Math.max(lastStart, 0) + 1 : 1;
  let reached = 0;
  for (let start = 0; start < tries && reached < names.length; start++) {
    const from = check.adjacent && check.last && !check.first ? Math.max(lastStart, 0) : start;
    reached = Math.max(reached, follow(sequence, from, check));
  }
  return reached === names.length ? PASSED : failed(explain(sequence, reached, check), names);
}

/** How many of the wanted members are found in order from a place. */
function follow({ names, length, fits }: Sequence, from: number, check: FileCheckOf<'order'>): number {
  let at = from;
  for (let wanted = 0; wanted < names.length; wanted++, at++) {
    const pinned = check.adjacent || (check.first && wanted === 0);
    const mustBeLast = check.last && wanted === names.length - 1;
    if (!pinned && mustBeLast) at = Math.max(at, length - 1);
    while (!pinned && at < length && !fits(wanted, at)) at++;
    if (at >= length || !fits(wanted, at) || (mustBeLast && at !== length - 1)) return wanted;
  }
  return names.length;
}

function explain({ names, length, fits }: Sequence, wanted: number, check: FileCheckOf<'order'>): string {
  const name = names[wanted];
  let at = 0;
  while (at < length && !fits(wanted, at)) at++;
  if (at === length) return `${name} is not there`;
  const place = `${name} is at place ${at + 1} of ${length}`;
  if (wanted === 0 && check.first) return `${place}, not first`;
  if (check.last && (wanted === 0 || wanted === names.length - 1))
    return `${place}, and the run must end the list`;
  return `${place}, not ${check.adjacent ? 'right ' : ''}after ${names[wanted - 1] ?? 'the start'}`;
}

function lineSequence(check: FileCheckOf<'order'>, lines: string[], input: GradeInput): Sequence {
  const canonical = canonicalFor(input);
  const wanted = lines.map(canonical);
  // Blank lines take up no place, unless the check lists one.
  const countsBlanks = lines.some((line) => line.trim() === '');
  const found = linesOf(check, input).flatMap((line) =>
    countsBlanks || line.trim() ? [canonical(line)] : [],
  );
  return {
    names: lines.map((it) => shown(it)),
    length: found.length,
    fits: (i, at) => wanted[i] === found[at],
  };
}

function memberSequence(check: FileCheckOf<'order'>, input: GradeInput): Sequence {
  const source = new Source(check, input);
  const list = source.require(check.pointer ?? '');
  const members = listOf(list).filter(source.memberTest(list, check.matching));
  const names = check.members ?? [];
  const tests = names.map((selector) => source.memberTest(list, selector));
  return { names, length: members.length, fits: (wanted, at) => tests[wanted]!(members[at]!) };
}
