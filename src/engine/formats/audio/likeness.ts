import { BANDS, levelAt, STEP, type Sound } from './sound';

const PROBES = 96;
/** Encoders pad and fade the first and last moments. */
const EDGE_STEPS = 4;
const UNLIKE = { distance: 0.18, share: 0.04, stepsInARow: 8 };
/** Below this share of the usual level lies an encoder's noise. */
const QUIET = 0.06;

export interface Match {
  /** Seconds into the source at which the found sound starts. */
  start: number;
  /** How much louder it is, in decibels. */
  gain: number;
}

/** Where the found sound lies in the source, if it does, starting between the two times. */
export function findSound(source: Sound, found: Sound, earliest: number, latest: number): Match | undefined {
  const probes = Array.from({ length: PROBES }, (_, i) => Math.floor(((i + 0.5) * found.steps) / PROBES));
  let best = { lag: 0, score: -1 };
  const last = Math.min(latest / STEP, source.steps - found.steps / 2);
  for (let lag = Math.max(-EDGE_STEPS, Math.floor(earliest / STEP)); lag <= last; lag++) {
    const { products, sourcePower, foundPower } = sums(source, found, lag, probes);
    const score = products / Math.sqrt(sourcePower * foundPower + 1e-18);
    if (score > best.score + 1e-5) best = { lag, score };
  }
  if (best.score < 0) return undefined;
  const inner = Array.from(
    { length: Math.max(0, found.steps - 2 * EDGE_STEPS) },
    (_, i) => i + EDGE_STEPS,
  ).filter((step) => step + best.lag < source.steps - EDGE_STEPS);
  const steps = inner.length > 0 ? inner : probes;
  const { sourcePower, foundPower } = sums(source, found, best.lag, steps);
  const gain = Math.sqrt((foundPower + 1e-9) / (sourcePower + 1e-9));
  const floor = Math.max(1e-4, QUIET * Math.sqrt(foundPower / steps.length));
  let [unlike, run] = [0, 0];
  for (const step of steps) {
    const isLike = distance(source, found, step, best.lag, gain, floor) <= UNLIKE.distance;
    run = isLike ? 0 : run + 1;
    if (!isLike && (++unlike > UNLIKE.share * steps.length || run > UNLIKE.stepsInARow)) return undefined;
  }
  return { start: Math.max(0, best.lag * STEP), gain: 20 * Math.log10(gain) };
}

function sums(
  source: Sound,
  found: Sound,
  lag: number,
  steps: readonly number[],
): { products: number; sourcePower: number; foundPower: number } {
  let [products, sourcePower, foundPower] = [0, 0, 0];
  for (const step of steps) {
    if (step >= found.steps) continue;
    const isInside = step + lag >= 0 && step + lag < source.steps;
    for (let at = step * BANDS; at < (step + 1) * BANDS; at++) {
      const [a, b] = [isInside ? source.levels[at + lag * BANDS]! : 0, found.levels[at]!];
      products += a * b;
      sourcePower += a * a;
      foundPower += b * b;
    }
  }
  return { products, sourcePower, foundPower };
}

/** From 0 for the same spectrum to about 1. A cut falls between two steps, so a level may be any between its neighbours'. */
function distance(
  source: Sound,
  found: Sound,
  step: number,
  lag: number,
  gain: number,
  floor: number,
): number {
  let off = 0;
  for (let at = step * BANDS; at < (step + 1) * BANDS; at++) {
    const near = [-1, 0, 1].map((slip) => gain * (source.levels[at + (lag + slip) * BANDS] ?? 0));
    off += Math.max(0, found.levels[at]! - Math.max(...near), Math.min(...near) - found.levels[at]!) ** 2;
  }
  return Math.sqrt(off) / (levelAt(found, step) + floor);
}
