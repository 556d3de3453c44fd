import { parsePointer } from '../../pointer/pointer';
import { resolve, type Found } from '../../pointer/resolve';
import { describePlace } from '../../pointer/words';
import { cellRange } from '../../base/cell-range';
import type { FileCheckOf } from '../schemas';
import { isObject, own, type Json } from '../../base/json-value';
import { shown } from '../../base/shown';
import { isElement, wholeText } from '../../formats/xml/tree';
import { canonicalFor, valueMatches } from '../match';
import { failed, PASSED, Stop } from '../outcome';
import { missed, Source } from '../source';
import type { GradeInput, Outcome } from '../types';
import { listOf } from '../values/grade';

interface Member {
  name: string;
  /** Undefined for an empty cell. */
  value: Json | undefined;
}

const DIFFERENCES_NAMED = 3;

export function gradeBulk(check: FileCheckOf<'bulk'>, input: GradeInput): Outcome {
  const source = new Source(check, input);
  const place = source.require(check.pointer);
  const members = membersAt(place, check, source);
  if (members.length === 0) return failed('no member matches');
  // An archive's rules apply from its top alone, where a member's field may go into an entry.
  const format = place.format === 'zip' && place.path.length > 0 ? undefined : place.format;
  const options = { ...source.options, format };
  const wrong: { where: string; expected: Json; actual: Json }[] = [];
  for (const field of check.fields) {
    if (field.values && field.values.length !== members.length) {
      const reason = `expected ${field.values.length} members, found ${members.length}`;
      return failed(reason, field.values.length, members.length);
    }
    const canonical = canonicalFor(input, field.ignore_case);
    const steps = parsePointer(field.pointer);
    for (const [i, member] of members.entries()) {
      const expected = (field.values ? field.values[i] : field.value) ?? null;
      const found = member.value === undefined ? undefined : resolve(member.value, steps, options);
      if (found && !found.found && found.why !== 'absent') return missed(found, expected);
      const value = found?.found ? found.value : null;
      const actual = isElement(value) && typeof expected === 'string' ? wholeText(value) : value;
      if (expected === null ? actual === null : valueMatches(actual, expected, field, canonical)) continue;
      const where = [field.pointer && describePlace(field.pointer), member.name].filter(Boolean).join(' of ');
      wrong.push({ where, expected, actual });
    }
  }
  if (wrong.length === 0) return PASSED;
  const first = wrong.slice(0, DIFFERENCES_NAMED);
  const named = first.map(
    (it) => `${it.where} is ${shown(it.actual ?? undefined, 60)}, not ${shown(it.expected, 60)}`,
  );
  const more = wrong.length > first.length ? `; and ${wrong.length - first.length} more` : '';
  const side = (key: 'expected' | 'actual'): Json =>
    Object.fromEntries(first.map((it) => [it.where, it[key]]));
  return failed(named.join('; ') + more, side('expected'), side('actual'));
}

function membersAt(place: Found, { range, matching }: FileCheckOf<'bulk'>, source: Source): Member[] {
  const { value } = place;
  if (range !== undefined) {
    if (!isObject(value)) throw new Stop(failed(`expected cells, found ${shown(value)}`));
    return (cellRange(range) ?? []).map((name) => ({ name, value: own(value, name) }));
  }
  if (matching === undefined && !Array.isArray(value)) return [{ name: '', value }];
  const matches = source.memberTest(place, matching);
  return listOf(place).flatMap((member, i) =>
    matches(member) ? [{ name: `member ${i + 1}`, value: member }] : [],
  );
}
