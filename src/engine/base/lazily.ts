// A change may have a hundred thousand parts and the draft shows a few, so lists are made on demand.

export function* flatMapped<T, U>(items: Iterable<T>, expand: (item: T) => Iterable<U>): Generator<U> {
  for (const item of items) yield* expand(item);
}

export function take<T>(items: Iterable<T>, count: number): T[] {
  const taken: T[] = [];
  if (count > 0) for (const item of items) if (taken.push(item) >= count) break;
  return taken;
}
