import { saying } from '../../base/names';
import { isNumeral } from '../../base/value-shapes';
import type { Geometry } from './form';
import { isLine, leavesOf, lineage, type Part } from './part';
import { recordOf } from './records';

const MEASUREMENT = /^(?:[a-z]+\(|[MLCZ]|[-+\d.,; )]|e[-+]|px|pt|mm|cm|in)+$/i;

const namesPlace = saying(
  '(?:abs|rel|obj|elem|start|end|[xy])? ?(?:pos|position)(?: ?[xyz])?|points?|endpoints|box|bb|bbox|bounds|corners?|offset',
  '^(?:[a-z] )?[cdrg]?[xy](?: ?[12])?$|^(?:left|top|at|xy|transform|translate|origin|location|coords?|coordinates)$|[hv] ?shift|[hv] ?gap',
  '^g [xy]pos$|^(?:[xy]pos|p[xy])$',
);
const namesExtent = saying('^(?:(?:elem|obj|g|max|min) )?(?:width|height|[wh]|size|path|copath)$');

/** Whether the leaf says where its record lies or how large it is. */
export function geometryOf(leaf: Part): Geometry | undefined {
  if (!leaf.isLeaf || isLine(leaf) || !leaf.form.geometryOf) return undefined;
  const isMeasurement = leaf.text.length <= 5000 && /\d/.test(leaf.text) && MEASUREMENT.test(leaf.text);
  return isMeasurement ? leaf.form.geometryOf(leaf) : undefined;
}

/** For a format in which each application has names of its own. */
export function storedGeometryOf(leaf: Part): Geometry | undefined {
  const [, parent, grandparent] = lineage(leaf);
  const isInList = Array.isArray(parent?.raw);
  const name = isInList ? parent!.label : leaf.label;
  const geometry = namesPlace(name) ? 'place' : namesExtent(name) ? 'extent' : undefined;
  if (!geometry) return undefined;
  // `size` and `width` beside a font or a pen are the type's and the line's.
  if ([parent, grandparent].some((it) => /font|pen|stroke|border|effects/i.test(it?.label ?? '')))
    return undefined;
  if (leaf.label === 'size' && !/[ ,x]/.test(leaf.text)) return undefined;
  // A place on a page has two coordinates. One number is a place in time, or in a list.
  if (!isInList && isNumeral(leaf.text) && /^(pos|position|offset|points?|at|location)$/i.test(leaf.label))
    return undefined;
  return recordOf(leaf) && geometry;
}

/** An application that stores a record's outer box works the box out from the content. */
export function hasBoundingBox(record: Part): boolean {
  return leavesOf(record, 200).some((leaf) => /bb$|bbox|bound|auto_?(size|grow|resize)/i.test(leaf.label));
}
