// Spacing and geometry that follow from an edit.

import { collapseWhitespace } from '../../formats/xml/tree';
import { onTheWay, wayOut } from '../places/places';
import type { DraftDifference, XmlDifference } from '../places/types';
import { namesDrawing, namesLayout } from '../../base/names';
import { isLength, isNumberList, isNumeral } from '../../base/value-shapes';
import type { NoiseRule } from './rule';

const LEVELS_BELOW_TEXT = 3;

export const LAYOUT_RULES: readonly NoiseRule[] = [
  {
    name: 'whitespace',
    kind: 'layout',
    reason: 'Only the whitespace changed.',
    neverChecked: true,
    applies: ({ part, before = '', after = '' }) =>
      part === 'text' && collapseWhitespace(String(before)) === collapseWhitespace(String(after)),
  },
  {
    name: 'fitted-to-text',
    kind: 'layout',
    reason: 'The application moved or resized this around text that changed.',
    applies: (it, { retexted }) =>
      isGeometry(it) &&
      !retexted.has(it.place) &&
      wayOut(it.place.parent)
        .slice(0, LEVELS_BELOW_TEXT)
        .some((above) => above.depth > 1 && retexted.has(above)),
  },
  {
    name: 'redrawn',
    kind: 'layout',
    reason: 'The application redrew this to show a change of the model.',
    applies: (it) => isGeometry(it) && isInDrawing(it),
    unlessEditIsIn: isInDrawing,
  },
];

function isInDrawing({ place }: DraftDifference): boolean {
  return onTheWay(place, ({ label }) => namesDrawing(label));
}

function isGeometry(difference: DraftDifference): difference is XmlDifference {
  const { part, key, place, after } = difference;
  if (part !== 'attribute' || typeof after !== 'string') return false;
  if (isNumberList(after)) return true;
  if (!isNumeral(after) && !isLength(after)) return false;
  const near = wayOut(place).slice(0, LEVELS_BELOW_TEXT);
  return (
    namesLayout(key) ||
    near.some(({ label, titles }) => [label, ...titles.filter((it) => !/\s/.test(it))].some(namesLayout))
  );
}
