import { describe, expect, it } from 'vitest';
import { flatOdf, ooxml, seen, seenAt } from '../../testing-lenses';
import { formatted } from '../office/text';
import type { TextDocument } from './model';

function docx(body: string, parts: Record<string, string> = {}): TextDocument {
  return seen('a.docx', ooxml('word/document.xml', `<document><body>${body}</body></document>`, parts));
}

describe('a document with many features', () => {
  const guide = seenAt<TextDocument>('fixtures/office/guide.docx');

  it('has whole paragraphs with their formats', () => {
    expect(guide.paragraphs.slice(1, 5)).toMatchObject([
      { text: 'Pruning', style: 'Heading 1', heading: 1, bold: true, font: 'Calibri', size: 14 },
      { text: 'Cut  in late winter, when CO2 is low and dry.', align: 'justify', line_spacing: 2 },
      {
        text: 'Apple\t12\nPear\t7',
        line_spacing: 'exactly 15 pt',
        tab_stops: [{ position: 283.5, align: 'right', leader: '.' }],
      },
      { text: 'Saw', list: 'bullet', list_level: 1, marker: '•' },
    ]);
    expect(guide.paragraphs[11]).toMatchObject({ text: 'Harvest', break_before: 'page' });
  });

  it('has its table, with merges and the look of its style', () => {
    expect(guide.paragraphs[9]).toEqual({ kind: 'table' });
    expect(guide.tables![0]!.rows[1]!.cells).toMatchObject([
      { text: 'r1c0', row_span: 2, fill: '#d3dfee', paragraphs: [{ bold: true }] },
      { text: 'r1c1', column_span: 2 },
    ]);
  });

  it('has what lies around the text', () => {
    expect(guide).toMatchObject({
      headers: [{ pages: 'all', text: 'Millbrook' }],
      footers: [{ text: 'Page {page}' }],
      footnotes: [{ text: 'Since 2019.', after: 'Gone' }],
      comments: [{ text: 'Which month?', author: 'Ada', on: 'Cut in late winter, when' }],
      images: [{ content: 'e7e595083354', width: 113, height: 57 }],
      deletions: ['soon'],
      page: { width: 612, orientation: 'portrait', margin_left: 90 },
      later_pages: [{ orientation: 'landscape' }],
    });
  });

  it('reads alike as AbiWord saves it', () => {
    const saved = seenAt<TextDocument>('fixtures/office/other/guide.abw');
    expect(saved.paragraphs.slice(1, 3)).toEqual(guide.paragraphs.slice(1, 3));
    expect(saved.paragraphs[6]).toMatchObject({ text: 'Look', list: 'number' });
    expect(saved).toMatchObject({
      images: guide.images,
      footers: [{ text: 'Page {page}' }],
      footnotes: [{ text: 'Since 2019.' }],
    });
    expect(saved.tables![0]!.rows[1]!.cells).toMatchObject([{ row_span: 2 }, { column_span: 2 }]);
  });
});

describe('spans', () => {
  const spansOf = (...texts: string[]): unknown =>
    formatted(texts.map((text) => ({ text: text.replace('*', ''), format: { bold: text.startsWith('*') } })));

  it('do not depend on how runs were split, or on the spaces at their edges', () => {
    const expected = { text: 'a red lamp lit', spans: [{ text: 'red lamp', bold: true }] };
    expect(spansOf('a ', '*red lamp', ' lit')).toEqual(expected);
    expect(spansOf('a', '* r', '*ed', ' ', '*lamp ', 'lit')).toEqual(expected);
  });

  it('say which occurrence they are', () => {
    expect(spansOf('no, ', '*no')).toEqual({
      text: 'no, no',
      spans: [{ text: 'no', occurrence: 2, bold: true }],
    });
  });

  it('give way to the paragraph when all of it is alike', () => {
    expect(spansOf('*all', ' ', '*bold')).toEqual({ text: 'all bold', bold: true });
  });
});

it('restores the spaces of an OpenDocument paragraph', () => {
  const body =
    '<text:p><text:s/>a <text:s text:c="2"/><text:span>b</text:span> <text:span> c</text:span><text:tab/>d</text:p>';
  expect(seen<TextDocument>('a.fodt', flatOdf('text', body)).paragraphs).toEqual([{ text: ' a   b c\td' }]);
});

it('takes each way of breaking a page for the same', () => {
  const [one, two, pageBreak] = ['<r><t>one</t></r>', '<r><t>two</t></r>', '<r><br type="page"/></r>'];
  const ways = [
    `<p>${one}${pageBreak}</p><p>${two}</p>`,
    `<p>${one}</p><p>${pageBreak}${two}</p>`,
    `<p>${one}${pageBreak}${two}</p>`,
    `<p>${one}</p><p><pPr><pageBreakBefore/></pPr>${two}</p>`,
  ];
  for (const way of ways) {
    expect(docx(way).paragraphs).toEqual([
      { text: 'one', size: 10 },
      { text: 'two', size: 10, break_before: 'page' },
    ]);
  }
});

it("shows a field's name where its value changes by itself, and its text otherwise", () => {
  const field = (instruction: string, text: string): string =>
    `<r><fldChar fldCharType="begin"/><instrText>${instruction}</instrText><fldChar fldCharType="separate"/></r><r><t>${text}</t></r><r><fldChar fldCharType="end"/></r>`;
  expect(
    docx(`<p>${field(' PAGE ', '7')}${field('HYPERLINK "https://example.org/"', ' here')}</p>`).paragraphs,
  ).toEqual([{ text: '{page} here', size: 10, spans: [{ text: 'here', link: 'https://example.org/' }] }]);
});

it('survives styles that are based on each other', () => {
  const styles =
    '<styles><style styleId="a"><basedOn val="b"/></style><style styleId="b"><basedOn val="a"/><rPr><b/></rPr></style></styles>';
  expect(docx('<p><pPr><pStyle val="a"/></pPr><r><t>x</t></r></p>', { styles }).paragraphs).toMatchObject([
    { bold: true },
  ]);
});

it('lists what it does not look into', () => {
  expect(docx('<p><r><object/></r></p>', { vbaProject: '' }).objects).toEqual([
    { kind: 'macro' },
    { kind: 'object' },
  ]);
});
