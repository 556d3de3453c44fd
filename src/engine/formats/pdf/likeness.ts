import type { PdfPage } from './model';

const MEAN_LEVELS_OFF = 4;
const MOST_LEVELS_OFF = 24;

/** Tools break the same text into other runs, so spaces do not count. */
export function lettersOf(text: string): string {
  return text.normalize('NFKC').replace(/\s+/g, '');
}

/** Whether two pages have the same text and pictures, however they are turned or marked. */
export function hasSameContent(a: PdfPage, b: PdfPage): boolean {
  return (
    lettersOf(a.text) === lettersOf(b.text) &&
    a.shapes === b.shapes &&
    hasSamePictures(a.pictures, b.pictures)
  );
}

export function hasSamePictures(a: readonly string[] = [], b: readonly string[] = []): boolean {
  return a.length === b.length && a.every((picture, i) => looksSame(picture, b[i]!));
}

function looksSame(a: string, b: string): boolean {
  if (a === b || !a || !b) return a === b;
  const levels = (hex: string): number[] => hex.match(/../g)!.map((pair) => parseInt(pair, 16));
  const others = levels(b);
  const offs = levels(a).map((level, i) => Math.abs(level - others[i]!));
  return (
    Math.max(...offs) <= MOST_LEVELS_OFF &&
    offs.reduce((sum, it) => sum + it) <= MEAN_LEVELS_OFF * offs.length
  );
}

/** Degrees clockwise from one page to the other. */
export function turnBetween(from: PdfPage, to: PdfPage): number {
  return (360 + (to.rotation ?? 0) - (from.rotation ?? 0)) % 360;
}

/** `slack` is a share of each side: printing to a file may put an A4 page on Letter paper. */
export function hasSameSize(from: PdfPage, to: PdfPage, turn: number, slack: number): boolean {
  const [width, height] = turn % 180 ? [from.height, from.width] : [from.width, from.height];
  return (
    Math.abs(to.width - width) <= 1 + slack * width && Math.abs(to.height - height) <= 1 + slack * height
  );
}

export function wordsOf(text: string): string[] {
  // Scripts without spaces break lines anywhere, so each of their characters is a word.
  const word =
    /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{M}\p{N}]+?(?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[^\p{L}\p{M}\p{N}]|$)/gu;
  return text.normalize('NFKC').toLowerCase().match(word) ?? [];
}
