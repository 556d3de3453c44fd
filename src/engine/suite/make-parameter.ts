import { escapeSegment } from '../pointer/pointer';
import type { Task } from '../task/schema';
import { numberOf, withinTolerance } from '../views/number';
import { mapLeaves } from './fill';
import { Substitution, wholePhrase } from './replay/substitution';

/** Makes a parameter of a text in the prompt: `{name}` takes its place there and in the checks. */
export function makeParameter(task: Task, selected: string, name: string): Task {
  const text = selected.trim();
  const placeholder = `{${name}}`;
  const number = numberOf(text);
  const inText = new Substitution([[text, placeholder]]);
  let isStoredAsNumber = false;
  const made = mapLeaves(task, (leaf, context, holder) => {
    if (typeof leaf === 'number' && context === 'value' && number !== undefined) {
      const sign = [1, -1].find((it) => withinTolerance(leaf, it * number, 1e-9));
      isStoredAsNumber ||= sign !== undefined;
      return sign === undefined ? leaf : sign < 0 ? `-${placeholder}` : placeholder;
    }
    if (typeof leaf !== 'string' || (leaf === holder.file && number !== undefined)) return leaf;
    if (context !== 'pointer') return inText.inText(leaf, ({ start }) => leaf[start - 1] !== '{');
    // A bare number in a pointer is a position, not a value.
    const start = number === undefined ? '' : '(?<==)';
    return leaf.replace(new RegExp(start + wholePhrase(escapeSegment(text)), 'gu'), () => placeholder);
  });
  const values = !isStoredAsNumber ? [text] : String(number) === text ? [number!] : { [text]: number! };
  return { ...made, parameters: { ...task.parameters, [name]: { values } } };
}
