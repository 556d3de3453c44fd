import { decode as decodePng, encode as encodePng, type DecodedPng } from 'fast-png';
import { concatBytes, dataView, latin1 } from '../../../base/bytes';
import { inflate } from '../../wrappers/gzip';
import { orientationIn } from '../orientation';
import { requireWithinLimit, type Decoded, type Pixels } from '../pixels';

const LONGEST_PIXEL_BYTES = 8;
/** Deflate expands a thousandfold at most, so less data than this cannot exhaust the memory. */
const HARMLESS_BYTES = 256 * 1024;

export function decode(bytes: Uint8Array): Decoded {
  const [width, height] = [dataView(bytes).getUint32(16), dataView(bytes).getUint32(20)];
  requireWithinLimit(width, height);
  const chunks = chunksOf(bytes);
  const named = (name: string): Uint8Array[] => chunks.flatMap((it) => (it.name === name ? [it.data] : []));
  // fast-png unpacks all that it is given, whatever size the header states.
  const packed = concatBytes(named('IDAT'));
  if (packed.length > HARMLESS_BYTES)
    inflate(packed.subarray(2), (width * LONGEST_PIXEL_BYTES + 8) * (height + 8));
  const png = decodePng(bytes, { checkCrc: true });
  const [animation] = named('acTL');
  return {
    width,
    height,
    data: rgbaOf(png),
    palette: !!png.palette && bytes[25] === 3,
    orientation: orientationIn(named('eXIf')[0]),
    frames: animation && dataView(animation).getUint32(0),
  };
}

export function encode(pixels: Pixels): Uint8Array {
  return encodePng(pixels);
}

function chunksOf(bytes: Uint8Array): { name: string; data: Uint8Array }[] {
  const chunks = [];
  for (let at = 8; at + 12 <= bytes.length;) {
    const end = at + 8 + dataView(bytes).getUint32(at);
    chunks.push({ name: latin1(bytes.subarray(at + 4, at + 8)), data: bytes.subarray(at + 8, end) });
    at = end + 4;
  }
  return chunks;
}

/** fast-png gives the samples as they are stored. */
function rgbaOf({ width, height, data, depth, channels, palette, transparency }: DecodedPng): Uint8Array {
  if (channels === 4 && depth === 8) return data as Uint8Array;
  const rgba = new Uint8Array(width * height * 4);
  const most = 2 ** depth - 1;
  const rowLength = depth < 8 ? Math.ceil((width * depth) / 8) : width * channels;
  const [green, blue] = channels < 3 ? [0, 0] : [1, 2];
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to += 4) {
      const at = y * rowLength + (depth < 8 ? (x * depth) >> 3 : x * channels);
      const first = depth < 8 ? (data[at]! >> (8 - depth - ((x * depth) & 7))) & most : data[at]!;
      if (palette && channels === 1) {
        const color = palette[first] ?? [0, 0, 0];
        for (let channel = 0; channel < 4; channel++) rgba[to + channel] = color[channel] ?? 255;
        continue;
      }
      const [second, third] = channels < 3 ? [first, first] : [data[at + 1]!, data[at + 2]!];
      const isKeyed =
        transparency?.[0] === first && transparency[green] === second && transparency[blue] === third;
      rgba[to] = Math.round((first * 255) / most);
      rgba[to + 1] = Math.round((second * 255) / most);
      rgba[to + 2] = Math.round((third * 255) / most);
      rgba[to + 3] =
        channels % 2 === 0 ? Math.round((data[at + channels - 1]! * 255) / most) : isKeyed ? 0 : 255;
    }
  }
  return rgba;
}
