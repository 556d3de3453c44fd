import { own, setOwn, type Json, type JsonObject } from '../../base/json-value';
import { LIMITS, LimitError } from '../../base/limits';
import { splitLines } from '../text/decode';

const PROPERTY = /^([\w.-]+)((?:;(?:"[^"]*"|[^";:])*)*):(.*)$/s;

/**
 * iCalendar and vCard. A property is a string under its name, and its parameters another under `NAME;`;
 * one that repeats is a list. A component is a member of the list under its name.
 */
export function readComponents(text: string): Json {
  const open: { name: string; record: JsonObject }[] = [{ name: '', record: {} }];
  for (const line of splitLines(text.replace(/\r?\n[ \t]/g, ''))) {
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
      add(
        record,
        name,
        value.replace(/\\([\\;,nN])/g, (_, it: string) => (/n/i.test(it) ? '\n' : it)),
      );
      if (parameters) add(record, `${name};`, parameters.slice(1));
    }
  }
  if (open.length > 1) throw new Error(`${open.at(-1)!.name} is not closed`);
  return open[0]!.record;
}

export function add(record: JsonObject, name: string, value: Json): void {
  const known = own(record, name);
  if (Array.isArray(known)) known.push(value);
  else setOwn(record, name, known === undefined ? value : [known, value]);
}
