import { lookWords } from '../../checks/office';
import { targetWords } from '../../checks/text/index';
import { targetedWords, type Targets } from '../../checks/text/look';
import type { TextCheckOf } from '../../checks/text/schema';
import type { Look, WantedLook } from '../../formats/office/look';
import { PARAGRAPH_LOOK, TEXT_LOOK } from '../../formats/office/look-fields';
import { isSlides, wordsOf, type Passage, type TextView, type Word } from '../../formats/office/passages';
import { restyledWords } from '../../formats/office/restyled-text';
import { openingOf } from './new-content';
import type { OfficeFile } from './office-file';
import { askedOfNew, askedOfOld, groupByLook } from './wanted-look';

type File = OfficeFile<TextView>;
type Check = TextCheckOf<'text_look'>;
type Target = Word & { passage: Passage; isNew?: boolean };

const MOST_LISTED = 6;
const MOST_LOOKS = 6;
const KINDS = [
  'titles',
  'headings',
  'running text',
  'text below titles',
  'table headings',
  'tables',
  'headers',
  'footers',
  'all text',
] as const;

/** Demands every change of look by what shows, and only then frees how looks are stored. */
export function recogniseTextLooks(file: File, made: readonly Passage[]): void {
  const { seed, end } = file;
  const free = new Set<string>();
  const decided = new Map<string, WantedLook>();
  const once = (looks: Look[], decide: () => WantedLook): WantedLook => {
    const key = JSON.stringify(looks.map((it) => ({ ...it, text: undefined })));
    return decided.get(key) ?? decided.set(key, decide()).get(key)!;
  };
  const ofOld = restyledWords(seed, end).map((word): [Target, WantedLook] => [
    word,
    once([word.before, word.look], () => {
      const found = askedOfOld(file, word.before, word.look, word.fields, false);
      for (const it of found.free) free.add(it);
      return found.look;
    }),
  ]);
  // Words of the agent's own cannot be found again to see how they look, except in a margin.
  const findable = made.filter(
    (it) =>
      it.part === 'header' ||
      it.part === 'footer' ||
      !!it.table ||
      (it.part === 'body' && file.prompt.holds(it.text)),
  );
  const ofNew = findable.flatMap((passage) =>
    wordsOf(passage.text, passage.paragraph).map((word): [Target, WantedLook] => [
      { ...word, passage, isNew: true },
      once([word.look], () => askedOfNew(file, word.look, [...TEXT_LOOK, ...PARAGRAPH_LOOK])),
    ]),
  );
  const checks = merged(file, [...groupByLook(ofOld), ...groupByLook(ofNew)]);
  if (
    (checks.length === 0 && !file.makesSomething) ||
    checks.length > MOST_LOOKS ||
    !checks.every(file.context.holds)
  )
    return;
  const reason = 'checks hold how the text shows, whether by a style, a master or by hand';
  for (const check of checks) {
    const rules = [file.rule([], 'similar to', reason, 'look')];
    if (check.look.break_before)
      rules.push(file.rule(['paragraphs', '[text=]'], 'any', 'a page break may leave an empty paragraph'));
    if (isSlides(end))
      rules.push(
        file.rule(['slides', '*', 'shapes', '[kind=text]', 'height'], 'any', 'a box grows with its text'),
      );
    const target = targetWords(check);
    file.add(
      check.look.break_before === 'page' && Object.keys(check.look).length === 1
        ? `Start a new page at ${target}`
        : `Give ${target} ${lookWords(check.look)}`,
      [check],
      rules,
    );
  }
  file.freeLook({
    kind: 'text_look_kept',
    guard: true,
    file: file.path,
    ...(free.size > 0 && { free: [...free] }),
  });
}

/** One check for each way of naming some text, with all that is wanted of it. */
function merged(file: File, groups: { members: Target[]; look: WantedLook }[]): Check[] {
  const checks = new Map<string, Check>();
  for (const { members, look } of groups.slice(0, MOST_LOOKS * 4)) {
    const targets = targetsOf(file, members, look);
    if (!targets && members[0]!.isNew) continue;
    const key = JSON.stringify(targets ?? look);
    checks.set(key, {
      kind: 'text_look',
      file: file.path,
      ...targets,
      look: { ...checks.get(key)?.look, ...look },
    });
  }
  return groups.length > MOST_LOOKS * 4
    ? new Array<Check>(MOST_LOOKS + 1).fill([...checks.values()][0]!)
    : [...checks.values()];
}

/** The plainest description that takes in all the words and no text without the look. */
function targetsOf(file: File, members: readonly Target[], look: WantedLook): Targets | undefined {
  const { seed, end } = file;
  const passages = [...new Set(members.map((it) => it.passage))];
  const slides = [...new Set(passages.flatMap((it) => (it.slide === undefined ? [] : it.slide + 1)))];
  const phrases: { passage: Passage; start: number; end: number }[] = [];
  for (const { passage, start, text } of members) {
    const last = phrases.at(-1);
    if (last?.passage === passage && !/[\p{L}\p{N}]/u.test(passage.text.slice(last.end, start)))
      last.end = start + text.length;
    else phrases.push({ passage, start, end: start + text.length });
  }
  const texts = [...new Set(phrases.map((it) => it.passage.text.slice(it.start, it.end)))];
  const paragraphs =
    passages.length <= MOST_LISTED
      ? [{ paragraphs: [...new Set(passages.map((it) => openingOf(it, end)))] }]
      : [];
  const words = texts.length <= MOST_LISTED && texts.every((it) => it.length < 80) ? [{ texts }] : [];
  const kinds = KINDS.map((of) => ({ of })).filter(
    ({ of }) => !members[0]!.isNew || /^(table|headers|footers)/.test(of),
  );
  const named =
    passages.length === 1 && slides.length === 0 && !/er$/.test(passages[0]!.part)
      ? [...paragraphs, ...kinds]
      : [...kinds, ...paragraphs];
  const candidates: Targets[] = [...named, ...words].flatMap((it) =>
    slides.length > 0 && slides.length <= MOST_LISTED ? [it, { ...it, slides }] : [it],
  );
  return candidates.find((targets) => {
    const targeted = targetedWords(end, seed, targets);
    const covers = ({ passage, start }: Target): boolean =>
      !!targeted.get(passage)?.some((it) => it.start <= start && start < it.start + it.text.length);
    const firsts = phrases.map(({ passage, start }) => ({ passage, start }) as Target);
    // Text that had the look already may be most of a kind: "all the text" does not describe one paragraph.
    return (
      targeted.size <= passages.length * 4 &&
      firsts.every(covers) &&
      file.context.holds({ kind: 'text_look', file: file.path, ...targets, look })
    );
  });
}
