import type { ParsedFile } from '../../types';
import { childElements } from '../../xml/tree';
import { compact, ifSet, lookUp } from '../../compact';
import type { Comment } from '../../office/model';
import { givenName, plainText } from '../../office/text';
import { EMU_PER_POINT, pointsFrom } from '../../office/units';
import {
  at,
  attributesAt,
  byAttribute,
  find,
  findAll,
  flag,
  textAt,
  textIn,
  type Maybe,
} from '../../office/xml';
import { openOoxml, type Part } from '../../office/ooxml/package';
import { Theme } from '../../office/ooxml/theme';
import { finishSlides, type ReadSlide } from '../assemble';
import type { Slides } from '../model';
import { backgroundOf, type Scene } from './paint';
import { readShape, roleOf, shapesOf } from './shapes';
import { readParagraphs } from './text';

const EFFECT_CLASSES = { entr: 'entrance', emph: 'emphasis', path: 'motion path' };
const EFFECTS = {
  1: 'appear',
  2: 'fly in',
  3: 'venetian blinds',
  4: 'box',
  9: 'dissolve in',
  10: 'fade in',
  22: 'wipe',
};

export function readPptx(file: ParsedFile): Slides {
  const { main, properties, macros, written_by } = openOoxml(file);
  const slides = childElements(at(main.root, 'sldIdLst')).map(({ attributes }, index) => {
    const part = main.follow(attributes['r:id']);
    if (!part) throw new Error(`${file.name} lacks its slide ${index + 1}`);
    return readSlide(part, main);
  });
  const { cx, cy } = attributesAt(main.root, 'sldSz');
  return finishSlides(slides, pointsFrom(cx, EMU_PER_POINT), pointsFrom(cy, EMU_PER_POINT), {
    properties,
    written_by,
    objects: macros,
  });
}

function readSlide(part: Part, presentation: Part): ReadSlide {
  const { root } = part;
  const [layout] = part.related('slideLayout');
  const master = layout?.related('slideMaster')[0];
  const override = [root, layout?.root].map((it) => at(it, 'clrMapOvr', 'overrideClrMapping')).find(Boolean);
  const scene: Scene = {
    part,
    theme: new Theme(master, attributesAt(override ?? at(master?.root, 'clrMap'))),
    parents: [master?.root, layout?.root],
    presentation,
    tableStyles: presentation.related('tableStyles')[0]?.root,
  };
  const showsParent = (owner: Maybe): boolean => flag(owner?.attributes.showMasterSp) ?? true;
  const behind = showsParent(root) ? [showsParent(layout?.root) ? master : undefined, layout] : [];
  const transition = at(root, 'transition');
  const notes = shapesOf(part.related('notesSlide')[0]?.root).find((it) => roleOf(it) === 'body');
  return {
    name: givenName(attributesAt(root, 'cSld').name),
    shapes: shapesOf(root).map((it) => readShape(it, scene)),
    hidden: flag(root.attributes.show) === false,
    background: ifSet(
      [part, layout, master].find((it) => at(it?.root, 'cSld', 'bg')),
      (owner) => backgroundOf({ ...scene, part: owner }),
    ),
    transition: childElements(transition)
      .find((it) => it.name !== 'sndAc' && it.name !== 'extLst')
      ?.name.toLowerCase(),
    advance_after: ifSet(transition?.attributes.advTm, (ms) => Number(ms) / 1000),
    animations: readAnimations(root),
    notes: plainText(readParagraphs(at(notes, 'txBody'), [], scene)),
    comments: readComments(part, presentation),
    backdrop: behind.flatMap((owner) =>
      owner
        ? shapesOf(owner.root)
            .filter((it) => !roleOf(it))
            .map((it) => readShape(it, { ...scene, part: owner }))
        : [],
    ),
  };
}

function readAnimations(slide: Maybe): string[] {
  const ids = shapesOf(slide).map((it) => find(it, 'cNvPr')?.attributes.id);
  const visit = (parent: Maybe): string[] =>
    findAll(parent, 'cTn').flatMap((node) => {
      const { presetClass, presetID } = node.attributes;
      if (!presetClass) return visit(node);
      // Playing a clip is part of the clip.
      if (presetClass === 'mediacall') return [];
      const effect = (presetClass === 'entr' && lookUp(EFFECTS, presetID)) || presetID;
      return `${lookUp(EFFECT_CLASSES, presetClass) ?? presetClass} ${effect} of shape ${ids.indexOf(find(node, 'spTgt')?.attributes.spid) + 1}`;
    });
  return visit(at(slide, 'timing'));
}

function readComments(slide: Part, presentation: Part): Comment[] {
  const lists = [...presentation.related('commentAuthors'), ...presentation.related('authors')];
  const authors = byAttribute(
    lists.flatMap((it) => childElements(it.root)),
    'id',
  );
  return slide.related('comments').flatMap((part) =>
    childElements(part.root, 'cm').map((comment) =>
      compact({
        text: textAt(comment, 'text') ?? textIn(comment, 't'),
        author: authors.get(comment.attributes.authorId)?.attributes.name || undefined,
      }),
    ),
  );
}
