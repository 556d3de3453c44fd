import { strToU8, zipSync } from 'fflate';
import { workbook } from './documents';
import type { Files, Work } from './growth';

function sheet(rows: readonly (readonly (string | number)[])[], comment = ''): Uint8Array {
  const cell = (value: string | number, address: string): string =>
    typeof value === 'number'
      ? `<c r="${address}"><v>${value}</v></c>`
      : `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const printed = rows.map(
    (row, i) => `<row r="${i + 1}">${row.map((it, k) => cell(it, `${'ABCD'[k]}${i + 1}`)).join('')}</row>`,
  );
  return workbook(printed.join(''), comment);
}

function document(paragraphs: readonly string[], comment = ''): Uint8Array {
  const spaces = ['office', 'text'].map(
    (it) => `xmlns:${it}="urn:oasis:names:tc:opendocument:xmlns:${it}:1.0"`,
  );
  const body = paragraphs.map((it) => `<text:p>${it}</text:p>`).join('');
  return zipSync({
    mimetype: [strToU8('application/vnd.oasis.opendocument.text'), { level: 0 }],
    'content.xml': strToU8(
      `<office:document-content ${spaces.join(' ')}><office:body><office:text>${body}</office:text></office:body></office:document-content>${comment}`,
    ),
  });
}

export const OFFICE_EDITS: Record<string, Work> = {
  'Rows sorted': {
    prompt: 'Sort the orders in Documents/orders.xlsx by units, smallest first.',
    size: 2000,
    unit: 'rows',
    states(count) {
      const rows = Array.from({ length: count }, (_, i) => [
        `Order ${i}`,
        `Customer ${i % 500}`,
        (i * 37) % 101,
      ]);
      const file = (body: typeof rows): Files => ({
        'Documents/orders.xlsx': sheet([['Order', 'Customer', 'Units'], ...body]),
      });
      const sorted = (body: typeof rows): typeof rows => body.toSorted((a, b) => Number(a[2]) - Number(b[2]));
      return { seed: file(rows), end: file(sorted(rows)), graded: file(sorted(rows.toReversed())) };
    },
  },
  'A name replaced throughout': {
    prompt: 'In Documents/story.odt, replace "Marlow" with "Henley" everywhere.',
    size: 1000,
    unit: 'paragraphs',
    states(count) {
      const file = (name: string, comment?: string): Files => ({
        'Documents/story.odt': document(
          Array.from(
            { length: count },
            (_, i) => `On day ${i} the boat left ${i % 3 ? 'the lock' : name} at dawn.`,
          ),
          comment,
        ),
      });
      return { seed: file('Marlow'), end: file('Henley'), graded: file('Henley', '<!-- again -->') };
    },
  },
};
