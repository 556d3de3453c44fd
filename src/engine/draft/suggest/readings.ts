import type { ElementPair } from '../xml/element-pair';
import { isLeaf } from '../xml/shapes';
import { printPointer } from '../../pointer/pointer';
import { own } from '../../base/json-value';
import type { XmlElement } from '../../formats/types';
import { attributeText, collapseWhitespace, wholeText } from '../../formats/xml/tree';
import { decimalIn, valueEquals, type Claim, type Reading, type Suggestion } from './suggestion';

export const LONGEST_TEXT = 2000;

type How = Omit<Reading, 'place'>;

export function read(element: XmlElement | undefined, { attribute, textAttribute }: How): string | undefined {
  if (!element) return undefined;
  if (attribute !== undefined) return own(element.attributes, attribute);
  return textAttribute === undefined ? wholeText(element) : attributeText(element, textAttribute);
}

/** That the element at this pointer reads as it does now. `before` is what it must no longer read as. */
export function claimOf(segments: readonly string[], element: XmlElement, how: How, before?: string): Claim {
  const value = read(element, how)!;
  if (how.attribute !== undefined)
    return valueEquals([...segments, 'attributes', how.attribute], value, before);
  const pointer = printPointer(segments);
  if (how.textAttribute !== undefined)
    return { kind: 'text_equals', pointer, value, text_attribute: how.textAttribute };
  if (decimalIn(value, before)) {
    const isOneNode = isLeaf(element) && element.children.length === 1;
    return valueEquals(isOneNode ? [...segments, 'children', '0'] : segments, value, before);
  }
  return isLaidOutLine(value)
    ? { kind: 'text_equals', pointer, value: collapseWhitespace(value), normalize_whitespace: true }
    : { kind: 'text_equals', pointer, value };
}

export function suggestReading(
  reading: Reading,
  segments: readonly string[] = reading.place.segments,
): Suggestion {
  const { seed, end } = reading.place;
  return { claim: claimOf(segments, end!, reading, read(seed, reading)), reading };
}

export function textContains({ segments }: ElementPair, text: string): Claim {
  return { kind: 'text_contains', pointer: printPointer(segments), value: text.trim() };
}

/** One line with a line break before or after it, which the application put there. */
function isLaidOutLine(text: string): boolean {
  const line = text.trim();
  return line !== '' && !line.includes('\n') && text.includes('\n');
}
