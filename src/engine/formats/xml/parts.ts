import { own } from '../../base/json-value';
import { localName, namesPropertyList } from '../../base/names';
import { parseProperties } from '../../base/properties';
import { asMember, innerLeaf, leaf, Part, type Contents, type Step } from '../tree/part';
import type { XmlElement, XmlNode } from '../types';
import { xmlForm } from './form';
import {
  isRun,
  LOOSE_WRAPPER,
  PLAIN_RUN,
  RUN_TEXT_ATTRIBUTE,
  TEXT,
  TYPE_TAG,
  VALUE_ATTRIBUTE,
  WRAPPER,
  wrapperName,
} from './tags';

export function elementPart(parent: Part | undefined, element: XmlElement, steps: readonly Step[]): Part {
  const part = new Part(parent, element.name, labelOf(element, parent), steps, xmlForm);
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
    return leaf(
      element,
      `@${name}`,
      VALUE_ATTRIBUTE.test(localName(name)) ? element.label : name,
      steps,
      value,
    );
  const part = new Part(element, `@${name}`, name, steps, xmlForm);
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
