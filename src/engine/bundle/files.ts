import { stringify } from 'smol-toml';
import { utf8 } from '../base/bytes';
import type { BundleFile } from './types';

export function textFile(path: string, text: string): BundleFile {
  return { path, bytes: utf8(text), executable: text.startsWith('#!') };
}

export function jsonFile(path: string, value: unknown): BundleFile {
  return textFile(path, `${JSON.stringify(value, null, 2)}\n`);
}

export function tomlFile(path: string, table: object): BundleFile {
  return textFile(path, `${stringify(table).trimEnd()}\n`);
}

export function inFolder(folder: string, files: readonly BundleFile[]): BundleFile[] {
  return files.map((file) => ({ ...file, path: `${folder}/${file.path}` }));
}

/** JSON in printable ASCII and without `<`, so that no text in it can end a script, a line or an HTML tag. */
export function asciiJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[^ -~]|</g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

type PythonData =
  string | number | readonly PythonData[] | { readonly [key: string]: PythonData | undefined };

/** JSON without `true`, `false` and `null` is Python too, except that Python does not join a surrogate pair. */
export function pythonValue(value: PythonData): string {
  return JSON.stringify(value).replace(
    /[^ -~]/gu,
    (character) => `\\U${character.codePointAt(0)!.toString(16).padStart(8, '0')}`,
  );
}
