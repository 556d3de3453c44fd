import { crc32 } from '../../base/bytes';
import { messageOf } from '../../base/errors';
import { LimitError } from '../../base/limits';
import { pictureKind, type PictureKind } from './kind';
import { posed, POSES, reduced, type Decoded, type Pixels } from './pixels';

/** A picture as it shows: turned as its Exif says. */
export interface Picture {
  kind: PictureKind;
  width: number;
  height: number;
  /** A large picture is kept smaller, so that a folder of photos fits in memory. */
  pixels: Pixels;
  /** Of every pixel at full size. */
  digest: string;
  palette: boolean;
  frames: number;
}

interface Decoder {
  decode(bytes: Uint8Array): Decoded;
  encode?(pixels: Pixels): Uint8Array | undefined;
}

const KEPT_SIDE = 1536;

const DECODERS: Record<PictureKind, () => Promise<Decoder>> = {
  png: () => import('./decoders/png'),
  jpeg: () => import('./decoders/jpeg'),
  gif: () => import('./decoders/gif'),
  bmp: () => import('./decoders/bmp'),
  tiff: () => import('./decoders/tiff'),
  webp: async () => (await import('./decoders/webp')).start(),
};

const loaded = new Map<PictureKind, Decoder>();
const pictures = new WeakMap<Uint8Array, Picture>();

export async function loadDecoder(kind: PictureKind): Promise<void> {
  if (!loaded.has(kind)) loaded.set(kind, await DECODERS[kind]());
}

/** Throws when the bytes are not a whole picture. */
export function pictureOf(bytes: Uint8Array): Picture {
  return pictures.get(bytes) ?? pictures.set(bytes, decode(bytes)).get(bytes)!;
}

/** Undefined for a kind that we only read. */
export function encoded(kind: PictureKind, pixels: Pixels): Uint8Array | undefined {
  return loaded.get(kind)?.encode?.(pixels);
}

function decode(bytes: Uint8Array): Picture {
  const kind = pictureKind(bytes);
  const decoder = kind && loaded.get(kind);
  if (!decoder) throw new Error(kind ? `the ${kind} decoder is not loaded` : 'it is not a picture');
  let decoded: Decoded;
  try {
    decoded = decoder.decode(bytes);
  } catch (cause) {
    if (cause instanceof LimitError) throw cause;
    throw new Error(`it does not open as ${kind.toUpperCase()}: ${messageOf(cause)}`, { cause });
  }
  const shown = posed(decoded, POSES[(decoded.orientation ?? 1) - 1] ?? POSES[0]!);
  const { width, height, data } = shown;
  // Writers differ in the colour that they leave under a transparent pixel.
  for (let at = 0; at < data.length; at += 4) if (data[at + 3] === 0) data.fill(0, at, at + 3);
  // A CRC, since SHA-256 in JavaScript would take as long as decoding the photo.
  const digest = crc32(data as Uint8Array)
    .toString(16)
    .padStart(8, '0');
  const pixels = reduced({ width, height, data }, KEPT_SIDE);
  return { kind, width, height, pixels, digest, palette: !!decoded.palette, frames: decoded.frames ?? 1 };
}
