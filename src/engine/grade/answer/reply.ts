import type { AnswerCheck } from '../../task/answer-check';
import type { Json } from '../../base/json-value';

/** A stretch of a reply that could be an answer of the wanted type. */
export interface Mention {
  start: number;
  end: number;
  isRight: boolean;
  /** It is the answer only when nothing else is, as "one" in "the one on top". */
  isWeak?: boolean;
}

/** Finds the mentions in a plain text. */
export type Finder = (text: string) => Mention[];

export interface Question {
  check: AnswerCheck;
  expected: Json;
  /** As `plainText` gives it. */
  prompt: string;
  /** Wrong answers that are known to be on offer. */
  rivals: string[];
}

/** Undefined when the expected value is not of the type. */
export type AnswerType = (question: Question) => Finder | undefined;

const FRACTIONS: Record<string, string> = { '¼': '.25', '½': '.5', '¾': '.75' };

/** One spelling for what differs only in typography: accents, quotes, dashes, spaces and Markdown. */
export function plainText(text: string): string {
  return text
    .replace(/ ?([¼½¾])/g, (_, fraction: string) => FRACTIONS[fraction]!)
    .normalize('NFKD')
    .replace(/\\([_*%$#.-])/g, '$1')
    .replace(/\$?\\boxed\{([^{}]*)\}\$?/g, '$1')
    .replace(/\[([^[\]\n]+)\]\([^()\s]+\)/g, '$1')
    .replace(/[\u0300-\u036f\u200b-\u200d\ufeff]/g, '')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/[‐‑‒–−]/g, '-')
    .replace(/[—―]/g, ' - ')
    .replaceAll('。', '. ')
    .replace(/\*\*|`|(?<!\w)__?|__?(?!\w)|(?<![\w ])\*|\*(?![\w ])|(?<=^|\s)\*(?=\w)|(?<=\w)\*(?!\w)/g, '')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n\s*/g, '\n')
    .trim();
}

export const MASK = '\u0001';

/** Blanks the spans, so that every offset stays true. */
export function masked(text: string, spans: readonly { start: number; end: number }[]): string {
  const characters = text.split('');
  for (const { start, end } of spans) characters.fill(MASK, start, end);
  return characters.join('');
}

export function spanOf(match: RegExpExecArray): { start: number; end: number } {
  return { start: match.index, end: match.index + match[0].length };
}

/** In the order of the text. Of those that overlap, the longest stays. */
export function withoutOverlaps<Span extends { start: number; end: number }>(spans: readonly Span[]): Span[] {
  const kept: Span[] = [];
  for (const span of [...spans].sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = kept.at(-1);
    if (!last || span.start >= last.end) kept.push(span);
    else if (span.end - span.start > last.end - last.start) kept[kept.length - 1] = span;
  }
  return kept;
}

/** Words that carry no claim of their own. */
const LIGHT_WORDS = new Set(
  `a an the it its s that this there they he she i we you your my is are was were be been has have had do does did
  would will of in on at to for by with so then answer option choice correct right final found currently
  which them about exactly just count counted total result returned gives shows lists scheduled ones and as`.split(
    /\s+/,
  ),
);
const STEM = 4;
const MAX_BOLD = 50;

/** A text's words beside the light ones: the stems that the question has too, and the other words. */
export function wordsAgainst(text: string, prompt: string): { shared: Set<string>; others: string[] } {
  // Scripts without spaces are not looked at.
  const wordsOf = (it: string): string[] =>
    it.toLowerCase().match(/[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]+/gu) ?? [];
  const asked = new Set(wordsOf(prompt).map((word) => word.slice(0, STEM)));
  const words = wordsOf(text).filter((word) => !LIGHT_WORDS.has(word));
  const isAsked = (word: string): boolean => asked.has(word.slice(0, STEM));
  return {
    shared: new Set(words.filter(isAsked).map((it) => it.slice(0, STEM))),
    others: words.filter((it) => !isAsked(it)),
  };
}

export function saysOnly(text: string, prompt: string): boolean {
  return wordsAgainst(text, prompt).others.length === 0;
}

/** Where the plain text has what the reply set in bold or in a box. */
export function boldSpans(reply: string, plain: string): { start: number; end: number }[] {
  let from = 0;
  return [...reply.matchAll(/\*\*([^*\n]+)\*\*|\\boxed\{([^{}\n]+)\}/g)]
    .slice(0, MAX_BOLD)
    .flatMap((match) => {
      const words = plainText(match[1] ?? match[2]!);
      const start = plain.indexOf(words, Math.max(from, plainText(reply.slice(0, match.index)).length - 8));
      if (start < 0) return [];
      from = start + words.length;
      return { start, end: from };
    });
}
