import { stringsIn } from '../../base/json-value';
import { listSome, shown } from '../../base/shown';
import { tally } from '../../base/tally';
import type { HomeViews } from '../../capture/types';
import { hasSamePictures, hasSameSize, lettersOf, wordsOf } from '../../formats/pdf/likeness';
import type { Pdf, PdfPage } from '../../formats/pdf/model';
import { madePath } from '../any-name';
import { requireMade, requireReference, requireView } from '../open-file';
import { failed, PASSED } from '../outcome';
import type { GradeInput, Outcome } from '../types';
import { propertyFault } from './pages';
import type { PdfLikeCheck } from './schema';

/** A printed header or footer: the file's name, the day, the page's number. */
const MARGIN = { lines: 2, wordsOnPage: 24 };

export function gradePdfLike(check: PdfLikeCheck, input: GradeInput): Outcome {
  const { seed, end } = requireReference(input);
  const recorded = requireView<Pdf>(end, check.file, 'pdf');
  const found = requireMade<Pdf>(input.views, madePath(check, input), 'pdf');
  const own =
    check.from === undefined
      ? undefined
      : new Set([seed, end].flatMap((views) => documentWords(views, check.from!)));
  const fault =
    layoutFault(check, recorded, found) ??
    wordFault(recorded, found, own) ??
    pictureFault(recorded, found) ??
    propertyFault(check, found);
  return fault ? failed(fault) : PASSED;
}

/** Every word that a document's lens shows, or that its text has. */
export function documentWords(views: HomeViews, path: string): string[] {
  const lens = views.lensFor(path);
  const opened = lens && views.open(path, lens);
  if (!opened || opened.kind !== 'view') return wordsOf(views.parsed(path)?.text?.content ?? '');
  const numbers = JSON.stringify(opened.value).match(/(?<="value":)[\d.]+/g) ?? [];
  return wordsOf([...stringsIn(opened.value), ...numbers].join(' '));
}

function layoutFault(
  { any_layout, same_paper }: PdfLikeCheck,
  recorded: Pdf,
  found: Pdf,
): string | undefined {
  if (
    same_paper &&
    !found.pages.every((page, i) => hasSameSize(recorded.pages[i] ?? recorded.pages[0]!, page, 0, 0.01))
  )
    return 'it is on other paper';
  if (any_layout) return undefined;
  if (found.pages.length !== recorded.pages.length)
    return `it has ${found.pages.length} pages, not ${recorded.pages.length}`;
  const lie = ({ text, width, height, rotation }: PdfPage): string =>
    text ? `${width > height} ${rotation}` : `${rotation}`;
  const turned = found.pages.findIndex((page, i) => lie(page) !== lie(recorded.pages[i]!));
  return turned < 0 ? undefined : `its page ${turned + 1} lies another way`;
}

/** `own` are the document's words. Any other word in a page's margin is the exporter's, and may come or go. */
function wordFault(recorded: Pdf, found: Pdf, own: ReadonlySet<string> | undefined): string | undefined {
  const [wanted, has] = [recorded, found].map(({ pages }) =>
    lettersOf(pages.map((page) => page.text).join('')),
  );
  if (wanted === has) return undefined;
  const [before, after] = [wordsIn(recorded, own), wordsIn(found, own)];
  const beyond = (a: Words, b: Words): string[] =>
    [...tally(a.body)].filter(([word, count]) => count > (b.all.get(word) ?? 0)).map(([word]) => word);
  const [missing, extra] = [beyond(before, after), beyond(after, before)];
  if (missing.length > 0) return `it lacks ${listSome(missing, 3, shown)}`;
  if (extra.length > 0) return `it also has ${listSome(extra, 3, shown)}`;
  return keepsOrder(before.body, after.body) ? undefined : 'its text is in another order';
}

interface Words {
  body: string[];
  all: Map<string, number>;
}

function wordsIn({ pages }: Pdf, own: ReadonlySet<string> | undefined): Words {
  const all: string[][] = [];
  const body = pages.flatMap(({ text }) => {
    const lines = text
      .replace(/(?<=\p{Ll})[-\xad]\n(?=\p{Ll})/gu, '')
      .split('\n')
      .map(wordsOf);
    all.push(lines.flat());
    let room = MARGIN.wordsOnPage;
    return lines.flatMap((words, i) => {
      const isAtEdge = i < MARGIN.lines || i >= lines.length - MARGIN.lines;
      const isExporters =
        own &&
        (words.some((word) => /\p{L}/u.test(word) && !own.has(word)) ||
          !words.some((word) => own.has(word)) ||
          /^\d+$/.test(words.join('')));
      return isAtEdge && isExporters && (room -= words.length) >= 0 ? [] : words;
    });
  });
  return { body, all: tally(all.flat()) };
}

/** Of the words that occur once, nearly all follow the same one. A line that was put elsewhere does not spoil that. */
function keepsOrder(before: readonly string[], after: readonly string[]): boolean {
  const counts = tally(before);
  const places = new Map(after.map((word, at) => [word, at]));
  const order = before.flatMap((word) => (counts.get(word) === 1 ? (places.get(word) ?? []) : []));
  const stepsBack = order.filter((at, i) => at < (order[i - 1] ?? -1)).length;
  return stepsBack <= 1 + order.length / 100;
}

function pictureFault(recorded: Pdf, found: Pdf): string | undefined {
  const [wanted, has] = [recorded, found].map(({ pages }) => pages.flatMap((page) => page.pictures ?? []));
  // Beside text, exporters differ in which drawings they turn into pictures.
  const hasText = recorded.pages.some((page) => page.text);
  const isSame = hasText ? wanted!.length === 0 || has!.length > 0 : hasSamePictures(wanted, has);
  return isSame ? undefined : 'it has other pictures';
}
