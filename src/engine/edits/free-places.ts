import { isStatePath } from '../capture/roles/places';
import type { FreePlace } from '../checks/schemas';
import { subjectOf, type Difference } from '../diff/differences';
import { stateAreaOf } from '../diff/hints/view-state';
import { conditionOn, nameMember, pointerVia, tagOf } from '../diff/naming';
import { isInTextFile } from '../formats/text/parts';
import { isEntry, isLine, lineage, type Part } from '../formats/tree/part';
import { isOwnId, titleOf } from '../formats/tree/records';
import type { XmlElement } from '../formats/types';
import { isWrapper, wrapperName } from '../formats/xml/tags';
import { escapeSegment } from '../pointer/pointer';
import { canPrint, printSelector } from '../pointer/selector';
import type { Freedom } from './file-edits';

/** What a line opens with, up to its value: a number, or the name of a day or a month. */
const LINE_KEY =
  /^\W*[A-Za-z](?:(?!\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)[a-z]*,? \w*\d)[^\d:=]){2,}[:=]?/;

const exactSteps = new WeakMap<Part, string>();

/** Names the member in the state that it comes from; no other state need agree. */
function exactStep(member: Part): string {
  if (!exactSteps.has(member)) {
    const title = member.role === 'row' ? titleOf(member) : undefined;
    const column = title && { key: title.name, value: title.text };
    const named =
      column && canPrint(column)
        ? printSelector([column])
        : nameMember(member, (leaf) => (isOwnId(leaf) ? 5 : 0))?.selector;
    exactSteps.set(member, named ?? String(member.steps.at(-1)));
  }
  return exactSteps.get(member)!;
}

/** Stands for every member of the same kind. */
function kindStep(member: Part): string {
  if (isEntry(member)) {
    return printSelector([
      {
        key: 'name',
        value: member.entryName!.replace(/\d*((?:\.\w+)*)$/, isNumbered(member) ? '*$1' : '$&'),
      },
    ]);
  }
  const named = isWrapper(member) ? wrapperName(member.raw as XmlElement) : undefined;
  const conditions = [...tagOf(member), ...(named ? [{ key: `@${named[0]}`, value: named[1] }] : [])];
  return conditions.length > 0 && conditions.every(canPrint) ? printSelector(conditions) : '*';
}

function isNumbered(entry: Part): boolean {
  return (
    entry.name !== entry.entryName ||
    entry.parent!.members.some((it) => it !== entry && it.name === entry.name)
  );
}

function placeVia(file: string, part: Part, stepOf: (member: Part) => string): FreePlace {
  const isText = isLine(part) || part.inner === 'comment';
  const pointer = pointerVia(isText ? part.parent! : part, stepOf)!;
  if (isText) return { file, ...(part.parent!.parent && { pointer }), line: part.text.trim() || ' ' };
  const isNamedInside = part.parent && part.inner && part.inner !== 'run';
  return { file, pointer: isNamedInside ? `${pointer}/${escapeSegment(part.label)}` : pointer };
}

/** This part alone. */
export function placeOf(file: string, part: Part): FreePlace {
  return placeVia(file, part, exactStep);
}

/** This field of every record of the kind. Of a line, every line with the same key. */
export function placesLike(file: string, part: Part): FreePlace {
  // Any other attribute of `<Property name="Label" status="1">` means the same in every property.
  const isOfAnyName = (member: Part): boolean =>
    member === part.parent && part.isLeaf && part.label !== member.label;
  const place = placeVia(file, part, (member) =>
    isOfAnyName(member) && isWrapper(member) ? printSelector(tagOf(member)) : kindStep(member),
  );
  if (place.line !== undefined) return { ...place, line: LINE_KEY.exec(place.line)?.[0] ?? place.line };
  const isInGrid = lineage(part).some(
    (it) => /^(cells|columns|rows)$/.test(it.name) && it.parent?.field('cells'),
  );
  return isInGrid ? { file, pointer: place.pointer!.replace(/\/(cells|columns|rows)\/\w+/, '/$1/*') } : place;
}

/** Members of this kind and name. */
export function copiesOf(file: string, member: Part): FreePlace {
  const title = titleOf(member);
  const condition = title && conditionOn(member, title);
  const named = (it: Part): string =>
    it === member && condition ? printSelector([...tagOf(member), condition]) : kindStep(it);
  return placeVia(file, member, named);
}

/** The place that leaves a difference free, as far as its freedom reaches. */
export function freePlaceFor(
  file: string,
  difference: Difference,
  { reach, reason }: Pick<Freedom, 'reach' | 'reason'>,
): FreePlace {
  if (reach === 'layout') return { file, only: 'layout', reason };
  const subject = subjectOf(difference);
  if (reach === 'area')
    return { ...placesLike(file, stateAreaOf(subject, isStatePath(file), true)!), reason };
  if (reach === 'list') return { ...placesLike(file, subject.parent!), reason };
  // Data that an application derives is rewritten whole.
  const entry = lineage(subject).find(isEntry);
  const isOpaque =
    entry &&
    (entry === subject || (entry === subject.parent && subject.name === 'size') || isInTextFile(subject));
  const part = reach === 'kind' && isOpaque ? entry : subject;
  if (reach === 'copies') return { ...copiesOf(file, part), only: 'additions', reason };
  const place = reach === 'kind' ? placesLike(file, part) : placeOf(file, part);
  return {
    ...place,
    ...(difference.kind === 'order' && part === subject && { only: 'order' as const }),
    reason,
  };
}

export function distinctPlaces(places: readonly FreePlace[]): FreePlace[] {
  return [
    ...new Map(places.map((it) => [JSON.stringify([it.file, it.pointer, it.line, it.only]), it])).values(),
  ];
}
