import type { Json } from '../../base/json-value';
import { isSlides, pairSlides, shapesOn, type TextView } from '../../formats/office/passages';
import type { Box, Shape, Slides } from '../../formats/slides/model';
import { coversText, isOnSlide, liesIn } from '../../formats/slides/regions';
import { whyUnseen } from '../../formats/slides/visibility';
import { parseSelector, selectorTest } from '../../pointer/selector';
import { outcomeOf, statesOf } from '../office';
import type { GradeInput, Outcome } from '../types';
import type { TextCheckOf } from './schema';
import { TEXT_LENSES, zoneOf } from './scope';

type Check = TextCheckOf<'placed'>;

const CM_PER_POINT = 2.54 / 72;
/** A corner that is dragged keeps the proportions to about this share. */
const DISTORTION = 0.04;
/** Centimetres. A document gives a picture's size in whole points. */
const SIZE_TOLERANCE = 0.04;
/** Of the recorded width and height. Less than this is a speck. */
const SMALLEST_SHARE = 0.3;

export function gradePlaced(check: Check, input: GradeInput): Outcome {
  const { graded, seed, end } = statesOf<TextView>(check.file, input, TEXT_LENSES);
  const test = selectorTest(parseSelector(check.shape) ?? [], { lens: true });
  const isIt = (it: object): boolean => test(it as Json);
  const best = (faults: (string | undefined)[]): string | undefined =>
    faults.includes(undefined) ? undefined : (faults[0] ?? 'it is not there');
  if (!isSlides(graded)) {
    const picturesOf = (view: TextView | undefined): (Box & { block?: number })[] => {
      if (!view || isSlides(view)) return [];
      const blocks = view.paragraphs.flatMap((it, block) =>
        'kind' in it ? [] : new Array<number>(it.images ?? 0).fill(block),
      );
      return (view.images ?? []).flatMap(({ width = 0, height = 0, ...it }, i) =>
        isIt({ ...it, kind: 'image' })
          ? { width: width * CM_PER_POINT, height: height * CM_PER_POINT, block: blocks[i] }
          : [],
      );
    };
    const zone = zoneOf(graded, seed, check);
    const isInZone = ({ block }: { block?: number }): boolean =>
      !(check.after ?? check.before) || (block !== undefined && zone.holdsBlock(block));
    return outcomeOf([
      best(
        picturesOf(graded).map((it) =>
          isInZone(it)
            ? sizeFault(check, it, picturesOf(seed)[0], picturesOf(end)[0])
            : 'it is somewhere else',
        ),
      ),
    ]);
  }
  const partnerIn = (view: TextView | undefined, index: number): Shape | undefined => {
    const slide = view && isSlides(view) && view.slides[pairSlides(graded, view)[index] ?? -1];
    return slide ? shapesOn(view as Slides, slide).find(isIt) : undefined;
  };
  const faultOn = (index: number): string | undefined => {
    const slide = graded.slides[index];
    const shapes = slide ? shapesOn(graded, slide) : [];
    const [earlier, model] = [partnerIn(seed, index), partnerIn(end, index)];
    const faults = shapes.flatMap((shape, depth) => {
      if (!isIt(shape)) return [];
      const unseen = whyUnseen(shape, shapes.slice(depth + 1), graded.page);
      const region = check.regions?.find((it) => !liesIn(shape, it, graded.page));
      if (unseen) return `it ${unseen}`;
      if (!isOnSlide(shape, graded.page) && (!model || isOnSlide(model, graded.page)))
        return 'it hangs off the slide';
      if (region) return `it is not in the ${region}`;
      if (check.clear_of_text && shapes.some((it) => it !== shape && coversText(shape, it)))
        return 'it lies over text';
      return [sizeFault(check, shape, earlier, model)];
    });
    const fault = best(faults);
    return fault && `on slide ${index + 1}, ${fault}`;
  };
  return outcomeOf(
    check.slides?.map((it) => faultOn(it - 1)) ?? [best(graded.slides.map((_, i) => faultOn(i)))],
  );
}

function sizeFault(
  check: Check,
  { width = 0, height = 0 }: Box,
  earlier: Box | undefined,
  model: Box | undefined,
): string | undefined {
  const measures = `it is ${width.toFixed(1)} by ${height.toFixed(1)} cm`;
  const isOff = (found: number, wanted: number | undefined): boolean =>
    wanted !== undefined && Math.abs(found - wanted) > SIZE_TOLERANCE;
  if (isOff(width, check.width) || isOff(height, check.height)) return measures;
  if (check.proportions && Math.abs(width / height / check.proportions - 1) > DISTORTION)
    return `${measures}, which distorts it`;
  if (model && width < model.width! * SMALLEST_SHARE && height < model.height! * SMALLEST_SHARE)
    return `${measures}, which is too small`;
  if (!check.size || !earlier) return undefined;
  const growth = (width * height) / (earlier.width! * earlier.height!);
  const size = growth > 1 + DISTORTION * 2 ? 'larger' : growth < 1 - DISTORTION * 2 ? 'smaller' : 'same';
  return size === check.size
    ? undefined
    : `${measures}, and was ${earlier.width!.toFixed(1)} by ${earlier.height!.toFixed(1)}`;
}
