import { jsonEqual, own } from '../../base/json-value';
import type { XmlElement, XmlNode } from '../types';
import { parseXml, type XmlSpan } from '../xml/parse';

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&apos;',
};

function escaped(text: string, special: RegExp): string {
  return text.replace(special, (character) => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`);
}

const inAttribute = (value: string): string => escaped(value, /[&<>"'\t\n\r]/g);

function print(node: XmlNode): string {
  if (typeof node === 'string') return escaped(node, /[&<>\r]/g);
  return node.children.length === 0
    ? `${openTag(node)}/>`
    : `${openTag(node)}>${node.children.map(print).join('')}</${node.name}>`;
}

function openTag({ name, attributes }: XmlElement): string {
  return `<${name}${Object.entries(attributes)
    .map(([key, value]) => ` ${key}="${inAttribute(value)}"`)
    .join('')}`;
}

/** The text with a new root. What did not change keeps its spelling, its layout and its comments. */
export function writeXml(text: string, root: XmlElement): string {
  const spans = new Map<XmlElement, XmlSpan>();
  const { root: oldRoot } = parseXml(text, { spans });
  const spanOf = (element: XmlElement): XmlSpan => spans.get(element)!;

  function rewrite(old: XmlElement, element: XmlElement): string {
    const { start, end, content, attributes } = spanOf(old);
    if (jsonEqual(old, element)) return text.slice(start, end);
    const sameNames = jsonEqual(Object.keys(old.attributes).sort(), Object.keys(element.attributes).sort());
    if (old.name !== element.name || (!content && element.children.length > 0)) return print(element);
    const tagEnd = content?.[0] ?? end;
    const tag = sameNames
      ? [...attributes].reduceRight(
          (result, [key, [from, to]]) => {
            const value = own(element.attributes, key)!;
            if (value === old.attributes[key]) return result;
            return result.slice(0, from - start) + inAttribute(value) + result.slice(to - start);
          },
          text.slice(start, tagEnd),
        )
      : openTag(element) + (content ? '>' : '/>');
    return content ? tag + rewriteContent(old, element, content) + text.slice(content[1], end) : tag;
  }

  function rewriteContent(old: XmlElement, element: XmlElement, [start, end]: [number, number]): string {
    const [before, after] = [old, element].map(piecesOf) as [Piece[], Piece[]];
    // The text between two elements, with its comments and indentation.
    const gapBefore = (i: number): string => {
      const [previous, next] = [before[i - 1]?.element, before[i]?.element];
      return text.slice(previous ? spanOf(previous).end : start, next ? spanOf(next).start : end);
    };
    const isAligned = before.length === after.length;
    const twins = new Map(isAligned ? [] : before.map((piece, i) => [JSON.stringify(piece.element), i]));
    return after
      .map((piece, k) => {
        const i = isAligned ? k : twins.get(JSON.stringify(piece.element));
        const model = i ?? Math.max(0, before.length - 2);
        const isSameGap =
          before[model]!.text === piece.text && (i !== undefined || gapBefore(model).trim() === '');
        const twin = i === undefined ? undefined : before[i]!.element;
        const own = piece.element && (twin ? rewrite(twin, piece.element) : print(piece.element));
        return (isSameGap ? gapBefore(model) : print(piece.text)) + (own ?? '');
      })
      .join('');
  }

  return text.slice(0, spanOf(oldRoot).start) + rewrite(oldRoot, root) + text.slice(spanOf(oldRoot).end);
}

/** A child element with the text before it. The last piece is the text after them all. */
interface Piece {
  text: string;
  element?: XmlElement;
}

function piecesOf({ children }: XmlElement): Piece[] {
  const pieces: Piece[] = [{ text: '' }];
  for (const child of children) {
    const last = pieces.at(-1)!;
    if (typeof child === 'string') last.text += child;
    else {
      last.element = child;
      pieces.push({ text: '' });
    }
  }
  return pieces;
}
