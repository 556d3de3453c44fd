import { isObject, jsonEqual, own, type Json } from '../../base/json-value';

export interface ViewChange {
  path: (string | number)[];
  /** Undefined for a key that is gone. */
  value: Json | undefined;
}

/** The smallest values to set that turn one view into the other. A list that grew or shrank is set whole. */
export function differences(
  from: Json | undefined,
  to: Json | undefined,
  path: ViewChange['path'] = [],
): ViewChange[] {
  if (jsonEqual(from, to)) return [];
  if (Array.isArray(from) && Array.isArray(to) && from.length === to.length)
    return to.flatMap((member, i) => differences(from[i], member, [...path, i]));
  if (!isObject(from) || !isObject(to)) return [{ path, value: to }];
  return Object.keys({ ...from, ...to }).flatMap((key) =>
    differences(own(from, key), own(to, key), [...path, key]),
  );
}
