import type { Source } from './listing';

const EARLIER = /(^|[^a-z])(seed|before|start|old|orig(inal)?|initial)([^a-z]|$)/i;
const LATER = /(^|[^a-z])(end|after|new|edited|changed|final|done)([^a-z]|$)/i;

function lateness({ name }: Source): number {
  return Number(LATER.test(name)) - Number(EARLIER.test(name));
}

function modified(source: Source): number {
  return source.kind === 'file' ? source.file.lastModified : (source.modified ?? 0);
}

/** Before, then after: by what their names say, or else by when they were written. */
export function inOrderOfTime(a: Source, b: Source): [Source, Source] {
  return (lateness(a) - lateness(b) || modified(a) - modified(b)) > 0 ? [b, a] : [a, b];
}
