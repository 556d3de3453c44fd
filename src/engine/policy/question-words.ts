import { baseName } from '../base/home';
import { listSome } from '../base/shown';
import { contentWords, labelWords, nameOf, thingWords, valueWords, whereWords } from '../diff/words';
import type { OpenQuestion } from '../edits/types';
import { subjectOf, type Difference } from '../formats/tree/difference';
import { geometryOf } from '../formats/tree/geometry';
import { isLine, type Part } from '../formats/tree/part';
import { ownLeaves, recordOf } from '../formats/tree/records';
import { quoted } from '../pointer/words';
import type { Sign } from './signs/sign';

const QUOTED_LENGTH = 40;

export function questionId(topic: string, path: string, detail = ''): string {
  const slug = (text: string): string =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '');
  return [topic, slug(detail), slug(baseName(path))].filter(Boolean).join('-');
}

/** Whether a new member must stand where it was recorded. Undefined when it has no neighbour to be placed by. */
export function placeQuestion(path: string, member: Part, isFree: boolean): OpenQuestion | undefined {
  const kind = isLine(member) ? 'line' : labelWords(member);
  const like = member.parent!.members.filter(
    (it) => it.name === member.name && !(it.isLeaf && it.text.trim() === ''),
  );
  const at = like.indexOf(member);
  if (like.length < 2 || at < 0) return undefined;
  const name = nameWords(member) ?? `the new ${kind}`;
  const previous = like[at - 1] && nameWords(like[at - 1]!);
  const [id, place] =
    at === like.length - 1
      ? ['last', `the last ${kind}`]
      : at === 0
        ? ['first', `the first ${kind}`]
        : ['there', previous && previous !== name ? `right after ${previous}` : `${kind} number ${at + 1}`];
  const elsewhere = `${name} as the ${at === 0 ? 'last' : 'first'} ${kind}`;
  return {
    id: questionId('place', path, kind),
    text: `Must ${name} be ${place}?`,
    chosen: isFree ? 'anywhere' : id,
    weight: isFree ? 0.4 : 0.7,
    options: [
      { id: 'anywhere', text: 'No, anywhere in the list', example: { accepts: elsewhere } },
      {
        id,
        text: `Yes, ${place}`,
        add_to_prompt: `Make ${name} ${place}.`.replace(' right after', ' come right after'),
        example: { rejects: elsewhere },
      },
    ],
  };
}

function nameWords(part: Part): string | undefined {
  const name = part.isLeaf ? part.text : nameOf(part);
  return name === undefined ? undefined : quoted(name, QUOTED_LENGTH);
}

type Wording = { text: string; free: string; kept: string; add: string; example: string };

/** About all the changes of a file that one kind of sign casts doubt on. It quotes the first. */
export function signQuestion(
  id: string,
  topic: NonNullable<Sign['question']>,
  difference: Difference,
  isNew: boolean,
  isFree: boolean,
): OpenQuestion {
  const { text, free, kept, add, example } =
    difference.kind === 'order'
      ? orderWording(difference.pairs.map(([it]) => it))
      : topic === 'layout'
        ? layoutWording(subjectOf(difference), isNew)
        : topic === 'list'
          ? listWording(difference)
          : detailWording(difference);
  return {
    id,
    text,
    chosen: isFree ? 'any' : 'recorded',
    weight: isFree ? 0.45 : 0.65,
    options: [
      { id: 'any', text: free, example: { accepts: example } },
      { id: 'recorded', text: kept, add_to_prompt: add, example: { rejects: example } },
    ],
  };
}

function orderWording(members: readonly Part[]): Wording {
  const things = `the ${labelWords(members[0]!)} entries`;
  const names = listSome(
    members.slice(0, 50).flatMap((it) => nameWords(it) ?? []),
    4,
  );
  return {
    text: `Must ${things} be in the recorded order?`,
    free: 'No, the application reorders them',
    kept: 'Yes, as recorded',
    add: names ? `Put ${things} in this order: ${names}.` : `Say how ${things} must be ordered.`,
    example: `${things} left in their first order`,
  };
}

function layoutWording(leaf: Part, isNew: boolean): Wording {
  const record = recordOf(leaf) ?? leaf.parent!;
  const thing = `the ${isNew ? 'new ' : ''}${[labelWords(record), nameWords(record)].filter(Boolean).join(' ')}`;
  const values = ownLeaves(record)
    .filter(geometryOf)
    .map((it) => `${labelWords(it)} ${valueWords(it)}`);
  return {
    text: `Must ${thing} have the recorded position and size?`,
    free: isNew ? 'No, the prompt gives no numbers' : 'No, the application moved it',
    kept: 'Yes, as recorded',
    add: `Give ${thing} ${listSome(values.length > 0 ? values : [`${labelWords(leaf)} ${valueWords(leaf)}`], 4)}.`,
    example: isNew ? `${thing} somewhere else` : `${thing} left where it was`,
  };
}

function detailWording(difference: Difference): Wording {
  const subject = subjectOf(difference);
  const thing = `the ${labelWords(subject)}${whereWords(subject)}`;
  const value = difference.kind === 'removed' ? 'gone' : quoted(contentWords(subject), QUOTED_LENGTH);
  return {
    text: `Must ${thing} be ${value}?`,
    free: 'No, the prompt does not ask for it',
    kept: `Yes, ${value}`,
    add: difference.kind === 'removed' ? `Remove ${thing}.` : `Set ${thing} to ${value}.`,
    example: `${thing} left as it was`,
  };
}

export function fileQuestion(path: string): OpenQuestion {
  const name = baseName(path);
  const example = `a home in which ${name} is as it was at the start`;
  return {
    id: questionId('file', path),
    text: `Is the change to ${name} part of the task?`,
    chosen: 'any',
    weight: 0.6,
    options: [
      { id: 'any', text: 'No, the application made it', example: { accepts: example } },
      {
        id: 'recorded',
        text: 'Yes, it must be as recorded',
        add_to_prompt: `Update ${path} too.`,
        example: { rejects: example },
      },
    ],
  };
}

function listWording(difference: Difference): Wording {
  const record = subjectOf(difference);
  const [list, thing] = [labelWords(record.parent!), thingWords(record)];
  const isNew = difference.kind === 'added';
  return {
    text: `Must ${list} ${isNew ? 'gain' : 'lose'} ${thing}, and change in nothing else?`,
    free: `No, the application keeps ${list} by itself`,
    kept: 'Yes, as recorded',
    add: `${isNew ? 'Add' : 'Remove'} ${thing} ${isNew ? 'to' : 'from'} ${list}.`,
    example: `other entries in ${list}`,
  };
}
