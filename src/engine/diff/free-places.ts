import { subjectOf, type Difference } from '../formats/tree/difference';
import { geometryOf } from '../formats/tree/geometry';
import { identical, leavesOf, lineage, type Part } from '../formats/tree/part';
import { isOwnId } from '../formats/tree/records';
import { upkeepOf } from '../formats/tree/upkeep';
import { isLaterStamp } from './hints/stamps';
import { Places, type Match } from './places';
import type { Basis, Place, Rule } from './rule';
import { holdsPlainValues } from './unrecorded';
import type { EditedParts } from './edited-parts';

const LEAVES_READ = 20;

/** The author's own rules on one check. */
export interface AuthorsRules {
  except?: readonly (Place & { reason?: string; basis?: Basis })[];
  watch?: readonly Place[];
}

/** What a comparison of one file forgives: the author's rules, then the policy's, then the format's upkeep. */
export class FreePlaces {
  private readonly excepted: Places;
  private readonly watched: Places;
  private readonly policy: Places;

  constructor(
    readonly path: string,
    { except = [], watch = [] }: AuthorsRules,
    policy: readonly Rule[] = [],
  ) {
    const authors = except.map(
      ({ reason = 'the task leaves it free', basis = 'author', ...place }): Rule => ({
        place,
        expect: 'any',
        basis,
        reason,
      }),
    );
    this.excepted = new Places(authors, path);
    this.watched = Places.of(
      [...watch, ...policy.filter((it) => it.expect === 'same').map((it) => it.place)],
      path,
    );
    this.policy = new Places(
      policy.filter((it) => it.expect !== 'same'),
      path,
    );
  }

  isWatched(part: Part): boolean {
    return this.watched.names(part);
  }

  /** The rule that frees the difference. `editedParts` is asked for only by the rules that depend on the seed. */
  ruleFor(difference: Difference, editedParts: () => EditedParts): Rule | undefined {
    const subject = subjectOf(difference);
    const isWatched = this.isWatched(subject);
    if (isWatched && difference.kind === 'order') return undefined;
    const parts = difference.kind === 'changed' ? [subject, difference.other] : [subject];
    const authors = parts
      .flatMap((it) => this.excepted.matches(it))
      .find((it) => frees(it, difference, editedParts));
    if (authors || isWatched) return authors?.rule;
    const upkeep = upkeepOf(difference);
    if (upkeep) return this.formatRule('upkeep', 'format', `it is only ${upkeep}`);
    return this.matchesOfPolicy(subject).find((it) => frees(it, difference, editedParts))?.rule;
  }

  /** The rule that lets the member stand anywhere in its list. */
  ruleForPlace(member: Part, editedParts: () => EditedParts): Rule | undefined {
    const matches = [
      ...this.excepted.matches(member),
      ...(this.isWatched(member) ? [] : this.policy.matches(member)),
    ];
    return matches.find(({ rule: { place, expect }, at }) =>
      place.only === 'new'
        ? at !== member && editedParts().isNew(member)
        : place.only === 'order' || (!place.only && expect !== 'later'),
    )?.rule;
  }

  formatRule(only: 'upkeep' | 'unrecorded', basis: Basis, reason: string): Rule {
    return { place: { file: this.path, only }, expect: 'any', basis, reason };
  }

  /** A watched part also cancels the rule that names it, for all that it holds. */
  private matchesOfPolicy(part: Part): Match[] {
    return this.policy.matches(part).filter(({ at }) => at === part || !this.isWatched(at));
  }
}

function frees({ rule, at }: Match, difference: Difference, editedParts: () => EditedParts): boolean {
  const { kind, other } = difference;
  const subject = subjectOf(difference);
  switch (rule.expect === 'unordered' ? 'order' : rule.place.only) {
    case undefined:
      return rule.expect !== 'later' || isLater(difference, editedParts());
    case 'order':
      return kind === 'order' && rule.expect !== 'later';
    case 'additions':
      return kind === 'removed';
    case 'layout':
      return kind !== 'order' && leavesOf(subject, LEAVES_READ).every(geometryOf);
    case 'look':
      return kind !== 'order' && isLook(subject);
    case 'values':
      return kind !== 'removed' || holdsPlainValues(other);
    case 'new':
      return isOfNewMember(difference, at, editedParts());
    default:
      return false;
  }
}

function isLook(part: Part): boolean {
  const { form } = part;
  return (
    lineage(part).some((it) => form.isLook?.(it)) || (part.children.length > 0 && part.children.every(isLook))
  );
}

function isLater({ kind, end, other }: Difference, editedParts: EditedParts): boolean {
  if (kind === 'removed')
    return holdsPlainValues(other) && leavesOf(other, LEAVES_READ).some((it) => /\d/.test(it.text));
  if (kind === 'added' || isOwnId(end)) return isOwnId(end) || editedParts.isNew(end);
  const atSeed = editedParts.isNew(end) ? '' : (editedParts.partners.get(end) ?? end).text;
  return kind === 'changed' && other.isLeaf && isLaterStamp(other.text, end.text, atSeed);
}

/** Whether the difference lies in a member that the list at `list` did not have at the start. */
function isOfNewMember({ kind, end, other }: Difference, list: Part, editedParts: EditedParts): boolean {
  // Each of `mine` is paired with the part of the other state that has the same place in `theirs`.
  const mine = lineage(end).slice(Number(kind === 'added'));
  const theirs = lineage(other).slice(Number(kind === 'removed'));
  const depth = (kind === 'removed' ? theirs : mine).indexOf(list);
  if (depth > 0)
    return editedParts.isNew(mine[depth - 1]!) && !wasRemoved(theirs[depth - 1]!, mine[depth]!, editedParts);
  return kind === 'removed' ? !wasRemoved(other, end, editedParts) : editedParts.isNew(end);
}

const removedTexts = new WeakMap<Part, Set<string>>();

/** A member that the recording removed is not new, though a save may have changed how it is stored. */
function wasRemoved(member: Part, endList: Part, editedParts: EditedParts): boolean {
  const removed = editedParts.removed.get(endList) ?? [];
  if (!member.isMember) return removed.some((it) => it.name === member.name);
  const textOf = (part: Part): string =>
    leavesOf(part)
      .flatMap((it) => (it.name === 'text' ? it.text.trim() : []))
      .join('\n');
  if (textOf(member) === '') return removed.some((it) => identical(it, member));
  if (!removedTexts.has(endList)) removedTexts.set(endList, new Set(removed.map(textOf)));
  return removedTexts.get(endList)!.has(textOf(member));
}
