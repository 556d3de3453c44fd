import type { JsonObject } from '../../base/json-value';
import { cut } from '../../base/shown';
import { splitLines } from '../text/decode';

const HEADER = [
  'orientation',
  'justification',
  'units',
  'paper',
  'magnification',
  'pages',
  'transparent',
  'resolution',
];
const KINDS = ['colour', 'ellipse', 'polyline', 'spline', 'text', 'arc', 'compound'];
const TEXT = /^4((?: +\S+){8}) +\S+ +\S+ +(\S+) +(\S+) (.*)\\001$/;

/** Xfig's drawings. Each object says at what depth it is drawn, so their order in the file means nothing. */
export function readFigure(text: string): JsonObject {
  const lines = splitLines(text).filter((line) => !line.startsWith('#') && line.trim() !== '');
  const header = Object.fromEntries(HEADER.map((name, i) => [name, lines[i] ?? '']));
  const open: JsonObject[][] = [[]];
  for (const line of lines.slice(HEADER.length)) {
    const objects = open.at(-1)!;
    const [code = '', ...values] = line.trim().split(/ +/);
    if (/^\s/.test(line) && objects.length > 0) (objects.at(-1)!.points as string[]).push(line.trim());
    else if (code === '-6' && open.length > 1) open.pop();
    else if (code === '6') {
      open.push([]);
      objects.push({ kind: 'compound', objects: open.at(-1)!, points: [] });
    } else objects.push(objectOf(code, values, line));
  }
  if (open.length > 1) throw new Error('a compound object of the figure is not closed');
  return { ...header, objects: open[0]! };
}

function objectOf(code: string, values: readonly string[], line: string): JsonObject {
  const kind = KINDS[Number(code)];
  if (kind === undefined) throw new Error(`the figure has an object of the unknown kind ${cut(code, 20)}`);
  // A text's stored height and length are measured anew from its words.
  const [, style, x, y, text] = TEXT.exec(line) ?? [];
  return text === undefined
    ? { kind, style: values.join(' '), points: [] }
    : { kind, text, style: style!.trim(), x: x!, y: y!, points: [] };
}
