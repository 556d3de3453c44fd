import { concatBytes, dataView, latin1 } from '../base/bytes';
import type { Picture } from './types';

/** The chunks that say how a PNG looks. The others hold text, times and the like. */
const PNG_IMAGE_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'gAMA', 'cHRM', 'sRGB', 'IDAT', 'IEND'];
const JPEG = { exif: 0xe1, adobeColours: 0xee, scan: 0xda };

/** A screenshot without its metadata, where tools write the user's name, the window's title and paths. */
export function screenshotFrom(bytes: Uint8Array): Picture {
  if (bytes[0] === 0x89 && bytes[1] === 0x50) return { bytes: barePng(bytes), mediaType: 'image/png' };
  if (bytes[0] === 0xff && bytes[1] === 0xd8) return { bytes: bareJpeg(bytes), mediaType: 'image/jpeg' };
  throw new Error('it is neither a PNG nor a JPEG picture');
}

function barePng(bytes: Uint8Array): Uint8Array {
  const kept = [bytes.subarray(0, 8)];
  for (let at = 8, next; at + 12 <= bytes.length; at = next) {
    next = at + 12 + dataView(bytes).getUint32(at);
    if (PNG_IMAGE_CHUNKS.includes(latin1(bytes.subarray(at + 4, at + 8))))
      kept.push(bytes.subarray(at, next));
  }
  return concatBytes(kept);
}

function bareJpeg(bytes: Uint8Array): Uint8Array {
  const kept = [bytes.subarray(0, 2)];
  let at = 2;
  for (let next; at + 4 <= bytes.length && bytes[at] === 0xff && bytes[at + 1] !== JPEG.scan; at = next) {
    next = at + 2 + dataView(bytes).getUint16(at + 2);
    const marker = bytes[at + 1]!;
    if (marker < JPEG.exif || marker === JPEG.adobeColours) kept.push(bytes.subarray(at, next));
  }
  return concatBytes([...kept, bytes.subarray(at)]);
}
