import { escapeRegExp } from '../capture/scrub';
import { escapeSegment } from '../pointer/pointer';
import { spells } from '../task/prompt/spelling';
import { promptValues } from '../task/prompt/values';
import type { Task } from '../task/schema';
import type { Json } from '../base/json-value';
import { numberOf, withinTolerance } from '../base/number';
import { literalTexts, mapLeaves, placeholdersIn } from './fill';
import { Substitution, wholePhrase, type Swap } from './replay/substitution';

/**
 * Makes a parameter of a text in the prompt: `{name}` takes its place there and in the checks.
 * `at` is where the selection starts, which decides between "Books" and the "Books" in "Foxglove Books".
 */
export function makeParameter(task: Task, selected: string, name: string, at?: number): Task {
  const shown = selected.trim();
  const placeholder = `{${name}}`;
  let made = withPlaceholder(task, shown, placeholder, swapsFor(task, shown, placeholder, at));
  let stored: Json = made.isNumber ? Number(shown) : shown;
  const isChecked = (): boolean => placeholdersIn(made.task.checks).includes(name);
  // The file may spell it otherwise: a date as a day number, 142.60 as 14260/100, FF8000 as #ff8000.
  const respelled = isChecked() ? undefined : storedSpelling(task, shown);
  if (respelled !== undefined) {
    const text = String(respelled);
    const { checks } = withPlaceholder(task, text, placeholder, [[text, placeholder]]).task;
    [made, stored] = [{ ...made, task: { ...made.task, checks } }, respelled];
  }
  const values = String(stored) === shown ? [stored] : { [shown]: stored };
  // With no check to tell it by, as when the file holds only the key of the named record, the value is noted.
  const parameter = isChecked() ? { values } : { values, recorded: stored };
  return { ...made.task, parameters: { ...task.parameters, [name]: parameter } };
}

/** A longer value that happens to hold the text is another value. It is swapped for itself, and so stays. */
function swapsFor({ prompt, checks }: Task, text: string, placeholder: string, at?: number): Swap[] {
  const pattern = new RegExp(wholePhrase(text), 'gu');
  const quoted = promptValues(prompt).flatMap((it) => (it.kind === 'number' ? [] : it.text));
  const longer = [...new Set([...quoted, ...literalTexts(checks)])]
    .filter((it) => it !== text && prompt.includes(it) && it.search(pattern) >= 0)
    .sort((a, b) => b.length - a.length);
  const holderAt = (index: number): string | undefined =>
    longer.find((it) => {
      const start = prompt.lastIndexOf(it, index);
      return start >= 0 && index < start + it.length;
    });
  const places = Array.from(prompt.matchAll(pattern), ({ index }) => index);
  const chosen = places.find((it) => at !== undefined && it >= at) ?? places.find((it) => !holderAt(it));
  const holder = holderAt(chosen ?? places[0] ?? 0);
  const others = new Set(places.map(holderAt));
  if (others.size <= 1) return [[text, placeholder]];
  const kept = longer.filter((it) => it !== holder).map((it): Swap => [it, it]);
  return [holder ? [holder, holder.replace(pattern, () => placeholder)] : [text, placeholder], ...kept];
}

function withPlaceholder(
  task: Task,
  text: string,
  placeholder: string,
  swaps: Swap[],
): { task: Task; isNumber: boolean } {
  const number = numberOf(text);
  const inText = new Substitution(swaps);
  const byEscaped = new Map(
    swaps.map(([from, to]) => [escapeSegment(String(from)), escapeSegment(String(to))]),
  );
  const phrases = [...byEscaped.keys()].sort((a, b) => b.length - a.length).map(wholePhrase);
  // A bare number in a pointer is a position, not a value.
  const inPointer = new RegExp(`${number === undefined ? '' : '(?<==-?)'}(?:${phrases.join('|')})`, 'gu');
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
    return leaf.replace(inPointer, (found) => byEscaped.get(found)!);
  });
  return { task: made, isNumber };
}

function storedSpelling({ checks }: Task, shown: string): string | number | undefined {
  const [value] = promptValues(shown);
  const inOtherCase = new RegExp(String.raw`(?<![\p{L}\p{N}])${escapeRegExp(shown)}(?![\p{L}\p{N}])`, 'iu');
  const found: (string | number)[] = [];
  mapLeaves(checks, (leaf, context) => {
    if (context !== 'value') return leaf;
    if (typeof leaf === 'string' && /\p{L}/u.test(shown)) found.push(...(inOtherCase.exec(leaf) ?? []));
    if (value?.text === shown && spells(value, leaf))
      found.push(typeof leaf === 'number' ? Math.abs(leaf) : String(leaf).replace(/^-/, ''));
    return leaf;
  });
  return found[0];
}
