import { tally } from '../../base/tally';
import { holdsTimestamp } from '../../base/timestamp';
import { maskTokens } from '../../base/tokens';
import type { FreePlace } from '../../checks/schemas';
import { subjectOf, type Difference } from '../../diff/differences';
import { placeOf } from '../../edits/free-places';
import type { Part } from '../../formats/tree/part';
import { sectionAround } from '../../policy/sections';
import { wordsBesideStamp } from '../../policy/stamped-lines';
import type { SingleCheck } from '../../task/schema';
import type { Site } from './site';
import type { Statement } from './types';
import { readAt } from './values';

const MAX_LINES = 100;
const tallies = new WeakMap<Part, Map<string, number>>();

function timesIn(text: Part, line: string): number {
  if (!tallies.has(text)) tallies.set(text, tally(text.members.map((it) => it.text)));
  return tallies.get(text)!.get(line) ?? 0;
}

function isSteady(line: string): boolean {
  return maskTokens(line) === line && !holdsTimestamp(line) && line.trim() !== '';
}

/** The new lines that were written in one piece with this one. */
function hunkAround(line: Part, { zones }: Site): Part[] {
  const { members } = line.parent!;
  let from = members.indexOf(line);
  let to = from;
  while (from > 0 && to - from < MAX_LINES && zones.isNew(members[from - 1]!)) from--;
  while (to + 1 < members.length && to - from < MAX_LINES && zones.isNew(members[to + 1]!)) to++;
  return members.slice(from, to + 1).filter((it) => it.text.trim() !== '');
}

/** Whether the line stands where others were taken out. */
function replacesLines(line: Part, site: Site): boolean {
  const [first] = hunkAround(line, site) as [Part];
  const above = (it: Part): string | undefined =>
    it.parent!.members[it.parent!.members.indexOf(it) - 1]?.text;
  const removed = site.zones.removed.get(line.parent!)?.slice(0, MAX_LINES) ?? [];
  const isAdding =
    /\b(add|insert|append)\b/.test(site.prompt.instruction) &&
    /\b(delete|remove)\b/.test(site.prompt.instruction);
  return !isAdding && removed.some((it) => it.text.trim() !== '' && above(it) === above(first));
}

/** A line that the prompt gives may go anywhere in its section. Markup means what it does by where it stands. */
function freePlacement(line: Part, site: Site): FreePlace[] {
  const isGiven = hunkAround(line, site).every(
    (it) => site.prompt.says(it.text) || (site.prompt.givesTextIn(it) && !/^\s*[\\<({]/.test(it.text)),
  );
  const hasNewMarkup = site.zones.differences.some(
    ({ kind, end }) =>
      kind === 'added' &&
      end.parent === line.parent &&
      end.text.trim() !== '' &&
      timesIn(end.parent!, end.text) > 1,
  );
  const isFree =
    site.policy.hasFreeOrder(site.file, line) ||
    (isGiven &&
      !hasNewMarkup &&
      site.file.kind !== 'created' &&
      !replacesLines(line, site) &&
      !site.hasFixedPlace(line));
  return isFree
    ? [{ ...placeOf(site.file.path, line), only: 'order', reason: 'the prompt does not say where it goes' }]
    : [];
}

/** A line of a text file. */
export function stateLine(difference: Difference, site: Site): Statement {
  const { file } = site.source;
  const { kind, end, other } = difference;
  const differences = [difference];
  if (kind === 'order') {
    const lines = difference.pairs.map(([line]) => line.text);
    const isWhole = lines.length <= MAX_LINES && lines.every(isSteady);
    return { differences, checks: isWhole ? [{ kind: 'order', file, lines }] : [], isWhole };
  }
  const [text, before] =
    kind === 'changed'
      ? [end.parent!, other.parent!]
      : kind === 'removed'
        ? [end, other.parent!]
        : [end.parent!, other];
  const line = subjectOf(difference).text;
  const isOnlyOne = timesIn(text, line) + (before === text ? 0 : timesIn(before, line)) === 1;
  const free = kind === 'added' ? freePlacement(end, site) : [];
  const contains = wordsBesideStamp(difference, site.prompt);
  if (contains)
    return { differences, checks: [{ kind: 'line_count', file, contains, equals: 1 }], isWhole: false };
  if (!isOnlyOne || !isSteady(line)) return { differences, checks: [], isWhole: false, free };
  if (kind === 'removed')
    return { differences, checks: [{ kind: 'lines_absent', file, lines: [line] }], isWhole: true };
  const checks: SingleCheck[] = [{ kind: 'lines_present', file, lines: [line] }];
  if (kind === 'changed') return { differences, checks, isWhole: timesIn(before, other.text) === 1 };
  const placed = free.length > 0 ? sectionCheck(end, site) : neighbourCheck(end, site);
  return {
    differences,
    checks: placed ? [...checks, placed] : checks,
    isWhole: free.length > 0 || !!placed,
    free,
  };
}

function sectionCheck(line: Part, site: Site): SingleCheck | undefined {
  const lines = sectionAround(line, site.prompt, site.zones)
    .map((it) => it.text)
    .filter(isSteady);
  return lines.length > 1 ? { kind: 'order', file: site.source.file, lines } : undefined;
}

function neighbourCheck(line: Part, site: Site): SingleCheck | undefined {
  const { file } = site.source;
  const written = line.parent!.members.filter((it) => it.text.trim() !== '');
  const at = written.indexOf(line);
  if (at === written.length - 1) return { kind: 'order', file, lines: [line.text], last: true };
  if (at === 0) return { kind: 'order', file, lines: [line.text], first: true };
  const above = written[at - 1]!.text;
  if (!isSteady(above) || timesIn(line.parent!, above) > 1) return undefined;
  return { kind: 'order', file, lines: [above, line.text], adjacent: true };
}

/** A line of a longer text that a document keeps as one value. No plain check can say which line it is. */
export function stateInnerLine(difference: Difference, site: Site): Statement {
  const { kind, end } = difference;
  const statement: Statement = { differences: [difference], checks: [], isWhole: false };
  if (kind === 'removed' || kind === 'order') return statement;
  const holder = end.parent!;
  const at = holder.name === '#text' ? holder.parent : readAt(holder);
  const pointer = at && site.pointerTo(at);
  const value = end.text.trim();
  if (pointer && isSteady(value) && site.prompt.gives(end) && holder.parent?.role !== 'row') {
    statement.checks.push({ kind: 'value_equals', ...site.source, pointer, value, match: 'contains' });
  }
  const isInSection = kind === 'added' && sectionAround(end, site.prompt, site.zones).length > 1;
  return { ...statement, free: kind === 'added' && !isInSection ? freePlacement(end, site) : [] };
}

export function stateEncoding(difference: Difference, site: Site): Statement {
  const { label, text } = difference.end;
  const { file } = site.source;
  const known = label === 'encoding' ? /^(utf-8|utf-16[lb]e|windows-1252)$/ : /^(lf|crlf|cr)$/;
  const check = {
    kind: 'encoding',
    file,
    [label === 'encoding' ? 'encoding' : 'line_ends']: text,
  } as SingleCheck;
  return { differences: [difference], checks: known.test(text) ? [check] : [], isWhole: known.test(text) };
}
