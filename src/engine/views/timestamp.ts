const ISO = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d([.,]\d+)?)? ?(Z|[+-]\d\d(:?\d\d)?)?$/;
const ASCTIME = /^(Mon|Tue|Wed|Thu|Fri|Sat|Sun) [A-Z][a-z]{2} +\d\d? \d\d:\d\d:\d\d \d{4}$/;
const TIME_OF_DAY = /^\d\d:\d\d:\d\d(\.\d+)?$/;

/** A date with a time, in ISO 8601 or as C's asctime writes it, or a time of day to the second. */
export function isTimestamp(text: string): boolean {
  const trimmed = text.trim();
  return ISO.test(trimmed) || ASCTIME.test(trimmed) || TIME_OF_DAY.test(trimmed);
}
