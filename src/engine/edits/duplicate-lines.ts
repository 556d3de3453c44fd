import { splitLines } from '../formats/text/decode';
import { isEnglish } from '../task/prompt/clauses';
import { baseName } from '../base/home';
import { asksWhichCopy } from './office/topics';
import type { EditContext, NamedEdit } from './types';

/** More would not fit on a screen, and are compared as they were recorded. */
const MOST_LINES = 6;

/** Of `a b a`, both `a b` and `b a` have each line once. */
export function recogniseDuplicateLines({ files, reference, prompt }: EditContext): NamedEdit[] {
  if (!isEnglish(prompt.text) || asksWhichCopy(prompt.instruction)) return [];
  return files.flatMap(({ path, lens, kind, edits }): NamedEdit[] => {
    if (lens || kind !== 'modified' || !edits.some((it) => it.difference.kind === 'removed')) return [];
    const [before, after] = [reference.seed, reference.end].map((views) => {
      const file = views.parsed(path);
      return file?.format === 'text' && file.text
        ? splitLines(file.text.content).filter((it) => it.trim())
        : [];
    }) as [string[], string[]];
    const seen = new Set<string>();
    const repeated = [...new Set(before.filter((it) => seen.has(it) || !seen.add(it)))];
    const isEachOnce =
      after.length === seen.size && new Set(after).size === seen.size && after.every((it) => seen.has(it));
    if (!isEachOnce || repeated.length === 0 || repeated.length > MOST_LINES) return [];
    const others = (lines: string[]): string => lines.filter((it) => !repeated.includes(it)).join('\n');
    // A rule frees every line that holds its text.
    const isInOther = (line: string): boolean => after.some((it) => it !== line && it.includes(line));
    if (others(before) !== others(after) || repeated.some(isInOther)) return [];
    return [
      {
        sentence: `Remove the duplicate lines of ${baseName(path)}`,
        file: path,
        differences: edits.map((it) => it.difference),
        checks: repeated.map((exact) => ({ kind: 'line_count', file: path, exact, equals: 1 })),
        rules: repeated.map((line) => ({
          place: { file: path, line },
          expect: 'similar to',
          basis: 'prompt',
          reason: 'either copy of the line may be kept',
        })),
      },
    ];
  });
}
