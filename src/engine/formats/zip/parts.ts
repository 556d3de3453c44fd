import { baseName } from '../../base/home';
import type { Json } from '../../base/json-value';
import { maskTokens } from '../../base/tokens';
import { digestPart } from '../tree/digest';
import type { Form } from '../tree/form';
import { asMember, leaf, lineage, Part, type Contents, type Step } from '../tree/part';
import type { Format, ParsedFile, ZipView } from '../types';

type ContentOf = (entry: Part, view: { format: Format; value: Json }) => Part;

const archiveForm: Form = {
  roleOf: (part) => (part.isMember ? 'entry' : part.isLeaf ? 'blob' : 'field'),
  listSteps: ['entries'],
  storageKey: (entry) => entry.field('size')?.text,
  upkeep: [
    {
      reason: 'the packed size of a picture',
      holds: (part) => part.name === 'size' && /\.(png|pdf)$/i.test(part.parent!.label),
    },
  ],
};

export function archivePart(
  parent: Part | undefined,
  steps: Step[],
  view: ZipView,
  file: ParsedFile | undefined,
  contentOf: ContentOf,
): Part {
  const archive = new Part(parent, 'zip', '', steps, archiveForm);
  archive.open = () => entryParts(archive, view, file, contentOf);
  return archive;
}

/** `PartShape#.brp` for `PartShape3.brp`: an application numbers such entries as it writes them. */
function entryFamily(name: string): string {
  return maskTokens(name).replace(/\d+(?=(\.\w+)*$)/, '');
}

function entryParts(
  archive: Part,
  { entries }: ZipView,
  file: ParsedFile | undefined,
  contentOf: ContentOf,
): Contents {
  const stored = new Set((file?.view as ZipView | undefined)?.entries);
  const members = entries.flatMap((entry, index) => {
    if (entry.name.endsWith('/')) return [];
    const inner = file?.entries?.get(entry.name);
    const part = new Part(
      archive,
      entryFamily(entry.name),
      baseName(entry.name),
      ['entries', index],
      archiveForm,
    );
    part.entryName = entry.name;
    // An entry that was edited as a view no longer has the bytes that it came from.
    if (stored.has(entry) && inner) Object.defineProperty(part, 'raw', { get: () => inner.bytes });
    part.open = () => {
      const { format, view } = entry;
      const hasView = format !== null && view !== null;
      const content = hasView ? contentOf(part, { format, value: view }) : digestPart(part, [], inner);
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

/** Whether two values name one entry of the archive around them, which is numbered anew at each save. */
export function namesLikeEntries(end: Part, other: Part): boolean {
  const [first, second] = [end, other].map((leaf) => {
    const archive = lineage(leaf).findLast((it) => it.form === archiveForm && !it.isMember);
    return leaf.isLeaf
      ? archive?.members.find((entry) => entry.label === leaf.text.replace(/^.*\//, ''))
      : undefined;
  });
  return first !== undefined && first.name === second?.name;
}
