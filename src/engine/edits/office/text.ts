import { plainWords } from '../../base/words';
import { list } from '../../checks/wording';
import type { TextDocument } from '../../formats/document/model';
import { isSlides, pairPassages, pairSlides, passagesOf, type TextView } from '../../formats/office/passages';
import type { Slides } from '../../formats/slides/model';
import { longestIncreasing } from '../../diff/increasing';
import { quoted } from '../../pointer/words';
import type { EditContext, NamedEdit } from '../types';
import { recogniseCharts } from './charts';
import { newSlides, recogniseNewTables, recogniseNewText } from './new-content';
import { OfficeFile } from './office-file';
import { replacementIn } from './replacements';
import { recognisePictures, recogniseShapes } from './shapes';
import { recogniseTextLooks } from './text-looks';

export function recogniseTexts(context: EditContext): NamedEdit[] {
  return OfficeFile.allIn<TextView>(context, ['document', 'slides']).flatMap((file) => {
    const isDeck = isSlides(file.end);
    const made = [...recogniseNewTables(file), ...recogniseNewText(file)];
    const reason = 'a check holds the chart';
    recogniseCharts(
      file,
      isDeck
        ? [file.rule(['slides', '*', 'shapes'], 'similar to', reason, 'new')]
        : [
            file.rule(['charts'], 'similar to', reason, 'new'),
            file.rule(['paragraphs', '[text=]'], 'any', reason),
          ],
    );
    if (isDeck) recogniseShapes(file as OfficeFile<Slides>);
    else recognisePictures(file as OfficeFile<TextDocument>);
    recogniseTextLooks(file, made);
    tellReplacement(file);
    tellSplit(file);
    if (isDeck) tellSlideMoves(file as OfficeFile<Slides>);
    return file.edits;
  });
}

function tellReplacement(file: OfficeFile<TextView>): void {
  const pairs = [...pairPassages(file.seed, file.end)].flatMap(([a, b]) =>
    a.text === b.text ? [] : [[a.text, b.text] as const],
  );
  const sentence = pairs.length > 1 && replacementIn(pairs);
  if (sentence && !(isAllExplained(file) && file.demandWhole(sentence)))
    file.tell(sentence, [
      ['**', 'text'],
      ['**', 'notes'],
    ]);
}

function isAllExplained({ seed, end }: OfficeFile<TextView>): boolean {
  return passagesOf(seed).length === passagesOf(end).length;
}

/** The same words in more paragraphs, or in fewer. */
function tellSplit(file: OfficeFile<TextView>): void {
  const [before, after] = [file.seed, file.end].map((view) =>
    passagesOf(view)
      .map((it) => it.text.trim())
      .filter(Boolean),
  ) as [string[], string[]];
  if (before.length === after.length || plainWords(before.join(' ')) !== plainWords(after.join(' '))) return;
  const first = quoted(before.find((it, i) => it !== after[i]) ?? '');
  const count = Math.abs(after.length - before.length) + 1;
  file.demandWhole(
    after.length > before.length
      ? `Split ${first} into ${count} paragraphs`
      : `Join ${count} paragraphs, from ${first}`,
  );
}

function tellSlideMoves(file: OfficeFile<Slides>): void {
  const { seed, end } = file;
  const partners = pairSlides(end, seed);
  const made = newSlides(file);
  const nameOf = (view: Slides, index: number): string => {
    const { title } = view.slides[index]!;
    return title ? quoted(title) : `slide ${index + 1}`;
  };
  const kept = partners.flatMap((from, to) => (from === undefined ? [] : { from, to }));
  const inOrder = new Set(longestIncreasing(kept.map((it) => it.from)));
  const deeds = [
    ...kept
      .filter((_, i) => !inOrder.has(i))
      .map((it) => `move ${nameOf(seed, it.from)} to place ${it.to + 1}`),
    ...partners.flatMap((from, to) =>
      from === undefined && !made.includes(to) && end.slides.length > seed.slides.length
        ? `copy ${nameOf(end, to)} to place ${to + 1}`
        : [],
    ),
    ...seed.slides.flatMap((_, i) => (partners.includes(i) ? [] : `delete ${nameOf(seed, i)}`)),
  ];
  const sentence = list(deeds).replace(/^./, (it) => it.toUpperCase());
  const isCopying = end.slides.length > seed.slides.length && made.length === 0;
  if (sentence && !(isCopying && file.demandWhole(sentence))) file.tellMembers(sentence, 'slides');
}
