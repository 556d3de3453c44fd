import { commandWords } from '../../engine/task/command-words';
import { shellWord } from '../../engine/task/readers';
import { parseJson } from '../../engine/formats/json/parse';
import type { Json } from '../../engine/base/json-value';

/** How a value is typed. `parse` throws, saying what is wrong, for text that is no value. */
export interface Codec<Value> {
  print(value: Value): string;
  parse(text: string): Value;
}

export const COMMAND: Codec<string[]> = {
  print: (words) => words.map((word) => (word === '{file}' ? word : shellWord(word))).join(' '),
  parse: commandWords,
};

function listCodec(joiner: string, separator: RegExp): Codec<string[]> {
  return {
    print: (items) => items.join(joiner),
    parse: (text) => text.split(separator).flatMap((item) => item.trim() || []),
  };
}

export const WORDS = listCodec(' ', /\s+/);
export const COMMA_LIST = listCodec(', ', /,/);

export const NUMBER: Codec<number | undefined> = {
  print: (value) => String(value ?? ''),
  parse(text) {
    if (text.trim() === '') return undefined;
    if (!Number.isFinite(Number(text))) throw new Error('Give a number.');
    return Number(text);
  },
};

function jsonOrText(text: string): Json {
  try {
    return parseJson(text);
  } catch {
    return text;
  }
}

/** Text needs quotes only where it would read as something else, such as "12" or "true". */
export const VALUE: Codec<Json> = {
  print: (value) =>
    typeof value === 'string' && jsonOrText(value) === value && !/\n|^\s|\s$/.test(value)
      ? value
      : JSON.stringify(value),
  parse: jsonOrText,
};

function lines(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim() || []);
}

export const VALUE_LINES: Codec<Json[]> = {
  print: (values) => values.map((value) => VALUE.print(value) || '""').join('\n'),
  parse: (text) => lines(text).map(VALUE.parse),
};

/** One `key = value` a line. */
export function pairLines<Value>(values: Codec<Value>): Codec<Record<string, Value>> {
  function pair(line: string): [string, Value] {
    const [, key, value] = /^(.+?) = (.*)$/.exec(line) ?? /^([^=]+?)\s*=\s*(.*)$/.exec(line) ?? [];
    if (key === undefined) throw new Error(`“${line}” needs an = between its two parts.`);
    return [key, values.parse(value!)];
  }
  return {
    print: (record) =>
      Object.entries(record)
        .map(([key, value]) => `${key} = ${values.print(value)}`)
        .join('\n'),
    parse: (text) => Object.fromEntries(lines(text).map(pair)),
  };
}

export const TEXT: Codec<string> = { print: (text) => text, parse: (text) => text };

export const OPTIONAL_TEXT: Codec<string | undefined> = {
  print: (text) => text ?? '',
  parse: (text) => text || undefined,
};

export function wholeNumber(least: number): Codec<number | undefined> {
  function parse(text: string): number | undefined {
    const number = NUMBER.parse(text);
    if (number === undefined || (Number.isSafeInteger(number) && number >= least)) return number;
    throw new Error(`Give a whole number, ${least} or more.`);
  }
  return { print: NUMBER.print, parse };
}
