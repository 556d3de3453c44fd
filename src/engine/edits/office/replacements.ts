import { diffWordsWithSpace } from 'diff';
import { quoted } from '../../pointer/words';

const LONGEST_TEXT = 5000;

/** "Replace “colour” with “color” throughout", if that alone turns each text into its partner. */
export function replacementIn(
  pairs: readonly (readonly [before: string, after: string])[],
): string | undefined {
  const [before, after] = pairs.reduce((a, b) => (b[0].length < a[0].length ? b : a));
  if (before.length > LONGEST_TEXT) return undefined;
  const parts = diffWordsWithSpace(before, after);
  const start = parts.findIndex((it) => it.added || it.removed);
  const length = parts.slice(start).findIndex((it) => !it.added && !it.removed && it.value.trim() !== '');
  const run = parts.slice(start, length < 0 ? undefined : start + length);
  const [sought, put] = (['added', 'removed'] as const).map((other) =>
    run
      .filter((it) => !it[other])
      .map((it) => it.value)
      .join('')
      .trim(),
  ) as [string, string];
  const explains = ([a, b]: readonly [string, string]): boolean =>
    a.toLowerCase().split(sought.toLowerCase()).join(put.toLowerCase()) === b.toLowerCase();
  return sought && pairs.every(explains)
    ? `Replace ${quoted(sought)} with ${quoted(put)} throughout`
    : undefined;
}
