// What the shape of a value says about it. Pure, and small enough for the verifier.

import { namesTime } from './names';

/** With or without braces. */
export function isUuid(value: string): boolean {
  return /^(?:urn:uuid:)?\{?[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\}?$/i.test(value);
}

/** A UUID, 32 hex digits, or a prefix and a long random number such as `ID_329023692`. */
export function isGeneratedId(value: string): boolean {
  return value.length > 8 && (isUuid(value) || /^(?:[\da-f]{32}|ID_\d{6,})$/i.test(value));
}

/** Letters of random case, perhaps with digits, such as `ubcgF2AWfBmHh`. A camel-case phrase is not one. */
export function isRandomId(value: string): boolean {
  if (!/^[\w-]{12,32}$/.test(value) || !/[a-z]/.test(value) || !/[A-Z]/.test(value)) return false;
  const pieces = value.match(/[A-Z]?[a-z]+|[A-Z]|\d+/g) ?? [];
  const worded = pieces.filter((piece) => /^.?[a-z]{3,}$/.test(piece) && /[aeiouy]/i.test(piece));
  const inWords = worded.join('').length / value.length;
  if (/^u[a-z\d]{12}$/i.test(value)) return pieces.length > 3 && inWords < 0.75;
  return pieces.length * 2.5 > value.length && inWords < 0.4;
}

/** One unspaced run that a program made: any of the ids above, or a digest. */
export function isToken(value: string): boolean {
  return isGeneratedId(value) || isRandomId(value) || /^(?=.*\d)(?=.*[a-f])[\da-f]{16,}$/i.test(value);
}

/** Seconds, milliseconds or microseconds since 1970, between 2001 and 2039. Any long number may look so. */
export function looksLikeEpoch(value: string): boolean {
  return /^(?:1\d|2[01])\d{8}(?:\d{3}|\d{6}|\.\d+)?$/.test(value);
}

/** An epoch time under a name that means a time. */
export function isEpochTime(name: string, value: string): boolean {
  return looksLikeEpoch(value) && namesTime(name);
}

/** `2026-11-06`, with or without a time. */
export function isIsoDate(value: string): boolean {
  return /^\s*\d{4}-\d\d-\d\d(?:[T ]\d.*|\s*)$/.test(value);
}

/** A PNG in base64, or 256 or more base64 characters that mix cases and digits. */
export function isBase64Blob(value: string): boolean {
  if (/^\s*(?:data:[\w/+.-]+;base64,)?iVBORw0KGgo/.test(value)) return true;
  if (value.length < 256) return false;
  const data = value.replace(/^\s*data:[\w/+.-]+;base64,/, '').replace(/\s*\n\s*/g, '');
  return (
    data.length >= 256 &&
    !/[^A-Za-z\d+/=]/.test(data) &&
    [/[a-z]/, /[A-Z]/, /\d/].every((kind) => kind.test(data))
  );
}

/** `P1`, `T3`, `MT1`, `pr2`, `ce14`: ODF numbers these as it saves. Meaningful only in a style's name. */
export function isAutomaticStyleName(value: string): boolean {
  return /^(?:M?(?:[PTLN]|pr|gr|dp|fr|ce|co|ro|ta|pm|PM|ch|Sect)|AL)\d+(?:[PT]\d+)?$/.test(value);
}

/** An attribute such as `text:style-name="P1"`. */
export function refersToAutomaticStyle(name: string, value: string): boolean {
  return name.endsWith('style-name') && isAutomaticStyleName(value);
}

/** An `xml:id` or `draw:id` such as `id2`, which ODF writers number anew at each save. */
export function isSaveNumberedId(name: string, value: string): boolean {
  return (name === 'xml:id' || name === 'draw:id') && /^id\d+$/.test(value);
}

/** Blank, or how a program prints a missing value. */
export function standsForNone(value: string): boolean {
  return /^\s*(?:\(null\)|\(none\)|\(nil\)|<null>|null|nil|undefined)?\s*$/i.test(value);
}

/** Control characters and nothing else, as an unset option may hold. */
export function isControlText(value: string): boolean {
  return /^[\p{Cc} ]+$/u.test(value) && /[^ \t\r\n]/.test(value);
}

export function isInteger(value: string): boolean {
  return /^[+-]?\d+$/.test(value);
}

/** Written with a decimal point. `1.2.3` and `12` are not. */
export function isDecimal(value: string): boolean {
  return /^[+-]?\d*\.\d+(?:e[+-]?\d+)?$/i.test(value);
}

const NUMBER = /[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?/.source;
const NUMERAL = new RegExp(`^${NUMBER}$`, 'i');
const LENGTH = new RegExp(`^${NUMBER}(?:cm|mm|in|pt|pc|px|em|%)$`, 'i');

export function isNumeral(value: string): boolean {
  return NUMERAL.test(value);
}

/** A number with its unit, such as `2.629cm`. */
export function isLength(value: string): boolean {
  return LENGTH.test(value);
}

/** Two or more numbers, such as `6.3225,6.15;12.5775,8.15`. */
export function isNumberList(value: string): boolean {
  const parts = value.trim().split(/[\s,;]+/);
  return parts.length > 1 && parts.every(isNumeral);
}

export function isTruthValue(value: string): boolean {
  return /^(true|false|yes|no)$/i.test(value);
}

export function isSwitch(value: string): boolean {
  return value === '0' || value === '1' || isTruthValue(value);
}

/** Three words or more, as a person writes them. */
export function isPassage(value: string): boolean {
  return /\p{L}{2} \p{L}{2}.* \p{L}{2}/u.test(value.slice(0, 400)) && !/[/{]/.test(value);
}
