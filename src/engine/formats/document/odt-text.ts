import type { XmlElement } from '../types';
import { childElements } from '../xml/tree';
import { compact, ifSet, lookUp, numberOf, overlay } from '../compact';
import { readChart } from '../office/odf/chart';
import { listFormat, paragraphFormat, textFormat } from '../office/odf/formats';
import type { OdfPackage } from '../office/odf/package';
import { commentOf, linesOf, readRuns } from '../office/odf/runs';
import type { OdfStyles } from '../office/odf/styles';
import { readTable } from '../office/odf/table';
import type { Comment, Paragraph, ParagraphFormat } from '../office/model';
import { paragraph, styleName, type Run } from '../office/text';
import { color, points, whole } from '../office/units';
import { at, byAttribute, find, findAll, textAt, type Maybe } from '../office/xml';
import { cellOf, noteOf, openingWords, storyOf, type Block, type Parts } from './parts';

const BREAKS = { page: 'page', column: 'column' } as const;
const WRAPS = { none: 'above and below', 'run-through': 'through' } as const;
const NOT_TEXT = /^office:|-(decls|source)$|^text:tracked-changes$/;

interface ListPlace {
  style: string | undefined;
  level: number;
  /** Only an item's first paragraph has a marker. */
  marked: boolean;
}

/** Reads running text with the styles of the part that it is in. */
export class OdtText {
  /** The page styles that the text switches to; an empty name where it starts with the default. */
  readonly masters: string[] = [];
  private readonly changes: Map<string | undefined, XmlElement>;
  private nextBreak: ParagraphFormat['break_before'];
  private inserting = false;

  constructor(
    private readonly odf: OdfPackage,
    private readonly styles: OdfStyles,
    private readonly parts: Parts,
  ) {
    this.changes = byAttribute(childElements(at(odf.body, 'text:tracked-changes')), 'text:id');
  }

  blocks(container: Maybe, list?: ListPlace): Block[] {
    return childElements(container).flatMap((child): Block | Block[] => {
      const { name, attributes } = child;
      if (name === 'text:p' || name === 'text:h') return this.paragraph(child, list);
      if (name === 'table:table') {
        const { own, box } = this.styles.style('table', attributes['table:style-name']);
        this.nextBreak = this.breakAt(own['style:master-page-name'], box['fo:break-before']);
        return readTable(child, this.styles, (cell) => cellOf(this.blocks(cell)));
      }
      if (name === 'text:list') {
        const [style, level] = [attributes['text:style-name'] ?? list?.style, (list?.level ?? 0) + 1];
        return childElements(child).flatMap((item) =>
          this.blocks(item, { style, level, marked: item.name === 'text:list-item' }),
        );
      }
      if (name === 'text:table-of-content') this.parts.objects.push({ kind: 'table of contents' });
      if (name === 'text:section') this.section(child);
      if (name.startsWith('draw:')) this.drawing(child);
      return name.startsWith('draw:') || NOT_TEXT.test(name) ? [] : this.blocks(child, list);
    });
  }

  /** Only a section that lays its text out in columns, or hides it, shows. */
  private section({ attributes }: XmlElement): void {
    const count = Number(
      find(this.styles.definition('section', attributes['text:style-name']), 'style:columns')?.attributes[
        'fo:column-count'
      ],
    );
    const content = attributes['text:display'] === 'none' ? 'hidden' : count > 1 && `${count} columns`;
    if (content) this.parts.objects.push({ kind: 'section', content });
  }

  private breakAt(master: string | undefined, own: string | undefined): ParagraphFormat['break_before'] {
    const isFirst = this.masters.length === 0;
    if (master || isFirst) this.masters.push(master ?? '');
    const found = master ? 'page' : (lookUp(BREAKS, own) ?? this.nextBreak);
    return !isFirst && found;
  }

  private paragraph(element: XmlElement, list: ListPlace | undefined): Paragraph {
    const style = this.styles.style('paragraph', element.attributes['text:style-name']);
    const listStyle = this.styles.definition(
      'text:list-style',
      list?.style ?? style.own['style:list-style-name'],
    );
    const format: ParagraphFormat = {
      style: styleName(style.shownName),
      heading: element.name === 'text:h' && (numberOf(element.attributes['text:outline-level']) ?? 1),
      ...paragraphFormat(style),
      break_before: this.breakAt(style.own['style:master-page-name'], style.paragraph['fo:break-before']),
      keep_with_next: style.paragraph['fo:keep-with-next'] === 'always',
      fill: color(style.paragraph['fo:background-color']),
      ...(list?.marked && (listStyle || element.name === 'text:p') && listFormat(listStyle, list.level)),
    };
    if (list) list.marked = false;
    this.nextBreak = undefined;
    const comments: Comment[] = [];
    const imagesBefore = this.parts.images.length;
    const insertions = new Map([[0, this.inserting]]);
    const runs = readRuns(element, textFormat(style.text), this.styles, (inset, before) => {
      if (inset.name === 'office:annotation') comments.push(commentOf(inset));
      else this.inset(inset, before);
      insertions.set(before.length, this.inserting);
    });
    let inserted = false;
    const marked = runs.map((run, index) => {
      inserted = insertions.get(index) ?? inserted;
      return inserted ? { ...run, format: overlay(run.format, { tracked: 'inserted' }) } : run;
    });
    const result = paragraph(marked, format);
    this.parts.comments.push(...comments.map((it) => ({ ...it, on: openingWords(result) })));
    this.nextBreak = lookUp(BREAKS, style.paragraph['fo:break-after']);
    return { ...result, ...compact({ images: this.parts.images.length - imagesBefore || undefined }) };
  }

  private inset(element: XmlElement, before: readonly Run[]): void {
    const { name, attributes } = element;
    const change = this.changes.get(attributes['text:change-id']);
    if (name === 'text:note') {
      const notes = attributes['text:note-class'] === 'endnote' ? this.parts.endnotes : this.parts.footnotes;
      notes.push(noteOf(this.blocks(at(element, 'text:note-body')), before));
    } else if (name.startsWith('text:bookmark')) this.parts.bookmarks.push(attributes['text:name'] ?? '');
    else if (name === 'text:change') this.parts.deletions.push(linesOf(at(change, 'text:deletion')));
    else if (at(change, 'text:insertion')) this.inserting = name === 'text:change-start';
    else if (name.startsWith('draw:')) this.drawing(element);
  }

  private drawing(element: XmlElement): void {
    const { parts, odf } = this;
    if (element.name === 'draw:a' || element.name === 'draw:g') {
      for (const child of childElements(element)) if (child.name.startsWith('draw:')) this.drawing(child);
      return;
    }
    const content = find(element, 'draw:text-box', 'draw:object', 'draw:object-ole', 'draw:image');
    if (content?.name === 'draw:image') {
      const { box } = this.styles.style('graphic', element.attributes['draw:style-name']);
      parts.images.push({
        ...odf.pictureOf(content),
        width: whole(points(element.attributes['svg:width'])),
        height: whole(points(element.attributes['svg:height'])),
        wrap:
          element.attributes['text:anchor-type'] === 'as-char'
            ? undefined
            : (lookUp(WRAPS, box['style:wrap']) ?? 'around'),
        cropped: /[1-9]/.test(box['fo:clip'] ?? ''),
        description: textAt(element, 'svg:desc') ?? textAt(element, 'svg:title'),
      });
    } else if (content && content.name !== 'draw:text-box') {
      const root = odf.embedded(content);
      const chart = readChart(root);
      const formula = ifSet(findAll(root ?? content, 'annotation')[0], (it) => textAt(it));
      if (chart) parts.charts.push(chart);
      else parts.objects.push(formula ? { kind: 'formula', content: formula } : { kind: 'object' });
    } else {
      const text = storyOf(this.blocks(content ?? element));
      if (text.paragraphs) parts.text_boxes.push(text);
      else parts.objects.push({ kind: element.name === 'draw:control' ? 'control' : 'shape' });
    }
  }
}
