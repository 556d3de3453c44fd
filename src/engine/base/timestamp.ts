const ISO_TIME =
  /\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:Z|UTC|[+-]\d\d(?::?\d\d)?)?|\d{8}T\d{6}Z?/;
const ASCTIME = /[A-Z][a-z]{2} [A-Z][a-z]{2} +\d\d? \d\d:\d\d:\d\d(?: [A-Z]{3,4})? \d{4}/;
const TIME_OF_DAY = /(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?/;
const TIMESTAMP = new RegExp(`^\\s*(?:${ISO_TIME.source}|${ASCTIME.source}|${TIME_OF_DAY.source})\\s*$`);
const DATE_AND_TIME = new RegExp(`${ISO_TIME.source}|${ASCTIME.source}`);

/** ISO 8601 with a time, C's asctime, or a time of day to the second. A bare date is not one. */
export function isTimestamp(value: string): boolean {
  return value.length >= 8 && value.length < 200 && TIMESTAMP.test(value);
}

/** Whether a date with a time occurs anywhere in the text. */
export function holdsTimestamp(text: string): boolean {
  return DATE_AND_TIME.test(text);
}

/** Undefined if the text has no date with a time. */
export function withoutTimestamp(text: string): string | undefined {
  return holdsTimestamp(text) ? text.replace(DATE_AND_TIME, '').trim() : undefined;
}
