import { writtenDaysIn } from './days';

export interface PromptValue {
  /** Without its quotation marks. */
  text: string;
  kind: 'text' | 'number' | 'day' | 'time';
  start: number;
  end: number;
}

const QUOTED =
  /"([^"]+)"|“([^”]+)”|`([^`]+)`|«\s*([^»]+?)\s*»|(?<![\p{L}\p{N}])['‘]((?:[^'’]|['’](?=\p{L}))+)['’](?![\p{L}\p{N}])/gu;
const FILE_NAME = /(?:[\w.~-]+\/)+[\w.-]*\w|\b[\w-]*[A-Za-z][\w-]*\.[A-Za-z]\w{1,9}\b/g;
const TIME = /\b\d\d?(?::\d\d){1,2}(?: ?[ap]\.?m\b)?|\b\d\d? ?[ap]\.?m\b/gi;
const NUMBER =
  /(?<![\p{L}\p{N}.#_])(?<!\p{L}-)-?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?(?![\d_]|\.\d|[A-Fa-f]+\d)/gu;

/** The texts, days, times and numbers that a prompt gives, in its order. File names give none. */
export function promptValues(prompt: string): PromptValue[] {
  const values: PromptValue[] = [];
  let rest = prompt;
  const take = (pattern: RegExp, kind?: PromptValue['kind']): void => {
    rest = rest.replace(pattern, (match: string, ...groups: unknown[]) => {
      const start = groups.find((it) => typeof it === 'number')!;
      const inner = kind === 'text' ? groups.find((it) => typeof it === 'string')! : match;
      const offset = start + match.indexOf(inner);
      if (kind) values.push({ text: inner, kind, start: offset, end: offset + inner.length });
      return ' '.repeat(match.length);
    });
  };
  take(QUOTED, 'text');
  const withoutFiles = rest.replace(FILE_NAME, (it) => (/^[\d/]+$/.test(it) ? it : ' '.repeat(it.length)));
  for (const { start, end } of writtenDaysIn(withoutFiles))
    values.push({ text: rest.slice(start, end), kind: 'day', start, end });
  rest = masked(rest, values, ' ');
  take(FILE_NAME);
  take(TIME, 'time');
  take(NUMBER, 'number');
  return values.sort((a, b) => a.start - b.start);
}

/** The prompt with each character of what it quotes, and of its file names and days, written as `_`. */
export function withValuesMasked(prompt: string): string {
  const days = promptValues(prompt).filter((it) => it.kind === 'day');
  return [QUOTED, FILE_NAME].reduce(
    (text, pattern) => text.replace(pattern, (it) => '_'.repeat(it.length)),
    masked(prompt, days, '_'),
  );
}

function masked(text: string, values: readonly PromptValue[], mark: string): string {
  return values.reduce(
    (it, { start, end }) => it.slice(0, start) + mark.repeat(end - start) + it.slice(end),
    text,
  );
}

/** The prompt's own words, in lower case: without what it quotes, and without file names. */
export function instructionOf(prompt: string): string {
  return prompt.replace(QUOTED, ' “” ').replace(FILE_NAME, ' ').toLowerCase().replace(/\s+/g, ' ');
}
