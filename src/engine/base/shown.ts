import type { Json } from './json-value';

export function cut(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

/** A value on one short line, for a message. */
export function shown(value: Json | undefined, length = 120): string {
  if (value === undefined) return 'nothing';
  return typeof value === 'string'
    ? JSON.stringify(cut(value, length))
    : cut(JSON.stringify(abridged(value)), length);
}

/** "a, b and 3 more" */
export function listSome(
  names: readonly string[],
  count: number,
  word = (name: string): string => name,
): string {
  const more = names.length > count ? ` and ${names.length - count} more` : '';
  return names.slice(0, count).map(word).join(', ') + more;
}

/** A copy small enough to put in a result, however large the value. */
export function abridged(value: Json, budget = { left: 200 }): Json {
  if (typeof value === 'string') return cut(value, 2000);
  if (typeof value !== 'object' || value === null) return value;
  const kept: [string, Json][] = [];
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    if (budget.left-- <= 0) {
      kept.push(['…', '…']);
      break;
    }
    kept.push([String(key), abridged((value as Record<string, Json>)[key]!, budget)]);
  }
  return Array.isArray(value) ? kept.map(([, member]) => member) : Object.fromEntries(kept);
}

/** Ends a message about two texts that differ and look the same. Empty for any others. */
export function lookAlikeNote(a: Json | undefined, b: Json | undefined): string {
  if (typeof a !== 'string' || typeof b !== 'string' || a === b) return '';
  if (a.normalize() === b.normalize()) return ' (one has its accents decomposed)';
  return a.replaceAll('\xa0', ' ') === b.replaceAll('\xa0', ' ') ? ' (one has a no-break space)' : '';
}
