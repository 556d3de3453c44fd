import { LimitError } from '../../../base/limits';
import type { XmlElement } from '../../types';
import { lookUp, overlay } from '../../compact';
import type { Comment, TextFormat } from '../model';
import { FIELDS, type Run } from '../text';
import { findAll, textAt, type Maybe } from '../xml';
import { textFormat } from './formats';
import type { OdfStyles } from './styles';

const MOST_SPACES = 65_536;

const FIXED_TEXT: Record<string, string> = {
  'text:tab': '\t',
  'text:line-break': '\n',
  'text:number': '',
  'text:page-number': FIELDS.page,
  'text:page-count': FIELDS.pages,
  'text:date': FIELDS.date,
  'text:time': FIELDS.time,
  'text:file-name': FIELDS.file,
  'text:sheet-name': FIELDS.sheet,
};

/** Meets what lies in a paragraph but is not its text, with the runs that came before it. */
export type OnInset = (element: XmlElement, runs: readonly Run[]) => void;

const INSET = /^(draw:|dr3d:|office:|text:(note|bookmark|bookmark-start|change|change-start|change-end)$)/;

export function readRuns(
  paragraph: XmlElement,
  base: TextFormat,
  styles?: OdfStyles,
  onInset?: OnInset,
): Run[] {
  const runs: Run[] = [];
  let afterSpace = true;
  const add = (text: string, format: TextFormat, endsInSpace = false): void => {
    runs.push({ text, format });
    afterSpace = endsInSpace;
  };
  const visit = (parent: XmlElement, format: TextFormat): void => {
    for (const child of parent.children) {
      if (typeof child === 'string') {
        const collapsed = child.replace(/[ \t\r\n]+/g, ' ');
        const text = afterSpace && collapsed.startsWith(' ') ? collapsed.slice(1) : collapsed;
        if (text) add(text, format, text.endsWith(' '));
        continue;
      }
      const { name, attributes } = child;
      const fixed = attributes['text:fixed'] === 'true' ? undefined : lookUp(FIXED_TEXT, name);
      if (fixed !== undefined) add(fixed, format);
      else if (name === 'text:s') add(spaces(attributes['text:c']), format);
      else if (INSET.test(name)) {
        onInset?.(child, runs);
        if (name.startsWith('draw:') || name === 'text:note') afterSpace = false;
      } else if (name === 'text:a') visit(child, { ...format, link: attributes['xlink:href'] });
      else if (name === 'text:span' && styles) {
        const { text } = styles.style('text', attributes['text:style-name']);
        visit(child, overlay(format, textFormat(text, format.size)));
      } else if (name !== 'text:ruby-text') visit(child, format);
    }
  };
  visit(paragraph, base);
  return runs;
}

function spaces(count = '1'): string {
  if (Number(count) > MOST_SPACES) throw new LimitError(`it has more than ${MOST_SPACES} spaces in a row`);
  return ' '.repeat(Math.max(0, Number(count)));
}

/** The text of every paragraph inside, one to a line. */
export function linesOf(container: Maybe): string {
  const lines = findAll(container, 'text:p', 'text:h').map((paragraph) => readRuns(paragraph, {}));
  return lines.map((runs) => runs.map((run) => run.text).join('')).join('\n');
}

export function commentOf(annotation: XmlElement): Comment {
  const author = textAt(annotation, 'dc:creator');
  return { text: linesOf(annotation), ...(author && { author }) };
}
