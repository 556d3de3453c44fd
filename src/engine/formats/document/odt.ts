import type { ParsedFile, XmlElement } from '../types';
import { numberOf, unless } from '../compact';
import { bordersOf } from '../office/odf/formats';
import { OdfPackage } from '../office/odf/package';
import { OdfStyles } from '../office/odf/styles';
import { color, points, tenths, WHITE, whole } from '../office/units';
import { at, attributesAt, lineage } from '../office/xml';
import type { PageSetup, TextDocument } from './model';
import { OdtText } from './odt-text';
import { addPageStory, finishDocument, Parts } from './parts';

export function readOdt(file: ParsedFile): TextDocument {
  const odf = new OdfPackage(file);
  const parts = new Parts();
  const body = new OdtText(odf, new OdfStyles(odf.styles, odf.content), parts);
  const blocks = body.blocks(odf.body);
  const pageStyles = new OdfStyles(odf.styles, odf.styles);
  const margins = new OdtText(odf, pageStyles, parts);
  const masterOf = (name: string | undefined): XmlElement | undefined =>
    pageStyles.definition('style:master-page', name);
  const nextOf = (master: XmlElement): XmlElement | undefined =>
    masterOf(master.attributes['style:next-style-name']);
  const masters = body.masters.flatMap((name) => lineage(masterOf(name || 'Standard'), nextOf).reverse());
  for (const master of new Set(masters)) {
    const isFirstOnly = (nextOf(master) ?? master) !== master;
    for (const [kind, list] of [
      ['header', parts.headers],
      ['footer', parts.footers],
    ] as const) {
      for (const [suffix, pages] of [
        ['', isFirstOnly ? 'first' : 'all'],
        ['-first', 'first'],
        ['-left', 'even'],
      ] as const) {
        const element = at(master, `style:${kind}${suffix}`) ?? at(master, `loext:${kind}${suffix}`);
        if (element?.attributes['style:display'] !== 'false')
          addPageStory(list, pages, margins.blocks(element));
      }
      list.sort((a, b) => Number(a.pages !== 'all') - Number(b.pages !== 'all'));
    }
  }
  parts.objects.push(...odf.macros());
  const tracking = at(odf.body, 'text:tracked-changes');
  return finishDocument(
    blocks,
    parts,
    masters.map((master) => readSetup(master, pageStyles)),
    {
      track_changes: tracking && tracking.attributes['text:track-changes'] !== 'false',
      properties: odf.properties(),
      written_by: odf.writtenBy(),
    },
  );
}

function readSetup(master: XmlElement, styles: OdfStyles): PageSetup {
  const layout = at(
    styles.definition('style:page-layout', master.attributes['style:page-layout-name']),
    'style:page-layout-properties',
  );
  const setup = attributesAt(layout);
  const [width = 0, height = 0] = [setup['fo:page-width'], setup['fo:page-height']].map((it) =>
    whole(points(it)),
  );
  const margin = (side: string): number | undefined =>
    tenths(points(setup[`fo:margin-${side}`] ?? setup['fo:margin']));
  const line = setup['fo:border'];
  return {
    width,
    height,
    orientation: width > height ? 'landscape' : 'portrait',
    margin_top: margin('top'),
    margin_bottom: margin('bottom'),
    margin_left: margin('left'),
    margin_right: margin('right'),
    columns: unless(numberOf(attributesAt(layout, 'style:columns')['fo:column-count']), 0, 1),
    background: unless(color(setup['fo:background-color']), WHITE) || undefined,
    borders: bordersOf({
      'fo:border-top': line,
      'fo:border-bottom': line,
      'fo:border-left': line,
      'fo:border-right': line,
      ...setup,
    }),
  };
}
