import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { seenAt } from '../testing-lenses';
import { isObject, type Json } from '../base/json-value';
import { withinTolerance } from '../base/number';
import { compare as compareParts } from '../diff/differences';
import { viewsOf } from '../testing';
import { fileParts } from './tree/file-parts';
import { upkeepOf } from './tree/upkeep';
import { driftOf } from './drift';
import type { LensName } from './lens';

function differences(lens: LensName, a: Json | undefined, b: Json | undefined, path = ''): string[] {
  if ((isObject(a) && isObject(b)) || (Array.isArray(a) && Array.isArray(b))) {
    const [first, second] = [a, b] as Record<string, Json>[];
    return Object.keys({ ...first, ...second }).flatMap((key) =>
      differences(lens, first![key], second![key], `${path}/${key}`),
    );
  }
  const areNear =
    typeof a === 'number' &&
    typeof b === 'number' &&
    withinTolerance(a, b, driftOf(lens, path.split('/').at(-1)!));
  return a === b || areNear || path === '/written_by' ? [] : [path];
}

function compare(lens: LensName, first: string, second: string): string[] {
  return differences(lens, seenAt(`fixtures/office/${first}`), seenAt(`fixtures/office/${second}`));
}

describe('one document saved by LibreOffice as OpenDocument and as OOXML', () => {
  it('gives the same workbook, but for column widths and the padding of an accounting format', () => {
    const found = compare('workbook', 'libreoffice/book.ods', 'libreoffice/book.xlsx');
    expect(found.filter((path) => !path.endsWith('width'))).toEqual(['/sheets/1/cells/I4/number_format']);
  });

  it('gives the same pivot table', () => {
    expect(compare('workbook', 'libreoffice/pivot.ods', 'libreoffice/pivot.xlsx')).toEqual([
      '/default_font/font',
    ]);
  });

  it('gives the same text, but for the margins, which one format measures to the header', () => {
    const found = compare('document', 'libreoffice/guide.odt', 'libreoffice/guide.docx');
    expect(found.filter((path) => !/margin_(top|bottom)$/.test(path))).toEqual([]);
  });

  it('gives the same slides, but for the theme effects that LibreOffice does not write back', () => {
    const found = compare('slides', 'libreoffice/talk.odp', 'libreoffice/talk.pptx');
    expect(found.filter((path) => !/(line_width|shadow)$/.test(path))).toEqual([]);
  });
});

describe("a file in Microsoft Office's manner, saved again by LibreOffice", () => {
  it('gives the same cells and rules', () => {
    // LibreOffice aligns turned text, and without a window it drops the settings of the view.
    const lost = ['/sheets/0/frozen', '/sheets/1/cells/C5/align', '/sheets/1/grid_hidden'];
    expect(compare('workbook', 'book.xlsx', 'libreoffice/book.xlsx').sort()).toEqual(lost);
  });

  it('gives the same text', () => {
    expect(compare('document', 'guide.docx', 'libreoffice/guide.docx')).toEqual([]);
  });

  it('gives the same titles and bullets', () => {
    expect(
      compare('slides', 'talk.pptx', 'libreoffice/talk.pptx').filter((path) => /^\/slides\/[13]/.test(path)),
    ).toEqual([]);
  });
});

it.each(['book.xlsx', 'guide.docx', 'talk.pptx'])(
  "all that LibreOffice's first save changes in %s is upkeep",
  (name) => {
    const [written, saved] = [name, `libreoffice/${name}`].map((path) => {
      const views = viewsOf({ [name]: new Uint8Array(readFileSync(`fixtures/office/${path}`)) });
      return fileParts(views, name, views.lensFor(name));
    });
    const { differences: found } = compareParts(written, saved, { canonical: (text) => text });
    expect(found.length).toBeGreaterThan(0);
    expect(found.filter((difference) => !upkeepOf(difference)).map(({ end }) => end.path.join('/'))).toEqual(
      [],
    );
  },
);
