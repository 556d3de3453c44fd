import { isInteger } from '../../base/value-shapes';
import type { Difference } from '../../diff/differences';
import { contentHash } from '../../diff/likeness';
import { placeOf } from '../../edits/free-places';
import type { Part } from '../../formats/tree/part';
import { isOwnId, isRecord, ownLeaves } from '../../formats/tree/records';
import type { GoalContext } from './goal-context';
import type { Statement } from './types';

const LONGEST_LIST = 5000;
const FIELDS_OF_A_TWIN = 5;

/** Of a record entered twice either may go, so no check names the one that the recording removed. */
export function twinStatement(difference: Difference, context: GoalContext): Statement | undefined {
  const { end: list, other: gone } = difference;
  const siblings = list.members.filter((it) => it.name === gone.name);
  if (!isRecord(gone) || siblings.length > LONGEST_LIST) return undefined;
  const statement = { differences: [difference], checks: [], isWhole: false };
  const copy = siblings.find((it) => contentHash(it) === contentHash(gone));
  const reason = 'either of two equal records may stay';
  if (copy) {
    const free = gone.isShown
      ? []
      : [
          { ...placeOf(context.file.path, copy), only: 'order' as const, reason },
          ...ownLeaves(copy)
            .filter(isOwnId)
            .map((id) => ({ ...placeOf(context.file.path, id), reason })),
        ];
    return { ...statement, free, unguarded: free };
  }
  if (!/\b(twice|duplicated?s?|double[ds]?|identical)\b/.test(context.prompt.instruction)) return undefined;
  const serial = siblings.map((it) => onlyDifference(it, gone)).find((it) => it && isInteger(it.text));
  if (!serial) return undefined;
  const free = [{ ...placeOf(context.file.path, serial), reason }];
  return { ...statement, free, unguarded: free };
}

function onlyDifference(record: Part, other: Part): Part | undefined {
  const [mine, theirs] = [ownLeaves(record), ownLeaves(other)];
  if (mine.length < FIELDS_OF_A_TWIN || mine.length !== theirs.length) return undefined;
  const differing = mine.filter((leaf, i) => leaf.text !== theirs[i]!.text);
  return differing.length === 1 ? differing[0] : undefined;
}
