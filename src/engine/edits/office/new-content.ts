// Text and tables that the edit added to a document or a presentation.
import { plainWords, wordsIn } from '../../base/words';
import { whereWords } from '../../checks/text/index';
import { newTables, textsOf } from '../../checks/text/new-table';
import type { TextCheckOf } from '../../checks/text/schema';
import { addedTexts, sentencesOf, zoneOf, type Between } from '../../checks/text/scope';
import type { Rule } from '../../diff/rule';
import {
  isSlides,
  pairPassages,
  pairSlides,
  passagesOf,
  type Passage,
  type TextView,
} from '../../formats/office/passages';
import { quoted } from '../../pointer/words';
import { waivesOrder } from '../../task/prompt/clauses';
import type { SingleCheck } from '../../task/schema';
import type { Region } from '../../formats/slides/regions';
import type { Slides } from '../../formats/slides/model';
import { recogniseSplitSlide } from './split-slide';
import { regionsOf } from './regions';
import { wordingOf } from './new-words';
import type { OfficeFile } from './office-file';
import type { OfficePrompt } from './topics';

type File = OfficeFile<TextView>;

const WORDS_OF_AN_OPENING = 6;
const MOST_PLACES = 6;
const PARAGRAPHS_NEAR = 3;
const HELD = 'a check holds what was added, and its look is free';

/** Its first words, and as many more as tell it from the others. */
export function openingOf({ text }: Passage, view: TextView): string {
  const words = text.trim().split(/\s+/);
  const others = passagesOf(view)
    .filter((it) => it.text !== text)
    .map((it) => plainWords(it.text));
  let count = WORDS_OF_AN_OPENING;
  const opening = (): string => words.slice(0, count).join(' ');
  while (count < words.length && others.some((it) => it.startsWith(plainWords(opening())))) count++;
  return opening();
}

/** Between which of the seed's paragraphs new content must lie. `places` are its first and last in `passagesOf`. */
export function zoneAround(file: File, first: number, last: number, { isTight = false } = {}): Between {
  const { seed, end } = file;
  const [passages, old] = [passagesOf(end), pairPassages(end, seed)];
  const { slide } = passages[first] ?? {};
  const isOld = (it: Passage): boolean =>
    it.part === 'body' &&
    it.slide === slide &&
    (it.block !== undefined || !!it.shape) &&
    old.has(it) &&
    plainWords(it.text) !== '';
  const [above, below] = [passages.slice(0, first).filter(isOld), passages.slice(last + 1).filter(isOld)];
  // What comes before the first heading is a section too, under the document's title.
  const heading =
    above.findLast((it) => it.paragraph.heading) ??
    (below.some((it) => it.paragraph.heading) ? above[0] : undefined);
  const inShape = (it: Passage | undefined): Passage | undefined =>
    it?.shape === passages[first]?.shape ? it : undefined;
  const next = slide === undefined ? undefined : inShape(below[0]);
  const isExact =
    isTight || mayAskForPlace(file, passages[first]!) || (!!next && isPlaceInBoxDemanded(file, next));
  if (slide !== undefined && !isExact) return {};
  const [after, before] =
    isExact || !heading || isPlaceDemanded(file, heading)
      ? [above.at(-1), below[0]]
      : [heading, below.find((it) => it.paragraph.heading)];
  const [from, to] = slide === undefined ? [after, before] : [inShape(after), inShape(before)];
  return { after: from && openingOf(from, end), before: to && openingOf(to, end) };
}

/** A sentence that names two slides which changed places, and not the new text, gives the place of a slide. */
function mayAskForPlace({ prompt, seed, end }: File, added: Passage): boolean {
  if (!prompt.mayAsk('exactPlace')) return false;
  if (!prompt.isEnglish || !isSlides(seed) || !isSlides(end) || !prompt.holds(added.text)) return true;
  const partners = pairSlides(end, seed);
  const isAboutMove = (sentence: OfficePrompt): boolean => {
    const named = end.slides.flatMap((it, i) => (sentence.holds(it.title ?? '') ? (partners[i] ?? []) : []));
    return !sentence.holds(added.text) && named.some((from, i) => i > 0 && from < named[i - 1]!);
  };
  return prompt.sentences.some((it) => it.asks('exactPlace') && !isAboutMove(it));
}

/** A line falls at the end of its box. Put above another, it may have been meant there. */
function isPlaceInBoxDemanded(file: File, next: Passage): boolean {
  return file.isDemanded(
    'place-in-box',
    `Must it stand just above ${quoted(next.text)}?`,
    !waivesOrder(file.prompt.evidence.text, 1),
    {
      text: 'Yes, there',
      add_to_prompt: `Put it just above "${next.text}".`,
      example: { rejects: 'Elsewhere on that slide' },
    },
    {
      text: 'No, anywhere on that slide',
      example: { accepts: 'Elsewhere on that slide', rejects: 'On another slide' },
    },
  );
}

function isPlaceDemanded(file: File, heading: Passage): boolean {
  return file.isDemanded(
    'place-in-section',
    `Must it stand just where the recording has it, under ${quoted(heading.text)}?`,
    false,
    { text: 'Yes, there', example: { rejects: 'Elsewhere in that section' } },
    {
      text: 'No, anywhere in that section',
      example: { accepts: 'Elsewhere in that section', rejects: 'In another section' },
    },
    0.3,
  );
}

export function newShapeRules(file: File, slides: readonly number[]): Rule[] {
  const lists =
    slides.length > 2 ? [['slides', '*', 'shapes']] : slides.map((it) => ['slides', it, 'shapes']);
  return [
    ...lists.map((it) => file.rule(it, 'similar to', HELD, 'new')),
    ...(slides.length > 1 ? masterRules(file) : []),
  ];
}

function masterRules(file: File): Rule[] {
  const reason = 'what shows on a slide may come from its master';
  return [
    file.rule(['masters'], 'any', reason, 'new'),
    file.rule(['masters', '*', 'shapes'], 'any', reason, 'new'),
    file.rule(['slides', '*', 'master'], 'any', reason),
  ];
}

/** The places of the slides that the seed lacks, from 0, less copies of its own. The guard must take them for new too. */
export function newSlides(file: File): number[] {
  const { seed, end } = file;
  if (!isSlides(seed) || !isSlides(end)) return [];
  const textOf = (slide: (typeof end.slides)[number]): string =>
    slide.shapes.map((it) => it.text ?? it.content ?? '').join('\n');
  const old = new Set(seed.slides.map(textOf));
  return pairSlides(end, seed).flatMap((partner, i) =>
    partner === undefined && !old.has(textOf(end.slides[i]!)) && file.hasAdded(['slides', i]) ? i : [],
  );
}

/** For content on a slide: the rules that make room for it, and for a new slide the count of all. */
export function slideTerms(file: File, slides: readonly number[]): { checks: SingleCheck[]; rules: Rule[] } {
  const { end } = file;
  const made = newSlides(file);
  if (!isSlides(end) || !slides.some((it) => made.includes(it)))
    return { checks: [], rules: newShapeRules(file, slides) };
  return {
    checks: [
      {
        kind: 'member_count',
        file: file.path,
        lens: 'slides',
        pointer: '/slides',
        equals: end.slides.length,
      },
    ],
    rules: [file.rule(['slides'], 'similar to', HELD, 'new'), ...masterRules(file)],
  };
}

/** Gives the tables' passages, whose look the prompt may ask for. */
export function recogniseNewTables(file: File): Passage[] {
  const made: Passage[] = [];
  const { prompt, seed, end } = file;
  const passages = passagesOf(end);
  const kept = pairPassages(seed, end);
  const lost = passagesOf(seed)
    .filter((it) => it.text.trim() && !kept.has(it))
    .map((it) => plainWords(it.text));
  for (const [table, own] of newTables(end, seed)) {
    const texts = textsOf(table).filter((row) => row.some(Boolean));
    if (texts.length < 2 || own[0]!.part !== 'body') continue;
    const source = `${prompt.evidence.text} ${passagesOf(seed)
      .map((it) => it.text)
      .join(' ')}`;
    const isConverted = texts.slice(1).every((row) => lost.some((it) => it.includes(plainWords(row[0]!))));
    const isKnown = (text: string): boolean => ` ${plainWords(source)} `.includes(` ${plainWords(text)} `);
    const [top] = texts as [string[]];
    const isConvertedLine =
      isConverted && lost.some((it) => top.every((cell) => it.includes(plainWords(cell))));
    const hasHeadings =
      !isConvertedLine &&
      (table.rows[0]!.repeated || top.every((it) => !/\d/.test(it))) &&
      (/column|head/.test(prompt.evidence.instruction) ||
        !top.every(isKnown) ||
        !top.some(prompt.givesName, prompt) ||
        texts.slice(1).every((row) => row.some((it) => /\d/.test(it))));
    const rows = hasHeadings ? texts.slice(1) : texts;
    const ownWords = [
      ...(hasHeadings ? top.filter((it) => it && !prompt.givesName(it)) : []),
      ...(prompt.isEnglish
        ? rows.flat().filter((it) => /\p{L}/u.test(it) && !/\d/.test(it) && !isKnown(it))
        : []),
    ];
    const { slide } = own[0]!;
    const where =
      slide === undefined
        ? zoneAround(file, passages.indexOf(own[0]!), passages.indexOf(own.at(-1)!), { isTight: isConverted })
        : { slides: [slide + 1] };
    const check: TextCheckOf<'new_table'> = {
      kind: 'new_table',
      file: file.path,
      ...where,
      headings: hasHeadings ? top : undefined,
      rows,
      own_words: ownWords.length > 0 ? [...new Set(ownWords)] : undefined,
      ordered_by: isConverted || prompt.mayAsk('order') ? 1 : undefined,
    };
    const terms =
      slide === undefined
        ? {
            checks: [],
            rules: ['tables', 'paragraphs'].map((it) => file.rule([it], 'similar to', HELD, 'new')),
          }
        : slideTerms(file, [slide]);
    if (
      file.add(
        `${isConverted ? 'Make the lines into a table' : 'Add a table'}${whereWords(where)}`,
        [check, ...terms.checks],
        terms.rules,
      )
    )
      made.push(...own.filter((it) => it.text.trim()));
  }
  file.makesSomething ||= made.length > 0;
  return made;
}

type Added = [Passage, string][];

/** Runs of new paragraphs, each part of a document by itself, and each slide. */
function groupsOf(file: File): Added[] {
  const { seed, end } = file;
  const [old, kept] = [pairPassages(end, seed), pairPassages(seed, end)];
  const added = addedTexts(end, seed);
  const groups = new Map<string, Added>();
  let run = 0;
  for (const passage of passagesOf(end)) {
    const text = added.get(passage);
    if (old.has(passage) && passage.slide === undefined && passage.part === 'body') run++;
    if (text === undefined || passage.table || passage.isOnSomePages) continue;
    const key = `${passage.part} ${passage.slide ?? (passage.part === 'body' ? run : (passage.on ?? ''))}`;
    if (!groups.get(key)?.push([passage, text])) groups.set(key, [[passage, text]]);
  }
  // Text that replaces or divides the seed's is a change to it, and is compared as it was recorded.
  const slides = isSlides(seed) && isSlides(end) ? pairSlides(end, seed) : [];
  const altered = passagesOf(seed).filter(
    (it) => it.text.trim() && !it.table && !kept.get(it)?.text.includes(it.text.trim().replace(/[.!]$/, '')),
  );
  const passages = passagesOf(end);
  const isRewrite = (group: Added): boolean => {
    const [first] = group[0]!;
    const appended = group.filter(([it]) => old.has(it));
    const isOwnSentence = ([it, text]: Added[number]): boolean =>
      it.block !== undefined && wordsIn(text).length > 3 && file.prompt.isEnglish && !file.prompt.holds(text);
    if (first.part === 'body' && appended.length > 0) return !appended.every(isOwnSentence);
    if (first.part !== 'body' || first.slide !== undefined)
      return altered.some(
        (it) =>
          it.part === first.part &&
          it.slide === (first.slide === undefined ? undefined : (slides[first.slide] ?? -1)),
      );
    const above = passages.slice(0, passages.indexOf(first)).findLast((it) => old.has(it));
    const next = passagesOf(seed)
      .slice(above ? passagesOf(seed).indexOf(old.get(above)!) + 1 : 0)
      .find((it) => it.text.trim());
    return (
      (!!next && !kept.has(next) && next.part === 'body') ||
      altered.some((it) => group.some(([, text]) => it.text.includes(text.trim())))
    );
  };
  const made = newSlides(file);
  const isCopy = ({ slide }: Passage): boolean =>
    slide !== undefined && slides[slide] === undefined && !made.includes(slide);
  return groups.size > 400 ? [] : [...groups.values()].filter((it) => !isRewrite(it) && !isCopy(it[0]![0]));
}

/** Gives the new passages, whose look the prompt may ask for. */
export function recogniseNewText(file: File): Passage[] {
  if (isSlides(file.end) && recogniseSplitSlide(file as OfficeFile<Slides>)) return [];
  const { prompt, seed, end } = file;
  const passages = passagesOf(end);
  const edits = new Map<string, { check: TextCheckOf<'new_text'>; added: Added }>();
  const made = newSlides(file);
  for (const all of groupsOf(file)) {
    const [first] = all[0]!;
    const { part, slide } = first;
    // A new slide takes its footers and its master's text along.
    const isOwn = ([{ shape }]: Added[number]): boolean =>
      !made.includes(slide!) ||
      !shape ||
      (isSlides(end) &&
        JSON.stringify(end.slides[slide!]!.shapes).includes(JSON.stringify(shape.text)) &&
        !/^(date|footer|slide number)$/.test(shape.role ?? ''));
    const added = all.filter(isOwn);
    if (added.length === 0) continue;
    const isMargin = part === 'header' || part === 'footer';
    const isEither =
      isMargin &&
      prompt.isEnglish &&
      !/header|footer|top|bottom|foot\b|head\b/.test(prompt.evidence.instruction);
    const check: TextCheckOf<'new_text'> = {
      kind: 'new_text',
      file: file.path,
      in: isEither ? 'header or footer' : part === 'body' ? undefined : part,
      ...(part === 'body' &&
        (first.block !== undefined || first.shape) &&
        !made.includes(slide!) &&
        zoneAround(file, passages.indexOf(first), passages.indexOf(added.at(-1)![0]))),
      on: anchorOf(first, end),
      regions: regionsOfBox(file, added),
      ...wordingOf(file, added),
    };
    const key = JSON.stringify(check);
    const known = edits.get(key) ?? edits.set(key, { check, added: [] }).get(key)!;
    known.added.push(...added);
    if (slide !== undefined) (known.check.slides ??= []).push(slide + 1);
  }
  if (edits.size > MOST_PLACES) return [];
  return [...edits.values()].flatMap(({ check, added }) => {
    const slides = (check.slides ?? []).map((it) => it - 1);
    const isNewSlide = slides.some((it) => made.includes(it));
    const counts = isNewSlide ? slideTerms(file, slides) : undefined;
    const [passage, text] = added[0]!;
    const what = text.includes('{page}')
      ? `${isSlides(seed) ? 'slide' : 'page'} numbers`
      : quoted(text.trim());
    const sentence =
      isNewSlide && !check.in
        ? `Add the slide ${what}`
        : `Add ${what}${check.in ? ` to the ${passage.part}` : ''}${whereWords(check)}`;
    if (
      !file.add(sentence, [check, ...(counts?.checks ?? [])], counts?.rules ?? textRules(file, check, added))
    )
      return [];
    file.makesSomething = true;
    return added.map(([it]) => it);
  });
}

/** Where the prompt puts a text box on an old slide. */
function regionsOfBox({ prompt, seed, end }: File, [first]: Added): Region[] | undefined {
  const { shape, slide } = first![0];
  const isBox =
    isSlides(end) &&
    isSlides(seed) &&
    shape &&
    !shape.role &&
    pairSlides(end, seed)[slide!] !== undefined &&
    shape.text === first![1];
  const regions = isBox ? regionsOf(prompt, shape, end.page) : [];
  return regions?.length ? regions : undefined;
}

/** A footnote says only which word it follows. Where several sentences have that word, the word itself is demanded. */
function anchorOf({ on, part }: Passage, view: TextView): string | undefined {
  if (on === undefined) return undefined;
  const body = passagesOf(view).filter((it) => it.part === 'body');
  const paragraph = part === 'comment' && body.find((it) => it.text.trim().startsWith(on));
  if (paragraph) return openingOf(paragraph, view);
  const holders = body
    .flatMap((it) => sentencesOf(it.text))
    .filter((it) => it.split(/\s+/).some((word) => word === on || word.replace(/[.!?,;:]$/, '') === on));
  return holders.length === 1 ? holders[0]!.split(/\s+/, WORDS_OF_AN_OPENING * 2).join(' ') : on;
}

function textRules(file: File, check: TextCheckOf<'new_text'>, added: Added): Rule[] {
  const { seed, end } = file;
  const held = (steps: (string | number)[], only?: 'new'): Rule =>
    file.rule(steps, 'holds these words', HELD, only);
  const slides = (check.slides ?? []).map((it) => it - 1);
  const [{ part, block }] = added[0]!;
  if (!isSlides(end)) {
    if (part === 'comment') return [held(['comments'], 'new')];
    if (part === 'footnote') return [held(['footnotes'], 'new')];
    if (part === 'body' && block === undefined) return [held(['text_boxes'], 'new')];
    if (part === 'body') {
      // A sentence of the agent's own may be added to a paragraph there, whose words the check keeps.
      const [zone, old] = [zoneOf(end, seed, check), pairPassages(end, seed)];
      const hosts = check.exactly
        ? []
        : passagesOf(end).filter(
            (it) =>
              zone.reaches(it) && old.has(it) && it.block !== undefined && !it.table && !it.paragraph.heading,
          );
      const isNear = (it: Passage): boolean =>
        Math.abs(it.block! - block!) <= PARAGRAPHS_NEAR && it.text.includes(old.get(it)!.text.trim());
      return [
        held(['paragraphs'], 'new'),
        ...hosts.filter(isNear).map((it) => held(['paragraphs', it.block!, 'text'])),
      ];
    }
    const sides = check.in!.split(' or ');
    const reason = 'the margin makes room for a header or a footer';
    return sides.flatMap((it) => [
      held([`${it}s`]),
      file.rule(['**', it === 'header' ? 'margin_top' : 'margin_bottom'], 'any', reason),
    ]);
  }
  if (part !== 'body')
    return slides.map((it) => held(['slides', it, part === 'notes' ? 'notes' : 'comments']));
  const old = pairPassages(end, seed);
  const isInOldShape = added.every(([{ shape }]) =>
    passagesOf(end).some((it) => it.shape === shape && old.has(it)),
  );
  if (isInOldShape) return slides.map((it) => held(['slides', it, 'shapes', '*', 'paragraphs'], 'new'));
  // An empty placeholder may have been filled in.
  const filled = added.flatMap(([{ shape, slide }]) => {
    const place = end.slides[slide!]!.shapes.indexOf(shape!);
    return /^(title|subtitle|body)$/.test(shape?.role ?? '') && place >= 0
      ? held(['slides', slide!, 'shapes', place])
      : [];
  });
  return [...newShapeRules(file, slides), ...filled];
}
