import type { Scalar } from '../formats/tree/part';
import { holdsWords, newWords } from '../task/prompt/spelling';

const DAY = /(?<=\b\d{4}-\d\d-)\d\d/;
const COLOUR = /#[\da-f]{6}/i;
const OPPOSITES = new Map(
  [
    ['true', 'false'],
    ['yes', 'no'],
    ['on', 'off'],
  ].flatMap(([a, b]) => [
    [a!, b!],
    [b!, a!],
  ]),
);

/** A value that one slip of the hand would give. A number moves by `step`. */
export function nearMiss(value: Scalar, prompt: string, before = '', step = 1): Scalar {
  if (typeof value === 'number') return Number((value + step).toPrecision(12));
  if (typeof value !== 'string') return !value;
  const opposite = OPPOSITES.get(value.toLowerCase());
  if (opposite) return opposite;
  if (DAY.test(value)) return value.replace(DAY, (day) => String((Number(day) % 28) + 1).padStart(2, '0'));
  if (COLOUR.test(value) && value.length < 12)
    return value.replace(/(?<=#..)./, (digit) => (digit === '4' ? 'c' : '4'));
  const fresh = newWords(value, before);
  const words = fresh.length > 0 ? fresh : newWords(value, '');
  const telling = words.filter(([word]) => /\d|.{4}/.test(word));
  const target = telling.findLast(([word]) => holdsWords(prompt, word)) ?? telling[0] ?? words[0];
  if (!target) return `${value}x`;
  const [word] = target;
  const slip = /\d/.test(word) ? String(Number((Number(word) + step).toPrecision(12))) : misspelled(word);
  return value.slice(0, target.index) + slip + value.slice(target.index + word.length);
}

function misspelled(word: string): string {
  const letters = [...word];
  return letters.length > 3 ? letters.toSpliced(-2, 1).join('') : word + letters.at(-1);
}

/** What the edit typed into a text that is otherwise as it was, typed once more. */
export function typedTwice(text: string, before: string): string | undefined {
  let same = 0;
  while (same < before.length && text[same] === before[same]) same++;
  const typed = text.slice(same, same + text.length - before.length);
  const isInsertion = /\p{L}{2}/u.test(typed) && text.slice(same + typed.length) === before.slice(same);
  return isInsertion ? text.slice(0, same) + typed + text.slice(same) : undefined;
}

/** Another id of the same shape. */
export function freshId(id: Scalar): Scalar {
  if (typeof id === 'number') return id + 1000;
  const text = String(id);
  if (/^\D*\d{1,6}$/.test(text)) return text.replace(/\d+$/, (digits) => String(Number(digits) + 1000));
  return /\d/.test(text)
    ? text.replace(/(?<!^|-)\d/g, (digit) => String((Number(digit) + 3) % 10))
    : text.replace(/.$/, (last) => (last === 'a' ? 'b' : 'a'));
}
