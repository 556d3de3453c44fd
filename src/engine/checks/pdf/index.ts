import { baseName } from '../../base/home';
import { nameWords, withAnyName } from '../any-name';
import type { CheckKinds } from '../types';
import { list, said } from '../wording';
import { gradePdfLike } from './like';
import { gradePages } from './pages';
import type { PdfCheck, PdfPagesCheck } from './schema';

export const kinds: CheckKinds<PdfCheck> = {
  pdf_pages: {
    lens: 'pdf',
    grade: gradePages,
    sentence: (check) => [`${nameWords(check)} has ${pageWords(check)}`, ...additionWords(check)].join(', '),
    reads: (check) => withAnyName(check, { seed: check.pages.map(({ from }) => from) }),
  },
  pdf_like: {
    lens: 'pdf',
    grade: gradePdfLike,
    sentence: ({ from, ...check }) =>
      `${nameWords(check)} has the recorded words and pictures${from ? ` of ${baseName(from)}` : ''}`,
    reads: ({ from, ...check }) =>
      withAnyName(check, { seed: from ? [from] : [], end: from ? [check.file, from] : [check.file] }),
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
