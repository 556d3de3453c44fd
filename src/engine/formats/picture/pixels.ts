import { LIMITS, LimitError } from '../../base/limits';

/** Red, green, blue and alpha, row by row from the top. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

export interface Decoded extends Pixels {
  /** As Exif numbers it, from 1 to 8. */
  orientation?: number;
  palette?: boolean;
  /** Of an animation, or a TIFF's pages. The pixels are the first one's. */
  frames?: number;
}

/** A flip from left to right, and then a turn clockwise. These eight are all the ways to lay a picture. */
export interface Pose {
  turn: 0 | 90 | 180 | 270;
  mirrored: boolean;
}

/** In the order of Exif's orientations. */
export const POSES: readonly Pose[] = [
  { turn: 0, mirrored: false },
  { turn: 0, mirrored: true },
  { turn: 180, mirrored: false },
  { turn: 180, mirrored: true },
  { turn: 270, mirrored: true },
  { turn: 90, mirrored: false },
  { turn: 90, mirrored: true },
  { turn: 270, mirrored: false },
];

/** Call it with the size that a header claims, before the pixels are unpacked. */
export function requireWithinLimit(width: number, height: number): void {
  if (width * height > LIMITS.pixels) throw new LimitError(`it has more than ${LIMITS.pixels} pixels`);
  if (!(width > 0 && height > 0)) throw new Error('it has no pixels');
}

export function posed(pixels: Pixels, { turn, mirrored }: Pose): Pixels {
  if (turn === 0 && !mirrored) return pixels;
  const { width, height, data } = pixels;
  const isSideways = turn % 180 === 90;
  const result = new Uint8Array(data.length);
  for (let y = 0, from = 0; y < height; y++) {
    for (let column = 0; column < width; column++, from += 4) {
      const x = mirrored ? width - 1 - column : column;
      const upright = isSideways ? x * height + (height - 1 - y) : y * width + x;
      const to = 4 * (turn >= 180 ? width * height - 1 - upright : upright);
      for (let channel = 0; channel < 4; channel++) result[to + channel] = data[from + channel]!;
    }
  }
  return { width: isSideways ? height : width, height: isSideways ? width : height, data: result };
}

export interface Region {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The region at another size. Each new pixel is the mean of the area that it covers. */
export function resampled(source: Pixels, width: number, height: number, region?: Region): Pixels {
  const { x = 0, y = 0, width: across = source.width, height: down = source.height } = region ?? {};
  const data = new Uint8ClampedArray(width * height * 4);
  const pixels = source.data;
  for (let row = 0, to = 0; row < height; row++) {
    const [top, bottom] = span(y, down / height, row, source.height);
    for (let column = 0; column < width; column++, to += 4) {
      const [left, right] = span(x, across / width, column, source.width);
      let [red, green, blue, alpha] = [0, 0, 0, 0];
      for (let j = Math.floor(top); j < bottom; j++) {
        const tall = Math.min(j + 1, bottom) - Math.max(j, top);
        for (let i = Math.floor(left), at = 4 * (j * source.width + i); i < right; i++, at += 4) {
          const weight = tall * (Math.min(i + 1, right) - Math.max(i, left)) * pixels[at + 3]!;
          red += weight * pixels[at]!;
          green += weight * pixels[at + 1]!;
          blue += weight * pixels[at + 2]!;
          alpha += weight;
        }
      }
      data[to] = red / alpha;
      data[to + 1] = green / alpha;
      data[to + 2] = blue / alpha;
      data[to + 3] = alpha / ((bottom - top) * (right - left));
    }
  }
  return { width, height, data };
}

function span(start: number, step: number, index: number, limit: number): [number, number] {
  const from = Math.max(0, Math.min(start + index * step, limit - Math.min(step, 1)));
  return [from, Math.min(from + step, limit)];
}

/** No side longer than `side`. */
export function reduced(pixels: Pixels, side: number): Pixels {
  const scale = side / Math.max(pixels.width, pixels.height);
  if (scale >= 1) return pixels;
  const [width, height] = [pixels.width, pixels.height].map((it) => Math.max(1, Math.round(it * scale)));
  return resampled(pixels, width!, height!);
}

export function lumaAt(data: Pixels['data'], at: number): number {
  return 0.299 * data[at]! + 0.587 * data[at + 1]! + 0.114 * data[at + 2]!;
}

export function chromaAt(data: Pixels['data'], at: number): number {
  return (
    Math.max(data[at]!, data[at + 1]!, data[at + 2]!) - Math.min(data[at]!, data[at + 1]!, data[at + 2]!)
  );
}

/** Each from 0 to 255, over what is not transparent. */
export interface Tone {
  brightness: number;
  contrast: number;
  saturation: number;
}

export function toneOf({ data }: Pixels): Tone {
  let [weight, sum, squares, chroma] = [1e-9, 0, 0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const [alpha, luma] = [data[at + 3]!, lumaAt(data, at)];
    weight += alpha;
    sum += alpha * luma;
    squares += alpha * luma * luma;
    chroma += alpha * chromaAt(data, at);
  }
  const brightness = sum / weight;
  const contrast = Math.sqrt(Math.max(0, squares / weight - brightness ** 2));
  return { brightness, contrast, saturation: chroma / weight };
}

/** The root mean square of the steps in luma between neighbours, which a blur lowers. */
export function edgesOf({ width, height, data }: Pixels, region?: Region): number {
  const { x = 0, y = 0, width: across = width, height: down = height } = region ?? {};
  let sum = 0;
  for (let j = Math.ceil(y) + 1; j < Math.min(y + down, height); j++) {
    for (let i = Math.ceil(x) + 1; i < Math.min(x + across, width); i++) {
      const at = 4 * (j * width + i);
      const luma = lumaAt(data, at);
      sum += (luma - lumaAt(data, at - 4)) ** 2 + (luma - lumaAt(data, at - 4 * width)) ** 2;
    }
  }
  return Math.sqrt(sum / (across * down));
}
