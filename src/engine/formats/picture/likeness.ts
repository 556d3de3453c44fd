// Pictures are compared on a coarse grid, where encoders and resizing filters agree and a change that shows does not.
import type { Picture } from './picture';
import {
  chromaAt,
  lumaAt,
  posed,
  resampled,
  toneOf,
  type Pixels,
  type Pose,
  type Region,
  type Tone,
} from './pixels';

const GRID = { most: 96, least: 8, pixelsInCell: 4 };
const OPAQUE = 250;

/** What a cell may be off by, in levels of 255. `edge` is a share of the step to its neighbours. */
const NOISE = {
  luma: 9,
  chroma: 15,
  alpha: 24,
  edge: 0.3,
  meanLuma: 4,
  meanChroma: 5,
  bias: 2.5,
  strayCells: 0.0004,
};

/** One picture as it should be and one as it is, on grids of one size. */
export interface Pair {
  wanted: Pixels;
  found: Pixels;
}

/** `region` is in the source's pixels, and is cut out before the pose is taken. */
export function pairOf(source: Picture, found: Picture, pose: Pose, region = wholeOf(source)): Pair {
  const isSideways = pose.turn % 180 === 90;
  const cells = (a: number, b: number): number => {
    const side = Math.round(Math.min(a, b));
    return Math.max(
      1,
      Math.min(GRID.most, Math.max(Math.min(side, GRID.least), Math.floor(side / GRID.pixelsInCell))),
    );
  };
  const columns = cells(found.width, isSideways ? region.height : region.width);
  const rows = cells(found.height, isSideways ? region.width : region.height);
  const cut = resampled(
    source.pixels,
    isSideways ? rows : columns,
    isSideways ? columns : rows,
    keptRegion(source, region),
  );
  return { wanted: posed(cut, pose), found: resampled(found.pixels, columns, rows) };
}

export function wholeOf({ width, height }: { width: number; height: number }): Region {
  return { x: 0, y: 0, width, height };
}

/** The same region in the picture's `pixels`, which may be kept smaller. */
export function keptRegion({ width, height, pixels }: Picture, region: Region): Region {
  const [across, down] = [pixels.width / width, pixels.height / height];
  return {
    x: region.x * across,
    y: region.y * down,
    width: region.width * across,
    height: region.height * down,
  };
}

/** The places in `data` of the cells that both pictures cover. */
function opaqueCells({ wanted, found }: Pair): number[] {
  const cells = [];
  for (let at = 0; at < wanted.data.length; at += 4) {
    if (wanted.data[at + 3]! >= OPAQUE && found.data[at + 3]! >= OPAQUE) cells.push(at);
  }
  return cells;
}

/** The largest step in any channel from a cell to those around it. */
function edgeAt({ width, height, data }: Pixels, at: number): number {
  const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
  let most = 0;
  for (let j = Math.max(0, y - 1); j <= Math.min(height - 1, y + 1); j++) {
    for (let i = Math.max(0, x - 1); i <= Math.min(width - 1, x + 1); i++) {
      for (let channel = 0; channel < 4; channel++) {
        most = Math.max(most, Math.abs(data[4 * (j * width + i) + channel]! - data[at + channel]!));
      }
    }
  }
  return most;
}

/** The share of cells whose transparency differs. */
export function alphaMismatch({ wanted, found }: Pair): number {
  let strays = 0;
  for (let at = 0; at < wanted.data.length; at += 4) {
    const off = Math.abs(wanted.data[at + 3]! - found.data[at + 3]!);
    if (off > NOISE.alpha && off > NOISE.alpha + NOISE.edge * edgeAt(wanted, at)) strays++;
  }
  return strays / (wanted.data.length / 4);
}

/** Whether the colours are the same but for noise. A `slack` over 1 allows for a resize or a palette. */
export function looksSame(pair: Pair, slack = 1): boolean {
  const { wanted, found } = pair;
  let [cells, strays, lumaSum, chromaSum, bias, edges] = [0, 0, 0, 0, 0, 0];
  for (let at = 0; at < wanted.data.length; at += 4) {
    const shown = Math.min(wanted.data[at + 3]!, found.data[at + 3]!) / 255;
    // Where a background was put behind the picture, its colour is the tool's choice.
    if (shown === 0 || (found.data[at + 3]! >= OPAQUE && wanted.data[at + 3]! < OPAQUE)) continue;
    const luma = lumaAt(found.data, at) - lumaAt(wanted.data, at);
    const offIn = (channel: number): number =>
      Math.abs(found.data[at + channel]! - wanted.data[at + channel]! - luma);
    const chroma = Math.max(offIn(0), offIn(2));
    const edge = NOISE.edge * edgeAt(wanted, at);
    if (shown * Math.abs(luma) > slack * NOISE.luma + edge || shown * chroma > slack * NOISE.chroma + edge)
      strays++;
    cells += shown;
    edges += shown * edge;
    bias += shown * luma;
    lumaSum += shown * Math.abs(luma);
    chromaSum += shown * chroma;
  }
  return (
    strays <= NOISE.strayCells * cells &&
    Math.abs(bias) <= slack * NOISE.bias * cells + (slack - 1) * 0.3 * edges &&
    lumaSum <= slack * NOISE.meanLuma * cells + 0.2 * edges &&
    chromaSum <= slack * NOISE.meanChroma * cells + 0.2 * edges
  );
}

export function correlation(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let [sumA, sumB, squaresA, squaresB, products] = [0, 0, 0, 0, 0];
  for (let i = 0; i < a.length; i++) {
    sumA += a[i]!;
    sumB += b[i]!;
    squaresA += a[i]! ** 2;
    squaresB += b[i]! ** 2;
    products += a[i]! * b[i]!;
  }
  const spread = (squaresA - sumA ** 2 / a.length) * (squaresB - sumB ** 2 / a.length);
  return spread > 1e-6 ? (products - (sumA * sumB) / a.length) / Math.sqrt(spread) : 0;
}

const CURVE = {
  bins: 32,
  correlation: 0.7,
  noise: 12,
  perChroma: 0.35,
  strayCells: 0.004,
  leastContrast: 0.15,
};

/**
 * Whether one curve takes the wanted lumas to the found ones, as it does after any change of brightness, contrast or
 * saturation. Another picture, an added caption and a picture darkened to black all fail.
 */
export function showsSameContent(pair: Pair): boolean {
  const cells = opaqueCells(pair);
  const [before, after] = [pair.wanted, pair.found].map(({ data }) =>
    cells.map((at) => lumaAt(data, at)),
  ) as [number[], number[]];
  if (correlation(before, after) < CURVE.correlation) return false;
  if (toneOf(pair.found).contrast < CURVE.leastContrast * toneOf(pair.wanted).contrast) return false;
  const binOf = (luma: number): number => Math.floor((luma * CURVE.bins) / 256);
  const bins = Array.from({ length: CURVE.bins }, (): number[] => []);
  before.forEach((luma, i) => bins[binOf(luma)]!.push(after[i]!));
  const medians = bins.map((lumas) => lumas.sort((a, b) => a - b)[lumas.length >> 1]);
  const strays = cells.filter((at, i) => {
    const bin = binOf(before[i]!);
    const slope = Math.abs((medians[bin + 1] ?? medians[bin]!) - (medians[bin - 1] ?? medians[bin]!)) / 2;
    const allowed =
      CURVE.noise +
      slope +
      CURVE.perChroma * chromaAt(pair.wanted.data, at) +
      NOISE.edge * edgeAt(pair.wanted, at);
    return Math.abs(after[i]! - medians[bin]!) > allowed;
  });
  return strays.length <= CURVE.strayCells * cells.length;
}

/** Whether each colour still points the way it did, so that no tint or shift of hue was added. */
export function keepsHues(pair: Pair): boolean {
  let [products, squaresWanted, squaresFound] = [0, 0, 0];
  const cells = opaqueCells(pair);
  for (const at of cells) {
    for (const channel of [0, 2]) {
      const [wanted, found] = [pair.wanted, pair.found].map(
        ({ data }) => data[at + channel]! - lumaAt(data, at),
      );
      products += wanted! * found!;
      squaresWanted += wanted! ** 2;
      squaresFound += found! ** 2;
    }
  }
  const faint = 16 * cells.length;
  return squaresWanted < faint
    ? squaresFound < 9 * faint
    : products > 0.8 * Math.sqrt(squaresWanted * squaresFound);
}

export function isGrey({ data }: Pixels): boolean {
  for (let at = 0; at < data.length; at += 4) if (data[at + 3]! > 0 && chromaAt(data, at) > 5) return false;
  return true;
}

/** Tools weigh red, green and blue differently, but every grey lies between a colour's darkest and lightest channel. */
export function isGreyOf(pair: Pair, slack = 1): boolean {
  const { wanted, found } = pair;
  const cells = opaqueCells(pair);
  const strays = cells.filter((at) => {
    const channels = [0, 1, 2].map((channel) => wanted.data[at + channel]!);
    const noise = slack * NOISE.luma + NOISE.edge * edgeAt(wanted, at);
    return found.data[at]! < Math.min(...channels) - noise || found.data[at]! > Math.max(...channels) + noise;
  });
  const [before, after] = [toneOf(wanted), toneOf(found)];
  const keepsShapes = after.contrast >= 0.3 * before.contrast;
  return isGrey(found) && keepsShapes && strays.length <= CURVE.strayCells * cells.length;
}

export function inverted({ width, height, data }: Pixels): Pixels {
  return { width, height, data: data.map((value, at) => (at % 4 === 3 ? value : 255 - value)) };
}

export type Direction = 'more' | 'less';

/** The way in which each measure has plainly gone. Darkening also lowers the other two, which does not count. */
export function toneChanges({ wanted, found }: Pair): Partial<Record<keyof Tone, Direction>> {
  const [before, after] = [toneOf(wanted), toneOf(found)];
  const ratio = (measure: keyof Tone): number => (after[measure] + 1) / (before[measure] + 1);
  const step = (measure: keyof Tone): number => after[measure] - before[measure];
  const way = (measure: keyof Tone, least: number, besides: number | undefined): Direction | undefined => {
    const sign = Math.sign(step(measure));
    const standsOut = besides === undefined || sign * Math.log(ratio(measure) / besides) > 0.02;
    if (Math.abs(step(measure)) < least || Math.abs(Math.log(ratio(measure))) < 0.02 || !standsOut)
      return undefined;
    return sign > 0 ? 'more' : 'less';
  };
  const isContrastFirst = Math.abs(step('contrast')) > Math.abs(step('brightness'));
  return {
    brightness: way('brightness', 4, undefined),
    contrast: way('contrast', 1.5, isContrastFirst ? undefined : ratio('brightness')),
    saturation: way('saturation', 1.5, ratio('contrast')),
  };
}
