import { isObject, type Json, type JsonObject } from '../../../engine/base/json-value';
import { cut } from '../../../engine/base/shown';
import type { Format, XmlElement, XmlView, ZipEntryView, ZipView } from '../../../engine/formats/types';
import { isElement } from '../../../engine/formats/xml/tree';
import type { Path, TreeRow } from './types';

const PREVIEW_LENGTH = 160;
const PREVIEW_FIELDS = 6;
/** These tell a member from its siblings, so a preview opens with them. */
const NAMING_FIELDS = [/(^|:)(name|title|label|subject|summary)$/i, /(^|:)(from|text|description)$/i, /^/];
const FIELDS_SEARCHED = 12;

/** A row of a tree. It hides the view's scaffolding, such as `children`, so it may lie several steps down. */
export interface Node {
  steps: Path;
  kind: TreeRow['kind'] | 'entry';
  label: string;
  value: Json;
}

export function topNodes(view: Json, format: Format | 'lens' | null, steps: Path = []): Node[] {
  if (format === 'xml') return [elementNode([...steps, 'root'], (view as XmlView).root)];
  if (format === 'zip') {
    return (view as ZipView).entries.map((entry, index) => ({
      steps: [...steps, 'entries', String(index)],
      kind: 'entry',
      label: entry.name,
      value: entry,
    }));
  }
  const only = format === 'keyfile' ? 'groups' : format === 'text' ? 'lines' : undefined;
  if (only) return fieldNodes((view as JsonObject)[only]!, [...steps, only]);
  return isBranch(view) ? fieldNodes(view, steps) : [{ steps, kind: 'field', label: 'value', value: view }];
}

export function childNodes({ kind, value }: Node): Node[] {
  if (kind === 'entry') {
    const { view, format } = value as ZipEntryView;
    return view === null ? [] : topNodes(view, format, ['view']);
  }
  if (kind !== 'element') return fieldNodes(value, []);
  const element = value as XmlElement;
  const nodes: Node[] = Object.entries(element.attributes).map(([label, value]) => ({
    steps: ['attributes', label],
    kind: 'attribute',
    label,
    value,
  }));
  if (soleText(element) !== undefined) return nodes;
  for (const [index, child] of element.children.entries()) {
    const steps = ['children', String(index)];
    nodes.push(
      typeof child === 'string'
        ? { steps, kind: 'text', label: '', value: child }
        : elementNode(steps, child),
    );
  }
  return nodes;
}

export function hasChildren({ kind, value }: Node): boolean {
  if (kind === 'entry') return (value as ZipEntryView).view !== null;
  if (kind !== 'element') return isBranch(value) && !isEmpty(value);
  const element = value as XmlElement;
  return !isEmpty(element.attributes) || (element.children.length > 0 && soleText(element) === undefined);
}

/** The value on the node's own row, whole. */
export function textOf({ kind, value }: Node): string | undefined {
  if (kind === 'element') return soleText(value as XmlElement);
  return isBranch(value) ? undefined : String(value);
}

export function previewOf(value: Json): string {
  if (Array.isArray(value))
    return value.length === 1 ? '1 item' : `${value.length.toLocaleString('en')} items`;
  if (!isObject(value)) return cut(String(value), PREVIEW_LENGTH);
  const fields = isElement(value) ? { ...value.attributes, ...textFields(value) } : value;
  const keys = firstKeys(fields).filter((key) => !isBranch(fields[key]!));
  const opening = isElement(value) && isEmpty(textFields(value)) ? firstText(value) : undefined;
  const pair = (key: string): string => `${key}: ${cut(String(fields[key]), 60)}`;
  const rank = (key: string): number => NAMING_FIELDS.findIndex((pattern) => pattern.test(key));
  keys.sort((a, b) => rank(a) - rank(b));
  const parts = [...(opening ? [cut(opening, 60)] : []), ...keys.slice(0, PREVIEW_FIELDS).map(pair)];
  return cut(parts.join(' · '), PREVIEW_LENGTH);
}

function firstKeys(record: object): string[] {
  const keys: string[] = [];
  for (const key in record) if (keys.push(key) === FIELDS_SEARCHED) break;
  return keys;
}

/** Only the first few children are looked into, so that a huge branch costs no more than a small one. */
function firstText({ children }: XmlElement, depth = 4): string | undefined {
  for (const child of children.slice(0, 3)) {
    const text = typeof child === 'string' ? child.trim() : depth > 0 && firstText(child, depth - 1);
    if (text) return text;
  }
  return undefined;
}

function textFields(element: XmlElement): Record<string, string> {
  const fields = element.children.slice(0, FIELDS_SEARCHED).flatMap((child) => {
    const text = typeof child === 'string' ? undefined : soleText(child);
    return text === undefined ? [] : [[(child as XmlElement).name, text] as const];
  });
  return Object.fromEntries(fields);
}

function elementNode(steps: Path, element: XmlElement): Node {
  return { steps, kind: 'element', label: element.name, value: element };
}

function fieldNodes(value: Json, steps: Path): Node[] {
  if (!isBranch(value)) return [];
  return Object.entries(value).map(([key, member]) => ({
    steps: [...steps, key],
    kind: 'field',
    label: Array.isArray(value) ? String(Number(key) + 1) : key,
    value: member,
  }));
}

function soleText({ children }: XmlElement): string | undefined {
  return children.length === 1 && typeof children[0] === 'string' ? children[0] : undefined;
}

function isBranch(value: Json): value is Json[] | JsonObject {
  return typeof value === 'object' && value !== null;
}

function isEmpty(value: object): boolean {
  for (const key in value) if (Object.hasOwn(value, key)) return false;
  return true;
}
