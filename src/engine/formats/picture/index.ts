import { compact, round, unless } from '../compact';
import type { Lens } from '../lens';
import { isPicture, pictureKind } from './kind';
import { loadDecoder, pictureOf } from './picture';
import { reduced, toneOf } from './pixels';

const MEASURED_SIDE = 256;

export const lens: Lens = {
  name: 'picture',
  accepts: isPicture,
  prepare: (file) => loadDecoder(pictureKind(file.bytes)!),
  read(file) {
    const { kind, width, height, pixels, digest, frames } = pictureOf(file.bytes);
    const tone = toneOf(reduced(pixels, MEASURED_SIDE));
    const percent = (level: number): number => round(level / 2.55, 0);
    return compact({
      kind,
      width,
      height,
      frames: unless(frames, 1)!,
      transparent: pixels.data.some((value, at) => at % 4 === 3 && value < 255),
      brightness: percent(tone.brightness),
      contrast: percent(tone.contrast),
      saturation: percent(tone.saturation),
      content: digest,
    });
  },
};
