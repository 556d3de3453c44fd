import { fromBase64 } from '../../../base/bytes';
import type { ParsedFile, XmlElement } from '../../types';
import { childElements, wholeText } from '../../xml/tree';
import { ifSet, lookUp, numberOf, unless } from '../../compact';
import { propertiesOf } from '../../office/odf/package';
import { chart } from '../../office/chart';
import type { Chart, Unmodelled } from '../../office/model';
import { columnIndex, normalFormula, plainRange, rowIndex } from '../../office/references';
import { FIELDS } from '../../office/text';
import { digest } from '../../office/units';
import { at, attributesAt, byAttribute, findAll, flag, rootOf, textAt, type Maybe } from '../../office/xml';
import { Grid } from '../grid';
import type { DefinedName, Sheet, SheetPage, Workbook } from '../model';
import { finishSheet, finishWorkbook, frozenAt, marginText } from '../sheet';
import type { Epoch } from '../values';
import { readCells, readLines } from './cells';
import { colorOf, DEFAULT_FONT, readConditionalFormats, readRegions, readValidations } from './styles';

const BUILT_IN_NAMES = ['Print_Area', 'Print_Titles', 'Sheet_Title', '_FilterDatabase'];
const MARGIN_FIELDS = { ...FIELDS, tab: FIELDS.sheet };
const PLOTS = { XY: 'scatter', Ring: 'doughnut' };
const STACKING = { stacked: true, as_percentage: 'percent' } as const;

export function readGnumeric(file: ParsedFile): Workbook {
  const root = rootOf(file);
  const calculation = attributesAt(root, 'gnm:Calculation');
  const convention =
    calculation['gnm:DateConvention'] ?? calculation.DateConvention ?? textAt(root, 'gnm:DateConvention');
  const sheets = childElements(at(root, 'gnm:Sheets'));
  const pictures = byAttribute(childElements(at(root, 'GODoc')), 'name');
  return finishWorkbook({
    sheets: sheets.map((sheet) => readSheet(sheet, convention?.includes('1904') ? 1904 : 1900, pictures)),
    default_font: DEFAULT_FONT,
    names: [root, ...sheets].flatMap(readNames).filter((it) => !BUILT_IN_NAMES.includes(it.name)),
    properties: propertiesOf(at(root, 'office:document-meta', 'office:meta')),
  });
}

function readNames(owner: XmlElement): DefinedName[] {
  return childElements(at(owner, 'gnm:Names')).map((element) => ({
    name: textAt(element, 'gnm:name') ?? '',
    refers_to: normalFormula(textAt(element, 'gnm:value') ?? ''),
    sheet: textAt(owner, 'gnm:Name'),
  }));
}

function readSheet(
  sheet: XmlElement,
  epoch: Epoch,
  pictures: ReadonlyMap<string | undefined, XmlElement>,
): Sheet {
  const grid = new Grid();
  const regions = readRegions(sheet);
  readLines(sheet, grid);
  readCells(sheet, regions, epoch, grid);
  const charts: Chart[] = [];
  const objects: Unmodelled[] = [];
  for (const object of childElements(at(sheet, 'gnm:Objects'))) {
    const { ObjectBound = 'A1', Text = '', Label } = object.attributes;
    if (object.name === 'gnm:CellComment') grid.annotate(ObjectBound, { comment: Text });
    else if (object.name === 'gnm:SheetObjectGraph') charts.push(readChart(object));
    else if (object.name !== 'gnm:SheetObjectImage') objects.push({ kind: 'shape', content: Label });
    else {
      const picture = pictures.get(attributesAt(object, 'Content').name) ?? at(object, 'Content');
      objects.push({ kind: 'image', content: digest(fromBase64(textAt(picture) ?? '')) });
    }
  }
  const { Visibility = 'VISIBLE', Protected, TabColor, HideGrid } = sheet.attributes;
  const corner = attributesAt(sheet, 'gnm:SheetLayout', 'gnm:FreezePanes').UnfrozenTopLeft;
  return finishSheet({
    name: textAt(sheet, 'gnm:Name') ?? '',
    ...grid.finish(),
    hidden: !Visibility.endsWith('VISIBLE'),
    protected: flag(Protected),
    tab_color: colorOf(TabColor),
    grid_hidden: flag(HideGrid),
    merges: childElements(at(sheet, 'gnm:MergedRegions')).map(wholeText),
    frozen: ifSet(corner, (cell) => frozenAt(rowIndex(cell), columnIndex(cell))),
    filter: attributesAt(sheet, 'gnm:Filters', 'gnm:Filter').Area,
    validations: readValidations(regions),
    conditional_formats: readConditionalFormats(regions),
    charts,
    page: readPage(sheet),
    objects,
  });
}

function readPage(sheet: XmlElement): SheetPage {
  const setup = at(sheet, 'gnm:PrintInformation');
  const { type = 'percentage', percentage, cols, rows } = attributesAt(setup, 'gnm:Scale');
  const area = readNames(sheet).find((it) => it.name === 'Print_Area')?.refers_to;
  const margin = (name: string): string | undefined => {
    const { Left, Middle, Right } = attributesAt(setup, name);
    const text = marginText([Left, Middle, Right]);
    return text?.replace(
      /&\[(\w+)[^\]]*\]/g,
      (code, field: string) => lookUp(MARGIN_FIELDS, field.toLowerCase()) ?? code,
    );
  };
  return {
    orientation: textAt(setup, 'gnm:orientation')?.includes('landscape') ? 'landscape' : undefined,
    paper: unless(
      textAt(setup, 'gnm:paper')?.replace(/^[a-z]+_(.)/, (_, first: string) => first.toUpperCase()),
      'A4',
    ),
    scale: unless(numberOf(percentage), 100),
    fit: type === 'percentage' ? undefined : { wide: Number(cols), tall: Number(rows) },
    header: margin('gnm:Header'),
    footer: margin('gnm:Footer'),
    print_area: ifSet(unless(area, '#REF!'), (range) => plainRange(range.replace(/^.*!/, ''))),
  };
}

function readChart(graph: XmlElement): Chart {
  const withRole = (owner: Maybe, role: string): XmlElement[] =>
    childElements(owner, 'GogObject').filter((it) => it.attributes.role === role);
  const property = (owner: Maybe, name: string): string | undefined =>
    ifSet(
      childElements(owner, 'property').find((it) => it.attributes.name === name),
      wholeText,
    );
  const dimension = (owner: Maybe, id: string): string | undefined =>
    ifSet(
      findAll(at(owner, 'data'), 'dimension').find((it) => it.attributes.id === id),
      (it) => plainRange(wholeText(it)).replace(/^"|"$/g, ''),
    );
  const root = at(graph, 'GogObject');
  const [element] = withRole(root, 'Chart');
  const [plot] = withRole(element, 'Plot');
  const kind = plot?.attributes.type?.replace(/^Gog|Plot$/g, '') ?? 'other';
  const barKind = flag(property(plot, 'horizontal')) ? 'bar' : 'column';
  const axisTitle = (axis: string): string | undefined =>
    dimension(withRole(withRole(element, axis)[0], 'Label')[0], '0');
  return chart({
    type: kind === 'BarCol' ? barKind : (lookUp(PLOTS, kind) ?? kind.toLowerCase()),
    stacked: lookUp(STACKING, property(plot, 'type')),
    title: dimension(withRole(element, 'Title')[0] ?? withRole(root, 'Title')[0], '0'),
    x_title: axisTitle('X-Axis'),
    y_title: axisTitle('Y-Axis'),
    legend: ifSet(withRole(element, 'Legend')[0], (legend) => property(legend, 'compass') ?? 'right'),
    series: withRole(plot, 'Series').map((it) => ({
      name: dimension(it, '-1'),
      values: dimension(it, '1'),
      categories: dimension(it, '0'),
    })),
  });
}
