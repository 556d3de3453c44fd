// What an element is by its shape: text, a run of text, a record of fields, a placed item.

import { own } from '../../base/json-value';
import { localName, namesStampTime } from '../../base/names';
import { isNumeral } from '../../base/value-shapes';
import type { XmlElement, XmlNode } from '../../formats/types';
import { childElements, wholeText } from '../../formats/xml/tree';
import type { ElementPair } from './element-pair';

const PARAGRAPH = /^(?:(?:[\w-]+:)?(?:p|h[1-6]|li|para|tspan|span|a)|text:h)$/;
const INLINE =
  /^(?:(?:[\w-]+:)?(?:[biua]|em|emphasis|strong|bold|italic|underline|strike(?:through)?|span|code|su[bp]|tt|small|big|mark|highlight|monospace)|(?:size|link):.+)$/;
const DATE_PART = /^(?:year|month|day|hours?|minutes?|seconds?)$/i;

function isBlank(text: string): boolean {
  return !/[^ \t\r\n]/.test(text);
}

export function hasOwnText(element: XmlElement | undefined): boolean {
  return !!element?.children.some((child) => typeof child === 'string' && !isBlank(child));
}

export function holdsText(node: XmlNode): boolean {
  return typeof node === 'string' ? !isBlank(node) : node.children.some(holdsText);
}

export function isLeaf(element: XmlElement): boolean {
  return element.children.every((child) => typeof child === 'string');
}

function isInline(element: XmlElement): boolean {
  return INLINE.test(element.name);
}

export function isParagraph(element: XmlElement): boolean {
  if (PARAGRAPH.test(element.name)) return true;
  // Many formats have a `text`; SVG's is the one made of spans.
  return /^(?:svg:)?text$/.test(element.name) && childElements(element).some((it) => /tspan$/.test(it.name));
}

/** Text, whole or in runs, as opposed to a record of fields. */
export function isProse(pair: ElementPair): boolean {
  const { element } = pair;
  if (pair.holdsOwnText || pair.inParagraph || isParagraph(element)) return true;
  const children = childElements(element);
  return children.length > 0 && (children.every(isInline) || splitsAtSpace(children));
}

function splitsAtSpace(runs: readonly XmlElement[]): boolean {
  const texts = runs.map((run) => (isLeaf(run) ? wholeText(run) : ''));
  return texts.some((text, i) => i > 0 && text !== '' && /\S \0\S|\S\0 \S/.test(`${texts[i - 1]}\0${text}`));
}

/** An element that holds only elements, its fields. */
export function isRecord(pair: ElementPair): boolean {
  return !isLeaf(pair.element) && !pair.prose;
}

/** A field such as a transaction's splits, whose children are records of one tag. */
export function listsRecords(pair: ElementPair): boolean {
  return isRecord(pair) && pair.lists.size === 1 && pair.children.every(isRecord);
}

/** An element that sits in its parent's text, or is a piece of it. */
export function isRun({ parent, element }: ElementPair): boolean {
  return !!parent && (parent.holdsOwnText || (parent.prose && (isInline(element) || !isParagraph(element))));
}

/** It holds its own `x` and `y`, as a like sibling does. */
export function isPlaced({ element, siblings }: ElementPair): boolean {
  const placedToo = (other: XmlElement): boolean => other !== element && hasCoordinates(other);
  return (
    hasCoordinates(element) && !!siblings && (siblings.end.some(placedToo) || siblings.seed.some(placedToo))
  );
}

function hasCoordinates({ attributes }: XmlElement): boolean {
  return ['x', 'y'].every((key) =>
    isNumeral(own(attributes, key) ?? own(attributes, key.toUpperCase()) ?? ''),
  );
}

export function isDatePart(tag: string): boolean {
  return DATE_PART.test(localName(tag));
}

/** Whether a year, month or day lies in it under a tag that says when something was made or saved. */
export function holdsStampedDate(element: XmlElement, underStamp = false): boolean {
  const stamped = underStamp || namesStampTime(element.name);
  if (stamped && isDatePart(element.name)) return true;
  return element.children.some((child) => typeof child !== 'string' && holdsStampedDate(child, stamped));
}

export function someElement(element: XmlElement, test: (element: XmlElement) => boolean): boolean {
  return (
    test(element) || element.children.some((child) => typeof child !== 'string' && someElement(child, test))
  );
}

export function eachElement(element: XmlElement, visit: (element: XmlElement) => void): void {
  visit(element);
  for (const child of element.children) if (typeof child !== 'string') eachElement(child, visit);
}
