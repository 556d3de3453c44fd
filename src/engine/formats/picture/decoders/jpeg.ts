import jpeg from 'jpeg-js';
import { LIMITS } from '../../../base/limits';
import { orientationIn } from '../orientation';
import type { Decoded } from '../pixels';

export function decode(bytes: Uint8Array): Decoded {
  const limits = { maxResolutionInMP: LIMITS.pixels / 1e6, maxMemoryUsageInMB: 2048 };
  const picture = jpeg.decode(bytes, { useTArray: true, tolerantDecoding: false, ...limits });
  const { width, height, data, exifBuffer } = picture as typeof picture & { exifBuffer?: Uint8Array };
  return { width, height, data, orientation: orientationIn(exifBuffer) };
}
