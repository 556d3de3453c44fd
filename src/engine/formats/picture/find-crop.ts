import { correlation, wholeOf } from './likeness';
import type { Picture } from './picture';
import { lumaAt, posed, reduced, resampled, type Pixels, type Pose, type Region } from './pixels';

const TABLE_SIDE = 768;
const CELLS = { coarse: 8, fine: 32 };
const PLACES_ALONG = 28;
const SCALE_STEP = 0.88;
const SCALES = 16;
const CANDIDATES_REFINED = 6;

/**
 * The region of the source that a picture most resembles, in the source's pixels. Without `mayBeResized`, only
 * regions of the picture's own size are tried. The caller decides whether the best is good enough.
 */
export function findCrop(
  source: Picture,
  found: Picture,
  pose: Pose,
  mayBeResized: boolean,
): Region | undefined {
  const unposed = { ...pose, turn: pose.mirrored ? pose.turn : (360 - pose.turn) % 360 } as Pose;
  const [width, height] = pose.turn % 180 ? [found.height, found.width] : [found.width, found.height];
  const largest = Math.min(source.width / width, source.height / height);
  const scales = mayBeResized
    ? Array.from({ length: SCALES }, (_, i) => largest * SCALE_STEP ** i)
    : largest >= 1
      ? [1]
      : [];
  const sums = summedLumas(source);
  const scorer = (cells: number): ((region: Region) => number) => {
    const { data } = posed(resampled(found.pixels, cells, cells), unposed);
    const target = Float64Array.from({ length: cells * cells }, (_, i) => shownLuma(data, 4 * i));
    return (region) => correlation(sums(region, cells), target);
  };
  const [coarse, fine] = [scorer(CELLS.coarse), scorer(CELLS.fine)];
  const placed = (x: number, y: number, scale: number): Region => {
    const [across, down] = [width * Math.min(scale, largest), height * Math.min(scale, largest)];
    const within = (at: number, room: number): number => Math.max(0, Math.min(at, room));
    return {
      x: within(x, source.width - across),
      y: within(y, source.height - down),
      width: across,
      height: down,
    };
  };
  const candidates = scales.flatMap((scale) => {
    const stops = (room: number, side: number): number[] => {
      const count = Math.min(
        mayBeResized ? PLACES_ALONG : 4 * PLACES_ALONG,
        Math.ceil((room / side) * 2 * CELLS.coarse),
      );
      return Array.from({ length: count + 1 }, (_, i) => (room * i) / Math.max(1, count));
    };
    const ys = stops(source.height - height * scale, height * scale);
    return stops(source.width - width * scale, width * scale).flatMap((x) =>
      ys.map((y) => placed(x, y, scale)),
    );
  });
  const best = (regions: Region[], score: (region: Region) => number, count: number): Region[] =>
    regions
      .map((region) => ({ region, score: score(region) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, count)
      .map(({ region }) => region);
  const climb = (start: Region): Region => {
    let region = start;
    for (
      let step = Math.max(start.width, start.height) / 16, moves = 0;
      step >= 0.2 && moves < 200;
      moves++
    ) {
      const { x, y } = region;
      const scale = region.width / width;
      const grown = (by: number): Region[] =>
        [0, 0.5, 1].map((anchor) =>
          placed(x - by * anchor, y - (by * anchor * height) / width, scale + by / width),
        );
      const near = [
        region,
        ...[-step, step].flatMap((by) => [
          placed(x + by, y, scale),
          placed(x, y + by, scale),
          ...(mayBeResized && region.width + by > 1 ? grown(by) : []),
        ]),
      ];
      const [next] = best(near, fine, 1);
      if (next === region) step /= 2;
      region = next!;
    }
    return mayBeResized ? region : { ...region, x: Math.round(region.x), y: Math.round(region.y) };
  };
  return best(best(candidates, coarse, CANDIDATES_REFINED).map(climb), fine, 1)[0];
}

/** The share of what two regions cover that both do. */
export function overlapOf(a: Region, b: Region): number {
  const shared = (from: 'x' | 'y', side: 'width' | 'height'): number =>
    Math.max(0, Math.min(a[from] + a[side], b[from] + b[side]) - Math.max(a[from], b[from]));
  const both = shared('x', 'width') * shared('y', 'height');
  return both / (a.width * a.height + b.width * b.height - both);
}

function shownLuma(data: Pixels['data'], at: number): number {
  return 128 + ((lumaAt(data, at) - 128) * data[at + 3]!) / 255;
}

/** Gives any region's lumas on a square grid, at a cost that does not depend on its size. */
function summedLumas(source: Picture): (region: Region, cells: number) => Float64Array {
  const { width, height, data } = reduced(source.pixels, TABLE_SIDE);
  const stride = width + 2;
  const table = new Float64Array(stride * (height + 2));
  for (let y = 0; y < height; y++) {
    for (let x = 0, row = 0; x < width; x++) {
      row += shownLuma(data, 4 * (y * width + x));
      table[(y + 1) * stride + x + 1] = table[y * stride + x + 1]! + row;
    }
  }
  const whole = wholeOf(source);
  const sumTo = (left: number, top: number): number => {
    const [x, y] = [
      Math.min(width, (left * width) / whole.width),
      Math.min(height, (top * height) / whole.height),
    ];
    const [right, down, at] = [x % 1, y % 1, Math.floor(y) * stride + Math.floor(x)];
    const upper = table[at]! * (1 - right) + table[at + 1]! * right;
    return upper * (1 - down) + (table[at + stride]! * (1 - right) + table[at + stride + 1]! * right) * down;
  };
  return (region, cells) => {
    const corners = new Float64Array((cells + 1) ** 2);
    for (let j = 0, at = 0; j <= cells; j++) {
      for (let i = 0; i <= cells; i++)
        corners[at++] = sumTo(region.x + (region.width * i) / cells, region.y + (region.height * j) / cells);
    }
    const lumas = new Float64Array(cells * cells);
    for (let i = 0; i < lumas.length; i++) {
      const at = i + Math.floor(i / cells);
      lumas[i] = corners[at + cells + 2]! - corners[at + cells + 1]! - corners[at + 1]! + corners[at]!;
    }
    return lumas;
  };
}
