import { namesMetadata, namesStampTime, namesTime } from '../../base/names';
import { holdsTimestamp } from '../../base/timestamp';
import { isIsoDate, looksLikeEpoch } from '../../base/value-shapes';
import { isEntry, isLine, type Part } from '../../formats/tree/part';
import { ownerOf, recordOf } from '../../formats/tree/records';
import { namesStamp } from './state-names';

const DATE_PIECE = /^(year|month|day|hour|minute|second|date|time|value)$/i;
const CLOCK = /\d:\d\d:\d\d|\d{8}T\d{6}/;

function saysStamp(name: string): boolean {
  return namesStampTime(name) || namesStamp(name);
}

/** Whether the text could be a date or a time, in any of the ways that applications write one. */
export function looksLikeMoment(text: string): boolean {
  return text.length < 80 && (CLOCK.test(text) || /\d{4}[-/.]\d|\d[-/. ]\d{4}|^\d{6,}(\.\d+)?$/.test(text));
}

/** A time that the application writes by itself. */
export function isStamp(leaf: Part): boolean {
  if (isLine(leaf) || leaf.inner === 'comment') return isStampLine(leaf.text);
  const { label, text } = leaf;
  if (saysStamp(label) && looksLikeMoment(text)) return true;
  const owner = ownerOf(leaf);
  if (DATE_PIECE.test(label) && owner && saysStamp(owner.label)) return true;
  // The document's own date, unlike a record's, is the day of saving.
  const isDocuments =
    !owner?.parent ||
    isEntry(owner.parent) ||
    namesMetadata(owner.label) ||
    /^(info|information|about)$/i.test(owner.label);
  const isMoment = isIsoDate(text) || holdsTimestamp(text) || looksLikeEpoch(text);
  return (
    !!leaf.form.hasFixedNames &&
    isDocuments &&
    isMoment &&
    /^(dc:)?(date|time)$/i.test(label) &&
    namesTime(label) &&
    !recordOf(leaf)
  );
}

/** `"PO-Revision-Date: 2026-03-01 10:15+0100\n"`, `# Saved on 2026-03-01 10:15:00`. */
function isStampLine(line: string): boolean {
  const key = /^\W*([A-Za-z][\w -]{1,40}?)\s*(?:[:=]|\s(?=\d))/.exec(line)?.[1];
  return (
    key !== undefined &&
    saysStamp(key) &&
    (CLOCK.test(line) || holdsTimestamp(line) || /\b1\d{9}\b/.test(line))
  );
}

/** From 2023 to 2033, and not round, so that no size or limit is taken for one. */
const RECENT_EPOCH = /^1[7-9]\d{4}(?!0000)\d{4}(?:\d{3}|\d{6}|\.\d+)?$/;

/** A setting, or a line such as `pref("a.b", 1798000311);`, whose value is a time in seconds. Nobody types one. */
export function holdsRecentEpoch(leaf: Part): boolean {
  const value = isLine(leaf) ? /[\s=:,]"?([\d.]{10,24})"?[\s),;]*$/.exec(leaf.text)?.[1] : leaf.text;
  return RECENT_EPOCH.test(value ?? '');
}

const NAMES_IN_A_DATE =
  /\b(Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Ma[ry]|Apr|Ju[nl]|Aug|Sep|Oct|Nov|Dec)[a-z]*\b|\b[A-Z]{1,4}\b|(?<=\d)[TZ]/g;
/** Clocks and time zones differ by up to this much. */
const DAY_MS = 86_400_000;

function timeOf(text: string): number {
  const epoch = /(?<!\d)\d{10}/.exec(text)?.[0];
  const [, year, month, day] = /(\d{4})[-/.]?(\d\d)[-/.]?(\d\d)/.exec(text) ?? [];
  return epoch && looksLikeEpoch(epoch)
    ? Number(epoch) * 1000
    : Date.parse(year ? `${year}-${month}-${day}` : text);
}

/** Whether `found` is the stamp with a later time in it, and nothing else changed. */
export function isLaterStamp(found: string, stamp: string, earliest = stamp): boolean {
  const wording = (text: string): string => text.replace(NAMES_IN_A_DATE, '').replace(/\P{L}/gu, '');
  // A piece of a date, such as its month, can be anything.
  if (/^\d{1,4}$/.test(stamp)) return /^\d{1,4}$/.test(found);
  return (
    /\d{4}|\d:\d\d/.test(found) &&
    wording(found) === wording(stamp) &&
    !(timeOf(found) < timeOf(earliest) - DAY_MS)
  );
}
