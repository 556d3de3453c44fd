import type { XmlElement } from '../../types';
import { ifSet } from '../../compact';
import { EMU_PER_POINT, points, pointsFrom, whole } from '../../office/units';
import { at, attributesAt, find } from '../../office/xml';
import type { Image } from '../model';

/** From a `drawing`, or from the `pict` of an older file, which gives its size as CSS. */
export function pictureLayout(drawing: XmlElement): Omit<Image, 'content'> {
  const { cx, cy } = attributesAt(find(drawing, 'extent'));
  const style = attributesAt(find(drawing, 'shape')).style ?? '';
  const length = (emu: string | undefined, name: string): number | undefined =>
    whole(pointsFrom(emu, EMU_PER_POINT) ?? points(new RegExp(`(?:^|;)${name}:([^;]*)`).exec(style)?.[1]));
  return {
    width: length(cx, 'width'),
    height: length(cy, 'height'),
    wrap: ifSet(at(drawing, 'anchor'), (anchor) =>
      at(anchor, 'wrapNone') ? 'through' : at(anchor, 'wrapTopAndBottom') ? 'above and below' : 'around',
    ),
    cropped: Object.values(attributesAt(find(drawing, 'srcRect'))).some((it) => Number(it) !== 0),
    description: attributesAt(find(drawing, 'docPr')).descr || undefined,
  };
}
