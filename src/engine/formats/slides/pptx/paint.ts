import { childElements } from '../../xml/tree';
import { ifSet, round } from '../../compact';
import { EMU_PER_POINT, pointsFrom } from '../../office/units';
import { at, attributesAt, find, findAll, type Maybe } from '../../office/xml';
import type { Part } from '../../office/ooxml/package';
import type { Theme } from '../../office/ooxml/theme';
import { arrowsOf, gradient } from '../assemble';
import type { Shape } from '../model';

/** A part, with what its colours and inherited formats are resolved against. */
export interface Scene {
  part: Part;
  theme: Theme;
  /** The roots that a placeholder inherits from: the master, then the layout. */
  parents: Maybe[];
  presentation: Part;
  /** The presentation's table styles. */
  tableStyles: Maybe;
}

export function fillIn(properties: Maybe): Maybe {
  return childElements(properties).find((it) => /^(no|solid|grad|blip|patt)Fill$/.test(it.name));
}

/** `given` is the colour that a style passes to a fill of the theme. */
export function fillOf(fill: Maybe, { theme, part }: Scene, given?: string): string | undefined {
  switch (fill?.name) {
    case 'solidFill':
      return theme.color(fill, given);
    case 'gradFill': {
      const stops = findAll(fill, 'gs').sort(
        (a, b) => parseFloat(a.attributes.pos!) - parseFloat(b.attributes.pos!),
      );
      return gradient([stops[0], stops.at(-1)].map((stop) => theme.color(stop, given)));
    }
    case 'blipFill':
      return `image ${part.contentOf(attributesAt(fill, 'blip')['r:embed'])}`;
    case 'pattFill':
      return 'pattern';
    default:
      return undefined;
  }
}

export function backgroundOf(scene: Scene): string | undefined {
  const background = at(scene.part.root, 'cSld', 'bg');
  const reference = at(background, 'bgRef');
  if (!reference) return fillOf(fillIn(at(background, 'bgPr')), scene);
  const index = Number(reference.attributes.idx);
  const fill =
    index > 1000
      ? scene.theme.format('bgFillStyleLst', index - 1000)
      : scene.theme.format('fillStyleLst', index);
  return fillOf(fill, scene, scene.theme.color(reference));
}

/** `shapes` are the shape and the placeholders that it inherits from, the most general first. */
export function paintOf(shapes: readonly Maybe[], scene: Scene): Partial<Shape> {
  const { theme } = scene;
  const styled = (name: string, list: string): [Maybe, string | undefined] => {
    const reference = shapes.map((it) => at(it, 'style', name)).findLast(Boolean);
    return [theme.format(list, Number(reference?.attributes.idx)), theme.color(reference)];
  };
  const [themeFill, fillColor] = styled('fillRef', 'fillStyleLst');
  const [themeLine, lineColor] = styled('lnRef', 'lnStyleLst');
  const fill = shapes.map((it) => fillIn(at(it, 'spPr'))).findLast(Boolean) ?? themeFill;
  const lines = [themeLine, ...shapes.map((it) => at(it, 'spPr', 'ln'))];
  const setting = (name: string, ...path: string[]): string | undefined =>
    lines.map((it) => attributesAt(it, ...path)[name]).findLast(Boolean);
  const hasArrow = (end: string): boolean => (setting('type', end) ?? 'none') !== 'none';
  const effects =
    // LibreOffice takes an empty list of effects for none given, and shows the theme's.
    shapes.map((it) => at(it, 'spPr', 'effectLst')).findLast((it) => childElements(it).length > 0) ??
    styled('effectRef', 'effectStyleLst')[0];
  return {
    fill: fillOf(fill, scene, fillColor),
    transparency:
      fill?.name === 'solidFill'
        ? ifSet(attributesAt(find(fill, 'alpha')).val, (it) => round(100 - Number(it) / 1000, 0))
        : undefined,
    line: fillOf(lines.map(fillIn).findLast(Boolean), scene, lineColor),
    // Not a theme's width, since LibreOffice writes a theme of its own.
    line_width: pointsFrom(
      lines
        .slice(1)
        .map((it) => it?.attributes.w)
        .findLast(Boolean),
      EMU_PER_POINT,
    ),
    dashed: (setting('val', 'prstDash') ?? 'solid') !== 'solid' || lines.some((it) => at(it, 'custDash')),
    arrows: arrowsOf(hasArrow('headEnd'), hasArrow('tailEnd')),
    shadow: find(effects, 'outerShdw') !== undefined,
  };
}
