import type { ParsedFile, XmlElement } from '../../types';
import { childElements, wholeText } from '../../xml/tree';
import { compact, ifSet, lookUp } from '../../compact';
import { OdfPackage } from '../../office/odf/package';
import { commentOf, linesOf } from '../../office/odf/runs';
import { OdfStyles } from '../../office/odf/styles';
import { FIELDS, givenName } from '../../office/text';
import { points } from '../../office/units';
import {
  at,
  attributesAt,
  byAttribute,
  find,
  findAll,
  flag,
  type Attributes,
  type Maybe,
} from '../../office/xml';
import { finishSlides, type ReadSlide } from '../assemble';
import type { Slides } from '../model';
import { OdpShapes, USUAL_LAYERS } from './shapes';

/** The names that PowerPoint has for the same transitions. */
const TRANSITIONS = {
  barWipe: 'wipe',
  pushWipe: 'push',
  slideWipe: 'cover',
  barnDoorWipe: 'split',
  blindsWipe: 'blinds',
  checkerBoardWipe: 'checker',
  randomBarWipe: 'randombar',
  pinWheelWipe: 'wheel',
  fanWipe: 'wedge',
  ellipseWipe: 'circle',
};

export function readOdp(file: ParsedFile): Slides {
  const odf = new OdfPackage(file);
  const shapes = new OdpShapes(odf, new OdfStyles(odf.styles, odf.content));
  const masterShapes = new OdpShapes(odf, new OdfStyles(odf.styles, odf.styles));
  const declared = childElements(odf.body).filter((it) => it.name.endsWith('-decl'));
  const pages = childElements(odf.body, 'draw:page');
  const masterOf = (page: Maybe): Maybe =>
    masterShapes.styles.definition('style:master-page', page?.attributes['draw:master-page-name']);
  const slides = pages.map((page): ReadSlide => {
    const master = masterOf(page);
    const { box } = shapes.styles.style('drawing-page', page.attributes['draw:style-name']);
    const masterBox = masterShapes.styles.style('drawing-page', master?.attributes['draw:style-name']).box;
    const margins = marginsOf(page, master, box, byAttribute(declared, 'presentation:name'));
    const notes = childElements(at(page, 'presentation:notes')).find(
      (it) => it.attributes['presentation:class'] === 'notes',
    );
    const seconds = /(?:(\d+)H)?(?:(\d+)M)?([\d.]+)S/.exec(box['presentation:duration'] ?? '');
    return {
      name: givenName(page.attributes['draw:name']),
      shapes: [...shapes.within(page), ...margins.map((it) => masterShapes.shape(it))],
      hidden: box['presentation:visibility'] === 'hidden',
      background: 'draw:fill' in box ? shapes.fillOf(box) : masterShapes.fillOf(masterBox),
      transition: ifSet(
        box['smil:type'],
        (type) => lookUp(TRANSITIONS, type) ?? (type === 'miscShapeWipe' ? box['smil:subtype'] : type),
      ),
      advance_after:
        seconds && box['presentation:transition-type'] === 'automatic'
          ? Number(seconds[1] ?? 0) * 3600 + Number(seconds[2] ?? 0) * 60 + Number(seconds[3])
          : undefined,
      animations: readAnimations(page),
      notes: linesOf(notes),
      comments: childElements(page)
        .filter((it) => it.name.endsWith(':annotation'))
        .map(commentOf),
      backdrop:
        box['presentation:background-objects-visible'] === 'false'
          ? []
          : masterShapes.within(master).filter((it) => !it.role),
    };
  });
  const layout = masterShapes.styles.definition(
    'style:page-layout',
    masterOf(pages[0])?.attributes['style:page-layout-name'],
  );
  const size = attributesAt(layout, 'style:page-layout-properties');
  return finishSlides(slides, points(size['fo:page-width']), points(size['fo:page-height']), {
    layers: readLayers(odf),
    properties: odf.properties(),
    written_by: odf.writtenBy(),
    objects: odf.macros(),
  });
}

/** The master's footers that the page shows, with the page's own text in place of their fields. */
function marginsOf(
  page: XmlElement,
  master: Maybe,
  settings: Attributes,
  declared: Map<string | undefined, XmlElement>,
): XmlElement[] {
  const filledIn = (element: XmlElement): XmlElement => {
    const field = /^presentation:(footer|date-time)$/.exec(element.name)?.[1];
    if (!field)
      return {
        ...element,
        children: element.children.map((it) => (typeof it === 'string' ? it : filledIn(it))),
      };
    const source = declared.get(page.attributes[`presentation:use-${field}-name`]);
    const text =
      source?.attributes['presentation:source'] === 'current-date' ? FIELDS.date : ifSet(source, wholeText);
    return { ...element, children: [text ?? ''] };
  };
  return childElements(master)
    .filter((it) => flag(settings[`presentation:display-${it.attributes['presentation:class']}`]))
    .map(filledIn);
}

function readAnimations(page: XmlElement): string[] {
  const ids = childElements(page)
    .filter((it) => it.name.startsWith('draw:'))
    .map((it) => [it, ...findAll(it, 'text:p')].map(({ attributes }) => attributes['xml:id']));
  const visit = (parent: XmlElement): string[] =>
    findAll(parent, 'anim:par', 'anim:iterate').flatMap((node) => {
      const preset = node.attributes['presentation:preset-id'];
      if (!preset) return visit(node);
      const target = [node, ...childElements(node)]
        .map((it) => it.attributes['smil:targetElement'])
        .find(Boolean);
      return `${preset.replace(/^ooo-/, '').replaceAll('-', ' ')} of shape ${ids.findIndex((it) => it.includes(target)) + 1}`;
    });
  return visit(page);
}

function readLayers(odf: OdfPackage): Slides['layers'] {
  return childElements(find(at(odf.styles, 'office:master-styles'), 'draw:layer-set'))
    .map(({ attributes }) =>
      compact({
        name: attributes['draw:name'] ?? '',
        hidden: /^(none|printer)$/.test(attributes['draw:display'] ?? ''),
        locked: flag(attributes['draw:protected']),
      }),
    )
    .filter((layer) => !USUAL_LAYERS.includes(layer.name));
}
