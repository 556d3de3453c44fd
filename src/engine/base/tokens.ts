import { baseName, folderOf } from './home';
import { isToken } from './value-shapes';

const UUID_OR_RUN = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[A-Za-z\d]{12,}/gi;

/** The text with each generated id in it written as `*`. */
export function maskTokens(text: string): string {
  return text.replace(UUID_OR_RUN, (run) => (isToken(run) ? '*' : run));
}

/** A file name with whatever an application generates in it, an id or the time, written as `*`. */
function maskGeneratedName(name: string): string {
  return maskTokens(name).replace(/\d{4}-?\d\d-?\d\d[-_T ]?\d\d[-_.:]?\d\d[-_.:]?\d\d|\d{10,}/g, '*');
}

/** `7`, `O12`, `path831`, `T000000000000000012`, a UUID: anything but a word that a person chose. */
export function isMachineMade(value: string): boolean {
  return /^[A-Za-z_-]{0,24}\d+(?:-\d+)*$/.test(value) || isToken(value) || isIdWithToken(value);
}

function isIdWithToken(value: string): boolean {
  return value.length > 11 && value.length < 120 && !value.includes(' ') && maskTokens(value) !== value;
}

/** `Cylinder` of `Cylinder001` and `pushButton` of `pushButton_2`: what is left of a name an application numbers. */
export function stemOfAutoName(value: string): string | undefined {
  return /^([A-Za-z][A-Za-z_]{2,}?)[_-]?\d*$/.exec(value)?.[1];
}

/** Whether the application makes up the name of such a file: a note named by its id, say. */
export function hasGeneratedName(path: string): boolean {
  return maskGeneratedName(baseName(path)) !== baseName(path);
}

export function namedAlike(a: string, b: string): boolean {
  return folderOf(a) === folderOf(b) && maskGeneratedName(baseName(a)) === maskGeneratedName(baseName(b));
}
