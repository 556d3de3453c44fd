import { isNumeral } from './vocabulary-values';
import { isLine, leavesOf, lineage, type Part } from './part';
import { recordOf } from './records';
import { layoutKindOf } from './state-names';

const MEASUREMENT = /^(?:[a-z]+\(|[MLCZ]|[-+\d.,; )]|e[-+]|px|pt|mm|cm|in)+$/i;

/** Whether the leaf says where its record lies or how large it is. */
export function layoutOf(leaf: Part): 'place' | 'extent' | undefined {
  if (!leaf.isLeaf || isLine(leaf) || leaf.dialect === 'database' || leaf.dialect === 'keys')
    return undefined;
  if (leaf.text.length > 5000 || !/\d/.test(leaf.text) || !MEASUREMENT.test(leaf.text)) return undefined;
  if (leaf.dialect === 'seen') {
    return /^[xy]$/.test(leaf.label) ? 'place' : /^(width|height)$/.test(leaf.label) ? 'extent' : undefined;
  }
  const [, parent, grandparent] = lineage(leaf);
  // `size` and `width` beside a font or a pen are the type's and the line's.
  if ([parent, grandparent].some((it) => /font|pen|stroke|border|effects/i.test(it?.label ?? '')))
    return undefined;
  if (leaf.label === 'size' && !/[ ,x]/.test(leaf.text)) return undefined;
  const isInList = parent?.dialect === 'json' && Array.isArray(parent.raw);
  // A place on a page has two coordinates. One number is a place in time, or in a list.
  if (!isInList && isNumeral(leaf.text) && /^(pos|position|offset|points?|at|location)$/i.test(leaf.label))
    return undefined;
  return recordOf(leaf) && layoutKindOf(isInList ? parent.label : leaf.label);
}

/** An application that stores a record's outer box works the box out from the content. */
export function hasBoundingBox(record: Part): boolean {
  return leavesOf(record, 200).some((leaf) => /bb$|bbox|bound|auto_?(size|grow|resize)/i.test(leaf.label));
}
