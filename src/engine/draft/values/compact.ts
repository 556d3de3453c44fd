import { isObject, type Json } from '../../base/json-value';
import { abridged, cut } from '../../base/shown';
import type { XmlElement } from '../../formats/types';

const LONGEST = 600;

/** A scalar as it is; anything else as compact JSON. Null stands for a value that is missing. */
export function compactValue(value: Json | undefined): Json {
  if (Array.isArray(value) || isObject(value))
    return cut(JSON.stringify(abridged(value, { left: LONGEST })), LONGEST);
  return typeof value === 'string' ? cut(value, LONGEST) : (value ?? null);
}

export function compactXml(root: XmlElement, longest = LONGEST): string {
  let xml = '';
  const write = ({ name, attributes, children }: XmlElement): void => {
    xml += `<${name}`;
    for (const [key, value] of Object.entries(attributes))
      xml += ` ${key}="${escaped(value).replaceAll('"', '&quot;')}"`;
    xml += children.length === 0 ? '/>' : '>';
    for (const child of children) {
      if (xml.length > longest) return;
      if (typeof child === 'string') xml += escaped(child);
      else write(child);
    }
    if (children.length > 0) xml += `</${name}>`;
  };
  write(root);
  return cut(xml, longest);
}

function escaped(text: string): string {
  return text
    .slice(0, LONGEST + 1)
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}
