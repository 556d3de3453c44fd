import type { core } from 'zod';
import { isObject, type Json } from '../base/json-value';

const BOUNDS = ['at_least', 'at_most', 'than_seed'];

/** Spells out what a task file may leave implied, so that the rest of the engine meets one form. */
export function withoutShorthand(task: Json): Json {
  if (!isObject(task)) return task;
  if (task.checks === undefined && task.infeasible === true) return { ...task, checks: [] };
  return Array.isArray(task.checks) ? { ...task, checks: task.checks.map(spelledOut) } : task;
}

function spelledOut(check: Json): Json {
  if (!isObject(check)) return check;
  if (Array.isArray(check.options)) {
    const options = check.options.map((option) => (Array.isArray(option) ? option.map(spelledOut) : option));
    return { ...check, options };
  }
  const isBounded =
    check.kind === 'value_equals' && !('value' in check) && BOUNDS.some((bound) => bound in check);
  return isBounded ? { ...check, kind: 'value_compare' } : check;
}

/** Widens one node of the published JSON Schema, so that editors accept the short forms too. */
export function allowShorthand({ jsonSchema: node }: { jsonSchema: core.JSONSchema.BaseSchema }): void {
  const { kind, infeasible } = node.properties ?? {};
  if (infeasible) node.required = node.required?.filter((field) => field !== 'checks');
  if (typeof kind === 'object' && kind.const === 'value_compare')
    node.properties = { ...node.properties, kind: { enum: ['value_compare', 'value_equals'] } };
}
