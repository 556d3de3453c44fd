import { shown } from '../../base/shown';
import { lackedLook, sameField, whyIllegible, type Look } from '../../formats/office/look';
import {
  looksIn,
  pairPassages,
  passagesOf,
  stretchesOf,
  type Passage,
  type TextView,
  type Word,
} from '../../formats/office/passages';
import { restyledWords, wordsBeside } from '../../formats/office/restyled-text';
import { fieldWords, lackWords, outcomeOf, recorded, statesOf } from '../office';
import { failed } from '../outcome';
import type { GradeInput, Outcome } from '../types';
import type { TextCheckOf } from './schema';
import { opensWith, passageWords, TEXT_LENSES } from './scope';

type Check = TextCheckOf<'text_look'>;

export type Targets = Pick<Check, 'of' | 'slides' | 'paragraphs' | 'texts'>;

const isTitle = ({ shape, paragraph }: Passage): boolean =>
  shape?.role === 'title' || /^(Sub)?title$/i.test(paragraph.style ?? '');
const inMargin = ({ shape }: Passage): boolean => /^(date|footer|slide number)$/.test(shape?.role ?? '');

const KINDS: Record<NonNullable<Check['of']>, (passage: Passage) => boolean> = {
  'all text': (it) => it.part === 'body',
  titles: isTitle,
  'text below titles': (it) => it.part === 'body' && !isTitle(it) && !inMargin(it),
  headings: (it) => !!it.paragraph.heading,
  'running text': (it) => it.part === 'body' && !it.table && !it.paragraph.heading && !isTitle(it),
  tables: (it) => !!it.table,
  'table headings': ({ table, text }) =>
    !!table?.rows[0]!.cells.some((it) => it.text.split('\n').includes(text)),
  headers: (it) => it.part === 'header',
  footers: (it) => it.part === 'footer',
};

function occurrences(text: string, sought: readonly string[]): [start: number, end: number][] {
  const isLetter = (at: number): boolean => /\p{L}/u.test(text[at] ?? '');
  return sought.flatMap((part) => {
    const found: [number, number][] = [];
    for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length))
      if (
        !(isLetter(at - 1) && isLetter(at)) &&
        !(isLetter(at + part.length - 1) && isLetter(at + part.length))
      )
        found.push([at, at + part.length]);
    return found;
  });
}

/** `earlier` says what kind each passage was, so that a title stays one whatever style it is given. */
export function targetedWords(
  view: TextView,
  earlier: TextView | undefined,
  { of, slides, paragraphs, texts }: Targets,
): Map<Passage, Word[]> {
  const partners = earlier && pairPassages(view, earlier);
  const targeted = new Map<Passage, Word[]>();
  for (const passage of passagesOf(view)) {
    const partner = partners?.get(passage);
    if (of ? !KINDS[of](partner ?? passage) : passage.part === 'notes' || passage.part === 'comment')
      continue;
    if (slides && !slides.includes(passage.slide! + 1)) continue;
    if (paragraphs && !paragraphs.some((it) => opensWith(passage.text, it))) continue;
    const places = texts && occurrences(passage.text, texts);
    const words = wordsBeside(passage, partner, places?.flat()).filter(
      (it) => places?.some(([start, end]) => it.start >= start && it.start < end) ?? true,
    );
    if (words.length > 0) targeted.set(passage, words);
  }
  return targeted;
}

export function gradeTextLook(check: Check, input: GradeInput): Outcome {
  const { graded, seed, end } = statesOf<TextView>(check.file, input, TEXT_LENSES);
  const fault = (passage: Passage, word: Word, look: Look, earlier?: Look): string | undefined => {
    const missing = lackedLook(check.look, look, earlier);
    return (
      missing &&
      `${passageWords(passage)} ${lackWords(missing, look)}${passage.paragraph.spans ? ` at ${shown(word.text)}` : ''}`
    );
  };
  if (check.of ?? check.slides ?? check.paragraphs ?? check.texts) {
    const targeted = targetedWords(graded, seed, check);
    if (targeted.size === 0) return failed('there is no such text');
    const partners = seed && pairPassages(graded, seed);
    return outcomeOf(
      [...targeted].flatMap(([passage, words]) => {
        const partner = partners?.get(passage);
        const earlier = partner && looksIn(words, passage.text, partner);
        return words.map((word, i) => fault(passage, word, word.look, earlier?.[i]));
      }),
    );
  }
  const partners = pairPassages(recorded(end), graded);
  const given = restyledWords(recorded(seed), end!).filter(
    (it) => !lackedLook(check.look, it.look, it.before) && lackedLook(check.look, it.before, it.before),
  );
  return outcomeOf(
    [...byPassage(given)].flatMap(([passage, words]) => {
      const partner = partners.get(passage);
      if (!partner) return `${passageWords(passage)} is gone`;
      return looksIn(words, passage.text, partner).map((look, i) =>
        fault(partner, words[i]!, look, words[i]!.before),
      );
    }),
  );
}

export function byPassage<T extends { passage: Passage }>(words: readonly T[]): Map<Passage, T[]> {
  const groups = new Map<Passage, T[]>();
  for (const word of words) if (!groups.get(word.passage)?.push(word)) groups.set(word.passage, [word]);
  return groups;
}

export function whyPassageUnseen({ unseen, text, paragraph, behind }: Passage): string | undefined {
  return (
    unseen ??
    stretchesOf(text, paragraph)
      .filter((it) => text.slice(it.start, it.end).trim())
      .map((it) => whyIllegible(it.look, behind))
      .find(Boolean)
  );
}

export function gradeTextLookKept(check: TextCheckOf<'text_look_kept'>, input: GradeInput): Outcome {
  const states = statesOf<TextView>(check.file, input, TEXT_LENSES);
  const { graded } = states;
  const [seed, end] = [recorded(states.seed), recorded(states.end)];
  const atSeed = pairPassages(end, seed);
  const restyled = byPassage(restyledWords(seed, end));
  const differing = [...byPassage(restyledWords(end, graded))].flatMap(([passage, words]) => {
    const { earlier } = words[0]!;
    const original = atSeed.get(earlier);
    // The look of what is new is free, and so is that of a line in the margin that has gained words.
    if (!original || (passage.part !== 'body' && original.text !== earlier.text)) return [];
    const [seedLooks, changed] = [looksIn(words, passage.text, original), restyled.has(earlier)];
    return words.map(({ fields, look, before, text }, i) => {
      const wasRestyled = fields.filter((it) => !sameField(it, before[it], seedLooks[i]![it]));
      const field = fields.find((it) => !wasRestyled.includes(it) && !(changed && check.free?.includes(it)));
      const where =
        passageWords(passage) +
        ((passage.paragraph.spans ?? earlier.paragraph.spans) ? ` at ${shown(text)}` : '');
      return (
        field &&
        `the ${fieldWords(field)} of ${where} is ${shown(look[field] ?? 'off', 40)}, not ${shown(before[field] ?? 'off', 40)}`
      );
    });
  });
  const [inEnd, inSeed] = [pairPassages(graded, end), pairPassages(graded, seed)];
  const unseen = passagesOf(graded).flatMap((passage) => {
    const why = passage.text.trim() && whyPassageUnseen(passage);
    const wasSo = [inEnd, inSeed].some((it) => it.has(passage) && whyPassageUnseen(it.get(passage)!));
    return why && !wasSo ? `${passageWords(passage)} ${why}` : [];
  });
  return outcomeOf([...differing, ...unseen]);
}
