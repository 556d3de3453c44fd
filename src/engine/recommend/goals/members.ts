import type { Difference } from '../../change/compare/differences';
import { leavesOf, type Part } from '../../change/compare/part';
import { outOfOrder } from '../../change/compare/recorded-change';
import { isOwnId, isRecord, likeSiblings, titleOf } from '../../change/compare/records';
import { isMachineMade } from '../../change/compare/tokens';
import { printSelector } from '../../pointer/selector';
import type { BulkField, FreePlace } from '../../task/file-checks';
import type { SingleCheck } from '../../task/schema';
import { freePlaceFor, placeOf, placesLike } from '../free-places';
import { isSortedById } from '../signs/order';
import { countMatching, nameMember, storedList, tagOf } from '../naming';
import { sectionAround } from './sections';
import { twinStatement } from './twins';
import type { Site } from './site';
import type { Statement } from './types';
import { isLoosened, matchOf, readAt, valueCheck } from './values';

const MAX_FIELDS = 24;
const MAX_LEAVES = 3000;
const MAX_ORDERED = 60;
const MAX_PLACED_SINGLY = 8;

/** A record, a field or a value that the edit added. */
export function stateAdded(difference: Difference, site: Site, withChecks = true): Statement {
  const added = difference.end;
  const { leaves, free } = demandedLeaves(added, site);
  const place = isOneOfMany(added, site) ? placesLike : placeOf;
  const content = !withChecks
    ? { checks: [], isWhole: false }
    : added.isLeaf
      ? scalarMemberChecks(added, site)
      : recordChecks(added, leaves, site);
  const overruled = leaves.filter((leaf) => leaf.isLeaf && site.looksLikeNoise(leaf));
  const statement: Statement = {
    differences: [difference],
    ...content,
    free,
    watch: overruled.map((it) => place(site.file.path, it)),
  };
  for (const list of listsIn(added)) {
    if (list.members.some((it) => site.hasFixedPlace(it) && !isReordering(it))) {
      statement.isWhole = false;
      statement.watch!.push(place(site.file.path, list));
    } else free.push({ ...place(site.file.path, list), only: 'order', reason: 'the prompt gives no order' });
  }
  if (!added.isMember || !added.ordered) return statement;
  if (site.hasFixedPlace(added) && !isSortedById(added.parent!)) {
    const check = withChecks ? placementCheck(added, site) : undefined;
    if (check) statement.checks.push(check);
    else if (check === undefined) statement.isWhole = false;
  } else {
    free.push({
      ...place(site.file.path, added),
      only: 'order',
      reason: 'the prompt does not say where in the list it goes',
    });
    if (withChecks) statement.checks.push(...sectionChecks(added, site));
  }
  return statement;
}

/** Then one entry of `except` serves them all. */
function isOneOfMany(added: Part, { zones }: Site): boolean {
  return (zones.gains.get(added.parent) ?? 0) > MAX_PLACED_SINGLY;
}

/** Inside a new record, parts that have ids of their own come in whatever order they were entered. */
function isReordering(member: Part): boolean {
  return !isRecord(member) ? !member.isLeaf : leavesOf(member, 30).some(isOwnId);
}

function listsIn(part: Part): Part[] {
  if (part.isLeaf) return [];
  const isList = part.members.some((it) => it.ordered && likeSiblings(it) > 1);
  return [...(isList ? [part] : []), ...part.children.slice(0, 200).flatMap(listsIn)];
}

export function demandedLeaves(added: Part, site: Site): { leaves: Part[]; free: FreePlace[] } {
  const leaves: Part[] = [];
  const free: FreePlace[] = [];
  for (const leaf of leavesOf(added, MAX_LEAVES)) {
    const freedom = leaf === added ? undefined : site.freedomAt(leaf);
    if (!freedom) leaves.push(leaf);
    // A made-up name is followed by the comparison, so that what refers to it still counts.
    else if (!freedom.builtIn && !(freedom.kind === 'renumbered' && !freedom.reach)) {
      free.push(
        freePlaceFor(
          site.file.path,
          { kind: 'missing', end: leaf, other: leaf },
          isOneOfMany(added, site) ? { ...freedom, reach: freedom.reach ?? 'kind' } : freedom,
        ),
      );
    }
  }
  return { leaves, free };
}

function recordChecks(record: Part, leaves: Part[], site: Site): Pick<Statement, 'checks' | 'isWhole'> {
  const pointer = site.pointerTo(record);
  if (pointer === undefined) return { checks: [], isWhole: false };
  const naming = record.isMember ? site.naming(record) : undefined;
  const rest = leaves.filter((leaf) => leaf !== record && !naming?.by.includes(leaf));
  const given = rest.filter((leaf) => site.prompt.gives(leaf) && !/^[01](\.0*)?$/.test(leaf.text));
  const stated = rest.length > MAX_FIELDS ? given.slice(0, MAX_FIELDS) : [...new Set([...given, ...rest])];
  const fields: BulkField[] = [];
  const others: SingleCheck[] = [];
  let isWhole = stated.length === rest.length;
  for (const leaf of stated) {
    const at =
      leaf.isLeaf &&
      !leaf.text.trim().includes('\n') &&
      !/T\d\d:\d\d| \d\d:\d\d/.test(String(matchOf(leaf, site).value))
        ? readAt(leaf)
        : undefined;
    const field = at && site.looseReferent(leaf) === undefined ? site.pointerTo(at, record) : undefined;
    const other = at && field === undefined ? valueCheck(leaf, site) : undefined;
    if (field !== undefined) fields.push({ pointer: field, ...matchOf(leaf, site) });
    else if (other) others.push(other);
    else isWhole = false;
  }
  const [only] = stated;
  const plain =
    stated.length === 1 && record.children.length === 1 && only!.parent === record && valueCheck(only!, site);
  if (plain && !naming?.by.length) return { checks: [plain], isWhole };
  const list = naming && site.listPointer(record);
  const presence: SingleCheck[] =
    fields.length > 0
      ? [{ kind: 'bulk', ...site.source, pointer, fields }]
      : list === undefined
        ? []
        : [{ kind: 'member_count', ...site.source, pointer: list, matching: naming!.selector, equals: 1 }];
  return { checks: [...presence, ...others], isWhole: isWhole && presence.length > 0 };
}

/** Leaves whose checks say less than their stored value, which a comparison must then pass over. */
export function loosenedPlaces(added: Part, site: Site): FreePlace[] {
  return leavesOf(added, MAX_LEAVES)
    .filter((leaf) => leaf.isLeaf && isLoosened(matchOf(leaf, site)))
    .map((leaf) => ({ ...placeOf(site.file.path, leaf), reason: 'another check reads its day' }));
}

type Selected = { selector: string; selector_from?: Record<string, string> };

/** A member that is a reference to a new record is selected by that record's id, read from the graded file. */
function select(member: Part, site: Site, binding = 'ID'): Selected | undefined {
  const referent = member.isLeaf ? site.looseReferent(member) : undefined;
  if (referent === undefined) {
    const own = member.isLeaf && member.dialect !== 'xml' ? nameMember(member, () => 0) : undefined;
    return (
      own ??
      site.naming(member) ??
      nameMember(member, (leaf) =>
        site.zones.isEdited(leaf) && !site.freedomAt(leaf) && site.looseReferent(leaf) === undefined
          ? leaf === titleOf(member)
            ? -2
            : 3
          : site.trust(leaf),
      )
    );
  }
  const id = referent && readAt(referent);
  const from = id && site.pointerTo(id);
  return from ? { selector: `[=$${binding}]`, selector_from: { [binding]: from } } : undefined;
}

function scalarMemberChecks(member: Part, site: Site): Pick<Statement, 'checks' | 'isWhole'> {
  const [pointer, selected] = [site.listPointer(member), select(member, site)];
  if (pointer === undefined || !selected) return { checks: [], isWhole: false };
  const { selector: matching, selector_from } = selected;
  const check: SingleCheck = {
    kind: 'member_count',
    ...site.source,
    pointer,
    matching,
    equals: 1,
    ...(selector_from && { selector_from }),
  };
  return { checks: [check], isWhole: true };
}

function orderCheck(
  members: readonly Part[],
  site: Site,
  how: { adjacent?: true; first?: true; last?: true },
): SingleCheck | undefined {
  const pointer = site.listPointer(members[0]!);
  const selected = members.map((member, i) => select(member, site, `ID${i + 1}`));
  if (
    pointer === undefined ||
    selected.includes(undefined) ||
    members.some((it) => it.name !== members[0]!.name)
  )
    return undefined;
  const bindings = Object.assign({}, ...selected.map((it) => it!.selector_from)) as Record<string, string>;
  const tag = tagOf(members[0]!);
  return {
    kind: 'order',
    ...site.source,
    pointer,
    members: selected.map((it) => it!.selector),
    ...(tag.length > 0 && { matching: printSelector(tag) }),
    ...(Object.keys(bindings).length > 0 && { selector_from: bindings }),
    ...how,
  };
}

/** Null when the member has no like siblings to be placed among. */
function placementCheck(member: Part, site: Site): SingleCheck | null | undefined {
  const siblings = member.parent!.members.filter((it) => it.name === member.name);
  if (siblings.length === 1)
    return member.parent!.members.some((it) => it !== member && isRecord(it)) &&
      !site.naming(member)?.by.length
      ? undefined
      : null;
  const at = siblings.indexOf(member);
  if (at === siblings.length - 1) return orderCheck([member], site, { last: true });
  if (at === 0) return orderCheck([member], site, { first: true });
  return (
    orderCheck([siblings[at - 1]!, member], site, { adjacent: true }) ??
    orderCheck([member, siblings[at + 1]!], site, { adjacent: true })
  );
}

function sectionChecks(member: Part, site: Site): SingleCheck[] {
  if (member.parent!.label !== 'paragraphs') return [];
  const bounds = sectionAround(member, site.prompt, site.zones);
  const check = bounds.length > 1 ? orderCheck(bounds, site, {}) : undefined;
  return check ? [check] : [];
}

/** A member that the edit removed: it is named as the seed has it. */
export function stateRemoved(difference: Difference, site: Site): Statement {
  const { end: holder, other: gone } = difference;
  const twin = twinStatement(difference, site);
  if (twin) return twin;
  const remaining = storedList({ parent: holder } as Part) ?? [];
  const trust = (leaf: Part): number | undefined =>
    leaf.alias !== undefined ||
    (site.freedomAt(leaf) && !isOwnId(leaf)) ||
    (isMachineMade(leaf.text) && site.zones.renumbered.size > 0)
      ? undefined
      : site.prompt.says(leaf.text)
        ? -1.5
        : 0;
  const naming = nameMember(gone, trust, (conditions) => countMatching(remaining, conditions, gone) === 0);
  const above = site.pointerTo(holder);
  if (!naming || above === undefined) return { differences: [difference], checks: [], isWhole: false };
  const pointer =
    above +
    gone.steps
      .slice(0, -1)
      .map((it) => `/${it}`)
      .join('');
  const check: SingleCheck = {
    kind: 'member_count',
    ...site.source,
    pointer,
    matching: naming.selector,
    equals: 0,
  };
  return { differences: [difference], checks: [check], isWhole: true };
}

/** A list that the edit put into another order. */
export function stateReordered(difference: Difference & { kind: 'order' }, site: Site): Statement {
  const [moved] = outOfOrder(difference.pairs);
  const members = difference.pairs.map(([member]) => member);
  const like = members.filter((it) => it.name === moved!.name);
  const check = like.length <= MAX_ORDERED ? orderCheck(like, site, {}) : undefined;
  return {
    differences: [difference],
    checks: check ? [check] : [],
    isWhole: !!check && like.length === members.filter(isRecordOrValue).length,
  };
}

function isRecordOrValue(member: Part): boolean {
  return member.dialect !== 'xml' || isRecord(member) || likeSiblings(member) > 1;
}
