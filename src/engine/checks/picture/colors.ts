import {
  alphaMismatch,
  inverted,
  isGreyOf,
  keepsHues,
  keptRegion,
  looksSame,
  pairOf,
  showsSameContent,
  toneChanges,
  type Pair,
} from '../../formats/picture/likeness';
import type { Picture } from '../../formats/picture/picture';
import { edgesOf, reduced, toneOf, type Pose, type Region } from '../../formats/picture/pixels';
import type { PictureWanted } from './grade';

export const MEASURES = ['brightness', 'contrast', 'saturation'] as const;
export const TONE_WORDS = {
  brightness: { more: 'lighter', less: 'darker' },
  contrast: { more: 'higher in contrast', less: 'lower in contrast' },
  saturation: { more: 'more saturated', less: 'less saturated' },
  sharpness: { more: 'sharper', less: 'blurred' },
};

const SLACK = { resized: 1.6, palette: 2, cutOut: 2 };
const ALPHA_STRAYS = { exact: 0.002, cutOut: 0.04 };
const BLURRED_CELLS = 16;
const AMOUNT_WITHIN = 0.3;
/** Ratios of the edges' strength: past `plain` a blur or a sharpening shows, and within `kept` an encoder may have done it. */
const EDGES = { plain: 1.12, kept: 1.45 };
const NOT_THE_PICTURE = 'it does not show the same picture';

/** Why the found picture's colours are not those that the check makes of this part of the source. */
export function colorFault(
  wanted: PictureWanted,
  source: Picture,
  found: Picture,
  pose: Pose,
  region: Region,
): string | undefined {
  const pair = pairOf(source, found, pose, region);
  const holdsAlpha = found.kind !== 'jpeg' && found.kind !== 'bmp';
  if (
    holdsAlpha &&
    alphaMismatch(pair) > ALPHA_STRAYS[wanted.cut_out || found.palette ? 'cutOut' : 'exact']
  ) {
    return 'other parts of it are transparent';
  }
  if (wanted.colors === 'palette' && !found.palette) return 'it has no palette';
  const isResized = Math.abs(region.width * region.height - found.width * found.height) > 1;
  const slack = Math.max(
    isResized ? SLACK.resized : 1,
    found.palette && !source.palette ? SLACK.palette : 1,
    wanted.cut_out ? SLACK.cutOut : 1,
  );
  const edges = isResized ? undefined : edgeRatio(source, found, region, pair);
  if (wanted.sharpness) return sharpnessFault(wanted.sharpness, pair, edges);
  const isToned = MEASURES.some((measure) => wanted[measure]);
  const wrongTone = isToned && wanted.colors !== 'grey' && toneFault(wanted, pair);
  if (wrongTone) return wrongTone;
  if (edges && !found.palette && Math.abs(Math.log(edges)) > Math.log(EDGES.kept)) {
    return `it is ${TONE_WORDS.sharpness[edges > 1 ? 'more' : 'less']}`;
  }
  if (wanted.colors === 'grey')
    return isGreyOf(pair, slack) ? undefined : 'it is not that picture in shades of grey';
  if (isToned) return undefined;
  const expected = wanted.colors === 'inverted' ? { ...pair, wanted: inverted(pair.wanted) } : pair;
  return looksSame(expected, slack) ? undefined : NOT_THE_PICTURE;
}

/** Undefined where it says nothing: a flat picture, or two that are kept at different scales. */
function edgeRatio(source: Picture, found: Picture, region: Region, pair: Pair): number | undefined {
  if (Math.abs(source.pixels.width / source.width - found.pixels.width / found.width) > 0.01)
    return undefined;
  const before = edgesOf(source.pixels, keptRegion(source, region));
  const contrasts = (toneOf(pair.found).contrast + 1) / (toneOf(pair.wanted).contrast + 1);
  const isOpaque = !source.pixels.data.some((value, at) => at % 4 === 3 && value < 255);
  return before > 2 && isOpaque ? edgesOf(found.pixels) / before / contrasts : undefined;
}

function sharpnessFault(direction: 'more' | 'less', pair: Pair, edges = 1): string | undefined {
  // A blur moves colours across cells, so it is compared on fewer of them.
  const side = direction === 'less' ? BLURRED_CELLS : Infinity;
  if (!looksSame({ wanted: reduced(pair.wanted, side), found: reduced(pair.found, side) }, SLACK.resized))
    return NOT_THE_PICTURE;
  return (direction === 'more' ? edges : 1 / edges) >= EDGES.plain
    ? undefined
    : `it is not ${TONE_WORDS.sharpness[direction]}`;
}

function toneFault(wanted: PictureWanted, pair: Pair): string | undefined {
  if (!showsSameContent(pair))
    return toneOf(pair.found).contrast < 10 ? 'it can no longer be made out' : NOT_THE_PICTURE;
  const changes = toneChanges(pair);
  const asked = MEASURES.filter((measure) => wanted[measure]);
  const missed = asked.find((measure) => changes[measure] !== wanted[measure]);
  if (missed) return `it is not ${TONE_WORDS[missed][wanted[missed]!]}`;
  const [before, after] = [toneOf(pair.wanted), toneOf(pair.found)];
  const isDrained = wanted.saturation === 'less' && after.saturation < 4;
  if (!isDrained && !keepsHues(pair)) return 'its colours have changed';
  const points = Math.abs(after[asked[0]!] - before[asked[0]!]) / 2.55;
  const isOff = wanted.by !== undefined && Math.abs(points - wanted.by) > AMOUNT_WITHIN * wanted.by;
  return isOff ? `its ${asked[0]} has changed by ${points.toFixed(1)}, not by about ${wanted.by}` : undefined;
}
