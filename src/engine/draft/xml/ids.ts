import type { XmlElement } from '../../formats/types';
import { wholeText } from '../../formats/xml/tree';
import { namesOwnId, namesViewState } from '../../base/names';
import { isLeaf } from './shapes';

/** A search costs a tenth of an index, and most changes ask about one or two values. */
const SEARCHES_BEFORE_INDEXING = 4;

const documents = new WeakMap<XmlElement, { searches: number; index?: Map<string, XmlElement[]> }>();

/** The elements whose key or id is this value, outside any view that mirrors the document. */
export function elementsWithId(root: XmlElement | undefined, id: string): readonly XmlElement[] {
  if (!root || id === '') return [];
  const known = documents.get(root) ?? documents.set(root, { searches: 0 }).get(root)!;
  if (known.searches++ < SEARCHES_BEFORE_INDEXING && !occursIn(root, id)) return [];
  return (known.index ??= indexIds(root)).get(id) ?? [];
}

function occursIn({ name, attributes, children }: XmlElement, id: string): boolean {
  for (const key in attributes) if (attributes[key] === id && namesOwnId(key)) return true;
  for (const child of children) {
    if (typeof child === 'string' ? child.includes(id) && namesOwnId(name) : occursIn(child, id)) return true;
  }
  return false;
}

/** Calls back with each id that the element holds in an attribute or in a field. */
export function eachOwnId(element: XmlElement, found: (id: string) => void): void {
  for (const key in element.attributes) if (namesOwnId(key)) found(element.attributes[key]!);
  for (const child of element.children) {
    if (typeof child !== 'string' && namesOwnId(child.name) && isLeaf(child)) found(wholeText(child).trim());
  }
}

function indexIds(root: XmlElement): Map<string, XmlElement[]> {
  const index = new Map<string, XmlElement[]>();
  const visit = (element: XmlElement): void => {
    if (namesViewState(element.name)) return;
    eachOwnId(element, (id) => {
      const holders = index.get(id);
      if (!holders) index.set(id, [element]);
      else if (holders.at(-1) !== element) holders.push(element);
    });
    for (const child of element.children) if (typeof child !== 'string') visit(child);
  };
  visit(root);
  return index;
}
