import jpeg from 'jpeg-js';
import { LIMITS } from '../../../base/limits';
import { orientationIn } from '../orientation';
import type { Decoded, Pixels } from '../pixels';

export function decode(bytes: Uint8Array): Decoded {
  const limits = { maxResolutionInMP: LIMITS.pixels / 1e6, maxMemoryUsageInMB: 2048 };
  const picture = jpeg.decode(bytes, { useTArray: true, tolerantDecoding: false, ...limits });
  const { width, height, data, exifBuffer } = picture as typeof picture & { exifBuffer?: Uint8Array };
  return { width, height, data, orientation: orientationIn(exifBuffer) };
}

const QUALITY = 75;

export function encode(pixels: Pixels): Uint8Array {
  // jpeg-js hands its bytes to Node's Buffer, which the page lacks.
  const host = globalThis as { Buffer?: unknown };
  const lacksBuffer = !host.Buffer;
  if (lacksBuffer) host.Buffer = { from: (bytes: number[]) => Uint8Array.from(bytes) };
  try {
    return new Uint8Array(jpeg.encode(pixels, QUALITY).data);
  } finally {
    if (lacksBuffer) delete host.Buffer;
  }
}
