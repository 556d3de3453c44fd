// What the application keeps in step with the user's edit.

import type { XmlElement } from '../../formats/types';
import { childElements, wholeText } from '../../formats/xml/tree';
import { onTheWay } from '../places/places';
import type { DraftDifference, XmlDifference } from '../places/types';
import { localName, namesCount, namesReference } from '../../base/names';
import { isInteger, refersToAutomaticStyle } from '../../base/value-shapes';
import { eachElement, isLeaf } from '../xml/shapes';
import type { NoiseRule } from './rule';

const STYLE_CONTAINER =
  /^(?:styles|office:(?:(?:automatic-|master-)?styles|font-face-decls)|style:(?:master-page|handout-master)|presentation:notes)$/;
const STYLE_ENTRY =
  /(?:^|\/)(?:styles\.xml$|(?:slide(?:Master|Layout)s|notes(?:Master|Slide)s|handoutMasters|theme)\/)/;

export const UPKEEP_RULES: readonly NoiseRule[] = [
  {
    name: 'slots',
    kind: 'upkeep',
    reason: "It lies in the application's own slots, which it fills as it reopens the file.",
    applies: (it) => it.part !== 'value' && onTheWay(it.place, ({ label }) => /(?:^|:)slots$/.test(label)),
  },
  {
    name: 'member-counter',
    kind: 'upkeep',
    reason: 'It is a count that the application keeps of the members beside it.',
    applies: (it) =>
      (it.part === 'attribute' || it.part === 'text') && namesCount(it.key) && countsMembers(it),
  },
  {
    name: 'membership',
    kind: 'upkeep',
    reason: 'It only lists the id of a record that was added elsewhere.',
    neverChecked: true,
    applies(difference, { newElements }) {
      if (difference.part !== 'element' || difference.kind !== 'added') return false;
      const { element, parent } = difference.place;
      const records = newElements.get(bareId(element) ?? '') ?? [];
      return records.some((record) => record.parent !== parent && bareId(record.element) === undefined);
    },
  },
  {
    name: 'shown-field',
    kind: 'upkeep',
    reason: 'It shows another field, which changed in the same way.',
    applies(difference, { newTexts }) {
      if (difference.part !== 'text' || !difference.place.lone) return false;
      const { place, before, after } = difference;
      const alike = (newTexts.get(after) ?? [])
        .slice(0, 16)
        .filter((it) => it.place !== place && it.before === before);
      if (alike.length === 0) return false;
      const beside = childElements(place.parent?.end).filter((it) => it !== place.end && isLeaf(it));
      const keys = new Set(beside.map((it) => wholeText(it).trim()));
      return alike.some(({ place: field }) => [field.label, ...field.titles].some((key) => keys.has(key)));
    },
  },
  {
    name: 'styles',
    kind: 'upkeep',
    reason: 'The application rewrites its styles and master pages as it saves, and the edit lies elsewhere.',
    applies: isInStyles,
    unlessEditIsIn: isInStyles,
  },
];

/** The id that is all an element holds. */
export function bareId(element: XmlElement): string | undefined {
  const attributes = Object.entries(element.attributes);
  if (attributes.length === 1 && element.children.length === 0) {
    return namesReference(attributes[0]![0]) ? attributes[0]![1] : undefined;
  }
  const isText = attributes.length === 0 && isLeaf(element) && namesReference(element.name);
  return isText ? wholeText(element).trim() : undefined;
}

function isInStyles({ place, part, key, before, after }: DraftDifference): boolean {
  if (STYLE_ENTRY.test(place.origin.entry ?? '')) return true;
  const swapsAutomaticStyle =
    part === 'attribute' &&
    [before, after].every((it) => typeof it === 'string' && refersToAutomaticStyle(key, it));
  return swapsAutomaticStyle || onTheWay(place, ({ label }) => STYLE_CONTAINER.test(label));
}

function countsMembers({ part, key, place, before, after }: XmlDifference): boolean {
  const holder = part === 'text' ? place.parent : place;
  const [was, is] = [before, after].map((it) => (isInteger(String(it).trim()) ? Number(it) : NaN));
  if (!holder?.end || !holder.seed || (part === 'attribute' && !/counts?$/i.test(localName(key))))
    return false;
  const [seed, end] = [tallies(holder.seed), tallies(holder.end)];
  const isMember = (tag: string): boolean => part === 'attribute' || tag !== key;
  if (before === undefined) return is! > 1 && [...end.children].some(([tag, n]) => n === is && isMember(tag));
  return (['children', 'descendants'] as const).some((reach) =>
    [...seed[reach].keys(), ...end[reach].keys()].some(
      (tag) => isMember(tag) && (seed[reach].get(tag) ?? 0) === was && (end[reach].get(tag) ?? 0) === is,
    ),
  );
}

type Tallies = Record<'children' | 'descendants', Map<string, number>>;
const knownTallies = new WeakMap<XmlElement, Tallies>();

/** How many elements of each tag it holds. */
function tallies(element: XmlElement): Tallies {
  let found = knownTallies.get(element);
  if (!found) {
    const counted: Tallies = { children: new Map(), descendants: new Map() };
    const count = (tally: Map<string, number>, { name }: XmlElement): void =>
      void tally.set(name, (tally.get(name) ?? 0) + 1);
    for (const child of childElements(element)) {
      count(counted.children, child);
      eachElement(child, (it) => count(counted.descendants, it));
    }
    knownTallies.set(element, (found = counted));
  }
  return found;
}
