import type { ParsedFile, XmlElement } from '../../types';
import { childElements } from '../../xml/tree';
import { memoize, numberOf, unless } from '../../compact';
import { borders, color, WHITE, whole } from '../../office/units';
import { at, attributesAt, findAll, isOn } from '../../office/xml';
import { openOoxml, type Part } from '../../office/ooxml/package';
import type { PageSetup, TextDocument } from '../model';
import { addPageStory, finishDocument, Parts } from '../parts';
import { borderOf, twips } from './formats';
import { DocxStyles } from './styles';
import { DocxText, notesOf, type DocxContext } from './text';

export function readDocx(file: ParsedFile): TextDocument {
  const { main, properties, macros, written_by } = openOoxml(file);
  const body = at(main.root, 'body');
  const settings = main.related('settings')[0]?.root;
  const context: DocxContext = {
    styles: new DocxStyles(main),
    parts: new Parts(),
    sections: findAll(body, 'sectPr'),
    notes: memoize((kind: string) => notesOf(main.related(`${kind}s`)[0])),
  };
  const blocks = new DocxText(main, context).blocks(body);
  readMargins(main, context, isOn(settings, 'evenAndOddHeaders') ?? false);
  context.parts.objects.push(...macros);
  const background = unless(color(attributesAt(main.root, 'background').color), WHITE) || undefined;
  const setups = context.sections.map((section) => ({ ...readSetup(section), background }));
  return finishDocument(blocks, context.parts, setups, {
    track_changes: isOn(settings, 'trackRevisions'),
    properties,
    written_by,
  });
}

function readMargins(main: Part, context: DocxContext, hasEvenPages: boolean): void {
  const { parts, sections } = context;
  for (const [name, list] of [
    ['headerReference', parts.headers],
    ['footerReference', parts.footers],
  ] as const) {
    for (const [type, pages] of [
      ['default', 'all'],
      ['first', 'first'],
      ['even', 'even'],
    ] as const) {
      const showing = sections.filter((section) =>
        type === 'first' ? isOn(section, 'titlePg') : type === 'default' || hasEvenPages,
      );
      const references = showing
        .flatMap((section) => childElements(section, name))
        .filter((it) => it.attributes.type === type);
      for (const part of new Set(references.flatMap((it) => main.follow(it.attributes['r:id']) ?? []))) {
        addPageStory(list, pages, new DocxText(part, context).blocks(part.root));
      }
    }
  }
}

function readSetup(section: XmlElement): PageSetup {
  const { w, h } = attributesAt(section, 'pgSz');
  const { top, bottom, left, right } = attributesAt(section, 'pgMar');
  return {
    width: whole(twips(w)),
    height: whole(twips(h)),
    orientation: Number(w) > Number(h) ? 'landscape' : 'portrait',
    margin_top: twips(top),
    margin_bottom: twips(bottom),
    margin_left: twips(left),
    margin_right: twips(right),
    columns: unless(numberOf(attributesAt(section, 'cols').num), 1),
    borders: borders((side) => borderOf(at(section, 'pgBorders'), side)),
  };
}
