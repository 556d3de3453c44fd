/** Leaves out what is off or not there: `undefined`, `false`, and empty lists and objects. */
export function compact<T extends object>(record: T): T {
  const kept: Record<string, unknown> = {};
  for (const key in record) {
    const value = record[key];
    if (value !== undefined && value !== false && !isEmpty(value)) kept[key] = value;
  }
  return kept as T;
}

export function isEmpty(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  for (const key in value) if (Object.hasOwn(value, key)) return false;
  return true;
}

/** Later layers win, except where they say nothing. */
export function overlay<T extends object>(...layers: (T | undefined)[]): T {
  const merged = {} as T;
  for (const layer of layers) for (const key in layer) if (layer[key] !== undefined) merged[key] = layer[key];
  return merged;
}

export function round(value: number, decimals: number): number {
  const scale = 10 ** decimals;
  return Math.round(value * scale) / scale + 0;
}

export function numberOf(text: string | undefined): number | undefined {
  const value = text === undefined ? NaN : parseFloat(text);
  return Number.isFinite(value) ? value + 0 : undefined;
}

export function unless<T>(value: T, ...defaults: T[]): T | undefined {
  return defaults.includes(value) ? undefined : value;
}

export function memoize<K, V>(compute: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as V;
  };
}

/** For lists whose stored order means nothing. */
export function sortedBy<T>(members: readonly T[], keyOf: (member: T) => string): T[] {
  return members
    .map((member) => ({ member, key: keyOf(member) }))
    .sort((a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : 0))
    .map(({ member }) => member);
}

/** Applies `convert` to a value that may not be there. */
export function ifSet<T, R>(value: T | undefined, convert: (value: T) => R): R | undefined {
  return value === undefined ? undefined : convert(value);
}

/** Reads a table by a word from a user's file. */
export function lookUp<T>(table: Readonly<Record<string, T>>, key: string | undefined): T | undefined {
  return key !== undefined && Object.hasOwn(table, key) ? table[key] : undefined;
}
