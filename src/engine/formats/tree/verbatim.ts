import type { Json } from '../../base/json-value';
import { TEXT } from '../xml/tags';
import { isElement, wholeText } from '../xml/tree';
import type { Form } from './form';
import { asMember, Part, type Step } from './part';

const verbatimForm: Form = {
  roleOf: (part) => (part.isMember ? 'item' : 'field'),
  listSteps: [],
  upkeep: [],
};

/**
 * A value of a view as a tree in which nothing is joined, split or taken for an id. An element's members are its child
 * elements, and its text is one field. For those who need a view exactly as it is stored.
 */
export function verbatimPart(value: Json, readsElements: boolean, parent?: Part, step: Step = ''): Part {
  const element = readsElements && isElement(value) ? value : undefined;
  const name = typeof step === 'string' ? step : (element?.name ?? '[]');
  const part = new Part(parent, name, name, [step], verbatimForm);
  const inside = (child: Json, at: Step): Part => verbatimPart(child, readsElements, part, at);
  if (typeof value !== 'object' || value === null) return Object.assign(part, { value });
  part.raw = value;
  part.open = () => {
    if (Array.isArray(value)) return { fields: [], members: value.map((it, i) => asMember(inside(it, i))) };
    if (!element) return { fields: Object.entries(value).map(([key, it]) => inside(it, key)), members: [] };
    const hasText = element.children.some((it) => typeof it === 'string');
    return {
      fields: [
        ...Object.entries(element.attributes).map(([key, it]) => inside(it, `@${key}`)),
        ...(hasText ? [inside(wholeText(element), TEXT)] : []),
      ],
      members: element.children.flatMap((it, i) => (typeof it === 'string' ? [] : asMember(inside(it, i)))),
    };
  };
  return part;
}
