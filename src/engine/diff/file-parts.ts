import type { HomeViews, Opened } from '../capture/types';
import type { LensName } from '../formats/lens';
import { singular } from '../pointer/words';
import { baseName } from '../base/home';
import { isObject, type Json } from '../base/json-value';
import { lineEndsOf, splitLines } from '../formats/text/decode';
import type { ParsedFile, SqliteTable, SqliteView, TextView, XmlView, ZipView } from '../formats/types';
import { contentDigest } from './digest';
import { jsonPart } from './json-parts';
import { asMember, innerLeaf, leaf, Part, type Contents, type Dialect, type Step } from './part';
import { maskTokens } from './tokens';
import { elementPart } from './xml-parts';

/** These lenses give a file's data as it is stored, noise and all. */
const RAW_LENSES: ReadonlySet<LensName> = new Set(['data', 'outline']);

/** Undefined when the file is absent. A file with no view is its digest. */
export function fileParts(views: HomeViews, path: string, lens: LensName | undefined): Part | undefined {
  const opened = views.open(path, lens);
  if (opened.kind === 'absent') return undefined;
  const file = views.parsed(path);
  if (opened.kind === 'unviewable') return digestPart(undefined, [], file, views.home.file(path));
  const content = viewPart(undefined, [], opened, file, lens);
  content.lens = lens;
  const open = content.open;
  if (!file?.text || !open || opened.format === 'xml' || (lens && lens !== 'table' && lens !== 'data')) {
    return content;
  }
  content.open = () => withTextFacts(content, open(content), file, opened.format);
  return content;
}

type View = Pick<Extract<Opened, { kind: 'view' }>, 'format' | 'value'>;

function viewPart(
  parent: Part | undefined,
  steps: Step[],
  { format, value }: View,
  file: ParsedFile | undefined,
  lens?: LensName,
): Part {
  const container = (dialect: Dialect, open: (part: Part) => Contents): Part =>
    Object.assign(new Part(parent, format, '', steps, dialect), { open });
  switch (format) {
    case 'xml':
      return elementPart(parent, (value as XmlView).root, [...steps, 'root']);
    case 'text':
      return container('lines', (part) => ({
        fields: [],
        members: (value as TextView).lines.map((line, i) =>
          asMember(leaf(part, 'line', 'line', ['lines', i], line)),
        ),
      }));
    case 'keyfile':
      return jsonPart(parent, format, '', [...steps, 'groups'], (value as { groups: Json }).groups, 'keys');
    case 'sqlite':
      return container('database', (part) => ({
        fields: Object.entries((value as SqliteView).tables).map(([name, table]) =>
          tablePart(part, name, table),
        ),
        members: [],
      }));
    case 'zip':
      return container('archive', (part) => entryParts(part, value as ZipView, file));
    default:
      return jsonPart(parent, format, '', steps, value, lens && !RAW_LENSES.has(lens) ? 'seen' : 'json');
  }
}

function digestPart(
  parent: Part | undefined,
  steps: Step[],
  file: ParsedFile | undefined,
  state?: object,
): Part {
  const part = new Part(parent, 'bytes', 'content', steps, 'archive');
  const stored = state && 'bytes' in state ? (state.bytes as Uint8Array) : undefined;
  part.value = contentDigest(file?.bytes.length ? file.bytes : (stored ?? new Uint8Array()));
  part.inner = 'digest';
  return part;
}

/** What a view of a text file leaves out, but a person who opens the file would miss. */
function withTextFacts(
  root: Part,
  { fields, members }: Contents,
  file: ParsedFile,
  format: string,
): Contents {
  const { content, encoding, bom } = file.text!;
  const isAscii = encoding === 'utf-8' && !bom && !/[\u0080-\uffff]/.test(content);
  const facts = [innerLeaf(root, 'encoding', 'encoding', isAscii ? 'ascii' : encoding)];
  if (format === 'text') facts.push(innerLeaf(root, 'encoding', 'line ends', lineEndsOf(content)));
  const mayHaveComments = root.dialect !== 'seen' && format !== 'text' && /^[ \t]*(#|;|\/\/)/m.test(content);
  const comments = (mayHaveComments ? splitLines(content) : [])
    .filter((line) => /^\s*(#|;|\/\/)/.test(line))
    .map((line) => asMember(innerLeaf(root, 'comment', 'comment', line), false));
  return { fields: [...fields, ...facts], members: [...members, ...comments] };
}

function tablePart(database: Part, name: string, table: SqliteTable | { error: string }): Part {
  if ('error' in table) return leaf(database, name, name, ['tables', name], `not read: ${table.error}`);
  const { columns, primary_key: key, rows } = table;
  const openRow = (row: Part): Contents => ({
    fields: (row.raw as Json[]).map((cell, i) => {
      const value = isObject(cell) || Array.isArray(cell) ? JSON.stringify(cell) : cell;
      const part = leaf(row, columns[i]!, columns[i]!, [i], value);
      part.isPrimaryKey = key.length === 1 && key[0] === columns[i];
      return part;
    }),
    members: [],
  });
  const part = new Part(database, name, name, ['tables', name], 'database');
  const label = singular(name);
  part.raw = table;
  part.open = () => ({
    fields: [leaf(part, 'columns', 'columns', ['columns'], [...columns].sort().join(', '))],
    members: rows.map((raw, i) =>
      asMember(
        Object.assign(new Part(part, 'row', label, ['rows', i], 'database'), { raw, open: openRow }),
        false,
      ),
    ),
  });
  return part;
}

/** `PartShape#.brp` for `PartShape3.brp`: an application numbers such entries as it writes them. */
function entryFamily(name: string): string {
  return maskTokens(name).replace(/\d+(?=(\.\w+)*$)/, '');
}

function entryParts(archive: Part, { entries }: ZipView, file: ParsedFile | undefined): Contents {
  const stored = new Set((file?.view as ZipView | undefined)?.entries);
  const members = entries.flatMap((entry, index) => {
    if (entry.name.endsWith('/')) return [];
    const inner = file?.entries?.get(entry.name);
    const part = new Part(
      archive,
      entryFamily(entry.name),
      baseName(entry.name),
      ['entries', index],
      'archive',
    );
    part.entryName = entry.name;
    // An entry that was edited as a view no longer has the bytes that it came from.
    if (stored.has(entry) && inner) Object.defineProperty(part, 'raw', { get: () => inner.bytes });
    part.open = () => {
      const { format, view } = entry;
      const hasView = format !== null && view !== null;
      const content = hasView
        ? viewPart(part, ['view'], { format, value: view }, undefined)
        : digestPart(part, [], inner);
      // Data whose bytes are shuffled at each save often keeps its size.
      return {
        fields: hasView ? [content] : [content, leaf(part, 'size', 'size', ['size'], entry.size)],
        members: [],
      };
    };
    return [asMember(part, false)];
  });
  return { fields: [], members };
}

export function isEntry(part: Part): boolean {
  return part.isMember && part.dialect === 'archive';
}
