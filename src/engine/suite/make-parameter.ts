import { escapeSegment } from '../pointer/pointer';
import { spells } from '../task/prompt/spelling';
import { promptValues } from '../task/prompt/values';
import type { Task } from '../task/schema';
import type { Json } from '../base/json-value';
import { numberOf, withinTolerance } from '../base/number';
import { mapLeaves, placeholdersIn } from './fill';
import { Substitution, wholePhrase } from './replay/substitution';

/** Makes a parameter of a text in the prompt: `{name}` takes its place there and in the checks. */
export function makeParameter(task: Task, selected: string, name: string): Task {
  const shown = selected.trim();
  let made = withPlaceholder(task, shown, name);
  let stored: Json = made.isNumber ? Number(shown) : shown;
  // The file may spell it otherwise: a date as a day number, 142.60 as 14260/100.
  const respelled = placeholdersIn(made.task.checks).includes(name) ? undefined : storedSpelling(task, shown);
  if (respelled !== undefined) {
    const { checks } = withPlaceholder(task, String(respelled), name).task;
    [made, stored] = [{ ...made, task: { ...made.task, checks } }, respelled];
  }
  const values = String(stored) === shown ? [stored] : { [shown]: stored };
  return { ...made.task, parameters: { ...task.parameters, [name]: { values } } };
}

function withPlaceholder(task: Task, text: string, name: string): { task: Task; isNumber: boolean } {
  const placeholder = `{${name}}`;
  const number = numberOf(text);
  const inText = new Substitution([[text, placeholder]]);
  let isNumber = false;
  const made = mapLeaves(task, (leaf, context, holder) => {
    if (typeof leaf === 'number' && context === 'value' && number !== undefined) {
      const sign = [1, -1].find((it) => withinTolerance(leaf, it * number, 1e-9));
      isNumber ||= sign !== undefined;
      return sign === undefined ? leaf : sign < 0 ? `-${placeholder}` : placeholder;
    }
    // "Add the menu" is about the word, and not about menu.txt.
    const isOtherName = leaf === holder.file && !task.prompt.includes(String(leaf).replace(/^.*\//, ''));
    if (typeof leaf !== 'string' || isOtherName) return leaf;
    if (context !== 'pointer') return inText.inText(leaf, ({ start }) => leaf[start - 1] !== '{');
    // A bare number in a pointer is a position, not a value.
    const start = number === undefined ? '' : '(?<==-?)';
    return leaf.replace(new RegExp(start + wholePhrase(escapeSegment(text)), 'gu'), () => placeholder);
  });
  return { task: made, isNumber };
}

function storedSpelling({ checks }: Task, shown: string): string | number | undefined {
  const [value] = promptValues(shown);
  const found: (string | number)[] = [];
  mapLeaves(checks, (leaf, context) => {
    if (value?.text !== shown || context !== 'value' || !spells(value, leaf)) return leaf;
    found.push(typeof leaf === 'number' ? Math.abs(leaf) : String(leaf).replace(/^-/, ''));
    return leaf;
  });
  return found[0];
}
