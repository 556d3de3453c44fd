import { baseName } from '../../base/home';
import { jsonEqual, own } from '../../base/json-value';
import { viewIfAny } from '../../checks/open-file';
import { additionWords, pageWords } from '../../checks/pdf/index';
import { documentWords } from '../../checks/pdf/like';
import type { PdfLikeCheck, PdfPagesCheck } from '../../checks/pdf/schema';
import { compact } from '../../formats/compact';
import { hasSameContent, hasSameSize, lettersOf, turnBetween, wordsOf } from '../../formats/pdf/likeness';
import type { Pdf, PdfPage } from '../../formats/pdf/model';
import type { EditContext, NamedEdit, Recogniser } from '../types';
import { madeFiles, madeFileEdit, sourcesFor } from './files-of';

/** A page of the seed, and the file that has it. */
interface Origin {
  from: string;
  pdf: Pdf;
  index: number;
}

const DOCUMENTS_TRIED = 40;
const WORDS_FROM_DOCUMENT = 0.6;

/** A PDF merged, split, reordered, turned or filled in; failing that, one that was exported. */
export const recognisePdfs: Recogniser = (context) =>
  madeFiles(context, 'pdf').flatMap(({ path, kind }): NamedEdit[] => {
    const made = viewIfAny<Pdf>(context.reference.end, path, 'pdf')!;
    const origins = originsOf(path, made, context);
    const check = origins
      ? fromPages(path, made, origins, context)
      : kind === 'created'
        ? exported(path, made, context)
        : undefined;
    if (!check) return [];
    const sources =
      check.kind === 'pdf_pages' ? check.pages.map(({ from }) => from) : [check.from ?? []].flat();
    return [
      madeFileEdit(sentenceOf(check), check, sources, 'a PDF is its pages, whatever wrote it', context),
    ];
  });

function sentenceOf(check: PdfPagesCheck | PdfLikeCheck): string {
  const name = baseName(check.file);
  if (check.kind === 'pdf_like')
    return check.from ? `Export ${baseName(check.from)} as ${name}` : `Make ${name}`;
  const [{ from, pages, turn }] = check.pages as [PdfPagesCheck['pages'][number]];
  const isWhole = check.pages.length === 1 && !pages && !turn;
  const opening = isWhole
    ? `Save ${from === check.file ? name : `${baseName(from)} as ${name}`}`
    : `Make ${name} of ${pageWords(check)}`;
  return [opening, ...additionWords(check)].join(', ');
}

/** Undefined unless every page is a page of the seed. A page that several files have goes on from the one before it. */
function originsOf(path: string, made: Pdf, context: EditContext): Origin[] | undefined {
  const keyOf = (page: PdfPage): string => `${lettersOf(page.text)} ${page.pictures?.length}`;
  const byKey = new Map<string, Origin[]>();
  const sources = sourcesFor(path, ['pdf'], context);
  const origins: Origin[] = [];
  for (const page of made.pages) {
    const fits = ({ pdf, index }: Origin): boolean => {
      const source = pdf.pages[index];
      return (
        !!source && hasSameContent(source, page) && hasSameSize(source, page, turnBetween(source, page), 0.02)
      );
    };
    const last = origins.at(-1);
    let origin =
      (last ? [{ ...last, index: last.index + 1 }] : []).find(fits) ?? byKey.get(keyOf(page))?.find(fits);
    while (!origin) {
      const { value: from, done } = sources.next();
      if (done) return undefined;
      const pdf = viewIfAny<Pdf>(context.reference.seed, from, 'pdf')!;
      pdf.pages.forEach((it, index) =>
        (byKey.get(keyOf(it)) ?? byKey.set(keyOf(it), []).get(keyOf(it))!).push({ from, pdf, index }),
      );
      origin = byKey.get(keyOf(page))?.find(fits);
    }
    origins.push(origin);
  }
  return origins;
}

function fromPages(
  file: string,
  made: Pdf,
  origins: readonly Origin[],
  context: EditContext,
): PdfPagesCheck | undefined {
  const sources = [...new Set(origins.map(({ pdf }) => pdf))];
  const before: Record<string, string> = Object.assign({}, ...sources.map((pdf) => pdf.fields));
  const fields = Object.keys({ ...(sources.length === 1 && before), ...made.fields })
    .filter((name) => own(before, name) !== own(made.fields ?? {}, name))
    .map((name) => [name, own(made.fields ?? {}, name) ?? '']);
  const annotations = made.pages.flatMap((page, i) =>
    (page.annotations ?? [])
      .filter(
        (it) => !origins[i]!.pdf.pages[origins[i]!.index]!.annotations?.some((old) => jsonEqual(old, it)),
      )
      // A viewer may copy the marked words into the note, and another may write a note in the margin as a pop-up.
      .map(({ type, text, on }) =>
        compact({
          page: i + 1,
          type: text && !on ? undefined : type,
          text: on && !context.prompt.says(text ?? '') ? undefined : text === on ? undefined : text,
          on,
        }),
      ),
  );
  const given = (name: 'title' | 'author'): string | undefined =>
    made[name] &&
    context.prompt.says(made[name]) &&
    sources.every((it) => it[name] !== made[name]) &&
    context.prompt.mentions(name)
      ? made[name]
      : undefined;
  const check = compact<PdfPagesCheck>({
    kind: 'pdf_pages',
    file,
    pages: partsOf(made, origins),
    fields: Object.fromEntries(fields),
    annotations,
    title: given('title'),
    author: given('author'),
  });
  // What changed, the lens does not show: a drawing, a password, the size in bytes.
  const isCopy = jsonEqual(check, { kind: 'pdf_pages', file, pages: [{ from: origins[0]!.from }] });
  return isCopy ? undefined : check;
}

function partsOf(made: Pdf, origins: readonly Origin[]): PdfPagesCheck['pages'] {
  const parts: { from: string; count: number; turn: number; ranges: [number, number][] }[] = [];
  origins.forEach(({ from, pdf, index }, i) => {
    const turn = turnBetween(pdf.pages[index]!, made.pages[i]!);
    if (parts.at(-1)?.from !== from || parts.at(-1)?.turn !== turn)
      parts.push({ from, count: pdf.pages.length, turn, ranges: [] });
    const { ranges } = parts.at(-1)!;
    if (ranges.at(-1)?.[1] === index) ranges.at(-1)![1]++;
    else ranges.push([index + 1, index + 1]);
  });
  return parts.map(({ from, count, turn, ranges }) => {
    const pages = jsonEqual(ranges, [[1, count]])
      ? undefined
      : ranges.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(',');
    return compact({ from, pages, turn: (turn || undefined) as 90 | undefined });
  });
}

function exported(file: string, made: Pdf, context: EditContext): PdfLikeCheck | undefined {
  const { prompt, reference } = context;
  if (
    made.fields ||
    made.pages.some((page) => page.annotations) ||
    made.pages.every((page) => !page.text && !page.pictures)
  )
    return undefined;
  const from = documentOf(file, made, context);
  const isOfPdf =
    !from &&
    [...sourcesFor(file, ['pdf'], context)].some((it) =>
      viewIfAny<Pdf>(reference.seed, it, 'pdf')!.pages.some((page) =>
        made.pages.some((other) => hasSameContent(page, other)),
      ),
    );
  const layout =
    from &&
    context.ask({
      id: `pdf-layout:${file}`,
      text: `Must ${baseName(file)} have ${made.pages.length === 1 ? 'one page' : `${made.pages.length} pages`}, as recorded?`,
      chosen: 'same',
      options: [
        { id: 'same', text: 'Yes, and lie the same way', add_to_prompt: 'Keep the page layout as it is.' },
        { id: 'any', text: 'No, the same words on any pages' },
      ],
      weight: 0.3,
    });
  return compact<PdfLikeCheck>({
    kind: 'pdf_like',
    file,
    from,
    any_layout: layout === 'any',
    same_paper:
      isOfPdf ||
      /\b([ab]\d|legal|tabloid|us letter|letter[- ](size|format|paper)|paper|page size)\b/.test(
        prompt.instruction,
      ),
    title: made.title && prompt.mentions('title') && prompt.says(made.title) ? made.title : undefined,
  });
}

/** The document that holds most of the PDF's words. */
function documentOf(
  file: string,
  made: Pdf,
  { reference: { end, documents }, prompt }: EditContext,
): string | undefined {
  const words = [...new Set(made.pages.flatMap((page) => wordsOf(page.text)))].filter((word) =>
    /\p{L}/u.test(word),
  );
  const [best] = documents
    .filter((path) => path !== file && !['pdf', 'picture', 'audio'].includes(end.lensFor(path) ?? ''))
    .sort((a, b) => Number(prompt.namesFile(b)) - Number(prompt.namesFile(a)))
    .slice(0, DOCUMENTS_TRIED)
    .map((path) => {
      const has = new Set(documentWords(end, path));
      return { path, share: words.filter((word) => has.has(word)).length / words.length };
    })
    .sort((a, b) => b.share - a.share);
  return best && best.share >= WORDS_FROM_DOCUMENT ? best.path : undefined;
}
