import type { Form } from '../tree/form';
import { asMember, leaf, Part, type Step } from '../tree/part';
import type { TextView } from '../types';

const textForm: Form = {
  roleOf: (part) => (part.isLeaf ? 'line' : 'field'),
  listSteps: ['lines'],
  upkeep: [],
};

export function textPart(parent: Part | undefined, steps: Step[], { lines }: TextView): Part {
  const text = new Part(parent, 'text', '', steps, textForm);
  text.open = () => ({
    fields: [],
    members: lines.map((line, i) => asMember(leaf(text, 'line', 'line', ['lines', i], line))),
  });
  return text;
}

/** A text file, or one of its lines. */
export function isInTextFile(part: Part): boolean {
  return part.form === textForm;
}
