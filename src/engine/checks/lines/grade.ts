import type { FileCheckOf } from '../schemas';
import { baseName } from '../../base/home';
import { lookAlikeNote, shown } from '../../base/shown';
import { lineEndsOf } from '../../formats/text/decode';
import { canonicalFor } from '../match';
import { counted, failed, PASSED, undecided } from '../outcome';
import { linesOf } from '../source';
import type { GradeInput, Outcome } from '../types';

export function gradeLines(check: FileCheckOf<'lines_present' | 'lines_absent'>, input: GradeInput): Outcome {
  const canonical = canonicalFor(input, check.ignore_case);
  const unseen = new Set(check.lines.map(canonical));
  const lines = linesOf(check, input);
  for (const line of lines) unseen.delete(canonical(line));
  const present = check.lines.filter((line) => !unseen.has(canonical(line)));
  if (check.kind === 'lines_absent') {
    return present.length === 0 ? PASSED : failed(`found the line ${shown(present[0])}`, [], present);
  }
  const missing = check.lines.find((line) => unseen.has(canonical(line)));
  if (missing === undefined) return PASSED;
  const nearest = nearestLine(missing, lines);
  const hint =
    nearest === undefined ? '' : `; the nearest is ${shown(nearest)}${lookAlikeNote(missing, nearest)}`;
  return failed(
    `no line is ${shown(missing)}${hint}`,
    check.lines,
    nearest === undefined ? present : [...present, nearest],
  );
}

/** The line that shares most of its start and end with the wanted one, if that is at least half. */
function nearestLine(wanted: string, lines: readonly string[]): string | undefined {
  const target = wanted.trim().toLowerCase();
  let best: string | undefined;
  let bestShared = target.length / 2;
  for (const line of lines) {
    const text = line.trim().toLowerCase();
    const shorter = Math.min(text.length, target.length);
    let shared = 0;
    while (shared < shorter && text[shared] === target[shared]) shared++;
    for (let back = 1; shared < shorter && text.at(-back) === target.at(-back); back++) shared++;
    if (shared > bestShared) [best, bestShared] = [line, shared];
  }
  return best;
}

export function gradeLineCount(check: FileCheckOf<'line_count'>, input: GradeInput): Outcome {
  const canonical = canonicalFor(input, check.ignore_case);
  const wanted = canonical(check.exact ?? check.contains ?? '');
  const counts = (line: string): boolean =>
    check.exact === undefined ? canonical(line).includes(wanted) : canonical(line) === wanted;
  return counted(linesOf(check, input).filter(counts).length, check);
}

export function gradeEncoding(check: FileCheckOf<'encoding'>, { views }: GradeInput): Outcome {
  const state = views.home.file(check.file);
  if (state.kind === 'absent') return failed(`${check.file} does not exist`);
  if (state.kind === 'unreadable') return undecided(`${check.file} cannot be read: ${state.reason}`);
  const file = views.parsed(check.file)!;
  const { text } = file;
  if (!text && file.viewError) return undecided(`${check.file} cannot be read: ${file.viewError}`);
  if (!text) return failed(`${baseName(check.file)} is not text`);
  const actual = { encoding: text.encoding, bom: text.bom, line_ends: lineEndsOf(text.content) };
  // Plain ASCII is the same bytes in both encodings, and a single line has no line end to get wrong.
  const ascii = text.encoding === 'utf-8' && !text.bom && !/[\u0080-\uffff]/.test(text.content);
  if (ascii && check.encoding === 'windows-1252') actual.encoding = check.encoding;
  if (actual.line_ends === 'none' && check.line_ends) actual.line_ends = check.line_ends;
  const wrong = (['encoding', 'bom', 'line_ends'] as const).find(
    (key) => (check[key] ?? actual[key]) !== actual[key],
  );
  if (!wrong) return PASSED;
  return failed(`expected ${wrong} ${check[wrong]}, found ${actual[wrong]}`, check[wrong], actual[wrong]);
}
