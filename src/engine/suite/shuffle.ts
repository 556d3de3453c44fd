/** Every whole number below `size` once, in an order that the seed alone decides. It may be too many to list. */
export function* shuffled(size: number, seed: number): Generator<number> {
  const random = randomFrom(seed);
  const swapped = new Map<number, number>();
  for (let taken = 0; taken < size; taken++) {
    const picked = taken + Math.floor(random() * (size - taken));
    yield swapped.get(picked) ?? picked;
    swapped.set(picked, swapped.get(taken) ?? taken);
  }
}

/** Mulberry32, two draws a number. `Math.random` takes no seed. */
export function randomFrom(seed: number): () => number {
  let state = (seed ^ Math.floor(seed / 2 ** 32)) >>> 0;
  function draw(): number {
    state = (state + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return (mixed ^ (mixed >>> 14)) >>> 0;
  }
  return () => (draw() * 2 ** 21 + (draw() >>> 11)) / 2 ** 53;
}
