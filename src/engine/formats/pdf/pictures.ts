import { toHex } from '../../base/bytes';
import { resampled, type Pixels } from '../picture/pixels';

/** As PDF.js hands one out: four bytes a pixel, three, or one bit. A stencil names its data as another object. */
interface Image {
  width: number;
  height: number;
  data?: Uint8Array | string;
}

type Objects = { get(id: string, callback: (image: Image | null) => void): unknown };

const CELLS = 12;

const looks = new WeakMap<Image, string>();

/** Each picture's colours on a small grid, in hex. Empty for one that cannot be decoded, as JPEG 2000 cannot. */
export async function picturesOn(
  page: { objs: Objects; commonObjs: Objects },
  painted: readonly (string | Image)[],
): Promise<string[]> {
  const pictures = [];
  for (const it of painted) {
    const id = typeof it === 'string' ? it : it.data;
    const image =
      typeof id === 'string'
        ? await new Promise<Image | null>((resolve) =>
            page[id.startsWith('g_') ? 'commonObjs' : 'objs'].get(id, resolve),
          )
        : (it as Image);
    if (image?.data && !looks.has(image)) {
      const { data } = resampled(onWhite(image), CELLS, CELLS);
      looks.set(image, toHex(Uint8Array.from(data.filter((_, at) => at % 4 < 3))));
    }
    pictures.push((image && looks.get(image)) ?? '');
  }
  return pictures;
}

function onWhite({ width, height, data }: Image): Pixels {
  const samples = data as Uint8Array;
  const channels = Math.floor(samples.length / (width * height));
  const rgba = new Uint8Array(width * height * 4).fill(255);
  const rowBytes = Math.ceil(width / 8);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const shown = channels === 4 ? samples[4 * at + 3]! / 255 : 1;
      for (let channel = 0; channel < 3; channel++) {
        const level =
          channels >= 3
            ? samples[at * channels + channel]!
            : 255 * ((samples[y * rowBytes + (x >> 3)]! >> (7 - (x & 7))) & 1);
        rgba[4 * at + channel] = 255 - (255 - level) * shown;
      }
    }
  }
  return { width, height, data: rgba };
}
