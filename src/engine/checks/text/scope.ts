import { shown } from '../../base/shown';
import { plainWords } from '../../base/words';
import {
  isSlides,
  pairPassages,
  passagesOf,
  type Passage,
  type TextView,
} from '../../formats/office/passages';
import { failed, Stop } from '../outcome';

export const TEXT_LENSES = ['document', 'slides'] as const;

export interface Between {
  after?: string;
  before?: string;
}

export function opensWith(text: string, opening: string): boolean {
  return `${plainWords(text)} `.startsWith(`${plainWords(opening)} `);
}

export function passageWords({ text, slide }: Passage): string {
  return shown(text.trim(), 40) + (slide === undefined ? '' : ` on slide ${slide + 1}`);
}

/** The passages between two of the seed's paragraphs, by their places in `passagesOf`, and the blocks that they span. */
export function zoneOf(
  view: TextView,
  seed: TextView | undefined,
  { after, before }: Between,
  slide?: number,
): {
  holds(passage: Passage): boolean;
  reaches(passage: Passage): boolean;
  holdsBlock(block: number): boolean;
} {
  const partners = seed && pairPassages(view, seed);
  const passages = passagesOf(view).filter((it) => slide === undefined || it.slide === slide);
  const places = new Map(passages.map((it, i) => [it, i]));
  const find = (opening: string, from: number): number => {
    const old = passages.filter((it, i) => i > from && it.part === 'body' && (!partners || partners.has(it)));
    // A heading's words may also open an entry in the contents.
    const found =
      old.find((it) => plainWords(it.text) === plainWords(opening)) ??
      old.find((it) => opensWith(it.text, opening));
    if (!found) throw new Stop(failed(`no paragraph opens with ${shown(opening)}`));
    return places.get(found)!;
  };
  const first = after ? find(after, -1) : -1;
  const last = before ? find(before, first) : Infinity;
  return {
    holds: (passage) => places.get(passage)! > first && places.get(passage)! < last,
    // What is added to the end of a paragraph comes after it.
    reaches: (passage) => places.get(passage)! >= first && places.get(passage)! < last,
    holdsBlock: (block) =>
      isSlides(view) ||
      (block >= (passages[first]?.block ?? 0) && block <= (passages[last]?.block ?? Infinity)),
  };
}

/** What each passage says that the seed's did not: all of a new one, and what was added to an old one. */
export function addedTexts(view: TextView, seed: TextView | undefined): Map<Passage, string> {
  const partners = seed && pairPassages(view, seed);
  const added = new Map<Passage, string>();
  for (const passage of passagesOf(view)) {
    const old = partners?.get(passage)?.text.trim().replace(/[.!]$/, '');
    const text =
      old === undefined ? passage.text : passage.text.includes(old) ? passage.text.replace(old, ' ') : '';
    if (plainWords(text)) added.set(passage, text);
  }
  return added;
}

export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?])\s+/);
}
