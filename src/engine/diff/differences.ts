import { stemOfAutoName } from '../base/tokens';
import { subjectOf, type Difference } from '../formats/tree/difference';
import { identical, isLine, leavesOf, type Part } from '../formats/tree/part';
import { isOwnId } from '../formats/tree/records';
import { adoptIds } from './adopt-ids';
import { pairByReferences } from './graph';
import { pairMembers, type Pairing } from './pair';
import { isAutoName, referencesOf } from './references';
import { sameValue, type Canonical } from './same-value';

export { subjectOf, type Difference };

export interface Comparison {
  differences: Difference[];
  /** For each part of the end that is not identical to its partner. */
  partners: Map<Part, Part>;
  /** The end's id leaves that the other state numbers differently, each with its partner. */
  renumbered: Map<Part, Part>;
}

export interface CompareOptions {
  canonical: Canonical;
  /** Whether the part is new in the end, so that a name which the application made up for it may vary. */
  isNew?(part: Part): boolean;
}

/** Pairs by content; where ids then differ, gives the other state the end's ids and compares again. */
export function compare(end: Part, other: Part, options: CompareOptions): Comparison {
  const first = compareAsStored(end, other, sameIn(options.canonical));
  const paired = first.differences.flatMap((it): [Part, Part][] =>
    it.kind === 'changed' && isRenaming(it.end, it.other, options) ? [[it.other, it.end]] : [],
  );
  if (paired.length === 0) return first;
  const renamed = pairByReferences(end, other, paired);
  const isMatched = new Set(renamed.map(([theirs]) => theirs));
  const strays =
    renamed === paired
      ? first.differences.flatMap((it) => (it.kind === 'removed' ? leavesOf(it.other).filter(isOwnId) : []))
      : referencesOf(other).ownIds.filter((id) => !isMatched.has(id));
  adoptIds(end, other, renamed, strays);
  return {
    ...compareAsStored(end, other, sameIn(options.canonical)),
    renumbered: new Map(renamed.map(([theirs, ours]) => [ours, theirs])),
  };
}

function isRenaming(end: Part, other: Part, { isNew }: CompareOptions): boolean {
  if (isOwnId(end) && isOwnId(other)) return true;
  return (
    isAutoName(end) && stemOfAutoName(end.text) === stemOfAutoName(other.text) && (isNew?.(end) ?? false)
  );
}

/** What a comparison takes for one value, and for one member. */
export interface Sameness {
  sameValue(end: Part, other: Part): boolean;
  pairMembers(end: Part, other: Part): Pairing;
  /** Whether two texts that differ are compared line by line. */
  readsByLine?(end: Part, other: Part): boolean;
}

export function sameIn(canonical: Canonical): Sameness {
  return {
    sameValue: (a, b) => sameValue(a, b, canonical),
    pairMembers: (a, b) => pairMembers(a.members, b.members),
    readsByLine,
  };
}

export function compareAsStored(end: Part, other: Part, sameness: Sameness): Comparison {
  const differences: Difference[] = [];
  const partners = new Map<Part, Part>();

  function visit(a: Part, b: Part): void {
    partners.set(a, b);
    if (a.name !== b.name || a.isLeaf !== b.isLeaf || Array.isArray(a.raw) !== Array.isArray(b.raw))
      differences.push({ kind: 'changed', end: a, other: b });
    else if (!a.isLeaf) {
      visitFields(a, b);
      visitMembers(a, b);
    } else if (sameness.sameValue(a, b)) return;
    else if (sameness.readsByLine?.(a, b)) visitMembers(a, b);
    else differences.push({ kind: 'changed', end: a, other: b });
  }

  function visitFields(a: Part, b: Part): void {
    const [mine, theirs] = [a.fields, b.fields];
    let same = 0;
    for (; same < mine.length && mine[same]!.name === theirs[same]?.name; same++) {
      if (!identical(mine[same]!, theirs[same]!)) visit(mine[same]!, theirs[same]!);
    }
    const rest = new Map(theirs.slice(same).map((field) => [field.name, field]));
    for (const field of mine.slice(same)) {
      const partner = rest.get(field.name);
      rest.delete(field.name);
      if (!partner) differences.push({ kind: 'added', end: field, other: b });
      else if (!identical(field, partner)) visit(field, partner);
    }
    for (const field of rest.values()) differences.push({ kind: 'removed', end: a, other: field });
  }

  function visitMembers(a: Part, b: Part): void {
    const [mine, theirs] = [a.members, b.members];
    if (mine.length + theirs.length === 0) return;
    const { partners: places, settled } = sameness.pairMembers(a, b);
    const taken = new Uint8Array(theirs.length);
    let [lastPlace, inOrder] = [-1, true];
    mine.forEach((member, i) => {
      const place = places[i]!;
      if (place < 0) return void differences.push({ kind: 'added', end: member, other: b });
      taken[place] = 1;
      if (!settled[i] && !identical(member, theirs[place]!)) visit(member, theirs[place]!);
      if (!takesAPlace(member)) return;
      inOrder &&= place > lastPlace;
      lastPlace = place;
    });
    theirs.forEach((member, j) => taken[j] || differences.push({ kind: 'removed', end: a, other: member }));
    if (inOrder) return;
    const pairs = mine.flatMap((member, i): [Part, number][] =>
      places[i]! >= 0 && takesAPlace(member) ? [[member, places[i]!]] : [],
    );
    differences.push({ kind: 'order', end: a, other: b, pairs });
  }

  visit(end, other);
  return { differences, partners, renumbered: new Map() };
}

function takesAPlace(member: Part): boolean {
  return member.ordered && !(isLine(member) && member.text.trim() === '');
}

/** A note kept as one string is compared as a text file is. */
function readsByLine(a: Part, b: Part): boolean {
  const areTexts = typeof a.value === 'string' && typeof b.value === 'string' && !a.isShown;
  return areTexts && a.inner !== 'line' && (a.text.trim().includes('\n') || b.text.trim().includes('\n'));
}
