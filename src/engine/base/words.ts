/** A text's words and numbers, in lower case. A field such as `{page}` is one word, and so is each CJK character. */
export function wordsIn(text: string): string[] {
  return (
    text
      .normalize('NFC')
      .toLowerCase()
      .match(
        /\{\w+\}|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|\d+(?:[.,:]\d+)+|(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}])+/gu,
      ) ?? []
  );
}

/** `thank` for thanks and thanking; enough to tell that two words are one. */
export function stemOf(word: string): string {
  return /\d/.test(word)
    ? word.replace(/(?<=\d)(st|nd|rd|th)$|,/g, '')
    : word.replace(/(?<=\p{L}{3})(ing|ed|es|e|s|ly)$/u, '').slice(0, 6);
}

export function stemsIn(text: string): Set<string> {
  return new Set(wordsIn(text).map(stemOf));
}

/** The same for two texts that differ only in case, spacing and punctuation. */
export function plainWords(text: string): string {
  return wordsIn(text).join(' ');
}

/** The share of the shorter text's words that the other has too. */
export function overlapOf(a: string, b: string): number {
  const [first, second] = [stemsIn(a), stemsIn(b)];
  return [...first].filter((it) => second.has(it)).length / (Math.min(first.size, second.size) || 1);
}
