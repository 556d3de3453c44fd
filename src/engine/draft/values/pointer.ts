import type { DraftDifference } from '../places/types';
import type { ElementPair } from '../xml/element-pair';

/** The pointer by which a check names what differs. */
export function segmentsOf({ part, place, key }: DraftDifference): readonly string[] {
  if (part === 'attribute') return [...place.segments, 'attributes', key];
  if (part === 'text') return textSegments(place);
  return part === 'element-order' ? [...place.segments, 'children'] : place.segments;
}

/** An element's one text node, or else the element, whose whole text a text check reads. */
function textSegments({ element, segments }: ElementPair): readonly string[] {
  const [only, ...others] = element.children;
  return typeof only === 'string' && others.length === 0 ? [...segments, 'children', '0'] : segments;
}
