import type { XmlElement } from '../../types';
import { childElements } from '../../xml/tree';
import { memoize } from '../../compact';
import { points, SIDES } from '../units';
import { at, lineage, type Attributes, type Maybe } from '../xml';

/** A style with all that it inherits. */
export interface Style {
  /** The attributes of the styles themselves, such as `style:data-style-name`. */
  own: Attributes;
  text: Attributes;
  paragraph: Attributes;
  /** The properties of its own family: a cell's, a shape's, a row's. */
  box: Attributes;
  /** The nearest style that a person would know by name. */
  shownName?: string;
  /** The most general first. */
  chain: XmlElement[];
}

const SHORTHANDS = ['fo:border', 'fo:margin'];

/** The styles that one part can name: the shared ones, and its own automatic ones. */
export class OdfStyles {
  private readonly definitions = new Map<string, XmlElement>();
  private readonly automatic = new Set<XmlElement>();
  private readonly resolved = memoize((key: string) => this.resolve(key));

  constructor(shared: Maybe, part: Maybe) {
    const sections = [shared, part].flatMap((root) => [
      at(root, 'office:font-face-decls'),
      at(root, 'office:styles'),
    ]);
    const automatic = childElements(at(part, 'office:automatic-styles'));
    const masters = childElements(at(shared, 'office:master-styles'));
    for (const element of [...sections.flatMap((it) => childElements(it)), ...masters, ...automatic]) {
      const { 'style:family': family, 'style:name': name, 'draw:name': drawName } = element.attributes;
      const kind = family ?? (element.name.startsWith('number:') ? 'number' : element.name);
      this.definitions.set(`${kind}/${name ?? drawName ?? ''}`, element);
    }
    for (const element of automatic) this.automatic.add(element);
  }

  /** `kind` is a style family, `number`, or the element's name, such as `text:list-style`. */
  definition(kind: string, name: string | undefined): Maybe {
    return name ? this.definitions.get(`${kind}/${name}`) : undefined;
  }

  style(family: string, name: string | undefined): Style {
    return this.resolved(`${family}/${name ?? ''}`);
  }

  byShownName(family: string, shown: string | undefined): Style {
    const named = [...this.definitions.values()].find(
      ({ attributes }) => attributes['style:display-name'] === shown && attributes['style:family'] === family,
    );
    return this.style(family, named?.attributes['style:name'] ?? shown);
  }

  private resolve(key: string): Style {
    const family = key.slice(0, key.indexOf('/'));
    const chain = lineage(this.definitions.get(key), (style) =>
      this.definition(family, style.attributes['style:parent-style-name']),
    );
    const named = chain.findLast((style) => !this.automatic.has(style))?.attributes;
    const fallback = this.definitions.get(`${family === 'presentation' ? 'graphic' : family}/`);
    const style: Style = { own: {}, text: {}, paragraph: {}, box: {}, chain };
    style.shownName = named?.['style:display-name'] ?? named?.['style:name'];
    for (const layer of fallback && chain[0] !== fallback ? [fallback, ...chain] : chain) {
      Object.assign(style.own, layer.attributes);
      for (const properties of childElements(layer)) this.inherit(style, properties);
    }
    return style;
  }

  private inherit(style: Style, { name, attributes }: XmlElement): void {
    if (!name.endsWith('-properties')) return;
    const group =
      name === 'style:text-properties'
        ? style.text
        : name === 'style:paragraph-properties'
          ? style.paragraph
          : style.box;
    const inheritedSize = points(group['fo:font-size']);
    for (const shorthand of SHORTHANDS.filter((it) => it in attributes && attributes[it] !== '100%')) {
      for (const side of SIDES) group[`${shorthand}-${side}`] = attributes[shorthand];
    }
    Object.assign(group, attributes);
    const { 'fo:font-size': size, 'style:font-name': font } = attributes;
    if (size?.endsWith('%') && inheritedSize)
      group['fo:font-size'] = `${(inheritedSize * parseFloat(size)) / 100}pt`;
    if (font)
      group['fo:font-family'] =
        this.definition('style:font-face', font)?.attributes['svg:font-family'] ?? font;
    if ('fo:color' in attributes) group['loext:opacity'] = attributes['loext:opacity'];
    // LibreOffice writes an opacity of 0% beside the automatic colour, where it means nothing.
    if (attributes['style:use-window-font-color'] === 'true')
      Object.assign(group, { 'fo:color': 'auto', 'loext:opacity': undefined });
  }
}
