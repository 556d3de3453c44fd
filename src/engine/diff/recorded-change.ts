import { geometryOf, hasBoundingBox } from '../formats/tree/geometry';
import { isLine, leavesOf, lineage, type Part } from '../formats/tree/part';
import { isRecord } from '../formats/tree/records';
import { isAmongViewState, isNewComment, isSpareDefinition } from './company';
import { compare, compareAsStored, subjectOf, type Difference } from './differences';
import { longestIncreasing } from './increasing';
import { noiseOf, type NoiseContext } from './noise';
import type { Places } from './places';
import type { Canonical } from './same-value';
import { Zones } from './zones';

/** How a graded file differs from the recorded end, noise aside. */
export interface Findings {
  /** Where the recording changed the file, and this one is not as the recording left it. */
  undone: Difference[];
  /** Where seed and end agree, and this one does not. */
  damage: Difference[];
}

export interface Forgiving extends NoiseContext {
  except: Places;
}

/** Whether a place of `except` frees the difference. Order is freed member by member, in `outOfOrder`. */
export function isExcepted({ kind, end, other }: Difference, except: Places): boolean {
  const subject = kind === 'removed' ? other : end;
  if (subject.isLeaf && except.around(subject, 'layout') && geometryOf(subject)) return true;
  if (kind === 'removed') return except.around(other, 'additions') !== undefined;
  if (kind === 'order') return except.around(end, 'order') !== undefined;
  return except.around(end) !== undefined || (kind === 'changed' && except.around(other) !== undefined);
}

/** The fewest members that must move for the rest to be in order. */
export function outOfOrder(pairs: readonly [Part, number][]): Part[] {
  const inOrder = new Set(longestIncreasing(pairs.map(([, place]) => place)));
  return pairs.filter((_, i) => !inOrder.has(i)).map(([member]) => member);
}

/** What the recording changed in one file, and so which differences of a third state lie in the edit. */
export class RecordedChange {
  private found?: Zones;

  /** `seed` is asked for only once a difference needs it. It gives undefined for a file that is new. */
  constructor(
    readonly end: Part,
    private readonly seed: () => Part | undefined,
    readonly canonical: Canonical,
  ) {}

  get zones(): Zones {
    if (this.found) return this.found;
    const seed = this.seed();
    const whole: Difference = { kind: 'added', end: this.end, other: this.end };
    return (this.found = new Zones(
      seed
        ? compare(this.end, seed, { canonical: this.canonical })
        : { differences: [whole], partners: new Map(), renumbered: new Map() },
    ));
  }

  /** Every difference from the end, noise and all. */
  differencesOf(other: Part): Difference[] {
    return compare(this.end, other, { canonical: this.canonical, isNew: (part) => this.zones.isNew(part) })
      .differences;
  }

  judge(other: Part, forgiving: Forgiving): Findings {
    const all = this.differencesOf(other);
    const isWatchedOrder = ({ kind, end }: Difference): boolean =>
      kind === 'order' && forgiving.isWatched(end);
    const differences = all.filter(
      (it) => isWatchedOrder(it) || (!noiseOf(it, forgiving) && !isExcepted(it, forgiving.except)),
    );
    const findings: Findings = { undone: [], damage: [] };
    const asAtSeed = differences.length > 0 ? this.leftAsAtSeed(differences, forgiving) : new Set();
    for (const difference of differences) {
      if (difference.kind === 'order')
        this.judgeOrder(difference, isWatchedOrder(difference) ? undefined : forgiving.except, findings);
      else if (asAtSeed.has(difference)) findings.undone.push(difference);
      else this.judgeContent(difference, forgiving, findings);
    }
    return findings;
  }

  private judgeContent(difference: Difference, context: NoiseContext, findings: Findings): void {
    const { zones } = this;
    const { kind, end } = difference;
    if (
      kind !== 'removed' &&
      (zones.isEdited(end) || (kind === 'changed' && end.isLeaf && zones.holdsEdit(end)))
    ) {
      findings.undone.push(difference);
    } else if (kind === 'removed' && zones.changed.has(end)) findings.undone.push(difference);
    else if (!this.isHarmless(difference, context)) {
      findings.damage.push(difference);
      if (kind === 'removed' ? zones.isNew(end) : zones.holdsEdit(end)) findings.undone.push(difference);
    }
  }

  private isHarmless(difference: Difference, context: NoiseContext): boolean {
    const subject = subjectOf(difference);
    return (
      (isSpareDefinition(difference) && !this.zones.holdsEdit(difference.end)) ||
      isNewComment(difference) ||
      isAmongViewState(subject, context) ||
      this.followsFromEdit(subject, difference.end, context)
    );
  }

  /** A box grows with the text typed into it, by as much as the longest slip. A new one lies where it fell. */
  private followsFromEdit(subject: Part, place: Part, context: NoiseContext): boolean {
    const record = lineage(place).find((it) => isRecord(it) && it.parent?.label !== 'paragraphs');
    if (!record || context.isWatched(subject) || !leavesOf(subject, 20).every((leaf) => geometryOf(leaf)))
      return false;
    if (this.zones.isNew(record)) return true;
    const grows = subject.isShown ? subject.label === 'height' : hasBoundingBox(record);
    return grows && this.zones.retyped.has(record);
  }

  /** The extra members that are simply the seed's, with the members of the end that they were to become. */
  private leftAsAtSeed(differences: readonly Difference[], context: NoiseContext): Set<Difference> {
    const { zones } = this;
    const matched = new Set<Difference>();
    const awaited = new Map<Part, { original?: Part; missing?: Difference; name: string }[]>();
    const listOf = (parent: Part): NonNullable<ReturnType<typeof awaited.get>> =>
      awaited.get(parent) ??
      awaited
        .set(
          parent,
          (zones.removed.get(parent) ?? []).map((it) => ({ original: it, name: it.name })),
        )
        .get(parent)!;
    for (const missing of differences) {
      const { kind, end } = missing;
      if (kind !== 'added' || !end.parent || !end.isMember) continue;
      if (zones.isEdited(end)) listOf(end.parent).push({ name: end.name });
      else if (zones.holdsEdit(end))
        listOf(end.parent).push({ original: zones.partners.get(end), missing, name: end.name });
    }
    const isSame = (original: Part, found: Part): boolean =>
      !found.isMember ||
      compareAsStored(original, found, this.canonical).differences.every((it) => noiseOf(it, context));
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

  private judgeOrder(
    difference: Difference & { kind: 'order' },
    except: Places | undefined,
    findings: Findings,
  ): void {
    const { zones } = this;
    const { end } = difference;
    const pairs = difference.pairs.filter(([member]) => !except?.around(member, 'order'));
    if (outOfOrder(pairs).length === 0) return;
    if (zones.reordered.has(end) || zones.isEdited(end))
      return void findings.undone.push({ ...difference, pairs });
    // A record that was deleted and typed in again is still the record; a paragraph is not.
    const mayMove = (member: Part): boolean =>
      !member.isShown && !isLine(member) && isRecord(member) && zones.holdsEdit(member);
    const fixed = pairs.filter(([member]) => !mayMove(member));
    const old = fixed.filter(([member]) => !zones.isNew(member));
    if (outOfOrder(old).length > 0) findings.damage.push({ ...difference, pairs: old });
    else if (outOfOrder(fixed).length > 0) findings.undone.push({ ...difference, pairs: fixed });
  }
}
