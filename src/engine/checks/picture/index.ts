import { baseName } from '../../base/home';
import { nameWords, withAnyName } from '../any-name';
import type { CheckKinds } from '../types';
import { MEASURES, TONE_WORDS } from './colors';
import { gradePicture, type PictureWanted } from './grade';
import type { PictureCheck } from './schema';

export const kinds: CheckKinds<PictureCheck> = {
  picture_like: {
    lens: 'picture',
    grade: gradePicture,
    sentence(check) {
      const source = !check.from
        ? 'the recorded picture'
        : check.from === check.file
          ? 'what it did'
          : baseName(check.from);
      return [`${nameWords(check)} shows ${source}`, ...changeWords(check)].join(', ');
    },
    reads: (check) => withAnyName(check, check.from ? { seed: [check.from] } : { end: [check.file] }),
  },
};

const TURNS = { 90: 'a quarter turn clockwise', 180: 'upside down', 270: 'a quarter turn anticlockwise' };
const COLORS = {
  grey: 'in shades of grey',
  inverted: 'with its colours inverted',
  palette: 'with a palette',
};

/** Each change as a phrase: "cropped to 200 × 100 at 10, 20", "darker". */
export function changeWords(wanted: PictureWanted): string[] {
  const { crop, overlap, around, flip, turn, width, height, or_smaller, max_bytes, by, colors, cut_out } =
    wanted;
  const size =
    width && height
      ? `${width} × ${height}`
      : width
        ? `${width} pixels wide`
        : height && `${height} pixels high`;
  return [
    crop &&
      (overlap === 0
        ? 'cropped'
        : `cropped to ${overlap || around ? 'about ' : ''}${crop.width} × ${crop.height} at ${crop.x}, ${crop.y}`),
    flip && `flipped ${flip}ly`,
    turn && `turned ${TURNS[turn]}`,
    size && `${or_smaller ? 'at most ' : ''}${size}`,
    max_bytes && `in at most ${max_bytes} bytes`,
    ...[...MEASURES, 'sharpness' as const].map(
      (measure) => wanted[measure] && TONE_WORDS[measure][wanted[measure]],
    ),
    by && `by about ${by} points of 100`,
    colors && COLORS[colors],
    cut_out && 'with a transparent background',
  ].filter((it) => typeof it === 'string');
}
