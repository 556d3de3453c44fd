import type { Part } from './part';

/** One way in which the recorded end differs from another state: the seed, or a graded home. */
export type Difference =
  | { kind: 'changed'; end: Part; other: Part }
  /** Only the end has it. `other` is the part that would hold it. */
  | { kind: 'added'; end: Part; other: Part }
  /** Only the other state has it. `end` is the part that would hold it. */
  | { kind: 'removed'; end: Part; other: Part }
  /** Both are lists. `pairs` holds their shared members, in the end's order, with each one's place in the other. */
  | { kind: 'order'; end: Part; other: Part; pairs: [member: Part, place: number][] };

/** The part that a difference is about, in whichever state has it. */
export function subjectOf(difference: Difference): Part {
  return difference.kind === 'removed' ? difference.other : difference.end;
}
