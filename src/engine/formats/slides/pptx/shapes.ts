import type { XmlElement } from '../../types';
import { childElements } from '../../xml/tree';
import { lookUp } from '../../compact';
import { givenName, story } from '../../office/text';
import { EMU_PER_POINT, pointsFrom } from '../../office/units';
import { at, attributesAt, find, flag, type Attributes, type Maybe } from '../../office/xml';
import { readChart } from '../../office/ooxml/chart';
import { boxOf, finishShape, flipOf, MARGIN_ROLES, outlineName, type Frame } from '../assemble';
import type { Shape } from '../model';
import { paintOf, type Scene } from './paint';
import { ANCHORS, readTable } from './table';
import { readParagraphs } from './text';

const SHAPES = ['sp', 'pic', 'cxnSp', 'grpSp', 'graphicFrame'];
const ROLES = {
  title: 'title',
  ctrTitle: 'title',
  subTitle: 'subtitle',
  dt: 'date',
  ftr: 'footer',
  sldNum: 'slide number',
  sldImg: 'slide',
  hdr: 'header',
};
const UNITS_PER_DEGREE = 60_000;

/** From a group's own coordinates to the slide's. */
type Placing = (frame: Frame) => Frame;

export function shapesOf(root: Maybe): XmlElement[] {
  return childElements(at(root, 'cSld', 'spTree')).filter((it) => SHAPES.includes(it.name));
}

function placeholderOf(shape: Maybe): Attributes | undefined {
  return at(childElements(shape)[0], 'nvPr', 'ph')?.attributes;
}

export function roleOf(shape: Maybe): string | undefined {
  const placeholder = placeholderOf(shape);
  return placeholder && (lookUp(ROLES, placeholder.type) ?? 'body');
}

export function readShape(element: XmlElement, scene: Scene, place: Placing = (it) => it): Shape {
  const role = roleOf(element);
  const chain = [
    ...(role ? scene.parents.map((root, index) => parentIn(root, element, index > 0)) : []),
    element,
  ];
  const transform = chain
    .map((it) => at(it, 'spPr', 'xfrm') ?? at(it, 'grpSpPr', 'xfrm') ?? at(it, 'xfrm'))
    .findLast(Boolean);
  const frame = transform && place(frameOf(transform, 'off', 'ext'));
  const identity = at(childElements(element)[0], 'cNvPr');
  const { name, descr, hidden } = attributesAt(identity);
  const common = {
    name: givenName(name),
    hidden: flag(hidden),
    ...boxOf(frame),
    description: descr || undefined,
    link: scene.part.target(attributesAt(identity, 'hlinkClick')['r:id']),
  };
  if (element.name === 'grpSp') {
    const inner = transform && frame ? placing(frameOf(transform, 'chOff', 'chExt'), frame) : place;
    const members = childElements(element).filter((it) => SHAPES.includes(it.name));
    return finishShape({
      kind: 'group',
      name: common.name,
      hidden: common.hidden,
      shapes: members.map((it) => readShape(it, scene, inner)),
    });
  }
  if (element.name === 'graphicFrame') return finishShape({ ...readGraphic(element, scene), ...common });
  const { flipH, flipV } = attributesAt(transform);
  const content =
    element.name === 'pic'
      ? readPicture(element, scene)
      : { kind: kindOf(element), role, ...readText(chain, scene) };
  return finishShape({
    ...content,
    ...common,
    flip: flipOf(flag(flipH), flag(flipV)),
    ...paintOf(chain, scene),
  });
}

/** A layout's placeholder is matched by its index, and a master's by its role. */
function parentIn(root: Maybe, shape: XmlElement, byIndex: boolean): Maybe {
  const [role, index] = [roleOf(shape), placeholderOf(shape)?.idx];
  const candidates = shapesOf(root);
  const sameRole = candidates.filter((it) => roleOf(it) === role);
  const numbered =
    byIndex && index !== undefined ? candidates.filter((it) => placeholderOf(it)?.idx === index) : [];
  const fallback = role === 'subtitle' ? candidates.find((it) => roleOf(it) === 'body') : undefined;
  return numbered.find((it) => sameRole.includes(it)) ?? sameRole[0] ?? numbered[0] ?? fallback;
}

function frameOf(transform: XmlElement, offset: string, extent: string): Frame {
  const { x, y } = attributesAt(transform, offset);
  const { cx, cy } = attributesAt(transform, extent);
  const length = (emu: string | undefined): number => pointsFrom(emu, EMU_PER_POINT) ?? 0;
  return {
    x: length(x),
    y: length(y),
    width: length(cx),
    height: length(cy),
    rotation: Number(transform.attributes.rot ?? 0) / UNITS_PER_DEGREE,
  };
}

function placing(inner: Frame, outer: Frame): Placing {
  const [scaleX, scaleY] = [
    inner.width ? outer.width / inner.width : 1,
    inner.height ? outer.height / inner.height : 1,
  ];
  return ({ x, y, width, height, rotation = 0 }) => ({
    x: outer.x + (x - inner.x) * scaleX,
    y: outer.y + (y - inner.y) * scaleY,
    width: width * scaleX,
    height: height * scaleY,
    rotation: rotation + (outer.rotation ?? 0),
  });
}

function kindOf(element: XmlElement): string {
  if (element.name === 'cxnSp') return 'line';
  if (roleOf(element) || flag(attributesAt(element, 'nvSpPr', 'cNvSpPr').txBox)) return 'text';
  return outlineName(attributesAt(element, 'spPr', 'prstGeom').prst ?? 'freeform');
}

function readText(chain: Maybe[], scene: Scene): Partial<Shape> {
  const element = chain.at(-1);
  const role = roleOf(element);
  const masterStyle =
    role === 'title' ? 'titleStyle' : role && !MARGIN_ROLES.includes(role) ? 'bodyStyle' : 'otherStyle';
  const font = at(element, 'style', 'fontRef');
  const inherited = [
    role ? at(scene.parents[0], 'txStyles', masterStyle) : at(scene.presentation.root, 'defaultTextStyle'),
    {
      format: {
        color: scene.theme.color(font),
        font: scene.theme.font(font?.attributes.idx?.replace('none', '')),
      },
    },
    ...chain.map((it) => at(it, 'txBody', 'lstStyle')),
  ];
  const text = story(readParagraphs(at(element, 'txBody'), inherited, scene));
  const anchor = chain.map((it) => attributesAt(it, 'txBody', 'bodyPr').anchor).findLast(Boolean);
  return text.paragraphs ? { ...text, vertical_align: lookUp(ANCHORS, anchor) } : {};
}

function readPicture(element: XmlElement, { part }: Scene): Shape {
  const clip = find(element, 'media') ?? find(element, 'videoFile', 'audioFile');
  const source = attributesAt(clip ?? at(element, 'blipFill', 'blip'));
  return {
    kind: clip ? 'media' : 'image',
    ...part.pictureOf(source['r:embed'] ?? source['r:link']),
    cropped: Object.values(attributesAt(element, 'blipFill', 'srcRect')).some((it) => Number(it) !== 0),
  };
}

function readGraphic(element: XmlElement, scene: Scene): Shape {
  const [content] = childElements(at(element, 'graphic', 'graphicData'));
  if (content?.name === 'tbl') return { kind: 'table', table: readTable(content, scene) };
  if (content?.name !== 'chart') return { kind: 'object' };
  return { kind: 'chart', chart: readChart(scene.part.follow(content.attributes['r:id']), 'values') };
}
