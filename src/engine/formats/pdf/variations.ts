import type { FileVariation, Varied } from '../variations';
import { hasSameContent } from './likeness';
import type { Pdf, PdfPage } from './model';

export function pdfVariations({ view, seed }: Varied<Pdf>): FileVariation[] {
  const [first, ...rest] = view.pages as [PdfPage, ...PdfPage[]];
  const [field] = Object.keys(view.fields ?? {}).filter(
    (name) => view.fields![name] !== seed?.fields?.[name],
  );
  const withFirst = (page: Partial<PdfPage>): Pdf => ({ ...view, pages: [{ ...first, ...page }, ...rest] });
  const changes: [string, string, FileVariation['label'], Pdf | false][] = [
    [
      'page_lost',
      'has lost its last page',
      'wrong',
      rest.length > 0 && { ...view, pages: view.pages.slice(0, -1) },
    ],
    ['page_twice', 'has its first page twice', 'wrong', { ...view, pages: [first, ...view.pages] }],
    [
      'page_turned',
      'has its first page upside down',
      'wrong',
      withFirst({ rotation: ((first.rotation ?? 0) + 180) % 360 }),
    ],
    [
      'pages_reversed',
      'has its pages in reverse',
      'wrong',
      rest.length > 1 &&
        !hasSameContent(first, rest.at(-1)!) && { ...view, pages: [...view.pages].reverse() },
    ],
    ['page_blank', 'has a blank first page', 'wrong', !!first.text && withFirst({ text: '' })],
    [
      'field_wrong',
      `has something else in its field ${field}`,
      'wrong',
      !!field && { ...view, fields: { ...view.fields, [field]: `${view.fields![field]}x` } },
    ],
    [
      'other_lines',
      'has its text cut into other runs',
      'harmless',
      first.text.includes(' ') && withFirst({ text: first.text.replace(' ', '  ') }),
    ],
    [
      'other_producer',
      'has a title that its tool gave it',
      'harmless',
      !view.title && { ...view, title: 'Untitled 1' },
    ],
  ];
  return changes.flatMap(([code, words, label, varied]) =>
    varied ? [{ code, words, label, view: varied }] : [],
  );
}
