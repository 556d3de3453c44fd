import type { Recording } from '../capture/types';
import type { Part } from '../change/compare/part';
import { namesTime } from '../change/vocabulary-names';
import { looksLikeEpoch } from '../change/vocabulary-values';
import { daysStored } from '../task/prompt/days';
import { dayOf } from '../views/day';

const STAMP = /\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d|\d{8}T\d{6}/g;
const TO_THE_SECOND =
  /\d{4}.*\d:\d\d:(?!00(?![.,]\d*[1-9]))\d\d|\d:\d\d:(?!00)\d\d.*\d{4}|\d{8}T\d{4}(?!00)\d\d/;
const SEARCHED = { files: 40, bytes: 300_000 };

/** The day on which the recording was made, if an application stamped it on a file. */
export function dayOfRecording({ seed, end, changed }: Recording): string | undefined {
  const days = changed.slice(0, SEARCHED.files).flatMap((path) => {
    const [before, after] = [seed, end].map(({ views }) => {
      const file = views.parsed(path);
      return file && file.bytes.length <= SEARCHED.bytes ? (file.text?.content ?? '') : '';
    });
    return (after!.match(STAMP) ?? [])
      .filter((it) => TO_THE_SECOND.test(it) && !before!.includes(it))
      .map(dayOf);
  });
  return days.sort().at(-1);
}

/** Nobody types a date with its seconds, and today's date is another tomorrow. */
export function isTheTimeOfEditing(leaf: Part, today: string | undefined): boolean {
  const { text, label } = leaf;
  if (text.length > 60 || leaf.dialect === 'seen') return false;
  if (TO_THE_SECOND.test(text)) return !/:59:59|235959/.test(text);
  const isEpoch = looksLikeEpoch(text);
  if (isEpoch && namesTime(label) && Number(text.slice(0, 10)) % 60 !== 0) return true;
  return (
    today !== undefined &&
    (isEpoch || /\D/.test(text) || namesTime(label)) &&
    daysStored(text).includes(today)
  );
}
