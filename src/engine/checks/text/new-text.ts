import { shown } from '../../base/shown';
import { plainWords, stemOf, stemsIn, wordsIn } from '../../base/words';
import {
  isSlides,
  pairPassages,
  pairSlides,
  passagesOf,
  type Passage,
  type TextView,
} from '../../formats/office/passages';
import { liesIn } from '../../formats/slides/regions';
import { outcomeOf, statesOf, type States } from '../office';
import type { GradeInput, Outcome } from '../types';
import { list, said } from '../wording';
import { whyPassageUnseen } from './look';
import type { TextCheckOf } from './schema';
import { addedTexts, opensWith, passageWords, sentencesOf, TEXT_LENSES, zoneOf } from './scope';

type Check = TextCheckOf<'new_text'>;

/** "No thanks" does not thank, unless the recording is worded so too. */
const NEGATED = /\b(?:no|not|never)\s+\p{L}+/giu;

/** Typed quotes and dashes are changed by the application, and a first letter by the place where it stands. */
function asSaid(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[–—]/g, '-')
    .replace(/\s+/g, ' ')
    .replace(/^[ •*-]+|[ .!;,:]+$/g, '');
}

function holdsPhrase(text: string, phrase: string): boolean {
  const sought = asSaid(phrase);
  const spellings = [
    sought,
    ...[sought.toUpperCase(), sought.toLowerCase()].map((it) => it.charAt(0) + sought.slice(1)),
  ];
  return (
    spellings.some((it) => asSaid(text).includes(it)) &&
    ` ${plainWords(text)} `.includes(` ${plainWords(phrase)} `)
  );
}

export function gradeNewText(check: Check, input: GradeInput): Outcome {
  const states = statesOf<TextView>(check.file, input, TEXT_LENSES);
  const { graded, seed, end } = states;
  const isInPart = (it: Passage): boolean => (check.in ?? 'body').split(' or ').includes(it.part);
  const slides = check.slides?.map((it) => it - 1) ?? [undefined];
  const scopeOf = (view: TextView, slide: number | undefined): ((passage: Passage) => boolean) => {
    const zone = zoneOf(view, seed, check, slide);
    return (it) => isInPart(it) && zone.reaches(it);
  };
  const added = addedTexts(graded, seed);
  const mayNegate = !end || [...addedTexts(end, seed).values()].some((it) => it.search(NEGATED) >= 0);
  const faults = slides.flatMap((slide) => {
    const inScope = scopeOf(graded, slide);
    const texts = check.whole
      ? passagesOf(graded)
          .filter((it) => it.text.trim())
          .map((it): [Passage, string] => [it, it.text])
      : [...added];
    const found = texts.filter(([it]) => inScope(it) && !it.isOnSomePages && isAnchored(it, check, graded));
    const all = [
      ...wordFaults(check, found, slide === undefined, mayNegate),
      check.whole ? undefined : lostText(states, isInPart, slide),
      regionFault(check, found, graded),
    ];
    return all.map((it) => it && (slide === undefined ? it : `on slide ${slide + 1}, ${it}`));
  });
  const straysIn = (view: TextView): Passage[] => {
    const scopes = slides.map((it) => scopeOf(view, it));
    return [...addedTexts(view, seed).keys()].filter(
      (it) => isInPart(it) && !scopes.some((holds) => holds(it)),
    );
  };
  // Where the recording adds other text too, that text has a check of its own.
  const others = end && new Set(straysIn(end).map((it) => it.slide));
  const stray = others && !check.whole && straysIn(graded).find((it) => !others.has(it.slide));
  return outcomeOf([...faults, stray ? `${passageWords(stray)} was added elsewhere` : undefined]);
}

function regionFault({ regions }: Check, found: [Passage, string][], view: TextView): string | undefined {
  const missed = regions?.find(
    (region) => isSlides(view) && found.some(([{ shape }]) => shape && !liesIn(shape, region, view.page)),
  );
  return missed && `the new text is not in the ${missed}`;
}

function isAnchored({ on, part }: Passage, check: Check, view: TextView): boolean {
  if (!check.on || on === check.on) return true;
  const body = passagesOf(view).filter((it) => it.part === 'body');
  const texts = part === 'comment' ? body.map((it) => it.text) : body.flatMap((it) => sentencesOf(it.text));
  const anchor = texts.find((it) => opensWith(it, check.on!));
  if (!anchor || !on) return false;
  return part === 'comment'
    ? opensWith(anchor, on)
    : ` ${plainWords(anchor)} `.includes(` ${plainWords(on)} `);
}

function wordFaults(
  check: Check,
  all: [Passage, string][],
  isWhole: boolean,
  mayNegate: boolean,
): (string | undefined)[] {
  // The footer that a new slide takes from its master is not the agent's text, unless it is what was asked for.
  const isFurniture = ([{ shape }]: [Passage, string]): boolean =>
    !isWhole && /^(date|footer|slide number)$/.test(shape?.role ?? '');
  const own = all.filter((it) => !isFurniture(it));
  const found = check.says ? all : own;
  if (found.length === 0) return ['there is no new text'];
  const text = found.map(([, it]) => it).join('\n');
  const stems = stemsIn(text.replace(NEGATED, (it) => (mayNegate ? it : '')));
  const lacks = (word: string): boolean => !wordsIn(word).every((it) => stems.has(stemOf(it)));
  const lacked = (check.some_words ?? []).filter(lacks);
  const titles = own.filter(([it]) => it.shape?.role === 'title');
  const title = (titles.length > 0 ? titles : own.slice(0, 1)).map(([, it]) => it).join(' ');
  const rest = (
    check.title ? own.filter((it) => !(titles.length > 0 ? titles : own.slice(0, 1)).includes(it)) : own
  )
    .map(([, it]) => it)
    .join(' ');
  const inOrder = (words: string): string => (check.whole ? wordsIn(words).sort() : wordsIn(words)).join(' ');
  const unseen = found.map(([it]) => it).find(whyPassageUnseen);
  return [
    check.title && check.title !== '*' && asSaid(title).toLowerCase() !== asSaid(check.title).toLowerCase()
      ? `the title is ${shown(title)}`
      : undefined,
    ...(check.says ?? []).map((it) =>
      (check.ignore_case ? holdsPhrase(text.toLowerCase(), it.toLowerCase()) : holdsPhrase(text, it))
        ? undefined
        : `the new text does not say ${shown(it)}`,
    ),
    ...(check.words ?? []).map((it) => (lacks(it) ? `the new text lacks ${shown(it)}` : undefined)),
    lacked.length * 2 > (check.some_words?.length ?? 0)
      ? `the new text lacks ${list(lacked.map(said))}`
      : undefined,
    check.exactly && inOrder(rest) !== inOrder((check.says ?? []).join(' '))
      ? `the new text is ${shown(rest)}`
      : undefined,
    unseen && `${passageWords(unseen)} ${whyPassageUnseen(unseen)}`,
  ];
}

/** New words go beside the old ones, unless the recording replaced those too. */
function lostText(
  { graded, seed, end }: States<TextView>,
  isInPart: (passage: Passage) => boolean,
  slide: number | undefined,
): string | undefined {
  if (!seed) return undefined;
  const atSeed =
    slide !== undefined && isSlides(graded) && isSlides(seed)
      ? (pairSlides(graded, seed)[slide] ?? -1)
      : undefined;
  const [inGraded, inEnd] = [pairPassages(seed, graded), end && pairPassages(seed, end)];
  const isKept = (passage: Passage, partner: Passage | undefined): boolean =>
    !!partner && plainWords(partner.text).includes(plainWords(passage.text));
  const lost = passagesOf(seed).find(
    (it) =>
      it.text.trim() &&
      isInPart(it) &&
      it.slide === atSeed &&
      (!inEnd || isKept(it, inEnd.get(it))) &&
      !isKept(it, inGraded.get(it)),
  );
  return lost && `${shown(lost.text, 40)} is gone`;
}
