import { groupBy } from '../base/tally';
import type { Part } from '../formats/tree/part';
import { compare, compareAsStored, sameIn, type Comparison, type Difference } from './differences';
import type { FreePlaces } from './free-places';
import { longestIncreasing } from './increasing';
import { wrongRenumberings } from './renumbering';
import type { Rule } from './rule';
import type { Canonical } from './same-value';
import { shiftedWithView } from './shifted-view';
import { whyHarmless } from './unrecorded';
import { EditedParts } from './edited-parts';

/** How a graded file differs from the recorded end. */
export interface Findings {
  /** Where the recording changed the file, and this one is not as the recording left it. */
  undone: Difference[];
  /** Where seed and end agree, and this one does not. */
  damage: Difference[];
  /** The rules that freed its other differences. */
  freedBy: Rule[];
}

/** The fewest members that must move for the rest to be in order. */
export function outOfOrder(pairs: readonly [Part, number][]): Part[] {
  const inOrder = new Set(longestIncreasing(pairs.map(([, place]) => place)));
  return pairs.filter((_, i) => !inOrder.has(i)).map(([member]) => member);
}

/** Whether the member now stands before one that it followed. */
function movedUp(member: Part, pairs: readonly [Part, number][]): boolean {
  const at = pairs.findIndex(([it]) => it === member);
  return pairs.slice(0, at).some(([, place]) => place > pairs[at]![1]);
}

/** What the recording changed in one file, and so which differences of a third state lie in the edit. */
export class RecordedChange {
  private found?: EditedParts;

  /** `seed` is asked for only once a difference needs it. It gives undefined for a file that is new. */
  constructor(
    readonly end: Part,
    private readonly seed: () => Part | undefined,
    readonly canonical: Canonical,
  ) {}

  get editedParts(): EditedParts {
    if (this.found) return this.found;
    const seed = this.seed();
    const whole: Difference = { kind: 'added', end: this.end, other: this.end };
    return (this.found = new EditedParts(
      seed
        ? compare(this.end, seed, { canonical: this.canonical })
        : { differences: [whole], partners: new Map(), renumbered: new Map() },
    ));
  }

  /** Every difference from the end, free or not. */
  comparisonWith(other: Part): Comparison {
    return compare(this.end, other, {
      canonical: this.canonical,
      isNew: (part) => this.editedParts.isNew(part),
    });
  }

  judge(other: Part, free: FreePlaces, isSettings: boolean): Findings {
    const { differences: all, renumbered } = this.comparisonWith(other);
    const editedParts = (): EditedParts => this.editedParts;
    const findings: Findings = { undone: [], damage: [], freedBy: [] };
    const ruleFor = (difference: Difference): Rule | undefined => {
      const rule = free.ruleFor(difference, editedParts);
      if (rule && findings.freedBy.at(-1) !== rule) findings.freedBy.push(rule);
      return rule;
    };
    const [freed, held]: [Difference[], Difference[]] = [[], []];
    for (const difference of all) (ruleFor(difference) ? freed : held).push(difference);
    const shifted = shiftedWithView(held, freed);
    const differences = held.filter((it) => !shifted.has(it));
    const asAtSeed = differences.length > 0 ? this.leftAsAtSeed(differences, free) : new Set();
    const gained = groupBy(
      all.filter((it) => it.kind === 'removed' && it.other.role === 'field'),
      (it) => it.end,
    );
    const fieldsGained = (holder: Part): number => gained.get(holder)?.length ?? 0;
    for (const difference of differences) {
      const { kind, end, other: found } = difference;
      if (kind === 'order') this.judgeOrder(difference, free, findings);
      else if (asAtSeed.has(difference) || this.isInEdit(difference)) findings.undone.push(difference);
      else {
        const mayBeHarmless = kind === 'removed' && !free.isWatched(found);
        const why =
          mayBeHarmless &&
          whyHarmless(found, end, { isSettings, editedParts: this.editedParts, fieldsGained });
        if (why) findings.freedBy.push(free.formatRule('unrecorded', 'hint', why));
        else findings.damage.push(difference);
        if (!why && (kind === 'removed' ? this.editedParts.isNew(end) : this.editedParts.holdsEdit(end)))
          findings.undone.push(difference);
      }
    }
    findings.damage = findings.damage.concat(wrongRenumberings(renumbered, editedParts, ruleFor));
    if (shifted.size > 0)
      findings.freedBy.push(free.formatRule('upkeep', 'hint', "every position moved with the view's origin"));
    if (renumbered.size > 0)
      findings.freedBy.push(
        free.formatRule(
          'upkeep',
          'format',
          'the id is new or only counts places, and its references follow it',
        ),
      );
    return findings;
  }

  private isInEdit({ kind, end }: Difference): boolean {
    const { editedParts } = this;
    if (kind === 'removed') return editedParts.changed.has(end);
    return editedParts.isEdited(end) || (kind === 'changed' && end.isLeaf && editedParts.holdsEdit(end));
  }

  /** The graded file's own members that are simply the seed's, with the members of the end that they were to become. */
  private leftAsAtSeed(differences: readonly Difference[], free: FreePlaces): Set<Difference> {
    const { editedParts } = this;
    const matched = new Set<Difference>();
    const awaited = new Map<Part, { original?: Part; missing?: Difference; name: string }[]>();
    const listOf = (parent: Part): NonNullable<ReturnType<typeof awaited.get>> =>
      awaited.get(parent) ??
      awaited
        .set(
          parent,
          (editedParts.removed.get(parent) ?? []).map((it) => ({ original: it, name: it.name })),
        )
        .get(parent)!;
    for (const missing of differences) {
      const { kind, end } = missing;
      if (kind !== 'added' || !end.parent || !end.isMember) continue;
      if (editedParts.isEdited(end)) listOf(end.parent).push({ name: end.name });
      else if (editedParts.holdsEdit(end))
        listOf(end.parent).push({ original: editedParts.partners.get(end), missing, name: end.name });
    }
    const isSame = (original: Part, found: Part): boolean =>
      !found.isMember ||
      compareAsStored(original, found, sameIn(this.canonical)).differences.every((it) =>
        free.ruleFor(it, () => editedParts),
      );
    for (const wantsOriginal of [true, false]) {
      for (const extra of differences) {
        if (extra.kind !== 'removed' || matched.has(extra)) continue;
        const list = listOf(extra.end);
        const index = list.findIndex(
          ({ original, name }) =>
            name === extra.other.name &&
            (wantsOriginal ? original && isSame(original, extra.other) : !original),
        );
        if (index < 0) continue;
        const [{ missing }] = list.splice(index, 1) as [(typeof list)[number]];
        matched.add(extra);
        if (missing) matched.add(missing);
      }
    }
    return matched;
  }

  private judgeOrder(difference: Difference & { kind: 'order' }, free: FreePlaces, findings: Findings): void {
    const { editedParts } = this;
    const { end } = difference;
    const ruleForPlace = (member: Part): Rule | undefined => {
      const rule = free.isWatched(end) ? undefined : free.ruleForPlace(member, () => editedParts);
      return rule?.expect === 'later' && movedUp(member, difference.pairs) ? undefined : rule;
    };
    const pairs = difference.pairs.filter(([member]) => !ruleForPlace(member));
    if (outOfOrder(pairs).length === 0) {
      const [mover] = difference.pairs.find(([member]) => ruleForPlace(member))!;
      return void findings.freedBy.push(ruleForPlace(mover)!);
    }
    if (editedParts.reordered.has(end) || editedParts.isEdited(end))
      return void findings.undone.push({ ...difference, pairs });
    const old = pairs.filter(([member]) => !editedParts.isNew(member));
    if (outOfOrder(old).length > 0) findings.damage.push({ ...difference, pairs: old });
    else findings.undone.push({ ...difference, pairs });
  }
}
