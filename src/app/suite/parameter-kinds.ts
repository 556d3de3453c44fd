import type { Parameter } from '../../engine/task/suite-fields';
import { VALUE } from '../forms/codecs';
import { patched } from '../forms/edit';

export const KINDS = {
  list: 'A list',
  map: 'Shown and stored values',
  range: 'A range of numbers',
  records: 'The seed’s own records',
};
export type Kind = keyof typeof KINDS;

export function kindOf({ source, values, min, max }: Parameter): Kind {
  if (source) return 'records';
  if (values) return Array.isArray(values) ? 'list' : 'map';
  return min === undefined && max === undefined ? 'list' : 'range';
}

/** The parameter as another kind. It keeps what it can, above all the value that was recorded. */
export function asKind(parameter: Parameter, kind: Kind, file: string): Parameter {
  const values = Object.values(parameter.values ?? []);
  const recorded = parameter.recorded ?? values[0];
  const known = values.length > 0 || recorded === undefined ? values : [recorded];
  const number = Number(recorded) || 1;
  const fields: Record<Kind, Parameter> = {
    list: { values: known, recorded: parameter.recorded },
    map: { values: Object.fromEntries(known.map((value) => [VALUE.print(value), value])) },
    range: { min: Math.floor(number), max: Math.floor(number) + 20, recorded },
    records: { source: { file }, recorded },
  };
  return patched(fields[kind], {});
}
