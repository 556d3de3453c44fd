import { isObject } from '../../base/json-value';
import { localName } from '../../base/names';
import type { Part } from '../tree/part';
import type { XmlElement } from '../types';

export const TEXT = '#text';

/** Tags that say only "a named value": the name is what the value means. */
export const WRAPPER = /^_?(property|prop|param|parameter|config-item|setting|pref|composite|metaTag)$/i;
/** These may as well be records, and are wrappers only when they hold a name, a value and little else. */
export const LOOSE_WRAPPER =
  /^(attribute|attr|option|entry|var|variable|meta|pair|key|value|item|string|integer|int|real|float|double|bool|boolean)$/i;
const WRAPPERS_ATTRIBUTE = /^(name|key|k|id|value|val|v|content|type)$/i;
/** Tags that say only what type a value has. */
export const TYPE_TAG =
  /^(string|cstring|number|integer|int|uint|real|float|double|bool|boolean|enum|set|value|uuid|point|rectangle|gdate)$/i;
export const VALUE_ATTRIBUTE = /^(value|val)$/i;
const RUN = /^(span|tspan|c|run|itext|font|b|i|u|em|strong|bold|italic|underline|rich_text)$/i;
export const PLAIN_RUN = /^(span|tspan|c|run)$/i;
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

/** An element such as `<property name="width">`, which is one named value. */
export function isWrapper(part: Part): boolean {
  return (
    part.form.selectors?.readsElements === true &&
    isObject(part.raw) &&
    wrapperName(part.raw as XmlElement) !== undefined
  );
}
