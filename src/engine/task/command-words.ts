import { InputError } from '../base/errors';

const WORD_PART = /\s+|'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)|([^\s'"\\|&;<>]+)/sy;

/** Splits as a POSIX shell does, but expands nothing: no shell runs the command. */
export function commandWords(line: string): string[] {
  const words: string[] = [];
  let inWord = false;
  for (let at = 0; at < line.length; at = WORD_PART.lastIndex) {
    WORD_PART.lastIndex = at;
    const match = WORD_PART.exec(line);
    if (!match && /['"\\]/.test(line[at]!)) throw new InputError(`A ${line[at]} is not closed.`);
    if (!match)
      throw new InputError(`No shell reads this line, so put ${line[at]} in quotes, or use sh -c '…'.`);
    const part = match[1] ?? match[2]?.replace(/\\(["\\$`])/g, '$1') ?? match[3] ?? match[4];
    if (part !== undefined) words.push((inWord ? words.pop() : '') + part);
    inWord = part !== undefined;
  }
  return words;
}
