import type { XmlElement } from '../../types';
import { childElements } from '../../xml/tree';
import { ifSet, lookUp, numberOf, overlay, unless } from '../../compact';
import { readChart } from '../../office/odf/chart';
import { listFormat, paragraphFormat, textFormat } from '../../office/odf/formats';
import type { OdfPackage } from '../../office/odf/package';
import { readRuns } from '../../office/odf/runs';
import type { OdfStyles, Style } from '../../office/odf/styles';
import { readTable } from '../../office/odf/table';
import type { Paragraph } from '../../office/model';
import { givenName, story } from '../../office/text';
import { color, digest, points } from '../../office/units';
import { at, attributesAt, find, flag, textAt, type Attributes, type Maybe } from '../../office/xml';
import { arrowsOf, boxOf, finishShape, flipOf, gradient, outlineName, slideParagraph } from '../assemble';
import type { Shape } from '../model';
import { frameOf, runsBackwards } from './geometry';

const ROLES = {
  title: 'title',
  subtitle: 'subtitle',
  outline: 'body',
  'date-time': 'date',
  footer: 'footer',
  'page-number': 'slide number',
};
const KINDS = { frame: 'text', measure: 'line', path: 'freeform', polygon: 'freeform', polyline: 'freeform' };
export const USUAL_LAYERS = ['layout', 'backgroundobjects', 'background', 'controls', 'measurelines'];

/** Reads shapes with the styles of the part that they are in. */
export class OdpShapes {
  constructor(
    private readonly odf: OdfPackage,
    readonly styles: OdfStyles,
  ) {}

  within(parent: Maybe): Shape[] {
    return childElements(parent).flatMap((child) => {
      if (child.name === 'draw:a')
        return this.within(child).map((it) => ({ ...it, link: child.attributes['xlink:href'] }));
      return /^(draw|dr3d):(?!layer-set|glue-point)/.test(child.name) ? [this.shape(child)] : [];
    });
  }

  shape(element: XmlElement): Shape {
    const { attributes } = element;
    const name = givenName(attributes['draw:name']);
    const hidden = /^(none|printer)$/.test(attributes['draw:display'] ?? attributes['drawooo:display'] ?? '');
    if (element.name === 'draw:g')
      return finishShape({ kind: 'group', name, hidden, shapes: this.within(element) });
    const own = attributes['presentation:style-name'];
    const style = this.styles.style(own ? 'presentation' : 'graphic', own ?? attributes['draw:style-name']);
    const outline = attributesAt(element, 'draw:enhanced-geometry');
    const mirror = style.box['style:mirror'] ?? '';
    const content = this.contentOf(element, style);
    const isDrawn = !['table', 'chart', 'object'].includes(content.kind);
    return finishShape({
      ...content,
      name,
      hidden,
      ...boxOf(frameOf(element)),
      description: textAt(element, 'svg:desc') ?? textAt(element, 'svg:title'),
      link: find(element, 'presentation:event-listener')?.attributes['xlink:href'],
      layer: unless(attributes['draw:layer'], ...USUAL_LAYERS),
      flip: flipOf(
        flag(outline['draw:mirror-horizontal']) ||
          mirror.includes('horizontal') ||
          runsBackwards(element, 'x'),
        flag(outline['draw:mirror-vertical']) || mirror.includes('vertical') || runsBackwards(element, 'y'),
      ),
      ...(isDrawn && this.paintOf(style.box)),
    });
  }

  fillOf(box: Attributes): string | undefined {
    const named = (kind: string): Maybe =>
      this.styles.definition(`draw:${kind}`, box[`draw:fill-${kind.replace('fill-', '')}-name`]);
    switch (box['draw:fill']) {
      case 'solid':
        return color(box['draw:fill-color']) || undefined;
      case 'gradient':
        return gradient(
          ['start', 'end'].map((end) => color(named('gradient')?.attributes[`draw:${end}-color`])),
        );
      case 'bitmap':
        return `image ${this.odf.contentOf(named('fill-image'))}`;
      case 'hatch':
        return 'pattern';
      default:
        return undefined;
    }
  }

  private paintOf(box: Attributes): Partial<Shape> {
    return {
      fill: this.fillOf(box),
      transparency: ifSet(numberOf(box['draw:opacity']), (opacity) => 100 - opacity),
      line:
        ((box['draw:stroke'] ?? 'none') !== 'none' && color(box['svg:stroke-color'] ?? '#000000')) ||
        undefined,
      line_width: points(box['svg:stroke-width']),
      dashed: box['draw:stroke'] === 'dash',
      arrows: arrowsOf(Boolean(box['draw:marker-start']), Boolean(box['draw:marker-end'])),
      shadow: box['draw:shadow'] === 'visible',
    };
  }

  private contentOf(element: XmlElement, style: Style): Shape {
    const { odf } = this;
    const inner = (name: string): Maybe => at(element, name);
    const [table, embedded, clip, image] = [
      inner('table:table'),
      inner('draw:object') ?? inner('draw:object-ole'),
      inner('draw:plugin'),
      inner('draw:image'),
    ];
    if (table)
      return {
        kind: 'table',
        table: readTable(table, this.styles, (cell, own) =>
          story(this.paragraphs(cell, [this.styles.style('graphic', 'standard'), own])),
        ),
      };
    if (embedded)
      return (
        ifSet(readChart(odf.embedded(embedded)), (chart) => ({ kind: 'chart', chart })) ?? { kind: 'object' }
      );
    if (clip) return { kind: 'media', content: odf.contentOf(clip) };
    if (image)
      return {
        kind: 'image',
        ...odf.pictureOf(image),
        cropped: /[1-9]/.test(style.box['fo:clip'] ?? ''),
      };
    const { 'presentation:class': role, 'svg:d': path, 'draw:points': corners } = element.attributes;
    const name = element.name.replace(/^\w+:/, '');
    const preset = attributesAt(element, 'draw:enhanced-geometry')['draw:type'] ?? 'freeform';
    const kind = lookUp(KINDS, name) ?? outlineName(name === 'custom-shape' ? preset : name);
    const text = story(this.paragraphs(inner('draw:text-box') ?? element, [style]));
    return {
      kind,
      role: ifSet(role, (it) => lookUp(ROLES, it) ?? 'body'),
      ...(text.paragraphs && text),
      vertical_align: unless(style.box['draw:textarea-vertical-align'], 'justify'),
      // Only the kinds of step are kept: the coordinates drift at each save.
      content:
        kind === 'freeform'
          ? ifSet(path ?? corners, (it) => digest(it.replace(/[-\d.\s]+/g, '')))
          : undefined,
    };
  }

  private paragraphs(
    container: XmlElement,
    inherited: Style[],
    list: { style?: string; level: number; marked?: boolean } = { level: 0 },
  ): Paragraph[] {
    return childElements(container).flatMap((child) => {
      if (child.name === 'text:list') {
        const [style, level] = [child.attributes['text:style-name'] ?? list.style, list.level + 1];
        return childElements(child).flatMap((item) =>
          this.paragraphs(item, inherited, { style, level, marked: item.name === 'text:list-item' }),
        );
      }
      if (child.name !== 'text:p' && child.name !== 'text:h') return [];
      const layers = [
        ...inherited.flatMap((it) => this.atLevel(it, list.level)),
        this.styles.style('paragraph', child.attributes['text:style-name']),
      ];
      const runs = readRuns(child, overlay(...layers.map((it) => textFormat(it.text))), this.styles);
      const listStyle = this.styles.definition('text:list-style', list.style);
      const format = {
        ...overlay(...layers.map(paragraphFormat)),
        borders: undefined,
        list_level: list.level || 1,
        ...(list.marked && listFormat(listStyle, list.level)),
      };
      return slideParagraph(runs, format);
    });
  }

  /** Each level of an outline has a style of its own, which the shape does not name. */
  private atLevel(style: Style, level: number): Style[] {
    const first = style.chain
      .map((it) => it.attributes['style:name'] ?? '')
      .findLast((name) => name.endsWith('outline1'));
    return first && level > 1
      ? [style, this.styles.style('presentation', first.replace(/1$/, String(level)))]
      : [style];
  }
}
