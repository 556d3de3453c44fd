import { baseName } from '../../base/home';
import type { CheckKinds } from '../types';
import { list, said } from '../wording';
import { gradePdfLike } from './like';
import { gradePages } from './pages';
import type { PdfCheck, PdfPagesCheck } from './schema';

export const kinds: CheckKinds<PdfCheck> = {
  pdf_pages: {
    lens: 'pdf',
    grade: gradePages,
    sentence: (check) =>
      [`${baseName(check.file)} has ${pageWords(check)}`, ...additionWords(check)].join(', '),
    reads: ({ pages }) => ({ seed: pages.map(({ from }) => from) }),
  },
  pdf_like: {
    lens: 'pdf',
    grade: gradePdfLike,
    sentence: ({ file, from }) =>
      `${baseName(file)} has the recorded words and pictures${from ? ` of ${baseName(from)}` : ''}`,
    reads: ({ file, from }) => ({ seed: from ? [from] : [], end: from ? [file, from] : [file] }),
  },
};

export function pageWords({ file, pages: parts }: PdfPagesCheck): string {
  const words = parts.map(({ from, pages, turn }) => {
    const which = pages ? `${/[-,]/.test(pages) ? 'pages' : 'page'} ${pages}` : 'pages';
    const whose = from === file ? `its ${which}` : `${pages ? '' : 'the '}${which} of ${baseName(from)}`;
    return turn ? `${whose} turned by ${turn}°` : whose;
  });
  return list(words, 'and then');
}

export function additionWords({ fields = {}, annotations = [], title, author }: PdfPagesCheck): string[] {
  const additions = [
    ...Object.entries(fields).map(([name, value]) => `${name} ${value ? said(value) : 'empty'}`),
    ...annotations.map(
      ({ page, type, text, on }) =>
        `${type === 'highlight' ? 'a highlight' : 'a note'} ${on ? `on ${said(on)}` : text ? said(text) : `on page ${page}`}`,
    ),
    ...Object.entries({ title, author }).flatMap(([name, value]) =>
      value === undefined ? [] : `the ${name} ${said(value)}`,
    ),
  ];
  return additions.length > 0 ? [`with ${list(additions)}`] : [];
}
