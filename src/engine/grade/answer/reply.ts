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

interface Question {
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

/** Blanks the spans, so that every offset stays true. */
export function masked(text: string, spans: readonly { start: number; end: number }[]): string {
  const characters = text.split('');
  for (const { start, end } of spans) characters.fill('\u0001', start, end);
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
