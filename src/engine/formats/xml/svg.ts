import { own } from '../../base/json-value';
import { localName } from '../../base/names';
import { lineage, rootOf, type Part } from '../tree/part';

const DRAWN = /^(svg:)?(rect|circle|ellipse|path|line|polygon|polyline|text|image|use|g)$/;

/** The value that SVG gives a property which nothing sets. */
const INITIAL: Record<string, string> = {
  opacity: '1',
  'fill-opacity': '1',
  'stroke-opacity': '1',
  'stop-opacity': '1',
  'fill-rule': 'nonzero',
  stroke: 'none',
  'stroke-width': '1',
  'stroke-dasharray': 'none',
  'stroke-dashoffset': '0',
  'stroke-linecap': 'butt',
  'stroke-linejoin': 'miter',
  'stroke-miterlimit': '4',
  'paint-order': 'normal',
  display: 'inline',
  visibility: 'visible',
  'font-style': 'normal',
  'font-variant': 'normal',
  'font-weight': 'normal',
  'font-stretch': 'normal',
  'text-anchor': 'start',
};

export function isDrawn(element: Part): boolean {
  return DRAWN.test(element.name);
}

/** `fill-opacity:1`, where no style sheet, attribute or group around it would give another value. */
export function isInitialValue(property: Part): boolean {
  const root = rootOf(property);
  if (!property.isLeaf || localName(root.name) !== 'svg' || own(INITIAL, property.label) !== property.text)
    return false;
  const setsAnother = (element: Part): boolean =>
    !!element.field('@class') ||
    [element.field(`@${property.label}`), element.field('@style')?.field(`#${property.label}`)].some(
      (it) => it && it.text !== property.text,
    );
  const holdsStyleSheet = (element: Part): boolean =>
    element.members.some((it) => it.label === 'style' || (it.label === 'defs' && holdsStyleSheet(it)));
  return !lineage(property).slice(1).some(setsAnother) && !holdsStyleSheet(root);
}
