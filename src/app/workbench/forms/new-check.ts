import type { Check } from '../../../engine/task/schema';
import { isObject, type Json, type JsonObject } from '../../../engine/base/json-value';
import { KINDS } from './kinds';
import { fieldsOf, patched, type Entry, type Scope } from './spec';

export const COMMON_ENTRIES: Entry[] = [
  {
    key: 'goal',
    label: 'Goal',
    hint: 'Checks with the same goal earn progress only together.',
    input: 'text',
  },
  { key: 'id', label: 'Id', input: 'code' },
];

export function entriesOf(kind: Check['kind']): Entry[] {
  return [...KINDS[kind].entries, ...(KINDS[kind].more ?? [])];
}

/** Fills each empty `file` in a fresh value, so that a new part starts on the file at hand. */
export function inScope(fresh: Json, { file = '' }: Scope): Json {
  if (Array.isArray(fresh)) return fresh.map((item) => inScope(item, { file }));
  return isObject(fresh) && fresh.file === '' ? { ...fresh, file } : fresh;
}

export function newCheck(kind: Check['kind'], { file = '', lens }: Scope): Check {
  const keys = fieldsOf(entriesOf(kind)).map(({ key }) => key);
  const source = {
    file: keys.includes('file') ? file : undefined,
    lens: keys.includes('lens') ? lens : undefined,
  };
  return patched({ kind }, { ...source, ...KINDS[kind].blank }) as Check;
}

/** A check of another kind that keeps every field the two share. A check becomes the first of `any_of`'s options. */
export function asKind(check: Check, kind: Check['kind'], scope: Scope): Check {
  const { id, goal, guard, ...demand } = check;
  const common = { id, goal, guard };
  if (kind === 'any_of')
    return patched({ kind }, { ...common, options: [[demand as Json], [demand as Json]] }) as Check;
  if (check.kind === 'any_of') {
    const first = check.options[0]?.[0];
    return patched(
      (first ? asKind(first, kind, scope) : newCheck(kind, scope)) as JsonObject,
      common,
    ) as Check;
  }
  const old = check as JsonObject;
  const inputs = new Map(fieldsOf(entriesOf(check.kind)).map(({ key, input }) => [key, input]));
  let next = newCheck(kind, { file: scope.file }) as JsonObject;
  for (const entry of entriesOf(kind)) {
    for (const { key, input } of fieldsOf([entry])) {
      const isText = typeof old[key] === 'string' && (input === 'text' || input === 'value');
      if (old[key] === undefined || (inputs.get(key) !== input && !isText)) continue;
      const rivals = 'cases' in entry ? entry.cases.map((it) => [it.key, undefined]) : [];
      next = patched(next, { ...Object.fromEntries(rivals), [key]: old[key] });
    }
  }
  return patched(next, common) as Check;
}
