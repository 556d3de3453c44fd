import type { ParsedFile, XmlElement } from '../../types';
import { childElements, wholeText } from '../../xml/tree';
import { compact, ifSet, numberOf, unless } from '../../compact';
import { readChart } from '../../office/odf/chart';
import { OdfPackage } from '../../office/odf/package';
import { linesOf } from '../../office/odf/runs';
import { OdfStyles } from '../../office/odf/styles';
import type { Chart, Unmodelled } from '../../office/model';
import { fromOdfFormula, fromOdfRange, normalFormula, plainRange } from '../../office/references';
import { color } from '../../office/units';
import { at, attributesAt, byAttribute, find, findAll, flag, type Maybe } from '../../office/xml';
import type { DefinedName, Pivot, Sheet, Workbook } from '../model';
import { finishSheet, finishWorkbook, frozenAt } from '../sheet';
import { OdsCells } from './cells';
import { readPage } from './page';
import { localRanges, readConditionalFormats, readValidations } from './rules';
import { OdsStyles } from './styles';

const FROZEN = '2';

export function readOds(file: ParsedFile): Workbook {
  const odf = new OdfPackage(file);
  const styles = new OdsStyles(odf.styles, odf.content);
  const pageStyles = new OdfStyles(odf.styles, odf.styles);
  const settings = at(odf.part('settings.xml'), 'office:settings');
  const views = byAttribute(childElements(find(settings, 'config:config-item-map-named')), 'config:name');
  const tables = childElements(odf.body, 'table:table');
  const sheets = tables.map((table) => {
    const {
      'table:name': name = '',
      'table:style-name': styleName,
      'table:print-ranges': printed,
    } = table.attributes;
    const { own, box } = styles.style('table', styleName);
    const { grid, merges, repeated, validated, drawn } = new OdsCells(table, styles);
    const onSheet = (list: string): XmlElement[] =>
      childElements(at(odf.body, list)).filter(
        (it) => sheetOf(it.attributes['table:target-range-address']) === name,
      );
    const filtered = onSheet('table:database-ranges').find((it) =>
      flag(it.attributes['table:display-filter-buttons']),
    );
    return finishSheet({
      name,
      ...grid.finish(),
      ...readView(views.get(name)),
      ...readDrawn(table, drawn, odf),
      hidden: box['table:display'] === 'false',
      protected: flag(table.attributes['table:protected']),
      tab_color: color(box['table:tab-color'] ?? box['tableooo:tab-color']) || undefined,
      merges,
      filter: ifSet(filtered?.attributes['table:target-range-address'], localRanges),
      validations: readValidations(odf.body, validated),
      conditional_formats: readConditionalFormats(table, styles),
      pivots: onSheet('table:data-pilot-tables').map(readPivot),
      page: {
        ...readPage(pageStyles, own['style:master-page-name']),
        print_area: ifSet(printed, localRanges),
        repeated: repeated.sort(),
      },
    });
  });
  return finishWorkbook({
    sheets,
    default_font: styles.defaultFont,
    names: [odf.body, ...tables].flatMap(readNames),
    protected: flag(odf.body?.attributes['table:structure-protected']),
    properties: odf.properties(),
    written_by: odf.writtenBy(),
    objects: odf.macros(),
  });
}

function sheetOf(range = ''): string | undefined {
  const [, quoted, bare] = /^\$?(?:'((?:[^']|'')*)'|([^.]*))\./.exec(range) ?? [];
  return quoted?.replaceAll("''", "'") ?? bare;
}

function readView(view: Maybe): Pick<Sheet, 'frozen' | 'grid_hidden'> {
  const items = byAttribute(childElements(view), 'config:name');
  const setting = (name: string): string | undefined => ifSet(items.get(name), wholeText);
  const frozen = (axis: string): number | undefined =>
    setting(`${axis}SplitMode`) === FROZEN ? numberOf(setting(`${axis}SplitPosition`)) : 0;
  return {
    frozen: frozenAt(frozen('Vertical'), frozen('Horizontal')),
    grid_hidden: setting('ShowGrid') === 'false',
  };
}

function readDrawn(
  table: XmlElement,
  drawn: XmlElement[],
  odf: OdfPackage,
): Pick<Sheet, 'charts' | 'objects'> {
  const charts: Chart[] = [];
  const objects = findAll(at(table, 'calcext:sparkline-groups'), 'calcext:sparkline').map(
    ({ attributes }): Unmodelled => {
      const { 'calcext:data-range': data = '', 'calcext:cell-address': cell = '' } = attributes;
      return { kind: 'sparkline', content: `${plainRange(fromOdfRange(data))} in ${localRanges(cell)}` };
    },
  );
  for (const element of drawn) {
    const embedded = find(element, 'draw:object', 'draw:object-ole');
    const image = find(element, 'draw:image');
    const chart = embedded && readChart(odf.embedded(embedded));
    if (chart) charts.push(chart);
    else if (embedded || element.name === 'draw:control')
      objects.push({ kind: embedded ? 'object' : 'control' });
    else if (image) objects.push({ kind: 'image', content: odf.contentOf(image) });
    else objects.push({ kind: 'shape', content: linesOf(element) || undefined });
  }
  return { charts, objects };
}

function readPivot(table: XmlElement): Pivot {
  const source = attributesAt(table, 'table:source-cell-range');
  const nameOf = (field: XmlElement): string => field.attributes['table:source-field-name'] ?? '';
  const fields = (orientation: string): XmlElement[] =>
    findAll(table, 'table:data-pilot-field').filter(
      (it) => it.attributes['table:orientation'] === orientation && nameOf(it),
    );
  return {
    range: ifSet(table.attributes['table:target-range-address'], localRanges),
    source: source['table:name'] ?? plainRange(fromOdfRange(source['table:cell-range-address'] ?? '')),
    rows: fields('row').map(nameOf),
    columns: fields('column').map(nameOf),
    filters: fields('page').map(nameOf),
    values: fields('data').map((field) =>
      compact({
        field: nameOf(field),
        function: field.attributes['table:function'] ?? 'sum',
        shown_as: unless(
          attributesAt(field, 'table:data-pilot-field-reference')['table:type']?.replaceAll('-', ' '),
          'none',
        ),
      }),
    ),
  };
}

function readNames(owner: Maybe): DefinedName[] {
  return childElements(at(owner, 'table:named-expressions'))
    .filter(({ attributes }) => !/^(_xl|Excel_BuiltIn)/.test(attributes['table:name'] ?? ''))
    .map(({ attributes }) => ({
      name: attributes['table:name'] ?? '',
      refers_to:
        ifSet(attributes['table:cell-range-address'], (range) => normalFormula(fromOdfRange(range))) ??
        fromOdfFormula(attributes['table:expression'] ?? ''),
      sheet: owner?.attributes['table:name'],
    }));
}
