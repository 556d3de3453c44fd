// ical.js throws on vCard 2.1, which phones export: on its bare parameters, and on its quoted-printable lines.
import { latin1 } from '../../base/bytes';
import { own, setOwn, type Json, type JsonObject } from '../../base/json-value';
import { LIMITS, LimitError } from '../../base/limits';
import { textOf } from '../file';
import { decodeText, splitLines } from '../text/decode';
import type { ParsedFile } from '../types';

const PROPERTY = /^([\w.-]+)((?:;(?:"[^"]*"|[^";:])*)*):(.*)$/s;
/** Such a value goes on after a line that ends in `=`. */
const QUOTED_PRINTABLE_LINE = /^[^:\n]*QUOTED-PRINTABLE[^:\n]*:(?:[^\r\n]*=\r?\n)+/gim;

/**
 * iCalendar and vCard. A property is a string under its name, and its parameters another under `NAME;`;
 * one that repeats is a list, and its parameters are then by its value. A component is a member of the list under its name.
 */
export function readComponents(file: ParsedFile): Json {
  const parametersOf = new Map<JsonObject, [name: string, value: string, parameters: string][]>();
  const open: { name: string; record: JsonObject }[] = [{ name: '', record: {} }];
  for (const line of unfoldedLines(file)) {
    if (line.trim() === '') continue;
    const [, spelled, parameters, value] = PROPERTY.exec(line) ?? [];
    if (spelled === undefined || value === undefined)
      throw new Error(`"${line.slice(0, 40)}" is not a property`);
    const name = spelled.toUpperCase();
    const { record } = open.at(-1)!;
    if (name === 'BEGIN') {
      if (open.length > LIMITS.depth)
        throw new LimitError(`components nest more than ${LIMITS.depth} levels deep`);
      const component = { name: value.trim().toUpperCase(), record: {} };
      const list = own(record, component.name);
      if (Array.isArray(list)) list.push(component.record);
      else setOwn(record, component.name, [component.record]);
      open.push(component);
    } else if (name === 'END') {
      if (open.length === 1 || open.pop()!.name !== value.trim().toUpperCase())
        throw new Error(`END:${value} closes nothing`);
    } else {
      const plain = unquoted(value, parameters ?? '').replace(/\\([\\;,nN])/g, (_, it: string) =>
        /n/i.test(it) ? '\n' : it,
      );
      add(record, name, plain);
      if (parameters)
        (parametersOf.get(record) ?? parametersOf.set(record, []).get(record)!).push([
          name,
          plain,
          parameters.slice(1),
        ]);
    }
  }
  if (open.length > 1) throw new Error(`${open.at(-1)!.name} is not closed`);
  for (const [record, all] of parametersOf) {
    for (const [name, value, parameters] of all) {
      if (Array.isArray(own(record, name))) add((record[`${name};`] ??= {}) as JsonObject, value, parameters);
      else record[`${name};`] = parameters;
    }
  }
  return open[0]!.record;
}

/** A line may be folded inside a character, so it is the bytes that are unfolded. */
function unfoldedLines(file: ParsedFile): string[] {
  const folds = /\r?\n[ \t]/g;
  const isWide = file.text?.encoding.startsWith('utf-16');
  const text = isWide
    ? textOf(file).replace(folds, '')
    : decodeText(bytesOf(latin1(file.bytes).replace(folds, '')))!.content;
  return splitLines(text.replace(QUOTED_PRINTABLE_LINE, (line) => line.replace(/=\r?\n/g, '')));
}

function unquoted(value: string, parameters: string): string {
  if (!/QUOTED-PRINTABLE/i.test(parameters)) return value;
  const decoder = new TextDecoder(/CHARSET=([\w-]+)/i.exec(parameters)?.[1]);
  return value.replace(/(=[\dA-F]{2})+/gi, (run) =>
    decoder.decode(Uint8Array.from(run.slice(1).split('='), (pair) => parseInt(pair, 16))),
  );
}

function bytesOf(latin1Text: string): Uint8Array {
  return Uint8Array.from(latin1Text, (char) => char.charCodeAt(0));
}

export function add(record: JsonObject, name: string, value: Json): void {
  const known = own(record, name);
  if (Array.isArray(known)) known.push(value);
  else setOwn(record, name, known === undefined ? value : [known, value]);
}
