import { describe, expect, it } from 'vitest';
import { flatOdf, seen, seenAt } from '../../testing-lenses';
import type { Slides } from './model';

describe.each(['talk.pptx', 'libreoffice/talk.odp'])('%s', (name) => {
  const { slides, page } = seenAt<Slides>(`fixtures/office/${name}`);

  it('has its slides in order, with their settings', () => {
    expect(page).toEqual({ width: 25.4, height: 19.05, orientation: 'landscape' });
    expect(slides).toMatchObject([
      {
        title: 'Orchard talk',
        background: '#ddeeff',
        transition: 'dissolve',
        advance_after: 5,
        notes: 'Speak slowly',
      },
      { title: 'Jobs' },
      {},
      { title: 'Spare', hidden: true, shapes: [{ role: 'title' }, { role: 'body' }, { role: 'body' }] },
    ]);
  });

  it('gives a placeholder the place and the format that it inherits', () => {
    expect(slides[1]!.shapes[1]).toMatchObject({
      role: 'body',
      x: 1.27,
      width: 22.86,
      paragraphs: [
        { text: 'Prune', font: 'Calibri', size: 32, list: 'bullet', list_level: 1 },
        {
          text: 'in winter',
          size: 28,
          list_level: 2,
          spans: [{ text: 'winter', bold: true, color: '#ff0000' }],
        },
        { link: 'https://example.org/' },
      ],
    });
  });

  it('has each kind of shape', () => {
    expect(slides[2]!.shapes).toMatchObject([
      {
        kind: 'ellipse',
        name: 'Pond',
        text: 'Pond',
        x: 1,
        y: 1,
        width: 5,
        height: 3,
        fill: '#d99694',
        line: '#000080',
        line_width: 2,
      },
      { kind: 'right arrow', x: 8, y: 1, rotation: 30, fill: '#ff8000' },
      {
        kind: 'text',
        paragraphs: [{ text: 'North field', align: 'right', underline: true, line_spacing: 1.5 }],
      },
      { kind: 'image', content: 'e7e595083354', width: 4 },
      { kind: 'line', x: 6, y: 6, flip: 'vertical' },
      { kind: 'group', shapes: [{ x: 12 }, { x: 16 }] },
      { kind: 'table', table: { rows: [{ cells: [{ text: 'Fruit' }, { text: 'Boxes' }] }, {}] } },
      {
        kind: 'chart',
        chart: {
          type: 'bar',
          title: 'Sold',
          series: [{ name: 'Boxes', values: '12, 7.5', categories: 'Apple, Pear' }],
        },
      },
    ]);
  });
});

describe('an OpenDocument master', () => {
  const frame = (role: string, field: string): string =>
    `<draw:frame presentation:class="${role}"><draw:text-box><text:p><${field}/></text:p></draw:text-box></draw:frame>`;
  const head = `<office:automatic-styles><style:style style:name="on" style:family="drawing-page"><style:drawing-page-properties presentation:display-footer="true" presentation:display-page-number="true"/></style:style></office:automatic-styles>
    <office:master-styles><style:master-page style:name="M"><draw:ellipse/>${frame('page-number', 'text:page-number')}${frame('footer', 'presentation:footer')}</style:master-page></office:master-styles>`;
  const body = `<presentation:footer-decl presentation:name="f">Draft</presentation:footer-decl>
    <draw:page draw:master-page-name="M" draw:style-name="on" presentation:use-footer-name="f"/>
    <draw:page draw:master-page-name="M"><draw:rect xml:id="a"/><anim:par><anim:par presentation:preset-id="ooo-entrance-appear"><anim:set smil:targetElement="a"/></anim:par></anim:par></draw:page>`;
  const { slides, masters } = seen<Slides>('a.fodp', flatOdf('presentation', body, head));

  it('lends its footers to the slides that show them', () => {
    expect(slides.map((slide) => slide.shapes.map((shape) => shape.text))).toEqual([
      ['Draft', '{page}'],
      [undefined],
    ]);
  });

  it('is listed once with its own shapes', () => {
    expect(masters).toMatchObject([{ shapes: [{ kind: 'ellipse' }] }]);
  });

  it('leaves a slide its animations', () => {
    expect(slides[1]!.animations).toEqual(['entrance appear of shape 1']);
  });
});
