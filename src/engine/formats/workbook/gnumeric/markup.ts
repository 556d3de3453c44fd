import { utf8 } from '../../../base/bytes';
import { lookUp, overlay } from '../../compact';
import type { TextFormat } from '../../office/model';
import { underline, type Run } from '../../office/text';
import { tenths } from '../../office/units';
import type { CellFormat } from '../model';
import { DEFAULT_FONT } from './styles';

const UNITS_PER_POINT = 1024;

const MARKS: Record<string, (value: string) => TextFormat> = {
  bold: (value) => ({ bold: value !== '0' }),
  italic: (value) => ({ italic: value !== '0' }),
  strikethrough: (value) => ({ strike: value !== '0' }),
  underline: (value) => ({ underline: underline(value) }),
  subscript: (value) => ({ script: value !== '0' && 'sub' }),
  superscript: (value) => ({ script: value !== '0' && 'super' }),
  family: (font) => ({ font }),
  size: (value) => ({ size: tenths(Number(value) / UNITS_PER_POINT) }),
  color: (value) => ({ color: `#${value.replaceAll('x', '')}` }),
};

/** Splits a cell's text by markup such as `@[bold=1:9:17]`, whose offsets count UTF-8 bytes. */
export function markedRuns(text: string, markup: string, format: CellFormat): Run[] {
  const { font, size, bold, italic, underline, strike, color, script } = { ...DEFAULT_FONT, ...format };
  const base: TextFormat = { font, size, bold, italic, underline, strike, color, script };
  const bytes = utf8(text);
  const marks = [...markup.matchAll(/\[(\w+)=([^\]]*):(\d+):(\d+)\]/g)].map(
    ([, name, value = '', start, end]) => ({
      format: lookUp(MARKS, name)?.(value),
      start: Number(start),
      end: Number(end),
    }),
  );
  const cuts = [...new Set([0, ...marks.flatMap((mark) => [mark.start, mark.end])])].sort((a, b) => a - b);
  return cuts.map((cut, index) => ({
    text: new TextDecoder().decode(bytes.subarray(cut, cuts[index + 1])),
    format: overlay(
      base,
      ...marks.filter((mark) => mark.start <= cut && cut < mark.end).map((mark) => mark.format),
    ),
  }));
}
