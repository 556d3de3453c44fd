import type { XmlElement } from '../../types';
import { childElements, wholeText } from '../../xml/tree';
import { compact, ifSet, lookUp, overlay } from '../../compact';
import type { Paragraph, ParagraphFormat, TextFormat } from '../../office/model';
import { paragraph, type Run } from '../../office/text';
import { at, byAttribute, findAll, textIn, type Maybe } from '../../office/xml';
import { readChart } from '../../office/ooxml/chart';
import type { Part } from '../../office/ooxml/package';
import { cellOf, noteOf, openingWords, storyOf, type Block, type Parts } from '../parts';
import { fieldName, linkTo, OpenFields } from './fields';
import { valueAt } from './formats';
import { pictureLayout } from './picture';
import type { DocxStyles } from './styles';
import { readTable } from './table';

const CHARACTERS = {
  tab: '\t',
  ptab: '\t',
  br: '\n',
  cr: '\n',
  noBreakHyphen: '\u2011',
  softHyphen: '\u00ad',
};

type Break = ParagraphFormat['break_before'];

/** A paragraph's text up to a page or column break. */
interface Piece {
  runs: Run[];
  breakBefore: Break;
  images: number;
  comments: (string | undefined)[];
}

export interface DocxContext {
  styles: DocxStyles;
  parts: Parts;
  /** Every section's properties, in order. */
  sections: XmlElement[];
  /** By the element's name: `footnote`, `endnote` or `comment`. */
  notes(kind: string): { part: Part; byId: Map<string | undefined, XmlElement> } | undefined;
}

export function notesOf(part: Part | undefined): ReturnType<DocxContext['notes']> {
  return part && { part, byId: byAttribute(childElements(part.root), 'id') };
}

/** Reads the running text of one part. */
export class DocxText {
  private readonly fields = new OpenFields();
  private pieces: Piece[] = [];
  private nextBreak: Break;

  constructor(
    private readonly part: Part,
    private readonly context: DocxContext,
  ) {}

  blocks(container: Maybe, tableStyle: readonly XmlElement[] = []): Block[] {
    return childElements(container).flatMap((child): Block | Block[] => {
      if (child.name === 'p') return this.paragraphs(child, tableStyle);
      if (child.name === 'tbl')
        return readTable(child, this.context.styles, (cell, style) => cellOf(this.blocks(cell, style)));
      if (child.name === 'bookmarkStart') this.context.parts.bookmarks.push(child.attributes.name ?? '');
      return child.name.endsWith('Pr') ? [] : this.blocks(child, tableStyle);
    });
  }

  /** Several, when a page break falls inside it. */
  private paragraphs(element: XmlElement, tableStyle: readonly XmlElement[]): Paragraph[] {
    const { styles, sections, parts } = this.context;
    const { format, base } = styles.paragraph(element, tableStyle);
    this.pieces = [];
    this.startPiece(format.break_before || this.nextBreak);
    this.inline(element, base);
    const { pieces } = this;
    const isBlank = ({ runs, images }: Piece): boolean =>
      images === 0 && runs.every((run) => run.text === '');
    this.nextBreak = pieces.length > 1 && isBlank(pieces.at(-1)!) ? pieces.pop()!.breakBefore : undefined;
    if (pieces.length > 1 && isBlank(pieces[0]!)) pieces.shift();
    const section = at(element, 'pPr', 'sectPr');
    if (section && valueAt(sections[sections.indexOf(section) + 1], 'type') !== 'continuous')
      this.nextBreak = 'page';
    // A blank paragraph that only carries a section's end is not shown as a line.
    if (section && pieces.every(isBlank)) return [];
    return pieces.map(({ runs, breakBefore, images, comments }) => {
      const result = paragraph(runs, { ...format, break_before: breakBefore });
      for (const id of comments) {
        const source = this.context.notes('comment')?.byId.get(id);
        const text = findAll(source, 'p')
          .map((line) => textIn(line, 't'))
          .join('\n');
        parts.comments.push(
          compact({ text, author: source?.attributes.author || undefined, on: openingWords(result) }),
        );
      }
      return { ...result, ...compact({ images: images || undefined }) };
    });
  }

  private get piece(): Piece {
    return this.pieces.at(-1)!;
  }

  private startPiece(breakBefore: Break): void {
    this.pieces.push({ runs: [], breakBefore, images: 0, comments: [] });
  }

  private inline(parent: XmlElement, format: TextFormat): void {
    const { parts, styles } = this.context;
    for (const child of childElements(parent)) {
      const { name, attributes } = child;
      if (name === 'r') {
        const own = styles.run(child, overlay(format, { link: this.fields.link }));
        for (const content of childElements(child)) this.runContent(content, own);
      } else if (name === 'fldSimple') {
        this.fields.begin(attributes.instr);
        this.fields.show();
        this.inline(child, format);
        this.endField(ifSet(at(child, 'r'), (run) => styles.run(run, format)) ?? format);
      } else if (name === 'hyperlink')
        this.inline(child, {
          ...format,
          link: linkTo(this.part.target(attributes['r:id']), attributes.anchor),
        });
      else if (name === 'ins' || name === 'moveTo') this.inline(child, { ...format, tracked: 'inserted' });
      else if (name === 'del' || name === 'moveFrom') parts.deletions.push(textIn(child, 'delText', 't'));
      else if (name === 'bookmarkStart') parts.bookmarks.push(attributes.name ?? '');
      else if (name === 'oMath') parts.objects.push({ kind: 'formula', content: textIn(child, 't') });
      else if (!name.endsWith('Pr')) this.inline(child, format);
    }
  }

  private runContent(element: XmlElement, format: TextFormat): void {
    const { name, attributes } = element;
    if (name === 'fldChar') {
      if (attributes.fldCharType === 'begin') this.fields.begin();
      else if (attributes.fldCharType === 'separate') this.fields.show();
      else this.endField(format);
    } else if (name === 'instrText') this.fields.instruct(wholeText(element));
    else if (name === 'br' && (attributes.type === 'page' || attributes.type === 'column'))
      this.startPiece(attributes.type);
    else if (name === 'commentReference') this.piece.comments.push(attributes.id);
    else if (name === 'footnoteReference' || name === 'endnoteReference')
      this.note(name.replace('Reference', ''), attributes.id);
    else if (name === 'drawing' || name === 'pict' || name === 'object') this.drawing(element);
    else if (name === 'ruby') this.add(textIn(at(element, 'rubyBase'), 't'), format);
    else if (name === 'sym') this.add(String.fromCharCode(parseInt(attributes.char ?? '', 16)), format);
    else this.add(name === 't' ? wholeText(element) : lookUp(CHARACTERS, name), format);
  }

  private add(text: string | undefined, format: TextFormat): void {
    if (text && !this.fields.hidesText) this.piece.runs.push({ text, format });
  }

  private endField(format: TextFormat): void {
    const kind = this.fields.end();
    if (kind === 'TOC') this.context.parts.objects.push({ kind: 'table of contents' });
    this.add(fieldName(kind), format);
  }

  private note(kind: string, id: string | undefined): void {
    const { parts } = this.context;
    const notes = this.context.notes(kind);
    // A note cannot hold a note, so none is followed from inside one.
    const reader = notes && new DocxText(notes.part, { ...this.context, notes: () => undefined });
    (kind === 'footnote' ? parts.footnotes : parts.endnotes).push(
      noteOf(reader?.blocks(notes?.byId.get(id)) ?? [], this.piece.runs),
    );
  }

  private drawing(element: XmlElement): void {
    const { parts } = this.context;
    const found =
      element.name === 'object'
        ? []
        : findAll(element, 'txbxContent', 'blip', 'imagedata', 'chart', 'textpath');
    if (found.length === 0) parts.objects.push({ kind: element.name === 'object' ? 'object' : 'shape' });
    for (const content of found) {
      const { 'r:embed': embedded, 'r:link': linked, 'r:id': id, string } = content.attributes;
      if (content.name === 'chart') parts.charts.push(readChart(this.part.follow(id), 'values'));
      else if (content.name === 'textpath') parts.objects.push({ kind: 'shape', content: string });
      else if (content.name === 'txbxContent') {
        const imagesBefore = parts.images.length;
        const text = storyOf(new DocxText(this.part, this.context).blocks(content));
        if (text.paragraphs) parts.text_boxes.push(text);
        else parts.objects.push({ kind: 'shape' });
        this.piece.images += parts.images.length - imagesBefore;
      } else {
        parts.images.push({
          ...this.part.pictureOf(embedded ?? linked ?? id),
          ...pictureLayout(element),
        });
        this.piece.images++;
      }
    }
  }
}
