import type { Box, Shape } from './model';
import { rectangleOf, shareWithin } from './visibility';

export const REGIONS = [
  'left half',
  'right half',
  'top half',
  'bottom half',
  'left',
  'right',
  'top',
  'bottom',
  'centre',
  'middle',
  'whole slide',
] as const;

export type Region = (typeof REGIONS)[number];

/** As a share of the slide: what a hand that drags a shape may miss by. */
const SLACK = 0.025;

/** `centre` is across the slide, and `middle` down it. */
export function liesIn(shape: Box, region: Region, { width = 1, height = 1 }: Box): boolean {
  const { left, top, right, bottom } = rectangleOf(shape);
  const gaps = {
    left: left / width,
    right: 1 - right / width,
    top: top / height,
    bottom: 1 - bottom / height,
  };
  if (region === 'whole slide')
    return (
      Math.max(gaps.left + gaps.right, gaps.top + gaps.bottom) < 0.3 &&
      Math.min(gaps.left + gaps.right, gaps.top + gaps.bottom) < SLACK * 2
    );
  if (region === 'centre') return Math.abs(gaps.left - gaps.right) <= SLACK * 2;
  if (region === 'middle') return Math.abs(gaps.top - gaps.bottom) <= SLACK * 2;
  const [side, half] = region.split(' ') as [keyof typeof gaps, string?];
  const far = gaps[({ left: 'right', right: 'left', top: 'bottom', bottom: 'top' } as const)[side]];
  return half ? far >= 0.5 - SLACK : gaps[side] < far / 2;
}

export function isOnSlide(shape: Box, { width = 1, height = 1 }: Box): boolean {
  const { left, top, right, bottom } = rectangleOf(shape);
  return Math.min(left / width, top / height, 1 - right / width, 1 - bottom / height) >= -SLACK / 2;
}

const CM_PER_POINT = 2.54 / 72;
/** An average letter is about half as wide as it is high. */
const LETTER_WIDTH = 0.45;
const LINE_HEIGHT = 1.2;

/** Whether a shape lies over another's lines. A box is often far larger than its text, so the lines are estimated. */
export function coversText(shape: Box, holder: Shape): boolean {
  const { x = 0, y = 0, width = 0, height = 0, paragraphs = [] } = holder;
  if (holder.table) return shareWithin(holder, shape) > 0.05;
  let used = 0;
  const lines = paragraphs.map(({ text, size = 18, align, space_before }) => {
    const length = text.length * size * LETTER_WIDTH * CM_PER_POINT;
    const across = Math.min(length, width);
    const down =
      (Math.max(1, Math.ceil(length / width)) * size * LINE_HEIGHT + (space_before || 0)) * CM_PER_POINT;
    const indent = (width - across) * (align === 'center' ? 0.5 : align === 'right' ? 1 : 0);
    return { x: x + indent, y: (used += down) - down, width: across, height: down };
  });
  const top =
    y +
    (height - used) * (holder.vertical_align === 'middle' ? 0.5 : holder.vertical_align === 'bottom' ? 1 : 0);
  return lines.some((line) => line.width > 0 && shareWithin({ ...line, y: top + line.y }, shape) > 0.12);
}
