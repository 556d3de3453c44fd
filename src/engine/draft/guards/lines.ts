import type { LineChange } from '../line-change';
import { holdsTimestamp } from '../../base/timestamp';
import type { Claim } from '../suggest/suggestion';

const GUARDED_LINES = 2;
const COMMAND = /^\s*\\[A-Za-z_]+(?: [^{}]*)?$/;

interface LineKind {
  name: string;
  reason: string;
  /** What the lines of one kind share; undefined for a line that is not of this sort. */
  mark(line: string, previous: string): string | undefined;
}

/** The first sort that the new line is of, and that other lines share, gives its like lines. */
const LINE_KINDS: readonly LineKind[] = [
  {
    name: 'list-marker',
    reason: 'Items with one marker belong to one list.',
    mark: (line) => /^\s*((?:[-*+•] )?\[.\]|[-*+•]|#+|\d+[.)])\s/.exec(line)?.[1]?.replace(/\d+/, '1'),
  },
  {
    name: 'opening-command',
    reason: 'Lines that one command opens play one part, as headings do.',
    mark: (line, previous) =>
      /^\s*(\\[A-Za-z]+)\*?[{[]/.exec(line)?.[1] ?? (COMMAND.test(previous) ? previous.trim() : undefined),
  },
  {
    name: 'keyword-or-key',
    reason: 'Lines of one keyword or key are the same field of other records.',
    mark: (line) => /^\s*(<[\w:-]+|[\w[\]]+(?= +["'])|[\w."' -]{1,40}?(?=\s*[:=]))/.exec(line)?.[1],
  },
];

/** The nearest unchanged lines of the first new line's kind, or else the nearest with words. */
export function lineGuards({ seed, end, atSeed, atEnd, added }: LineChange): Claim[] {
  const newLine = added.find((line) => line.trim() !== '');
  const edited = newLine === undefined ? end.findIndex((line, i) => line !== seed[i]) : end.indexOf(newLine);
  const at = edited < 0 ? end.length : edited;
  const nearest = (isLike: (position: number) => boolean): string[] => {
    const found: string[] = [];
    for (let step = 0; step <= end.length && found.length < GUARDED_LINES; step++) {
      for (const position of step === 0 ? [at] : [at - step, at + step]) {
        const line = end[position];
        if (
          line !== undefined &&
          atSeed.get(line) === 1 &&
          atEnd.get(line) === 1 &&
          hasOwnWords(line) &&
          isLike(position)
        )
          found.push(line);
      }
    }
    return found.slice(0, GUARDED_LINES);
  };
  const ofItsKind = (newLine === undefined ? [] : LINE_KINDS).map(({ mark }) => {
    const markAt = (position: number): string | undefined => mark(end[position]!, end[position - 1] ?? '');
    const wanted = markAt(at);
    return wanted === undefined ? [] : nearest((position) => markAt(position) === wanted);
  });
  const lines = ofItsKind.find((it) => it.length > 0) ?? nearest(() => true);
  return lines.length > 0 ? [{ kind: 'lines_present', lines }] : [];
}

/** Not a command, tags alone, a key alone, or a line that the next save stamps anew. */
function hasOwnWords(line: string): boolean {
  if (
    COMMAND.test(line) ||
    holdsTimestamp(line) ||
    /^\s*[\w."'[\]-]+\s*(?:[:=]|"")\s*(?:[[{|>]|""|'')?\s*$/.test(line)
  )
    return false;
  return /\p{L}/u.test(line.replace(/<\/?[\w:.-]+\s*\/?>|^\s*\\(?:begin|end)\{\w+\*?\}/g, ''));
}
