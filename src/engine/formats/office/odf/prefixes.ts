import { lookUp } from '../../compact';
import type { ParsedFile, XmlElement } from '../../types';
import { childElements } from '../../xml/tree';
import { rootOf } from '../xml';

/** The prefixes that are not their namespace's own word. */
const USUAL: Record<string, string> = {
  drawing: 'draw',
  datastyle: 'number',
  animation: 'anim',
  'xsl-fo-compatible': 'fo',
  'svg-compatible': 'svg',
  'smil-compatible': 'smil',
  'http://www.w3.org/1999/xlink': 'xlink',
  'http://purl.org/dc/elements/1.1/': 'dc',
};

/** The part with OpenDocument's usual prefixes, whichever it has: a script that uses ElementTree writes `ns0:`. */
export function odfRootOf(file: ParsedFile): XmlElement {
  const root = rootOf(file);
  const prefixes = new Map<string, string>();
  for (const [name, namespace] of Object.entries(root.attributes)) {
    const word =
      /^urn:(?:oasis:names:tc:opendocument|org:documentfoundation:names:experimental:\w+):xmlns:([\w-]+):/.exec(
        namespace,
      )?.[1];
    const usual = lookUp(USUAL, word ?? namespace) ?? word;
    const prefix = /^xmlns(?::|$)(.*)/.exec(name)?.[1];
    if (prefix !== undefined && usual && prefix !== usual) prefixes.set(prefix, usual);
  }
  if (prefixes.size > 0) rename(root, prefixes);
  return root;
}

function rename(element: XmlElement, prefixes: ReadonlyMap<string, string>): void {
  const renamed = (name: string): string => {
    const colon = name.indexOf(':');
    const usual = prefixes.get(name.slice(0, Math.max(0, colon)));
    return usual ? `${usual}:${name.slice(colon + 1)}` : name;
  };
  element.name = renamed(element.name);
  element.attributes = Object.fromEntries(
    Object.entries(element.attributes).map(([name, value]) => [
      name.includes(':') ? renamed(name) : name,
      value,
    ]),
  );
  for (const child of childElements(element)) rename(child, prefixes);
}
