import { jsonEqual } from '../../base/json-value';
import { mayDrift } from './first-save';
import { looksAlike, type Look } from './look';
import { PARAGRAPH_LOOK, TEXT_LOOK } from './look-fields';
import {
  listsAround,
  looksIn,
  pairPassages,
  stretchesOf,
  wordsOf,
  type Passage,
  type TextView,
  type Word,
} from './passages';

const FIELDS = [...TEXT_LOOK, ...PARAGRAPH_LOOK];

export interface RestyledWord extends Word {
  passage: Passage;
  /** The same passage in the earlier state, and the word's look there. */
  earlier: Passage;
  before: Look;
  fields: string[];
}

/** A passage's words, cut wherever its look or its partner's changes. */
export function wordsBeside(passage: Passage, partner: Passage | undefined, cuts: number[] = []): Word[] {
  const shared =
    partner?.text === passage.text ? stretchesOf(partner.text, partner.paragraph).map((it) => it.start) : [];
  return wordsOf(passage.text, passage.paragraph, [...shared, ...cuts]);
}

/** The words that look otherwise than they did. */
export function restyledWords(earlier: TextView, later: TextView): RestyledWord[] {
  const drifts = mayDrift(earlier, later);
  return [...pairPassages(later, earlier)].flatMap(([passage, partner]) => {
    if (jsonEqual(passage.paragraph, partner.paragraph)) return [];
    const lists = drifts ? listsAround(passage) : undefined;
    const words = wordsBeside(passage, partner);
    const looks = looksIn(words, passage.text, partner);
    const known = new Map<Look, Map<Look, string[]>>();
    return words.flatMap((word, i) => {
      const before = looks[i]!;
      const byLook = known.get(before) ?? known.set(before, new Map()).get(before)!;
      const differs = (field: string): boolean =>
        !looksAlike(field, before, word.look, later.written_by ? lists : undefined) &&
        !(earlier.written_by && !later.written_by && looksAlike(field, word.look, before, lists));
      const fields = byLook.get(word.look) ?? byLook.set(word.look, FIELDS.filter(differs)).get(word.look)!;
      return fields.length > 0 ? { ...word, passage, earlier: partner, before, fields } : [];
    });
  });
}
