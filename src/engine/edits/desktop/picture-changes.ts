import { colorFault, MEASURES } from '../../checks/picture/colors';
import { hasShape, type PictureWanted } from '../../checks/picture/grade';
import { findCrop } from '../../formats/picture/find-crop';
import { isGrey, pairOf, toneChanges, wholeOf, type Pair } from '../../formats/picture/likeness';
import type { Picture } from '../../formats/picture/picture';
import { POSES, toneOf, type Pose, type Region, type Tone } from '../../formats/picture/pixels';

export type Measure = keyof Tone | 'sharpness';

/** How one picture was made from another. */
export interface PictureChange {
  pose: Pose;
  /** Undefined when it shows the whole source. */
  crop?: Region;
  /** Empty when the colours are as they were. */
  colors: PictureWanted;
  /** The step in each measure, in points of 100. */
  steps: Tone;
}

/** `named` are the measures that the prompt speaks of. They come before the one that changed most. */
export function wholeChange(
  source: Picture,
  made: Picture,
  named: readonly Measure[],
): PictureChange | undefined {
  const keepsShape = ({ turn }: Pose): boolean =>
    hasShape(made, turn % 180 ? source.height / source.width : source.width / source.height);
  const changes = POSES.filter(keepsShape).flatMap(
    (pose) => changeOf(source, made, pose, undefined, named) ?? [],
  );
  // A picture that is nearly symmetric, flipped, might also pass for one whose tone was changed.
  return changes.find(({ colors }) => Object.keys(colors).length === 0) ?? changes[0];
}

export function cropChange(
  source: Picture,
  made: Picture,
  named: readonly Measure[],
): PictureChange | undefined {
  for (const mayBeResized of [false, true]) {
    for (const pose of mayBeResized ? POSES.slice(0, 1) : POSES) {
      const crop = findCrop(source, made, pose, mayBeResized);
      const change = crop && changeOf(source, made, pose, crop, named);
      if (change && !change.colors.sharpness) return change;
    }
  }
  const stretched = changeOf(source, made, POSES[0]!, undefined, named);
  return stretched && Object.keys(stretched.colors).length === 0 ? stretched : undefined;
}

function changeOf(
  source: Picture,
  made: Picture,
  pose: Pose,
  crop: Region | undefined,
  named: readonly Measure[],
): PictureChange | undefined {
  const region = crop ?? wholeOf(source);
  const pair = pairOf(source, made, pose, region);
  const [before, after] = [toneOf(pair.wanted), toneOf(pair.found)];
  const steps = Object.fromEntries(
    MEASURES.map((it) => [it, (after[it] - before[it]) / 2.55]),
  ) as unknown as Tone;
  const tone = toneWanted(pair, steps, named);
  const isDrained = isGrey(pair.found) && !isGrey(pair.wanted);
  const sharpness: PictureWanted[] = [{ sharpness: 'less' }, { sharpness: 'more' }];
  const isSameFile = made.kind === source.kind && !crop && pose === POSES[0] && made.width === source.width;
  const guesses: PictureWanted[] = [
    ...(isDrained ? [{ colors: 'grey' as const }] : []),
    // A slight change passes for no change, so one that the prompt names, or that is all there is, is tried first.
    ...(named.some((it) => tone[it]) || isSameFile ? [tone] : []).filter((it) => Object.keys(it).length > 0),
    ...(named.includes('sharpness') ? sharpness : []),
    {},
    { colors: 'inverted' },
    tone,
    ...sharpness,
  ];
  const colors = guesses.find((guess) => !colorFault(guess, source, made, pose, region));
  return colors && { pose, crop, colors, steps };
}

function toneWanted(pair: Pair, steps: Tone, named: readonly Measure[]): PictureWanted {
  const changes = toneChanges(pair);
  const changed = MEASURES.filter((measure) => changes[measure]);
  const asked = changed.filter((measure) => named.includes(measure));
  // The spread of the lumas is about half their mean, so its steps count double.
  const weight = (measure: keyof Tone): number => Math.abs(steps[measure]) * (measure === 'contrast' ? 2 : 1);
  const demanded = asked.length > 0 ? asked : changed.sort((a, b) => weight(b) - weight(a)).slice(0, 1);
  return Object.fromEntries(demanded.map((measure) => [measure, changes[measure]]));
}
