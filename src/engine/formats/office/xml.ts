import { messageOf } from '../../base/errors';
import type { ParsedFile, XmlElement } from '../types';
import { parseXml } from '../xml/parse';
import { firstChild, wholeText } from '../xml/tree';
import { ifSet } from '../compact';
import { textOf } from '../file';

/** Most of an office file's elements are optional, so the helpers take a missing one in their stride. */
export type Maybe = XmlElement | undefined;

export type Attributes = Record<string, string | undefined>;

const NO_ATTRIBUTES: Attributes = Object.freeze({});

/** Keeps the space between two runs, which the file's own view drops. */
export function rootOf(file: ParsedFile): XmlElement {
  const text = textOf(file);
  try {
    return parseXml(text, { keepWhitespace: true, looseAttributes: true }).root;
  } catch (error) {
    throw new Error(`${file.name} is not well-formed XML: ${messageOf(error)}`, { cause: error });
  }
}

export function at(element: Maybe, ...path: string[]): Maybe {
  return path.reduce<Maybe>(firstChild, element);
}

export function attributesAt(element: Maybe, ...path: string[]): Attributes {
  return at(element, ...path)?.attributes ?? NO_ATTRIBUTES;
}

export function textAt(element: Maybe, ...path: string[]): string | undefined {
  const found = at(element, ...path);
  return found && wholeText(found);
}

/** In document order, without looking inside those that it finds. */
export function findAll(element: Maybe, ...names: string[]): XmlElement[] {
  const found: XmlElement[] = [];
  const visit = (parent: XmlElement): void => {
    for (const child of parent.children) {
      if (typeof child === 'string') continue;
      if (names.includes(child.name)) found.push(child);
      else visit(child);
    }
  };
  if (element) visit(element);
  return found;
}

export function find(element: Maybe, ...names: string[]): Maybe {
  return findAll(element, ...names)[0];
}

export function byAttribute(
  elements: readonly XmlElement[],
  name: string,
): Map<string | undefined, XmlElement> {
  return new Map(elements.filter((it) => name in it.attributes).map((it) => [it.attributes[name], it]));
}

/** Undefined when the attribute is not there, so that an inherited value stands. */
export function flag(value: string | undefined): boolean | undefined {
  return value === undefined ? undefined : ['1', 'true', 'on', 'TRUE'].includes(value);
}

/** A style and those that it is based on, the most general first. A loop ends the chain. */
export function lineage(style: Maybe, parentOf: (style: XmlElement) => Maybe): XmlElement[] {
  const chain: XmlElement[] = [];
  for (let next = style; next && !chain.includes(next); next = parentOf(next)) chain.unshift(next);
  return chain;
}

/** An element that is on unless its value says otherwise. */
export function isOn(parent: Maybe, name: string): boolean | undefined {
  return ifSet(at(parent, name), (it) => flag(it.attributes.val) ?? true);
}

/** The text of every element below that has one of the names, run together. */
export function textIn(element: Maybe, ...names: string[]): string {
  return findAll(element, ...names)
    .map(wholeText)
    .join('');
}
