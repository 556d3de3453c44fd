// Text that an application keeps in an attribute, one element for each run.

import { wayOut } from '../places/places';
import type { XmlDifference } from '../places/types';
import { isNameLike, localName } from '../../base/names';
import { isIdentifier } from '../xml/attribute-ranks';
import type { ElementPair } from '../xml/element-pair';
import { eachElement, holdsText, someElement } from '../xml/shapes';
import { own } from '../../base/json-value';
import type { XmlElement } from '../../formats/types';
import { childElements } from '../../formats/xml/tree';
import type { Reading } from './suggestion';

const HOLDS_TEXT = /^(?:ch|chars|t|te?xt|content|string)$/i;
const HOLDS_FORMATTING = /font|style|colou?r|class|type|family|feature|parent|lang|align|transform|^d$/i;

/** Finds, for a difference, the frame whose runs it changes. Each frame is examined once for each attribute. */
export class RunFinder {
  private readonly known = new Map<ElementPair, Map<string, Runs | undefined>>();

  frameOf({ part, place, key }: XmlDifference): Reading | undefined {
    if (part !== 'attribute' && part !== 'element') return undefined;
    const keys = (part === 'attribute' ? [key] : Object.keys(place.element.attributes)).filter(couldHoldText);
    const frame = keys.length > 0 && !isNamed(place.element) && wayOut(place.parent).find(isFrame);
    if (!frame || !frame.reachable) return undefined;
    // An element that came, went or goes by another attribute is a record, unless the text clearly runs on.
    const mayBeRecord =
      part === 'element'
        ? place.siblings?.seed.length !== place.siblings?.end.length
        : !place.lone && !!place.name;
    const textAttribute = keys
      .sort((a, b) => Number(HOLDS_TEXT.test(localName(b))) - Number(HOLDS_TEXT.test(localName(a))))
      .find((it) => {
        const runs = this.runsIn(frame, it);
        return runs && (runs === 'clear' || !mayBeRecord);
      });
    return textAttribute === undefined ? undefined : { place: frame, textAttribute };
  }

  private runsIn(frame: ElementPair, key: string): Runs | undefined {
    const byKey = this.known.get(frame) ?? this.known.set(frame, new Map()).get(frame)!;
    if (!byKey.has(key)) byKey.set(key, runsIn(frame.end!, key, frame.seed));
    return byKey.get(key);
  }
}

/** The attribute in which a new frame clearly keeps its text. */
export function runAttributeOf(frame: XmlElement): string | undefined {
  const keys = new Set<string>();
  eachElement(frame, ({ attributes }) => Object.keys(attributes).forEach((key) => keys.add(key)));
  return [...keys].find((key) => HOLDS_TEXT.test(localName(key)) && runsIn(frame, key));
}

type Runs = 'clear' | 'possible';

function runsIn(frame: XmlElement, key: string, earlier?: XmlElement): Runs | undefined {
  if (holdsText(frame) || own(frame.attributes, key) !== undefined) return undefined;
  const holds = (element: XmlElement): boolean => own(element.attributes, key) !== undefined;
  const versions = [frame, earlier].map((version) => {
    const holders: XmlElement[] = [];
    if (version) eachElement(version, (it) => void (holds(it) && holders.push(it)));
    return holders;
  });
  const runs = versions.flat();
  const isRun = (it: XmlElement): boolean =>
    it.name === runs[0]!.name &&
    !isNamed(it) &&
    !childElements(it).some((child) => someElement(child, holds));
  const texts = runs.map(({ attributes }) => attributes[key]!);
  const isText = versions.some((it) => it.length > 1) || texts.some((text) => /\S \S/.test(text));
  if (!runs.every(isRun) || !isText || !texts.some((text) => /\p{L}/u.test(text))) return undefined;
  return HOLDS_TEXT.test(localName(key)) || texts.some((text) => /^ \S|\S $/.test(text))
    ? 'clear'
    : 'possible';
}

function couldHoldText(key: string): boolean {
  return !HOLDS_FORMATTING.test(localName(key));
}

function isNamed({ attributes }: XmlElement): boolean {
  return Object.keys(attributes).some((key) => isIdentifier(key) || isNameLike(key));
}

function isFrame(pair: ElementPair): boolean {
  if (!pair.parent) return false;
  return pair.lone ? isNamed(pair.element) : pair.name?.conditions[0]?.key[0] === '@';
}
