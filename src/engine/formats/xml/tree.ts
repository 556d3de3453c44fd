import { own, type Json } from '../../base/json-value';
import type { XmlElement, XmlNode } from '../types';

export function isElement(value: unknown): value is XmlElement {
  if (typeof value !== 'object' || value === null) return false;
  const { name, attributes, children } = value as Partial<XmlElement>;
  return (
    Array.isArray(children) && typeof name === 'string' && typeof attributes === 'object' && !!attributes
  );
}

export function childElements(element: XmlElement | undefined, name?: string): XmlElement[] {
  return (element?.children ?? []).filter(
    (child): child is XmlElement => typeof child !== 'string' && (name === undefined || child.name === name),
  );
}

export function firstChild(element: XmlElement | undefined, name: string): XmlElement | undefined {
  return element?.children.find(
    (child): child is XmlElement => typeof child !== 'string' && child.name === name,
  );
}

/** Every text node in document order, with nothing between them. */
export function wholeText(node: XmlNode): string {
  if (typeof node === 'string') return node;
  let text = '';
  for (const child of node.children) text += wholeText(child);
  return text;
}

/** The text of runs that an application keeps in an attribute. */
export function attributeText(element: XmlElement, attribute: string): string {
  let text = own(element.attributes, attribute) ?? '';
  for (const child of element.children)
    if (typeof child !== 'string') text += attributeText(child, attribute);
  return text;
}

/** XPath's normalize-space: a no-break space is not whitespace. */
export function collapseWhitespace(text: string): string {
  return text.replace(/[ \t\r\n]+/g, ' ').replace(/^ | $/g, '');
}

/** An element stands for its text. Any other value stands for itself. */
export function textOrValue(value: Json): Json {
  return isElement(value) ? wholeText(value) : value;
}
