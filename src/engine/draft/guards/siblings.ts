// For a check on a member of an XML list: the same field, or a telling one, on its like siblings.

import { flatMapped, take } from '../../base/lazily';
import { isNameLike, namesLayout } from '../../base/names';
import { isNumberList, standsForNone } from '../../base/value-shapes';
import { collapseWhitespace } from '../../formats/xml/tree';
import type { Condition } from '../../pointer/selector';
import type { Classifier } from '../noise/classify';
import { claimOf, LONGEST_TEXT, read } from '../suggest/readings';
import type { Claim, Reading } from '../suggest/suggestion';
import { isCoordinate, rankedAttributes } from '../xml/attribute-ranks';
import { attributeOf, textOf } from '../xml/differences';
import { ElementPair } from '../xml/element-pair';
import { NAMING_RULES } from '../xml/naming';
import { countsOff } from '../xml/numbering';
import { holdsStampedDate, holdsText, isLeaf } from '../xml/shapes';
import { elementAt, likeMembers, membersOnTheWay, recordOfField, stepsBetween } from './like-members';

const SIBLINGS_GUARDED = 2;
const OTHER_NAMES = new Set([
  'identifier',
  'child-text',
  'child-identifier',
  'joined-child-text',
  'generated-id',
]);

/** Something to read in any member of a list. */
interface Field extends Omit<Reading, 'place'> {
  steps: string[];
}

export interface Guard {
  claim: Claim;
  ofCoordinate?: boolean;
}

export function siblingGuards(reading: Reading, classifier: Classifier): Guard[] {
  const [member] = membersOnTheWay(reading.place);
  if (!member?.reachable) return [];
  const record = recordOfField(member);
  const guards = flatMapped(record ? [record, member] : [member], (it) =>
    guardsBeside(it, reading, classifier),
  );
  return take(guards, SIBLINGS_GUARDED);
}

function* guardsBeside(member: ElementPair, reading: Reading, classifier: Classifier): Generator<Guard> {
  const siblings = likeMembers(member);
  const { attribute, textAttribute } = reading;
  const ownField: Field = { steps: stepsBetween(member, reading.place), attribute, textAttribute };
  const varies = (field: Field): boolean =>
    new Set([member, ...siblings].flatMap(({ seed }) => read(elementAt(seed, field.steps), field) ?? []))
      .size > 1;
  const others = otherFields(member, reading.place).filter(varies);
  const fields = varies(ownField) ? [ownField, ...others] : [...others, ownField];
  for (const sibling of siblings) {
    // One that lacks the checked element is not like the member, and no guard goes through a position.
    if (!elementAt(sibling.end, ownField.steps) || !sibling.name) continue;
    yield* take(
      flatMapped(fields, (field) => guardOn(sibling, field, classifier)),
      1,
    );
  }
}

/** Its attributes and text fields, without identifiers and those that only number the members. */
function otherFields(member: ElementPair, place: ElementPair): Field[] {
  const attributesOf = (holder: ElementPair): Field[] =>
    rankedAttributes(holder.element)
      .filter(({ rank }) => ['name', 'word', 'integer', 'measure'].includes(rank))
      .filter(({ key }) => holder !== member || !countsOff(member.siblings!.end, key))
      .map(({ key }) => ({ steps: stepsBetween(member, holder), attribute: key }));
  const texts = member.prose
    ? []
    : member.children.slice(0, 20).filter((it) => it.lone && isLeaf(it.element) && holdsText(it.element));
  const fields: Field[] = [
    ...[...new Set([place, member])].flatMap(attributesOf),
    ...(member.holdsOwnText ? [member] : texts).map((it) => ({ steps: stepsBetween(member, it) })),
  ];
  return fields.sort((a, b) => Number(readsCoordinate(a)) - Number(readsCoordinate(b)));
}

function readsCoordinate({ attribute = '' }: Field): boolean {
  return isCoordinate(attribute) || namesLayout(attribute);
}

function guardOn(sibling: ElementPair, field: Field, classifier: Classifier): Guard[] {
  const [seed, end] = [elementAt(sibling.seed, field.steps), elementAt(sibling.end, field.steps)];
  const [was, value] = [read(seed, field), read(end, field)];
  if (!end || was === undefined || value === undefined || standsForNone(value) || value.length > LONGEST_TEXT)
    return [];
  if (collapseWhitespace(was) !== collapseWhitespace(value)) return [];
  const place = field.steps.length > 0 ? new ElementPair(seed, end, sibling.origin, sibling) : sibling;
  const isNoise =
    field.attribute === undefined
      ? holdsStampedDate(end) || classifier.noiseOf({ ...textOf(place), before: undefined, after: value })
      : classifier.noiseOf({ ...attributeOf(place, field.attribute), before: undefined });
  const selector = isNoise ? undefined : selectorApartFrom(sibling, field, collapseWhitespace(value));
  if (!selector) return [];
  // Where the application lays the line out at either end, the guard must pass on both.
  const claim = claimOf(
    [...sibling.segmentsBy(selector), ...field.steps],
    was.length > value.length ? seed! : end,
    field,
  );
  return [{ claim, ofCoordinate: readsCoordinate(field) || isNumberList(value) }];
}

/** A guard that found its sibling by what it reads could only fail by not finding it. */
function selectorApartFrom(
  sibling: ElementPair,
  field: Field,
  text: string,
): readonly Condition[] | undefined {
  const isRead = ({ key, value }: Condition): boolean => {
    if (key[0] === '@') return field.steps.length === 0 && key === `@${field.attribute}`;
    return field.attribute === undefined
      ? !key.includes('@') && value.includes(text)
      : key.endsWith(`@${field.attribute}`);
  };
  const { name, siblings, atSeed, atEnd } = sibling;
  if (!name!.conditions.some(isRead)) return name!.conditions;
  for (const { rule, conditions } of siblings!.names(atSeed, atEnd, NAMING_RULES, {
    pastIdentifiers: true,
  })) {
    const isName = OTHER_NAMES.has(rule) || (rule === 'attribute' && isNameLike(conditions[0]!.key));
    if (isName && !conditions.some(isRead)) return conditions;
  }
  return undefined;
}
