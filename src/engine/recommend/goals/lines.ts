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
import type { GoalContext } from './goal-context';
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
function hunkAround(line: Part, { editedParts }: GoalContext): Part[] {
  const { members } = line.parent!;
  let from = members.indexOf(line);
  let to = from;
  while (from > 0 && to - from < MAX_LINES && editedParts.isNew(members[from - 1]!)) from--;
  while (to + 1 < members.length && to - from < MAX_LINES && editedParts.isNew(members[to + 1]!)) to++;
  return members.slice(from, to + 1).filter((it) => it.text.trim() !== '');
}

/** Whether the line stands where others were taken out. */
function replacesLines(line: Part, context: GoalContext): boolean {
  const [first] = hunkAround(line, context) as [Part];
  const above = (it: Part): string | undefined =>
    it.parent!.members[it.parent!.members.indexOf(it) - 1]?.text;
  const removed = context.editedParts.removed.get(line.parent!)?.slice(0, MAX_LINES) ?? [];
  const isAdding =
    /\b(add|insert|append)\b/.test(context.prompt.instruction) &&
    /\b(delete|remove)\b/.test(context.prompt.instruction);
  return !isAdding && removed.some((it) => it.text.trim() !== '' && above(it) === above(first));
}

/** A line that the prompt gives may go anywhere in its section. Markup means what it does by where it stands. */
function freePlacement(line: Part, context: GoalContext): FreePlace[] {
  const isGiven = hunkAround(line, context).every(
    (it) => context.prompt.says(it.text) || (context.prompt.givesTextIn(it) && !/^\s*[\\<({]/.test(it.text)),
  );
  const hasNewMarkup = context.editedParts.differences.some(
    ({ kind, end }) =>
      kind === 'added' &&
      end.parent === line.parent &&
      end.text.trim() !== '' &&
      timesIn(end.parent!, end.text) > 1,
  );
  const isFree =
    context.policy.hasFreeOrder(context.file, line) ||
    (isGiven &&
      !hasNewMarkup &&
      context.file.kind !== 'created' &&
      !replacesLines(line, context) &&
      !context.hasFixedPlace(line));
  return isFree
    ? [
        {
          ...placeOf(context.file.path, line),
          only: 'order',
          reason: 'the prompt does not say where it goes',
        },
      ]
    : [];
}

/** A line of a text file. */
export function stateLine(difference: Difference, context: GoalContext): Statement {
  const { file } = context.source;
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
  const free = kind === 'added' ? freePlacement(end, context) : [];
  const contains = wordsBesideStamp(difference, context.prompt);
  if (contains)
    return { differences, checks: [{ kind: 'line_count', file, contains, equals: 1 }], isWhole: false };
  if (!isOnlyOne || !isSteady(line)) return { differences, checks: [], isWhole: false, free };
  if (kind === 'removed')
    return { differences, checks: [{ kind: 'lines_absent', file, lines: [line] }], isWhole: true };
  const checks: SingleCheck[] = [{ kind: 'lines_present', file, lines: [line] }];
  if (kind === 'changed') return { differences, checks, isWhole: timesIn(before, other.text) === 1 };
  const placed = free.length > 0 ? sectionCheck(end, context) : neighbourCheck(end, context);
  return {
    differences,
    checks: placed ? [...checks, placed] : checks,
    isWhole: free.length > 0 || !!placed,
    free,
  };
}

function sectionCheck(line: Part, context: GoalContext): SingleCheck | undefined {
  const lines = sectionAround(line, context.prompt, context.editedParts)
    .map((it) => it.text)
    .filter(isSteady);
  return lines.length > 1 ? { kind: 'order', file: context.source.file, lines } : undefined;
}

function neighbourCheck(line: Part, context: GoalContext): SingleCheck | undefined {
  const { file } = context.source;
  const written = line.parent!.members.filter((it) => it.text.trim() !== '');
  const at = written.indexOf(line);
  if (at === written.length - 1) return { kind: 'order', file, lines: [line.text], last: true };
  if (at === 0) return { kind: 'order', file, lines: [line.text], first: true };
  const above = written[at - 1]!.text;
  if (!isSteady(above) || timesIn(line.parent!, above) > 1) return undefined;
  return { kind: 'order', file, lines: [above, line.text], adjacent: true };
}

/** A line of a longer text that a document keeps as one value. No plain check can say which line it is. */
export function stateInnerLine(difference: Difference, context: GoalContext): Statement {
  const { kind, end } = difference;
  const statement: Statement = { differences: [difference], checks: [], isWhole: false };
  if (kind === 'removed' || kind === 'order') return statement;
  const holder = end.parent!;
  const at = holder.name === '#text' ? holder.parent : readAt(holder);
  const pointer = at && context.pointerTo(at);
  const value = end.text.trim();
  if (pointer && isSteady(value) && context.prompt.gives(end) && holder.parent?.role !== 'row') {
    statement.checks.push({ kind: 'value_equals', ...context.source, pointer, value, match: 'contains' });
  }
  const isInSection = kind === 'added' && sectionAround(end, context.prompt, context.editedParts).length > 1;
  return { ...statement, free: kind === 'added' && !isInSection ? freePlacement(end, context) : [] };
}

export function stateEncoding(difference: Difference, context: GoalContext): Statement {
  const { label, text } = difference.end;
  const { file } = context.source;
  const known = label === 'encoding' ? /^(utf-8|utf-16[lb]e|windows-1252)$/ : /^(lf|crlf|cr)$/;
  const check = {
    kind: 'encoding',
    file,
    [label === 'encoding' ? 'encoding' : 'line_ends']: text,
  } as SingleCheck;
  return { differences: [difference], checks: known.test(text) ? [check] : [], isWhole: known.test(text) };
}
