// What a number or an id stands for: the elements whose key it is.

import { take } from '../../base/lazily';
import { isNameLike, localName, namesOwnId, namesReference } from '../../base/names';
import { isNumeral } from '../../base/value-shapes';
import type { XmlElement } from '../../formats/types';
import { childElements, wholeText } from '../../formats/xml/tree';
import { bareId } from '../noise/upkeep';
import type { XmlDifference } from '../places/types';
import type { Referent } from '../types';
import { isIdentifier } from '../xml/attribute-ranks';
import { elementsWithId } from '../xml/ids';
import { eachElement, holdsText, isLeaf, someElement } from '../xml/shapes';
import { compactXml } from './compact';

const MAX_REFERENTS = 5;
const REFERENCES_TRIED = 200;
const LONGEST_ELEMENT = 200;

interface Reference {
  holder: XmlElement;
  /** The attribute's name, or the tag of an element that holds the value as text. */
  key: string;
  value: string;
  inAttribute: boolean;
}

export function referentsOf({ part, place, key }: XmlDifference): Referent[] {
  const { element } = place;
  const removed = !place.end || (part === 'attribute' && !(key in place.end.attributes));
  const root = removed ? place.root.seed : place.root.end;
  const references = take(
    referencesIn(removed ? place.seed! : element, part === 'element'),
    REFERENCES_TRIED,
  ).filter((it) => part === 'element' || (it.key === key && it.inAttribute === (part === 'attribute')));
  const found = new Map<XmlElement, Referent>();
  for (const reference of references) {
    for (const target of targetsOf(reference, root)) {
      if (found.size === MAX_REFERENTS || found.has(target) || target === element) continue;
      if (part === 'element' && someElement(element, (it) => it === target)) continue;
      const { inAttribute, key: attribute, value } = reference;
      found.set(target, { ...(inAttribute && { attribute }), value, element: withItsName(target) });
    }
  }
  return [...found.values()];
}

function* referencesIn(holder: XmlElement, nested: boolean): Generator<Reference> {
  // An element's own id refers to nothing, unless the id is all that it holds.
  const isOwn = (key: string): boolean =>
    (namesOwnId(key) || isIdentifier(key)) && bareId(holder) === undefined;
  for (const [key, value] of Object.entries(holder.attributes)) {
    if (!isOwn(key)) yield { holder, key, value, inAttribute: true };
  }
  if (isLeaf(holder) && holdsText(holder) && !namesOwnId(holder.name)) {
    yield { holder, key: holder.name, value: wholeText(holder).trim(), inAttribute: false };
  }
  if (nested) for (const child of childElements(holder)) yield* referencesIn(child, true);
}

/** Of several with one key: those named for the attribute, or else those that share its stem. */
function targetsOf({ holder, key, value }: Reference, root: XmlElement | undefined): readonly XmlElement[] {
  const stem = plain(key).replace(/(?:id|ref|key)s?$/, '') || plain(holder.name);
  const onlyByStem = isNumeral(value) && !namesReference(key);
  if (!root || (onlyByStem && ![...recordTags(root)].some((tag) => sharesStem(plain(tag), stem)))) return [];
  const all = elementsWithId(root, value).filter((it) => it !== holder);
  const records = all.filter((it) => bareId(it) === undefined);
  const preferred = [
    records.filter(({ name }) => plain(name) === stem),
    all.filter(({ name }) => sharesStem(plain(name), stem)),
    onlyByStem ? [] : records,
  ];
  return preferred.find((it) => it.length > 0) ?? [];
}

const knownTags = new WeakMap<XmlElement, Set<string>>();

/** The tags of elements that could hold an id. Most numbers name none, which this tells without an index of ids. */
function recordTags(root: XmlElement): ReadonlySet<string> {
  if (!knownTags.has(root)) {
    const tags = new Set<string>();
    eachElement(root, (element) => {
      if (!isLeaf(element) || Object.keys(element.attributes).length > 0) tags.add(element.name);
    });
    knownTags.set(root, tags);
  }
  return knownTags.get(root)!;
}

function plain(name: string): string {
  return localName(name).toLowerCase().replace(/[-_]/g, '');
}

function sharesStem(tag: string, stem: string): boolean {
  return (
    Math.min(tag.length, stem.length) >= 3 &&
    (tag.startsWith(stem) || stem.startsWith(tag) || stem.endsWith(tag))
  );
}

/** Its start tag with the naming attributes first, and the child that names it. */
function withItsName(element: XmlElement): string {
  const names = (key: string): number => Number(namesOwnId(key) || isNameLike(key));
  const attributes = Object.fromEntries(
    Object.entries(element.attributes).sort(([a], [b]) => names(b) - names(a)),
  );
  const fields = childElements(element);
  const title =
    fields.find((child) => isNameLike(child.name)) ??
    fields.find((it) => !namesOwnId(it.name) && holdsText(it));
  const children = isLeaf(element) ? element.children : title ? [title, '…'] : ['…'];
  return compactXml({ name: element.name, attributes, children }, LONGEST_ELEMENT);
}
