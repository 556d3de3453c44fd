import type { XmlElement } from '../../types';
import { childElements } from '../../xml/tree';
import { ifSet, lookUp, memoize, numberOf, overlay, unless } from '../../compact';
import type { TextFormat } from '../../office/model';
import { fontName, underline, visible } from '../../office/text';
import { border, borders, color, tenths } from '../../office/units';
import { at, attributesAt, byAttribute, flag, isOn, type Maybe } from '../../office/xml';
import { tinted } from '../../office/ooxml/color-transforms';
import type { Part } from '../../office/ooxml/package';
import { Theme } from '../../office/ooxml/theme';
import { cellFormat } from '../grid';
import type { CellFormat } from '../model';
import { normalNumberFormat } from '../number-format';
import { BUILT_IN_FORMATS, INDEXED_COLORS, THEME_COLORS } from './tables';

const SCRIPTS = { superscript: 'super', subscript: 'sub' } as const;

/** What LibreOffice fills in where a font states no name or size, as openpyxl's `Font(bold=True)` does. */
const FONT_WHEN_UNSTATED: TextFormat = { font: 'Cambria', size: 11 };

export class XlsxStyles {
  readonly defaultFont: TextFormat;
  /** By a cell's `s` attribute. */
  readonly formatOf = memoize((index: string | undefined) =>
    this.readFormat(this.list('cellXfs')[Number(index ?? 0)]),
  );
  private readonly root: Maybe;
  private readonly theme: Theme;
  private readonly unstated: TextFormat;
  private readonly list = memoize((name: string) => childElements(at(this.root, name)));
  private readonly codes: Map<string | undefined, XmlElement>;

  constructor(workbook: Part) {
    this.root = workbook.related('styles')[0]?.root;
    this.theme = new Theme(workbook);
    this.codes = byAttribute(this.list('numFmts'), 'numFmtId');
    const { font, size } = this.font(
      this.list('fonts')[Number(this.list('cellStyleXfs')[0]?.attributes.fontId ?? 0)],
    );
    this.defaultFont = { font, size };
    this.unstated = font && size ? FONT_WHEN_UNSTATED : {};
  }

  /** What a conditional format lays over a cell. */
  overlayOf(index: string | undefined): CellFormat {
    const laid = this.list('dxfs')[Number(index)];
    return visible({
      ...this.font(at(laid, 'font')),
      font: undefined,
      size: undefined,
      fill: this.color(
        at(laid, 'fill', 'patternFill', 'bgColor') ?? at(laid, 'fill', 'patternFill', 'fgColor'),
      ),
      borders: this.borders(at(laid, 'border')),
    });
  }

  font(font: Maybe): TextFormat {
    return {
      font: fontName(attributesAt(font, 'name').val ?? attributesAt(font, 'rFont').val),
      size: tenths(numberOf(attributesAt(font, 'sz').val)),
      bold: isOn(font, 'b'),
      italic: isOn(font, 'i'),
      underline: ifSet(at(font, 'u'), (it) => underline(it.attributes.val ?? 'single')),
      strike: isOn(font, 'strike'),
      color: this.color(at(font, 'color')),
      script: lookUp(SCRIPTS, attributesAt(font, 'vertAlign').val),
      outline: isOn(font, 'outline'),
      shadow: isOn(font, 'shadow'),
    };
  }

  color(element: Maybe): string | undefined {
    const { rgb, theme, indexed, tint } = attributesAt(element);
    const custom = childElements(at(this.root, 'colors', 'indexedColors'))[Number(indexed)]?.attributes.rgb;
    const base =
      ifSet(THEME_COLORS[Number(theme)], (role) => this.theme.schemeColor(role)) ??
      color(rgb ?? custom ?? INDEXED_COLORS[Number(indexed)]);
    return base ? tinted(base, numberOf(tint) ?? 0) : undefined;
  }

  private readFormat(xf: Maybe): CellFormat {
    const { fontId = 0, fillId, borderId, numFmtId } = attributesAt(xf);
    const { horizontal, vertical, wrapText, shrinkToFit, indent, textRotation } = attributesAt(
      xf,
      'alignment',
    );
    const turn = numberOf(textRotation) ?? 0;
    const format: CellFormat = {
      number_format: normalNumberFormat(
        this.codes.get(numFmtId)?.attributes.formatCode ?? lookUp(BUILT_IN_FORMATS, numFmtId),
      ),
      ...overlay(this.unstated, this.font(this.list('fonts')[Number(fontId)])),
      fill: this.fill(this.list('fills')[Number(fillId)]),
      borders: this.borders(this.list('borders')[Number(borderId)]),
      align: horizontal === 'centerContinuous' ? 'center' : unless(horizontal, 'general'),
      vertical_align: vertical === 'center' ? 'middle' : unless(vertical, 'bottom'),
      wrap: flag(wrapText),
      shrink: flag(shrinkToFit),
      indented: Number(indent) > 0,
      rotation: unless(turn > 90 && turn <= 180 ? 450 - turn : turn, 0),
      unlocked: flag(attributesAt(xf, 'protection').locked) === false,
    };
    return cellFormat(format, this.defaultFont);
  }

  private fill(fill: Maybe): string | undefined {
    if (at(fill, 'gradientFill')) return 'gradient';
    const pattern = attributesAt(fill, 'patternFill').patternType ?? 'none';
    return pattern === 'none' ? undefined : (this.color(at(fill, 'patternFill', 'fgColor')) ?? 'pattern');
  }

  private borders(element: Maybe): CellFormat['borders'] {
    return borders((side) => {
      const { style = 'none' } = attributesAt(element, side);
      const width = style === 'thick' ? 2.5 : /^(medium|slant)/.test(style) ? 1.75 : 0.75;
      return style !== 'none' && border(width, style, this.color(at(element, side, 'color')));
    });
  }
}
