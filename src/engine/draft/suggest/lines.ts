import { flatMapped } from '../../base/lazily';
import { isTimestamp } from '../../base/timestamp';
import { isEpochTime, isGeneratedId, isUuid } from '../../base/value-shapes';
import { lineGuards } from '../guards/lines';
import type { LineChange } from '../line-change';
import type { Claim, FileNote, Plan } from './suggestion';

const MAX_LINES = 10;
const ATTRIBUTE = /([\w:.-]{1,100})=(["'])(.*?)\2/g;

export function planForLines(change: LineChange): Plan {
  const [added, removed] = [change.added, change.removed].map((lines) =>
    lines.filter((it) => it.trim() !== '' && !isTimestamp(it)),
  ) as [string[], string[]];
  const volatile = new Map(
    added.flatMap((line) => {
      const leadIn = leadInOf(line);
      return leadIn === undefined ? [] : [[line, leadIn] as const];
    }),
  );
  // A line whose generated values alone changed was saved again, not lost.
  const savedAgain = new Set([...volatile.keys()].map(withoutGenerated));
  const present = added.filter((line) => !volatile.has(line));
  const absent = removed.filter((line) => savedAgain.size === 0 || !savedAgain.has(withoutGenerated(line)));

  function* claims(): Generator<Claim> {
    if (present.length > 0 && present.length <= MAX_LINES) yield { kind: 'lines_present', lines: present };
    if (absent.length > 0 && absent.length <= MAX_LINES) yield { kind: 'lines_absent', lines: absent };
    for (const contains of new Set(volatile.values())) {
      if (contains !== '')
        yield {
          kind: 'line_count',
          contains,
          equals: change.end.filter((it) => it.includes(contains)).length,
        };
    }
    for (const exact of change.recounted) {
      if (/\p{L}/u.test(exact)) yield { kind: 'line_count', exact, equals: change.atEnd.get(exact)! };
    }
  }
  return {
    checks: flatMapped(claims(), (claim) => [{ claim }]),
    guards: () => lineGuards(change),
    notes: () => lineNotes(change, [...volatile.values()].filter((it) => it === '').length),
  };
}

function isGenerated(key: string, value: string): boolean {
  // The shape of a UUID does not show that the application made it up.
  const isPrefixedId = isGeneratedId(value) && !isUuid(value) && !/^[\da-f]+$/i.test(value);
  return isPrefixedId || isEpochTime(key, value) || isTimestamp(value);
}

/** A line's text up to its first generated value; empty when that attribute opens the line. */
function leadInOf(line: string): string | undefined {
  if (!line.includes('=')) return undefined;
  for (const { index, 1: key, 3: value } of line.matchAll(ATTRIBUTE)) {
    if (!isGenerated(key!, value!)) continue;
    return line.slice(0, index).trim() === '' ? '' : line.slice(0, index + key!.length + 2).trimStart();
  }
  return undefined;
}

function withoutGenerated(line: string): string {
  return line.replace(ATTRIBUTE, (attribute, key: string, _, value: string) =>
    isGenerated(key, value) ? `${key}=` : attribute,
  );
}

function lineNotes({ seed, end, added, removed, recounted }: LineChange, uncountable: number): FileNote[] {
  if (uncountable > 0) {
    const lines = uncountable === 1 ? 'A new line opens' : `${uncountable} new lines open`;
    return [
      {
        code: 'volatile_lines',
        message: `${lines} with a value that the application generates, so there is no text to count it by.`,
      },
    ];
  }
  const sameLines = added.length + removed.length + recounted.length === 0;
  if (!sameLines || seed.every((line, i) => line === end[i])) return [];
  return [
    {
      code: 'by_position',
      message: 'Only the order of its lines changed, which line checks do not read. An order check does.',
    },
  ];
}
