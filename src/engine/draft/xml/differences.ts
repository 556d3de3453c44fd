import { own } from '../../base/json-value';
import type { Pairing } from '../../diff/pair';
import { subjectOf } from '../../formats/tree/difference';
import type { Part } from '../../formats/tree/part';
import type { XmlElement } from '../../formats/types';
import { TEXT } from '../../formats/xml/tags';
import { wholeText } from '../../formats/xml/tree';
import { comparePlaces } from '../places/compare';
import { NONE } from '../places/pairing';
import { kindOf, wayOut } from '../places/places';
import type { DraftDifference, Origin, XmlDifference } from '../places/types';
import { isNamespace } from './attribute-ranks';
import { ElementPair } from './element-pair';

/** In document order. A root that came or went is one difference. */
export function xmlDifferences(
  seed: XmlElement | undefined,
  end: XmlElement | undefined,
  origin: Origin,
): DraftDifference[] {
  if (seed && end && seed.name === end.name) return inElements(new ElementPair(seed, end, origin));
  const whole = wholeElement(new ElementPair(seed, end, origin));
  return [{ ...whole, inside: end && xmlDifferences({ ...end, children: [] }, end, origin) }];
}

export function wholeElement(place: ElementPair): XmlDifference {
  const { seed: before, end: after } = place;
  return { part: 'element', kind: kindOf(before, after), place, key: place.label, before, after };
}

export function attributeOf(place: ElementPair, key: string): XmlDifference {
  const [before, after] = [place.seed, place.end].map((it) => it && own(it.attributes, key));
  return { part: 'attribute', kind: kindOf(before, after), place, key, before, after };
}

export function textOf(place: ElementPair): XmlDifference {
  const [before, after] = [place.seed, place.end].map((it) => (it && wholeText(it)) || undefined);
  return { part: 'text', kind: kindOf(before, after), place, key: place.label, before, after };
}

/** The comparison's differences, as the specification tells them: an edit of a run is also one of the text around it. */
function inElements(root: ElementPair): XmlDifference[] {
  const { differences, placeOf } = comparePlaces(
    root,
    true,
    (pair, child) => pair.childFor(child.raw as XmlElement),
    pairChildren,
  );
  const retexted = new Set<ElementPair>();
  const textsAround = (place: ElementPair | undefined): XmlDifference[] =>
    wayOut(place)
      .filter(
        (it) =>
          !retexted.has(it) &&
          retexted.add(it) &&
          it.holdsOwnText &&
          wholeText(it.seed!) !== wholeText(it.end!),
      )
      .reverse()
      .map(textOf);
  const found = differences.flatMap((difference): XmlDifference[] => {
    const part = subjectOf(difference);
    const place = placeOf(part.isLeaf ? part.parent! : part);
    if (difference.kind === 'order')
      return [...textsAround(place), { part: 'element-order', kind: 'changed', place, key: place.label }];
    if (!part.isLeaf) return [...textsAround(place.parent), wholeElement(place)];
    if (part.name === TEXT) return textsAround(place);
    return isNamespace(part.name.slice(1)) ? [] : [attributeOf(place, part.name.slice(1))];
  });
  return found
    .map((it) => ({ it, order: documentOrder(it) }))
    .sort((a, b) => compareOrders(a.order, b.order))
    .map(({ it }) => it);
}

/** The children of each tag are paired apart. */
function pairChildren(pair: ElementPair, end: Part, seed: Part): Pairing {
  const atSeed = new Map(seed.members.map((it, i) => [it.raw, i]));
  const counts = new Map<string, number>();
  const [partners, settled] = [new Int32Array(end.members.length), new Uint8Array(end.members.length)];
  end.members.forEach(({ name }, i) => {
    const { pairing, seed: like } = pair.lists.get(name)!;
    const at = counts.get(name) ?? 0;
    counts.set(name, at + 1);
    partners[i] = atSeed.get(like[pairing.seedOf[at]!]) ?? NONE;
    settled[i] = pairing.settled[at]!;
  });
  return { partners, settled };
}

/** An element's own differences come before those of its children, and a child that went before one that took its place. */
function documentOrder({ place, part }: XmlDifference): number[] {
  const positions = wayOut(place)
    .reverse()
    .map((it) => 2 * it.position + Number(!!it.end));
  return [...positions, -['element-order', 'text', 'attribute'].indexOf(part) - 2];
}

function compareOrders(a: readonly number[], b: readonly number[]): number {
  const at = a.findIndex((step, i) => step !== b[i]);
  return at < 0 ? 0 : a[at]! - b[at]!;
}
