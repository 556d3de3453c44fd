import { parseRange } from '../../base/cell-range';
import { isPointer } from '../../pointer/pointer';
import { describePlace } from '../../pointer/words';
import { exactlyOne, matchFault } from '../faults';
import type { CheckKinds } from '../types';
import { describeMatch, inFileSentence, list, membersOf } from '../wording';
import { gradeBulk } from './grade';
import type { BulkCheck } from './schema';

export const kinds: CheckKinds<BulkCheck> = {
  bulk: {
    grade: gradeBulk,
    sentence: (check) => inFileSentence(check, describeBulk(check)),
    fault: bulkFault,
  },
};

function describeBulk({ pointer, range, matching, fields }: BulkCheck): string {
  const claims = fields.map(
    (field) => `${field.pointer ? describePlace(field.pointer) : 'it'} ${describeMatch(field)}`,
  );
  const scope = range ? `${range} of ${describePlace(pointer)}` : membersOf(pointer, matching);
  return `for ${range || matching ? scope : describePlace(pointer)}, ${list(claims)}`;
}

function bulkFault(check: BulkCheck): string | undefined {
  if (check.range !== undefined && !parseRange(check.range))
    return `${check.range} is not a range such as B2:B500`;
  if (check.range !== undefined && check.matching !== undefined)
    return 'it takes a range or matching, not both';
  const faults = check.fields.map((field) =>
    isPointer(field.pointer)
      ? (exactlyOne(field, 'value', 'values') ?? matchFault(field))
      : `its field ${field.pointer} must start with /`,
  );
  return faults.find(Boolean);
}
