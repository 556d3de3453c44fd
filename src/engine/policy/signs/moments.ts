import { dayOf } from '../../base/day';
import { namesTime } from '../../base/names';
import { looksLikeEpoch } from '../../base/value-shapes';
import type { Recording } from '../../capture/types';
import type { Difference } from '../../diff/differences';
import { holdsRecentEpoch, isLaterStamp } from '../../diff/hints/stamps';
import type { PromptEvidence } from '../../edits/prompt-evidence';
import { isLine } from '../../formats/tree/part';
import { daysStored } from '../../task/prompt/days';

const STAMP = /\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d|\d{8}T\d{6}/g;
const TO_THE_SECOND =
  /\d{4}.*\d:\d\d:(?!00(?![.,]\d*[1-9]))\d\d|\d:\d\d:(?!00)\d\d.*\d{4}|\d{8}T\d{4}(?!00)\d\d/;
const SEARCHED = { files: 40, bytes: 300_000, stamps: 200 };

/** The day on which the recording was made, if an application stamped it on a file. */
export function dayOfRecording({ seed, end, changed }: Recording): string | undefined {
  const stamped = changed.slice(0, SEARCHED.files).flatMap((path) => {
    const [before, after] = [seed, end].map(({ views }) => {
      const file = views.parsed(path);
      return file && file.bytes.length <= SEARCHED.bytes ? (file.text?.content ?? '') : '';
    });
    // Most stamps are unchanged, and searching the text for each would be quadratic.
    const old = new Set(before!.match(STAMP));
    return (after!.match(STAMP) ?? [])
      .filter((it) => !old.has(it) && TO_THE_SECOND.test(it) && !before!.includes(it))
      .map(dayOf);
  });
  const days = stamped.slice(0, SEARCHED.stamps);
  // A date that the user moved, seconds and all, is one among the application's several.
  const times = (day: string | undefined): number => days.filter((it) => it === day).length;
  return [...new Set(days)].sort().sort((a, b) => times(b) - times(a))[0];
}

/** Nobody types a time with its seconds, and a date equal to the day of recording will differ in a later run. */
export function isTheTimeOfEditing({ kind, end, other }: Difference, today: string | undefined): boolean {
  const { text, label } = end;
  if (kind === 'removed' || !end.isLeaf || end.isShown) return false;
  // `# Saved at 2026-03-01 10:15:07`, with only its time changed.
  if (isLine(end) && kind === 'changed') return TO_THE_SECOND.test(text) && isLaterStamp(text, other.text);
  if (text.length > 60) return false;
  const clockOf = (moment: string): string | number | undefined =>
    looksLikeEpoch(moment)
      ? Number(moment.slice(0, 10)) % 60
      : /\d:\d\d:\d\d|T\d{6}/.exec(moment)?.[0].slice(-4);
  // A date that kept its seconds was moved by whole days or hours.
  if (kind === 'changed' && clockOf(text) !== undefined && clockOf(text) === clockOf(other.text))
    return false;
  // An id made from the time, as `1798000311/0`.
  if (kind === 'added' && /^1[7-9]\d{8}[^\d\s.]/.test(text)) return true;
  const isEpoch = looksLikeEpoch(text);
  if (TO_THE_SECOND.test(text)) return !/:59:59|235959/.test(text);
  const wasEarlier =
    kind === 'changed' &&
    holdsRecentEpoch(end) &&
    looksLikeEpoch(other.text) &&
    Number(text) > Number(other.text);
  if (isEpoch && (namesTime(label) || wasEarlier) && clockOf(text) !== 0) return true;
  return (
    today !== undefined &&
    (isEpoch || /\D/.test(text) || namesTime(label)) &&
    daysStored(text).includes(today)
  );
}

/** "Due on Christmas Day", recorded on that day. The day that a task is ticked off is no such date. */
export function isDayByAnotherName({ end }: Difference, prompt: PromptEvidence): boolean {
  const isPlanned =
    /due|deadline|start|begin|until|date$|day$/i.test(end.label) &&
    !/done|complet|clos|finish|paid/i.test(end.label);
  return (
    /^\d{4}-\d\d-\d\d$/.test(end.text) &&
    isPlanned &&
    prompt.namesField(end.label) &&
    !/\btoday/.test(prompt.instruction)
  );
}
