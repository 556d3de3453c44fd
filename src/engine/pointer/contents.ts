import { isObject, own, type Json } from '../base/json-value';
import { listSome, shown } from '../base/shown';
import { firstChild, isElement, wholeText } from '../formats/xml/tree';
import { selectorTest, type Condition } from './selector';

const LISTED = 6;

/** What is at a place where a pointer missed. For a list: the values of the first condition that failed. */
export function describeContents(value: Json, conditions: readonly Condition[] = []): string {
  if (isObject(value)) return listed('keys', Object.keys(value)) ?? 'it is empty';
  if (!Array.isArray(value)) return `the value there is ${shown(value)}`;
  let members = value;
  for (const condition of conditions) {
    const matching = members.filter(selectorTest([condition], { lens: true }));
    if (matching.length === 0) {
      const values = members.slice(0, 1000).flatMap((member) => valueAt(member, condition.key) ?? []);
      return listed(`values of ${condition.key || 'its members'}`, values) ?? `none has ${condition.key}`;
    }
    members = matching;
  }
  return `the list has ${value.length} members`;
}

function valueAt(member: Json, key: string): string | undefined {
  let found: Json | undefined = member;
  const steps = key[0] === '>' ? key.slice(1).split(isElement(member) ? /\/|(?=@)/ : '/') : key ? [key] : [];
  for (const step of steps) {
    if (Array.isArray(found)) found = found[Number(step)];
    else if (!isElement(found)) found = isObject(found) ? own(found, step) : undefined;
    else if (step[0] === '@') found = own(found.attributes, step.slice(1));
    else if (step !== 'text()') found = key[0] === '>' ? firstChild(found, step) : found.name;
  }
  if (isElement(found)) return wholeText(found);
  return found === undefined || typeof found === 'object' ? undefined : String(found);
}

function listed(what: string, values: readonly string[]): string | undefined {
  const distinct = [...new Set(values)];
  if (distinct.length === 0) return undefined;
  return `the ${what} there are ${listSome(distinct, LISTED, (value) => shown(value, 40))}`;
}
