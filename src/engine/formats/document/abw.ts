import { fromBase64 } from '../../base/bytes';
import type { ParsedFile, XmlElement } from '../types';
import { childElements, wholeText } from '../xml/tree';
import { compact, ifSet, lookUp, memoize, numberOf, unless } from '../compact';
import type { Paragraph, ParagraphFormat, TableCell, TextFormat, TextTable } from '../office/model';
import { FIELDS, paragraph, styleName, type Run } from '../office/text';
import { color, pictureOf, points, tenths, WHITE, whole } from '../office/units';
import { at, attributesAt, byAttribute, findAll, lineage, rootOf, type Attributes } from '../office/xml';
import { paragraphFormat, propsOf, textFormat } from './abw-formats';
import type { PageSetup, TextDocument } from './model';
import {
  addPageStory,
  cellOf,
  finishDocument,
  noteOf,
  openingWords,
  Parts,
  storyOf,
  type Block,
} from './parts';

const FIELD_NAMES = { page_number: FIELDS.page, page_count: FIELDS.pages, file_name: FIELDS.file };
const BREAKS = { pbr: 'page', cbr: 'column' } as const;
/** By a list's `type`. The higher ones are bullets. */
const FIRST_NUMBERS = ['1', 'a', 'A', 'i', 'I'];

export function readAbw(file: ParsedFile): TextDocument {
  const root = rootOf(file);
  const text = new AbwText(root);
  const sections = childElements(root, 'section');
  const body = sections.filter((section) => !section.attributes.type);
  const blocks = body.flatMap((section) => text.blocks(section));
  for (const section of sections) {
    const [kind, pages] = section.attributes.type?.split('-') ?? [];
    const list = kind === 'header' ? text.parts.headers : text.parts.footers;
    if (kind) addPageStory(list, pages === 'first' || pages === 'even' ? pages : 'all', text.blocks(section));
  }
  const meta = byAttribute(childElements(at(root, 'metadata')), 'key');
  const property = (key: string): string | undefined => ifSet(meta.get(key), wholeText) || undefined;
  const properties = compact({
    title: property('dc.title'),
    subject: property('dc.subject'),
    description: property('dc.description'),
    author: property('dc.creator'),
    keywords: property('abiword.keywords'),
  }) as Record<string, string>;
  return finishDocument(
    blocks,
    text.parts,
    body.map((section) => readSetup(root, propsOf(section))),
    {
      track_changes: attributesAt(root, 'revisions').mark === '1',
      properties,
    },
  );
}

function readSetup(root: XmlElement, props: Attributes): PageSetup {
  const { width, height, units, orientation } = attributesAt(root, 'pagesize');
  const [short, long] = [width, height]
    .map((it) => whole(points(`${it}${units}`)) ?? 0)
    .sort((a, b) => a - b);
  const margin = (side: string): number | undefined => tenths(points(props[`page-margin-${side}`] ?? '1in'));
  return {
    ...(orientation === 'landscape'
      ? { width: long, height: short, orientation }
      : { width: short, height: long, orientation: 'portrait' }),
    margin_top: margin('top'),
    margin_bottom: margin('bottom'),
    margin_left: margin('left'),
    margin_right: margin('right'),
    columns: unless(numberOf(props.columns), 1),
    background: unless(color(props['background-color']), WHITE) || undefined,
  };
}

class AbwText {
  readonly parts = new Parts();
  private readonly styles: Map<string | undefined, XmlElement>;
  private readonly lists: Map<string | undefined, XmlElement>;
  private readonly data: Map<string | undefined, XmlElement>;
  private nextBreak: ParagraphFormat['break_before'];
  private readonly styleProps = memoize((name: string | undefined): Attributes =>
    Object.assign(
      {},
      ...lineage(this.styles.get(name), (it) => this.styles.get(it.attributes.basedon)).map(propsOf),
    ),
  );

  constructor(root: XmlElement) {
    this.styles = byAttribute(childElements(at(root, 'styles')), 'name');
    this.lists = byAttribute(childElements(at(root, 'lists')), 'id');
    this.data = byAttribute(childElements(at(root, 'data')), 'name');
  }

  blocks(container: XmlElement): Block[] {
    return childElements(container).flatMap((child): Block | Block[] => {
      if (child.name === 'p') return this.paragraph(child);
      if (child.name === 'table') return this.table(child);
      const picture = child.attributes['strux-image-dataid'];
      if (picture) this.image(picture, propsOf(child)['frame-width'], propsOf(child)['frame-height']);
      else if (child.name === 'frame') this.parts.text_boxes.push(storyOf(this.blocks(child)));
      else this.parts.objects.push({ kind: child.name === 'toc' ? 'table of contents' : child.name });
      return [];
    });
  }

  private paragraph(element: XmlElement): Paragraph {
    const { style = 'Normal', listid, level } = element.attributes;
    const props = { ...this.styleProps('Normal'), ...this.styleProps(style), ...propsOf(element) };
    const list = Number(listid) > 0 ? attributesAt(this.lists.get(listid)) : undefined;
    const first = FIRST_NUMBERS[Number(list?.type ?? 0)];
    const format: ParagraphFormat = {
      style: styleName(style),
      heading: numberOf(/^Heading (\d)$/.exec(style)?.[1]),
      ...paragraphFormat(props),
      break_before: this.nextBreak,
      ...(list && {
        list: first ? 'number' : 'bullet',
        list_level: numberOf(level),
        marker: first && list['list-delim']?.replace('%L', first),
      }),
    };
    this.nextBreak = undefined;
    const [images, runs] = [this.parts.images.length, [] as Run[]];
    this.inline(element, props, {}, runs);
    // A list's label is followed by a tab that nobody typed.
    const opening = runs.find((run) => run.text);
    if (list && opening) opening.text = opening.text.replace(/^\t/, '');
    const result = paragraph(runs, format);
    for (const comment of findAll(element, 'annotate')) {
      const author = propsOf(comment)['annotation-author'];
      this.parts.comments.push(
        compact({ text: storyOf(this.blocks(comment)).text, author, on: openingWords(result) }),
      );
    }
    return { ...result, ...compact({ images: this.parts.images.length - images || undefined }) };
  }

  private inline(parent: XmlElement, props: Attributes, extra: TextFormat, runs: Run[]): void {
    const format = { ...textFormat(props), ...extra };
    for (const child of parent.children) {
      if (typeof child === 'string') {
        runs.push({ text: child.replaceAll('\n', ''), format });
        continue;
      }
      const { name, attributes } = child;
      const own = { ...props, ...this.styleProps(attributes.style), ...propsOf(child) };
      if (name === 'br') runs.push({ text: '\n', format });
      else if (name === 'pbr' || name === 'cbr') this.nextBreak = BREAKS[name];
      else if (name === 'field') runs.push({ text: fieldText(child), format: textFormat(own) });
      else if (name === 'foot' || name === 'endnote')
        (name === 'foot' ? this.parts.footnotes : this.parts.endnotes).push(noteOf(this.blocks(child), runs));
      else if (name === 'image') this.image(attributes.dataid, own.width, own.height, attributes.alt);
      else if (name === 'math' || name === 'embed')
        this.parts.objects.push({ kind: name === 'math' ? 'formula' : 'object' });
      else if (name === 'bookmark' && attributes.type === 'start')
        this.parts.bookmarks.push(attributes.name ?? '');
      else if (attributes.revision?.includes('-')) this.parts.deletions.push(wholeText(child));
      else if (name !== 'annotate')
        this.inline(child, own, name === 'a' ? { link: attributes['xlink:href'] } : extra, runs);
    }
  }

  private image(id: string | undefined, width?: string, height?: string, description?: string): void {
    const picture = pictureOf(fromBase64(ifSet(this.data.get(id), wholeText) ?? ''), '');
    this.parts.images.push({
      ...picture,
      width: whole(points(width)),
      height: whole(points(height)),
      description: description || undefined,
    });
  }

  private table(element: XmlElement): TextTable {
    const rows = new Map<string | undefined, TableCell[]>();
    for (const cell of childElements(element, 'cell')) {
      const props = propsOf(cell);
      const span = (from: string, to: string): number | undefined =>
        unless(Number(props[`${to}-attach`]) - Number(props[`${from}-attach`]) || 1, 1);
      const fill = unless(color(props['background-color']), WHITE) || undefined;
      if (!rows.has(props['top-attach'])) rows.set(props['top-attach'], []);
      rows.get(props['top-attach'])!.push(
        compact({
          ...cellOf(this.blocks(cell)),
          column_span: span('left', 'right'),
          row_span: span('top', 'bot'),
          fill,
        }),
      );
    }
    const widths = propsOf(element)['table-column-props']?.split('/').filter(Boolean) ?? [];
    const columns = widths.map((it) => ({ width: whole(points(it)) ?? 0 }));
    return { ...compact({ columns }), rows: [...rows.values()].map((cells) => ({ cells })) };
  }
}

function fieldText(field: XmlElement): string {
  const { type = '' } = field.attributes;
  if (/^(list_label|(foot|end)note_)/.test(type)) return '';
  return (
    lookUp(FIELD_NAMES, type) ??
    (type.startsWith('date') ? FIELDS.date : type.startsWith('time') ? FIELDS.time : `{${type}}`)
  );
}
