import { jsonEqual } from '../../base/json-value';
import { compact, ifSet, round, unless } from '../compact';
import type { Paragraph, ParagraphFormat } from '../office/model';
import { paragraph, type Run } from '../office/text';
import { centimetres, tenths, WHITE } from '../office/units';
import type { Box, Master, Shape, Slide, Slides } from './model';

/** A shape's place in points before it is turned, and its turn in degrees clockwise. */
export interface Frame {
  x: number;
  y: number;
  width: number;
  height: number;
  rotation?: number;
}

/** Shown on a slide only when they have text. */
export const MARGIN_ROLES = ['date', 'footer', 'slide number'];

export function boxOf(frame: Frame | undefined): Box {
  if (!frame) return {};
  const [x, y, width, height] = [frame.x, frame.y, frame.width, frame.height].map(centimetres);
  return { x, y, width, height, rotation: unless(round(((frame.rotation ?? 0) % 360) + 360, 0) % 360, 0) };
}

export function flipOf(horizontal: boolean | undefined, vertical: boolean | undefined): string | undefined {
  return horizontal && vertical ? 'both' : horizontal ? 'horizontal' : vertical ? 'vertical' : undefined;
}

export function arrowsOf(start: boolean, end: boolean): string | undefined {
  return start && end ? 'both' : start ? 'start' : end ? 'end' : undefined;
}

/** Drops what cannot show on a shape of its kind. */
export function finishShape(shape: Shape): Shape {
  const fill = shape.kind === 'line' ? undefined : shape.fill;
  // A rectangle that shows nothing but its text is a text box, which is how one format stores those.
  const isTextBox = shape.kind === 'rectangle' && !fill && !shape.line && shape.text !== undefined;
  return compact({
    ...shape,
    kind: isTextBox ? 'text' : shape.kind,
    text: shape.text || undefined,
    vertical_align: shape.text ? unless(shape.vertical_align, 'top') : undefined,
    fill,
    transparency: fill ? unless(shape.transparency, 0) : undefined,
    line_width: shape.line ? ifSet(shape.line_width, tenths) || undefined : undefined,
    dashed: Boolean(shape.line) && shape.dashed,
    arrows: shape.kind === 'line' ? shape.arrows : undefined,
  });
}

export type ReadSlide = Omit<Slide, 'master'> & { backdrop: Shape[] };

export function finishSlides(read: ReadSlide[], width = 0, height = 0, rest: Partial<Slides> = {}): Slides {
  const masters: Master[] = [];
  const slides = read.map(({ backdrop, shapes, ...slide }): Slide => {
    const known = masters.findIndex((it) => jsonEqual(it.shapes, backdrop));
    const master = known < 0 ? masters.push({ shapes: backdrop }) - 1 : known;
    // Each application stacks the footers in an order of its own.
    const margins = MARGIN_ROLES.flatMap((role) => shapes.filter((it) => it.role === role && it.text));
    const title = shapes.find((it) => it.role === 'title')?.text;
    return {
      ...compact({ title }),
      shapes: [...shapes.filter((it) => !MARGIN_ROLES.includes(it.role ?? '')), ...margins],
      ...compact({
        ...slide,
        name: unless(slide.name, title),
        background: unless(slide.background, WHITE),
        notes: slide.notes?.trimEnd() || undefined,
        master: unless(master, 0),
      }),
    };
  });
  return {
    slides,
    page: {
      width: centimetres(width),
      height: centimetres(height),
      orientation: width > height ? 'landscape' : 'portrait',
    },
    ...compact({ masters: masters.some((it) => it.shapes.length > 0) ? masters : undefined, ...rest }),
  };
}

const OUTLINES: Record<string, string> = {
  rect: 'rectangle',
  roundRect: 'rounded rectangle',
  'round-rectangle': 'rounded rectangle',
  circle: 'ellipse',
  'isosceles-triangle': 'triangle',
  rtTriangle: 'right triangle',
  'non-primitive': 'freeform',
};

/** One name for a preset outline, such as `right arrow`. */
export function outlineName(preset: string): string {
  const name = preset.replace(/^ooxml-/, '');
  if (/^line$|connector/i.test(name) && !/flow/i.test(name)) return 'line';
  if (Object.hasOwn(OUTLINES, name)) return OUTLINES[name]!;
  return name
    .replace('flowChart', 'flowchart')
    .replace(/-|(?=[A-Z])/g, ' ')
    .toLowerCase();
}

/** By its two outer colours, whichever way it runs. */
export function gradient(colors: (string | false | undefined)[]): string {
  return ['gradient', ...colors.filter(Boolean).sort()].join(' ');
}

/** A blank paragraph shows no format, and a link takes the theme's look whatever its run says. */
export function slideParagraph(runs: readonly Run[], format: ParagraphFormat): Paragraph {
  const shown = runs.map((run) =>
    run.format.link ? { ...run, format: { ...run.format, color: undefined, underline: undefined } } : run,
  );
  return paragraph(shown, runs.length > 0 ? format : {});
}
