/** The positions of a longest strictly increasing run through the numbers. Negative ones are passed over. */
export function longestIncreasing(numbers: ArrayLike<number>): number[] {
  const tails: number[] = [];
  const before = new Int32Array(numbers.length);
  for (let i = 0; i < numbers.length; i++) {
    const number = numbers[i]!;
    if (number < 0) continue;
    let [low, high] = [0, tails.length];
    if (high > 0 && numbers[tails[high - 1]!]! < number) low = high;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (numbers[tails[middle]!]! < number) low = middle + 1;
      else high = middle;
    }
    before[i] = low > 0 ? tails[low - 1]! : -1;
    tails[low] = i;
  }
  const run: number[] = [];
  for (let i = tails.at(-1) ?? -1; i >= 0; i = before[i]!) run.push(i);
  return run.reverse();
}
