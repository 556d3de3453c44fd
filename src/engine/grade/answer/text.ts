import { escapeRegExp } from '../../capture/scrub';
import { HEDGE } from './claims';
import { impliedChoices } from './choices';
import { plainText, spanOf, withoutOverlaps, type AnswerType, type Mention, type Question } from './reply';

/** Scripts that are written without spaces have no word boundaries to respect. */
const WORD_CHARACTER = String.raw`[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\p{N}]`;
const IS_WORD_CHARACTER = new RegExp(WORD_CHARACTER, 'u');

/** For `text` and `choice` alike: the value or a synonym is right, and any other choice is wrong. */
export const textAnswer: AnswerType = ({ check, expected, prompt, rivals }) => {
  if (typeof expected === 'object') return undefined;
  const right = [String(expected), ...(check.synonyms ?? [])].map(plainText).filter(Boolean);
  if (right.length === 0) return undefined;
  const choices = check.choices ?? (check.type === 'choice' ? impliedChoices(right[0]!, prompt) : []);
  const wrong = [...choices, ...rivals].map(plainText).filter(Boolean);
  return (text) =>
    withoutOverlaps([
      ...right.flatMap((phrase) => occurrences(phrase, text, true)),
      ...wrong.flatMap((phrase) => occurrences(phrase, text, false)),
    ]);
};

export function sameText(a: string, b: string): boolean {
  return plainText(a).toLowerCase() === plainText(b).toLowerCase();
}

function occurrences(phrase: string, text: string, isRight: boolean): Mention[] {
  const spans = Array.from(text.matchAll(patternOf(phrase)), spanOf);
  // The article in "A book is missing" is not the choice A.
  const isWord = (end: number): boolean =>
    /^[ai]$/i.test(phrase) && /^(?:'\w| (?!(?:is|or|and|was|seems)\b)[a-z])/i.test(text.slice(end, end + 8));
  // Nor is the end of "I'd" the choice D, or the unit in "12 g" the choice G.
  const isTail = (start: number): boolean =>
    /^[a-z]$/i.test(phrase) && /(?:\w'|\d )[a-z]$/.test(text.slice(Math.max(0, start - 2), start + 1));
  return spans
    .filter(({ start, end }) => !isWord(end) && !isTail(start))
    .map((span) => ({ ...span, isRight }));
}

/** In any case, with any spaces or hyphens between its words, and never inside a longer word or number. */
function patternOf(phrase: string): RegExp {
  const bare = phrase.replace(/(?<=\p{L})[.!]$/u, '');
  const body = bare
    .split(/(?<=\S),?(?: - |[\s-])+(?=\S)/)
    .map(escapeRegExp)
    .join(String.raw`,?[\s-]{1,3}`);
  const start = IS_WORD_CHARACTER.test(bare[0]!)
    ? String.raw`(?<!${WORD_CHARACTER}|${WORD_CHARACTER}[.@_])`
    : '';
  const end = IS_WORD_CHARACTER.test(bare.at(-1)!) ? String.raw`(?![.@_]?${WORD_CHARACTER}|[+#])` : '';
  return new RegExp(start + body + end, 'giu');
}

function bare(text: string): string {
  return text
    .toLowerCase()
    .replace(/^[\s"'([]*(?:the )?|[\s"'.!)\]]*$/g, '')
    .replace(/,?[\s-]+/g, ' ');
}

function itemsOf(list: string): string[] {
  const items = list.replace(/^(?:[-*•]|\d+[.)]) /gm, '').split(/[,;\n] ?(?:and )?| and | & /);
  return items.map(bare).filter(Boolean);
}

/**
 * Whether an answer line gives the value or a synonym, and nothing else. A list has the same members, in any
 * order unless the question speaks of one. A path may stand for its file, and a lettered option for its letter.
 */
export function isExactly(line: string, { check, expected, prompt }: Omit<Question, 'rivals'>): boolean {
  const value = plainText(String(expected));
  const right = [value, ...(check.synonyms ?? []).map(plainText)];
  const option =
    /^[A-H]$/i.test(value) &&
    new RegExp(`(?:^|[\\s(])${value}[).:] (.+?)[,;]?(?: or)?(?= \\(?[A-H][).:] |\\n|[.?]?$)`, 'i').exec(
      prompt,
    )?.[1];
  if (option)
    right.push(
      option,
      ...[')', '.', ':', ' -', ','].map((mark) => `${value}${mark} ${option}`),
      `${value} (${option})`,
    );
  if (check.type === 'choice') right.push(`option ${value}`);
  const spellings = [
    line,
    line.replace(/^[^,:\n]*:\s/, (opening) =>
      right.some((it) => itemsOf(it).length > 1) && !/\bnot\b|n't/i.test(opening) && !HEDGE.test(opening)
        ? ''
        : opening,
    ),
    line.replace(/ \([^\p{L}()]*\)\.?$/u, ''),
    line.replace(/^(?:~|\/home\/user|\w+)(?:\/[^/,]+)*\/(?=[^/]+\.\w+\.?$)/, ''),
  ];
  const arranged = (items: string[]): string =>
    (/\b(in .{0,20}order|rank|sort|sequence)/i.test(prompt) ? items : [...items].sort()).join('\n');
  return right.some((it) =>
    spellings.some((said) => bare(said) === bare(it) || arranged(itemsOf(said)) === arranged(itemsOf(it))),
  );
}
