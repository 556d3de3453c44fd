import omggif from 'omggif';
import { requireWithinLimit, type Decoded } from '../pixels';

export function decode(bytes: Uint8Array): Decoded {
  const reader = new omggif.GifReader(bytes);
  const { width, height } = reader;
  requireWithinLimit(width, height);
  requireWithinLimit(reader.frameInfo(0).width, reader.frameInfo(0).height);
  const data = new Uint8Array(width * height * 4);
  reader.decodeAndBlitFrameRGBA(0, data);
  return { width, height, data, palette: true, frames: reader.numFrames() };
}
