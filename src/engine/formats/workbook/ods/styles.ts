import { lookUp, memoize, numberOf, unless } from '../../compact';
import { bordersOf, textFormat } from '../../office/odf/formats';
import { OdfStyles, type Style } from '../../office/odf/styles';
import type { TextFormat } from '../../office/model';
import { color, points } from '../../office/units';
import { flag, type Maybe } from '../../office/xml';
import { cellFormat } from '../grid';
import type { CellFormat } from '../model';
import { normalNumberFormat } from '../number-format';
import { formatCode } from './number-style';

const ALIGNMENTS = {
  start: 'left',
  left: 'left',
  center: 'center',
  end: 'right',
  right: 'right',
  justify: 'justify',
};

export class OdsStyles extends OdfStyles {
  readonly defaultFont: TextFormat;
  readonly formatOf = memoize((name: string | undefined) =>
    this.read(this.style('table-cell', name ?? 'Default')),
  );

  constructor(shared: Maybe, part: Maybe) {
    super(shared, part);
    const { font, size = 10 } = textFormat(this.style('table-cell', 'Default').text);
    this.defaultFont = { font, size };
  }

  /** What a conditional format lays over a cell. */
  overlayOf(shownName: string | undefined): CellFormat {
    const { bold, italic, underline, strike, color, fill, borders } = this.read(
      this.byShownName('table-cell', shownName),
    );
    return cellFormat({ bold, italic, underline, strike, color, fill, borders }, {});
  }

  private read({ own, text, paragraph, box }: Style): CellFormat {
    const format: CellFormat = {
      number_format: normalNumberFormat(formatCode(this, own['style:data-style-name'])),
      ...textFormat(text),
      fill: color(box['fo:background-color']),
      borders: bordersOf(box),
      align:
        box['style:text-align-source'] === 'value-type'
          ? undefined
          : lookUp(ALIGNMENTS, paragraph['fo:text-align']),
      vertical_align: unless(box['style:vertical-align'], 'bottom', 'automatic'),
      wrap: box['fo:wrap-option'] === 'wrap',
      shrink: flag(box['style:shrink-to-fit']),
      indented: (points(paragraph['fo:margin-left']) ?? 0) > 0,
      rotation: unless(numberOf(box['style:rotation-angle']), 0),
      unlocked: /^(none|formula-hidden)$/.test(box['style:cell-protect'] ?? ''),
    };
    return cellFormat(format, this.defaultFont);
  }
}
