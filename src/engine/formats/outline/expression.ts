import { own, setOwn, type Json, type JsonObject } from '../../base/json-value';
import { LIMITS, LimitError } from '../../base/limits';
import { add } from './components';

const TOKEN = /[()]|"[^"\\]*(?:\\.[^"\\]*)*"|[^\s()"]+|"/gs;

interface List {
  atoms: string[];
  /** Set once the list has a list inside it. */
  record?: JsonObject;
}

/**
 * S-expressions, as KiCad writes them. `(at 1 2)` is the string "1 2" under `at`. A list with lists inside is
 * a member of the list under its head; its first atom is `name`, and the rest are `value`.
 */
export function readExpression(text: string): Json {
  const open: List[] = [{ atoms: [], record: {} }];
  for (const [token] of text.matchAll(TOKEN)) {
    if (token === '"') throw new Error('a string is not closed');
    if (token === '(') {
      if (open.push({ atoms: [] }) > LIMITS.depth)
        throw new LimitError(`lists nest more than ${LIMITS.depth} levels deep`);
    } else if (token !== ')') open.at(-1)!.atoms.push(token[0] === '"' ? unquoted(token) : token);
    else if (open.length === 1) throw new Error('a ) closes nothing');
    else close(open.pop()!, (open.at(-1)!.record ??= {}));
  }
  if (open.length > 1) throw new Error('a list is not closed');
  return open[0]!.record!;
}

function unquoted(token: string): string {
  return token.slice(1, -1).replace(/\\(.)/gs, (_, it: string) => (it === 'n' ? '\n' : it));
}

function close({ atoms: [head = '', ...atoms], record }: List, parent: JsonObject): void {
  if (!record) return add(parent, head, atoms.length > 0 ? atoms.join(' ') : true);
  const [name, ...rest] = atoms;
  if (name !== undefined) add(record, 'name', name);
  if (rest.length > 0) add(record, 'value', rest.join(' '));
  if (own(parent, head) === undefined) setOwn(parent, head, []);
  add(parent, head, record);
}
