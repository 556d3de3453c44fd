import type { Box, Shape, Slides } from './model';

export type Rectangle = { left: number; top: number; right: number; bottom: number };

export function rectangleOf({ x = 0, y = 0, width = 0, height = 0 }: Box): Rectangle {
  return { left: x, top: y, right: x + width, bottom: y + height };
}

/** The share of `shape` that lies in `other`. */
export function shareWithin(shape: Box, other: Box): number {
  const [a, b] = [rectangleOf(shape), rectangleOf(other)];
  const share = (from: 'left' | 'top', to: 'right' | 'bottom'): number =>
    a[to] === a[from]
      ? Number(a[from] >= b[from] && a[to] <= b[to])
      : Math.max(0, Math.min(a[to], b[to]) - Math.max(a[from], b[from])) / (a[to] - a[from]);
  return share('left', 'right') * share('top', 'bottom');
}

/** Why a shape cannot be seen, if it cannot. `above` are the shapes in front of it. */
export function whyUnseen(shape: Shape, above: readonly Shape[], page: Slides['page']): string | undefined {
  if (shape.hidden) return 'is hidden';
  if (shape.x === undefined || !page.width) return undefined;
  if (shareWithin(shape, page) < 0.5) return 'lies off the slide';
  const isOpaque = (it: Shape): boolean =>
    !it.hidden && (it.kind === 'image' || (!!it.fill && (it.transparency ?? 0) < 20));
  return above.some((it) => isOpaque(it) && shareWithin(shape, it) > 0.95)
    ? 'is covered by another shape'
    : undefined;
}
