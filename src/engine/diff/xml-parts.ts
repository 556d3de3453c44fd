import { own } from '../base/json-value';
import { parseProperties } from '../base/properties';
import type { XmlElement, XmlNode } from '../formats/types';
import { localName, namesPropertyList } from './vocabulary-names';
import { asMember, innerLeaf, leaf, Part, type Contents, type Step } from './part';

export const TEXT = '#text';

/** Tags that say only "a named value": the name is what the value means. */
const WRAPPER = /^_?(property|prop|param|parameter|config-item|setting|pref|composite|metaTag)$/i;
/** These may as well be records, and are wrappers only when they hold a name, a value and little else. */
const LOOSE_WRAPPER =
  /^(attribute|attr|option|entry|var|variable|meta|pair|key|value|item|string|integer|int|real|float|double|bool|boolean)$/i;
const WRAPPERS_ATTRIBUTE = /^(name|key|k|id|value|val|v|content|type)$/i;
/** Tags that say only what type a value has. */
const TYPE_TAG =
  /^(string|cstring|number|integer|int|uint|real|float|double|bool|boolean|enum|set|value|uuid|point|rectangle|gdate)$/i;
const VALUE_ATTRIBUTE = /^(value|val)$/i;
const RUN = /^(span|tspan|c|run|itext|font|b|i|u|em|strong|bold|italic|underline|rich_text)$/i;
const PLAIN_RUN = /^(span|tspan|c|run)$/i;
/** Where an application keeps a run's text, when not between the tags. */
export const RUN_TEXT_ATTRIBUTE = 'CH';

export function isRun(tag: string): boolean {
  return RUN.test(localName(tag));
}

/** The name by which an element such as `<property name="width">` says what it holds. */
export function wrapperName({
  name,
  attributes,
  children,
}: XmlElement): [attribute: string, name: string] | undefined {
  const tag = localName(name);
  const holdsOneValue = (): boolean =>
    Object.keys(attributes).every((key) => WRAPPERS_ATTRIBUTE.test(localName(key))) &&
    children.length + Number(Object.keys(attributes).some((key) => /^(value|val|v|content)$/i.test(key))) >
      0 &&
    children.every((it) => typeof it === 'string' || /^attr/i.test(tag) || TYPE_TAG.test(localName(it.name)));
  if (!WRAPPER.test(tag) && !(LOOSE_WRAPPER.test(tag) && holdsOneValue())) return undefined;
  for (const key in attributes) {
    if (/^(name|key|k|id)$/i.test(localName(key)) && /^[A-Za-z_/][^ ]*$/.test(attributes[key]!)) {
      return [key, attributes[key]!];
    }
  }
  return undefined;
}

export function elementPart(parent: Part | undefined, element: XmlElement, steps: readonly Step[]): Part {
  const part = new Part(parent, element.name, labelOf(element, parent), steps, 'xml');
  part.raw = element;
  part.open = openElement;
  return part;
}

const plainTags = new Map<string, string | null>();

function labelOf(element: XmlElement, parent: Part | undefined): string {
  const plain = plainTags.get(element.name);
  if (plain) return plain;
  const tag = localName(element.name);
  if (plain === undefined && plainTags.size < 10_000) {
    plainTags.set(
      element.name,
      [WRAPPER, LOOSE_WRAPPER, TYPE_TAG].some((it) => it.test(tag)) || tag === 'date' ? null : tag,
    );
  }
  const isTypeTag = TYPE_TAG.test(tag) || (tag === 'date' && /date/i.test(parent?.label ?? ''));
  return wrapperName(element)?.[1] ?? (isTypeTag && parent?.parent ? parent.label : tag);
}

function openElement(part: Part): Contents {
  const { attributes, children } = part.raw as XmlElement;
  const fields: Part[] = [];
  for (const name in attributes) {
    if (name !== 'xmlns' && !name.startsWith('xmlns:'))
      fields.push(attributePart(part, name, attributes[name]!));
  }
  const members: Part[] = [];
  let previous: XmlNode | undefined;
  children.forEach((child, index) => {
    const plain = withoutBareRun(child);
    const joined = previous === undefined ? undefined : joinRuns(previous, plain);
    const steps = joined === undefined ? ['children', index] : members.pop()!.steps;
    previous = joined ?? plain;
    const member =
      typeof previous === 'string'
        ? leaf(part, TEXT, part.label, steps, previous)
        : elementPart(part, previous, steps);
    if (previous !== child) member.inner = 'run';
    members.push(asMember(member));
  });
  return { fields, members };
}

function attributePart(element: Part, name: string, value: string): Part {
  const steps = ['attributes', name];
  const properties = namesPropertyList(name) && value.includes(':') ? parseProperties(value) : undefined;
  if (!properties)
    return leaf(element, `@${name}`, VALUE_ATTRIBUTE.test(name) ? element.label : name, steps, value);
  const part = new Part(element, `@${name}`, name, steps, 'xml');
  part.raw = value;
  part.open = () => ({
    fields: Object.entries(properties).map(([key, it]) => innerLeaf(part, 'property', key, it)),
    members: [],
  });
  return part;
}

/** Typing wraps text in a run that formats nothing. */
function withoutBareRun(node: XmlNode): XmlNode {
  if (typeof node === 'string' || node.children.length !== 1) return node;
  const [text] = node.children;
  const isBare = PLAIN_RUN.test(localName(node.name)) && Object.keys(node.attributes).length === 0;
  return isBare && typeof text === 'string' ? text : node;
}

/** Typing splits a run into several with the same formatting. */
function joinRuns(a: XmlNode, b: XmlNode): XmlNode | undefined {
  if (typeof a === 'string' || typeof b === 'string') {
    return typeof a === 'string' && typeof b === 'string' ? a + b : undefined;
  }
  if (a.name !== b.name || !isRun(a.name)) return undefined;
  const names = Object.keys(a.attributes);
  const sameFormat =
    names.length === Object.keys(b.attributes).length &&
    names.every((name) => name === RUN_TEXT_ATTRIBUTE || a.attributes[name] === own(b.attributes, name));
  if (!sameFormat) return undefined;
  const [first, second] = [a, b].map((run) => own(run.attributes, RUN_TEXT_ATTRIBUTE));
  if (first !== undefined && second !== undefined) {
    return { ...a, attributes: { ...a.attributes, [RUN_TEXT_ATTRIBUTE]: first + second } };
  }
  const holdsText = (run: XmlElement): boolean => run.children.some((it) => typeof it === 'string');
  return holdsText(a) && holdsText(b) ? { ...a, children: [...a.children, ...b.children] } : undefined;
}
