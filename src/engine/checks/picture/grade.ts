import type { HomeViews } from '../../capture/types';
import { findCrop, overlapOf } from '../../formats/picture/find-crop';
import { wholeOf } from '../../formats/picture/likeness';
import { pictureOf, type Picture } from '../../formats/picture/picture';
import type { Pose, Region } from '../../formats/picture/pixels';
import { madePath } from '../any-name';
import { requireMade, requireReference, requireView } from '../open-file';
import { failed, PASSED } from '../outcome';
import type { GradeInput, Outcome } from '../types';
import { colorFault } from './colors';
import type { PictureCheck } from './schema';

export type PictureWanted = Omit<PictureCheck, 'kind' | 'file'>;

const EXACT_OVERLAP = 0.98;
const AROUND = { margin: 0.2, growth: 2.25 };
/** A picture that may be smaller must still be worth looking at. */
const SMALLEST_SHARE = 0.2;

export function gradePicture(check: PictureCheck, input: GradeInput): Outcome {
  const { seed, end } = requireReference(input);
  const sourcePath = check.from ?? check.file;
  const sourceViews = check.from ? seed : end;
  requireView(sourceViews, sourcePath, 'picture');
  const path = madePath(check, input);
  requireMade(input.views, path, 'picture');
  const { length } = input.views.parsed(path)!.bytes;
  if (length > (check.max_bytes ?? Infinity))
    return failed(`it takes ${length} bytes`, check.max_bytes, length);
  const fault = pictureFault(check, pictureAt(sourceViews, sourcePath), pictureAt(input.views, path));
  return fault ? failed(fault) : PASSED;
}

export function pictureAt(views: HomeViews, path: string): Picture {
  return pictureOf(views.parsed(path)!.bytes);
}

export function poseOf({ flip, turn }: PictureWanted): Pose {
  return {
    mirrored: flip !== undefined,
    turn: (((turn ?? 0) + (flip === 'vertical' ? 180 : 0)) % 360) as Pose['turn'],
  };
}

/** Why the found picture is not what the check makes of the source. */
export function pictureFault(wanted: PictureWanted, source: Picture, found: Picture): string | undefined {
  if (found.frames !== source.frames && (found.kind === source.kind || found.frames > 1)) {
    return `it has ${found.frames} frames, not ${source.frames}`;
  }
  const sizeFault = wanted.crop ? cropSizeFault(wanted, found) : wholeSizeFault(wanted, source, found);
  if (sizeFault) return sizeFault;
  if (!wanted.crop) return colorFault(wanted, source, found, poseOf(wanted), wholeOf(source));

  const { crop, around, overlap = EXACT_OVERLAP } = wanted;
  const { width, height } = crop;
  const overlapping = (region: Region | undefined): Region[] =>
    region && (around ? liesAround(region, crop, source) : overlapOf(region, crop) >= overlap)
      ? [region]
      : [];
  const mayBeResized = wanted.width !== undefined && width * height !== wanted.width * (wanted.height ?? 0);
  let fault: string | undefined = 'it does not show that part of the picture';
  for (const isResized of mayBeResized ? [true, false] : [false]) {
    for (const region of overlapping(findCrop(source, found, poseOf(wanted), isResized))) {
      fault &&= colorFault(wanted, source, found, poseOf(wanted), region);
    }
    if (!fault) break;
  }
  return fault;
}

/** A crop around a subject may be tighter or wider than another, but cuts nothing out of its middle. */
function liesAround(region: Region, crop: Region, source: Picture): boolean {
  const area = ({ width, height }: { width: number; height: number }): number => width * height;
  const keeps = (from: 'x' | 'y', side: 'width' | 'height'): boolean =>
    region[from] <= crop[from] + AROUND.margin * crop[side] &&
    region[from] + region[side] >= crop[from] + (1 - AROUND.margin) * crop[side];
  return (
    keeps('x', 'width') &&
    keeps('y', 'height') &&
    area(region) <= Math.min(AROUND.growth * area(crop), (area(crop) + area(source)) / 2)
  );
}

function sizeWords({ width, height }: { width: number; height: number }): string {
  return `${Math.round(width)} × ${Math.round(height)}`;
}

function cropSizeFault({ width, height, ratio }: PictureWanted, found: Picture): string | undefined {
  const size = { width: width ?? found.width, height: height ?? found.height };
  if (size.width !== found.width || size.height !== found.height)
    return `it is ${sizeWords(found)}, not ${sizeWords(size)}`;
  const keepsRatio = !ratio || Math.abs(found.width - ratio * found.height) <= Math.max(1, ratio);
  return keepsRatio ? undefined : `it is ${sizeWords(found)}, which is another shape`;
}

function wholeSizeFault(wanted: PictureWanted, source: Picture, found: Picture): string | undefined {
  const [across, down] =
    poseOf(wanted).turn % 180 ? [source.height, source.width] : [source.width, source.height];
  const scale = wanted.width ? wanted.width / across : wanted.height ? wanted.height / down : 1;
  const size = { width: wanted.width ?? across * scale, height: wanted.height ?? down * scale };
  const fits = wanted.or_smaller
    ? found.width <= Math.ceil(size.width) &&
      found.height <= Math.ceil(size.height) &&
      found.width >= SMALLEST_SHARE * size.width &&
      hasShape(found, across / down)
    : // A side that follows from the other is rounded up by some tools and down by others.
      Math.abs(found.width - size.width) <= (wanted.width || scale === 1 ? 0 : 1) &&
      Math.abs(found.height - size.height) <= (wanted.height || scale === 1 ? 0 : 1);
  return fits
    ? undefined
    : `it is ${sizeWords(found)}, not ${wanted.or_smaller ? 'a copy within ' : ''}${sizeWords(size)}`;
}

export function hasShape({ width, height }: Picture, ratio: number): boolean {
  return Math.abs(width - ratio * height) <= Math.max(1, ratio);
}
