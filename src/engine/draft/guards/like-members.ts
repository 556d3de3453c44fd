// The members that are like an edited one: its siblings, or the records beside its own.

import { wayOut } from '../places/places';
import { isNameLike } from '../../base/names';
import type { ElementPair } from '../xml/element-pair';
import { resolve } from '../../pointer/resolve';
import { own } from '../../base/json-value';
import type { XmlElement } from '../../formats/types';
import { isElement } from '../../formats/xml/tree';

/** So that a guard costs the same among thousands of siblings. */
export const SIBLINGS_TRIED = 16;

/** The element and those around it that have like siblings, innermost first. */
export function membersOnTheWay(place: ElementPair): ElementPair[] {
  return wayOut(place).filter(({ lone }) => !lone);
}

/** The nearest kept siblings: those that share most of its selector's attributes and its type first. */
export function likeMembers(member: ElementPair): ElementPair[] {
  const { siblings, parent, element } = member;
  const selected = (member.name?.conditions ?? []).flatMap(({ key }) => (key[0] === '@' ? key.slice(1) : []));
  const keys = [
    ...selected,
    ...Object.keys(element.attributes).filter((key) => /(?:type|kind|shape|class)$/i.test(key)),
  ];
  const shared = ({ element: other }: ElementPair): number =>
    keys.filter((key) => own(other.attributes, key) === element.attributes[key]).length;
  return siblings!.pairing
    .keptNear(member.atEnd, SIBLINGS_TRIED)
    .map((at) => parent!.member(siblings!, at))
    .sort((a, b) => shared(b) - shared(a));
}

/** The steps from a member down to an element in it. */
export function stepsBetween(member: ElementPair, place: ElementPair): string[] {
  return place.segments.slice(member.segments.length);
}

export function elementAt(member: XmlElement | undefined, steps: readonly string[]): XmlElement | undefined {
  const found = member && resolve(member, steps);
  return found?.found && isElement(found.value) ? found.value : undefined;
}

/** For a member that a name alone names: the nearest record out whose like siblings hold that field too. */
export function recordOfField(member: ElementPair): ElementPair | undefined {
  const [only, ...more] = member.name?.conditions ?? [];
  if (!only || more.length > 0 || only.key[0] !== '@' || !isNameLike(only.key)) return undefined;
  return membersOnTheWay(member)
    .slice(1)
    .find((record) => {
      const steps = stepsBetween(record, member);
      return likeMembers(record).some(({ end }) => elementAt(end, steps));
    });
}
