import { own } from '../../base/json-value';
import type { XmlElement } from '../../formats/types';
import { childElements, wholeText } from '../../formats/xml/tree';
import { kindOf } from '../places';
import type { Difference, Origin, XmlDifference } from '../types';
import { isNamespace } from './attribute-ranks';
import { ElementPair } from './element-pair';
import { isLeaf } from './shapes';

/** In document order. A root that came or went is one difference. */
export function xmlDifferences(
  seed: XmlElement | undefined,
  end: XmlElement | undefined,
  origin: Origin,
): Difference[] {
  if (seed && end && seed.name === end.name) {
    const found: XmlDifference[] = [];
    compare(new ElementPair(seed, end, origin), found);
    return found;
  }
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

function compare(pair: ElementPair, found: XmlDifference[]): void {
  const { seed, end } = pair;
  if (!seed || !end) {
    found.push(wholeElement(pair));
    return;
  }
  for (const key of Object.keys({ ...end.attributes, ...seed.attributes })) {
    if (own(seed.attributes, key) !== own(end.attributes, key) && !isNamespace(key))
      found.push(attributeOf(pair, key));
  }
  if (pair.holdsOwnText && wholeText(seed) !== wholeText(end)) found.push(textOf(pair));
  if (isLeaf(seed) && isLeaf(end)) return;
  if (isReordered(pair)) found.push({ part: 'element-order', kind: 'changed', place: pair, key: pair.label });
  for (const child of unequalChildren(pair)) compare(child, found);
}

function unequalChildren(pair: ElementPair): ElementPair[] {
  const children: ElementPair[] = [];
  for (const list of pair.lists.values()) {
    const { equal } = list.pairing;
    for (const at of list.pairing.looseAtSeed()) children.push(pair.removedMember(list, at));
    for (let at = equal.indexOf(0); at >= 0; at = equal.indexOf(0, at + 1))
      children.push(pair.member(list, at));
  }
  return children.sort((a, b) => a.position - b.position);
}

function isReordered({ seed, end, lists }: ElementPair): boolean {
  if ([...lists.values()].some(({ pairing }) => pairing.reordered)) return true;
  if (lists.size < 2) return false;
  const keptTags = (element: XmlElement | undefined, side: 'endOf' | 'seedOf'): string => {
    const seen = new Map<string, number>();
    const tags = childElements(element).map(({ name }) => name);
    return tags
      .filter((tag) => {
        const at = seen.get(tag) ?? 0;
        seen.set(tag, at + 1);
        return lists.get(tag)!.pairing[side][at]! >= 0;
      })
      .join(' ');
  };
  return keptTags(seed, 'endOf') !== keptTags(end, 'seedOf');
}
