import type { Home } from '../../base/home';
import type { Json } from '../../base/json-value';
import { jsonForm } from '../json/form';
import { jsonPart } from '../json/parts';
import { keyFileForm } from '../keyfile/form';
import type { Lens, LensName, Toolkit } from '../lens';
import { databasePart } from '../sqlite/parts';
import { lineEndsOf, splitLines } from '../text/decode';
import { textPart } from '../text/parts';
import type { Format, ParsedFile, SqliteView, TextView, XmlView, ZipView } from '../types';
import { elementPart } from '../xml/parts';
import { archivePart } from '../zip/parts';
import { digestPart } from './digest';
import { lensForm } from './lens-form';
import { asMember, innerLeaf, Part, type Contents, type Step } from './part';

export type View = { format: Format | 'lens'; value: Json };

/** As much of a home's views as a tree is made from. */
interface Views {
  home: Home;
  toolkit: Toolkit;
  parsed(path: string): ParsedFile | undefined;
  open(
    path: string,
    lens?: LensName,
  ): { kind: 'absent' } | { kind: 'unviewable' } | ({ kind: 'view' } & View);
}

/** Undefined when the file is absent. A file with no view is its digest. */
export function fileParts(views: Views, path: string, lens: LensName | undefined): Part | undefined {
  const opened = views.open(path, lens);
  if (opened.kind === 'absent') return undefined;
  const file = views.parsed(path);
  if (opened.kind === 'unviewable') return digestPart(undefined, [], file, views.home.file(path));
  const content = viewParts(
    opened,
    views.toolkit.lenses.find((it) => it.name === lens),
    file,
  );
  const { open } = content;
  if (!open || !file || !hasTextFacts(file, opened.format, lens)) return content;
  content.open = () => {
    const [own, facts] = [open(content), textFacts(content, file, opened.format)];
    return { fields: [...own.fields, ...facts.fields], members: [...own.members, ...facts.members] };
  };
  return content;
}

/** The tree of a view alone. */
export function viewParts(view: View, lens: Lens | undefined, file?: ParsedFile): Part {
  return Object.assign(viewPart(undefined, [], view, file, lens), { lens: lens?.name });
}

export function hasTextFacts(file: ParsedFile, format: View['format'], lens: LensName | undefined): boolean {
  return !!file.text && format !== 'xml' && (!lens || lens === 'table' || lens === 'data');
}

function viewPart(
  parent: Part | undefined,
  steps: Step[],
  { format, value }: View,
  file: ParsedFile | undefined,
  lens?: Lens,
): Part {
  switch (format) {
    case 'xml':
      return elementPart(parent, (value as XmlView).root, [...steps, 'root']);
    case 'text':
      return textPart(parent, steps, value as TextView);
    case 'keyfile':
      return jsonPart(
        parent,
        format,
        '',
        [...steps, 'groups'],
        (value as { groups: Json }).groups,
        keyFileForm,
      );
    case 'sqlite':
      return databasePart(parent, steps, value as SqliteView);
    case 'zip':
      return archivePart(parent, steps, value as ZipView, file, (entry, view) =>
        viewPart(entry, ['view'], view, undefined),
      );
    default:
      return jsonPart(parent, format, '', steps, value, lens ? lensForm(lens) : jsonForm);
  }
}

/** What a view of a text file leaves out, but a person who opens the file would miss. */
export function textFacts(root: Part, file: ParsedFile, format: View['format']): Contents {
  const { content, encoding, bom } = file.text!;
  const isAscii = encoding === 'utf-8' && !bom && !/[\u0080-\uffff]/.test(content);
  const facts = [innerLeaf(root, 'encoding', 'encoding', isAscii ? 'ascii' : encoding)];
  if (format === 'text') facts.push(innerLeaf(root, 'encoding', 'line ends', lineEndsOf(content)));
  const mayHaveComments = !root.isShown && format !== 'text' && /^[ \t]*(#|;|\/\/)/m.test(content);
  const comments = (mayHaveComments ? splitLines(content) : [])
    .filter((line) => /^\s*(#|;|\/\/)/.test(line))
    .map((line) => asMember(innerLeaf(root, 'comment', 'comment', line), false));
  return { fields: facts, members: comments };
}
