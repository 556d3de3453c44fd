import type { XmlElement } from '../../types';
import { childElements } from '../../xml/tree';
import { lookUp, memoize, overlay } from '../../compact';
import type { ParagraphFormat, TextFormat } from '../../office/model';
import { bullet, styleName } from '../../office/text';
import { at, byAttribute, flag, lineage, type Maybe } from '../../office/xml';
import type { Part } from '../../office/ooxml/package';
import { Theme } from '../../office/ooxml/theme';
import { paragraphFormat, runFormat, valueAt } from './formats';

const FIRST_NUMBERS = { lowerLetter: 'a', upperLetter: 'A', lowerRoman: 'i', upperRoman: 'I' };
const SIZE_WHEN_UNSTATED = 10;

export class DocxStyles {
  /** A style and those that it is based on, the most general first. */
  readonly chain = memoize((id: string | undefined) =>
    lineage(this.styles.get(id), (style) => this.styles.get(valueAt(style, 'basedOn'))),
  );
  private readonly theme: Theme;
  private readonly styles: Map<string | undefined, XmlElement>;
  private readonly defaults: XmlElement[];
  private readonly defaultStyle: string | undefined;
  private readonly lists: Map<string | undefined, XmlElement>;
  private readonly listKinds: Map<string | undefined, XmlElement>;
  private readonly formatOf = memoize((owner: XmlElement) => runFormat(at(owner, 'rPr'), this.theme));

  constructor(main: Part) {
    const root = main.related('styles')[0]?.root;
    const numbering = main.related('numbering')[0]?.root;
    const styles = childElements(root, 'style');
    this.theme = new Theme(main);
    this.styles = byAttribute(styles, 'styleId');
    this.defaults = childElements(at(root, 'docDefaults'));
    this.defaultStyle = styles.find(
      ({ attributes }) => attributes.type === 'paragraph' && flag(attributes.default),
    )?.attributes.styleId;
    this.lists = byAttribute(childElements(numbering, 'num'), 'numId');
    this.listKinds = byAttribute(childElements(numbering, 'abstractNum'), 'abstractNumId');
  }

  /** `table` holds the parts of a table's style that apply to the paragraph's cell. */
  paragraph(
    element: XmlElement,
    table: readonly XmlElement[],
  ): { format: ParagraphFormat; base: TextFormat } {
    const id = valueAt(element, 'pPr', 'pStyle');
    const chain = this.chain(this.styles.has(id) ? id : this.defaultStyle);
    const owners = [...this.defaults, ...table, ...chain];
    const layers = [...owners, element].flatMap((it) => at(it, 'pPr') ?? []);
    const style = styleName(valueAt(chain.at(-1), 'name'));
    const format = { style, ...paragraphFormat(layers), ...this.list(layers) };
    format.heading ||= Number(/^Heading (\d)$/.exec(style ?? '')?.[1]) || false;
    return { format, base: overlay({ size: SIZE_WHEN_UNSTATED }, ...owners.map(this.formatOf)) };
  }

  run(element: XmlElement, base: TextFormat): TextFormat {
    const id = valueAt(element, 'rPr', 'rStyle');
    // A link's own look comes with being a link, and OpenDocument does not store it with the text.
    const chain = base.link && /link$/i.test(id ?? '') ? [] : this.chain(id);
    return overlay(base, ...chain.map(this.formatOf), runFormat(at(element, 'rPr'), this.theme));
  }

  private list(layers: readonly XmlElement[]): ParagraphFormat {
    const last = (name: string): string | undefined =>
      layers.map((it) => valueAt(it, 'numPr', name)).findLast(Boolean);
    const level = last('ilvl') ?? '0';
    const list = this.lists.get(last('numId'));
    const atLevel = (owner: Maybe, name: string): Maybe =>
      childElements(owner, name).find((it) => it.attributes.ilvl === level);
    const rule =
      at(atLevel(list, 'lvlOverride'), 'lvl') ??
      atLevel(this.listKinds.get(valueAt(list, 'abstractNumId')), 'lvl');
    const [kind = 'decimal', text = ''] = [valueAt(rule, 'numFmt'), valueAt(rule, 'lvlText')];
    if (!rule || kind === 'none') return {};
    const marker =
      kind === 'bullet' ? bullet(text) : text.replace(/%\d(.*%\d)?/, lookUp(FIRST_NUMBERS, kind) ?? '1');
    return { list: kind === 'bullet' ? 'bullet' : 'number', list_level: Number(level) + 1, marker };
  }
}
