import { baseName } from '../../base/home';
import { jsonEqual, own } from '../../base/json-value';
import { LIMITS } from '../../base/limits';
import { shown } from '../../base/shown';
import { hasSameContent, hasSameSize, lettersOf, turnBetween, wordsOf } from '../../formats/pdf/likeness';
import type { Pdf, PdfAnnotation, PdfPage } from '../../formats/pdf/model';
import { madePath } from '../any-name';
import { requireMade, requireReference, requireView } from '../open-file';
import { failed, PASSED } from '../outcome';
import type { GradeInput, Outcome } from '../types';
import type { PdfPagesCheck } from './schema';

type Added = NonNullable<PdfPagesCheck['annotations']>[number];

/** Letter is 6% shorter than A4, and printing to a file may put a page on either. */
const PAPER_SLACK = 0.07;
const MARKED_WORDS_SHARED = 0.7;

export function gradePages(check: PdfPagesCheck, input: GradeInput): Outcome {
  const { seed } = requireReference(input);
  const found = requireMade<Pdf>(input.views, madePath(check, input), 'pdf');
  const sources = check.pages.map((part) => ({ ...part, pdf: requireView<Pdf>(seed, part.from, 'pdf') }));
  const wanted = sources.flatMap(({ from, pages, turn, pdf }) =>
    numbersOf(pages ?? `1-${pdf.pages.length}`).map((number) => ({
      page: pdf.pages[number - 1],
      name: `page ${number} of ${baseName(from)}`,
      turn: turn ?? 0,
    })),
  );
  if (found.pages.length !== wanted.length)
    return failed(
      `it has ${found.pages.length} pages, not ${wanted.length}`,
      wanted.length,
      found.pages.length,
    );
  for (const [index, { page, name, turn }] of wanted.entries()) {
    if (!page) return failed(`there is no ${name}`);
    const added = check.annotations?.filter((it) => it.page === index + 1) ?? [];
    const fault =
      pageFault(page, found.pages[index]!, name, turn) ?? annotationFault(page, found.pages[index]!, added);
    if (fault) return failed(`its page ${index + 1} ${fault}`);
  }
  const kept = check.fields && Object.assign({}, ...sources.map(({ pdf }) => pdf.fields));
  const fault =
    (check.fields && fieldFault({ ...kept, ...check.fields }, found.fields ?? {})) ??
    propertyFault(check, found);
  return fault ? failed(fault) : PASSED;
}

/** `1-3,5` gives 1, 2, 3 and 5; `3-1` counts down. */
function numbersOf(ranges: string): number[] {
  return ranges.split(',').flatMap((range) => {
    const [first = 1, last = first] = range.split('-').map(Number);
    return Array.from(
      { length: Math.min(Math.abs(last - first) + 1, LIMITS.pages) },
      (_, i) => first + i * Math.sign(last - first),
    );
  });
}

function pageFault(source: PdfPage, found: PdfPage, name: string, turn: number): string | undefined {
  if (!hasSameContent(source, found)) return `is not ${name}`;
  if (turnBetween(source, found) !== turn)
    return `is turned by ${turnBetween(source, found)}°, not by ${turn}°`;
  return hasSameSize(source, found, turn, PAPER_SLACK) ? undefined : 'has another size';
}

function annotationFault(source: PdfPage, found: PdfPage, added: readonly Added[]): string | undefined {
  const left = [...(found.annotations ?? [])];
  const take = (fits: (it: PdfAnnotation) => boolean): boolean => {
    const at = left.findIndex(fits);
    return at >= 0 && left.splice(at, 1).length > 0;
  };
  const lost = source.annotations?.find((kept) => !take((it) => jsonEqual(it, kept)));
  if (lost) return `has lost a ${lost.type} annotation`;
  const missing = added.find((wanted) => !take((it) => isAnnotation(it, wanted)));
  if (missing) return `lacks the annotation ${shown(missing.text ?? missing.on ?? missing.type)}`;
  return left[0] && `has a further ${left[0].type} annotation`;
}

function isAnnotation(found: PdfAnnotation, { type, text, on }: Added): boolean {
  const [wanted, marked] = [wordsOf(on ?? ''), wordsOf(found.on ?? '')];
  const shared = wanted.filter((word) => marked.includes(word)).length;
  return (
    (type ?? found.type) === found.type &&
    ` ${wordsOf(found.text ?? '').join(' ')} `.includes(text ? ` ${wordsOf(text).join(' ')} ` : '') &&
    (!on || shared >= MARKED_WORDS_SHARED * Math.max(wanted.length, marked.length - 1))
  );
}

function fieldFault(wanted: Record<string, string>, found: Record<string, string>): string | undefined {
  const valueIn = (fields: Record<string, string>, name: string): string =>
    (own(fields, name) ?? '').replace(/\s+/g, ' ').trim();
  const name = Object.keys({ ...wanted, ...found }).find((it) => valueIn(wanted, it) !== valueIn(found, it));
  return (
    name && `its field ${name} holds ${shown(valueIn(found, name))}, not ${shown(valueIn(wanted, name))}`
  );
}

export function propertyFault(wanted: Pick<Pdf, 'title' | 'author'>, found: Pdf): string | undefined {
  const name = (['title', 'author'] as const).find(
    (it) => wanted[it] !== undefined && lettersOf(wanted[it]) !== lettersOf(found[it] ?? ''),
  );
  return name && `its ${name} is ${shown(found[name])}, not ${shown(wanted[name])}`;
}
