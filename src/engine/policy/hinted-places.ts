// A name such as `zoom` is a hint, and structure outranks it: in a list of parts whose `zoom` differs from one to the
// next, it is the user's data.

import { groupBy } from '../base/tally';
import { isMachineMade } from '../base/tokens';
import { isPassage, isSwitch, isTruthValue } from '../base/value-shapes';
import { isAmongViewState } from '../diff/hints/among-view-state';
import { hintFor, namesItsWrapper, type Hint } from '../diff/hints/hint';
import { namesChecksum, namesSaveCounter } from '../diff/hints/state-names';
import { isPreference } from '../diff/hints/view-state';
import { contentHash } from '../diff/likeness';
import type { FileEdits } from '../edits/file-edits';
import { placesLike } from '../edits/free-places';
import { isEntry, isLine, leavesOf, lineage, type Part } from '../formats/tree/part';
import { isRecord, likeSiblings, ownLeaves, recordOf, titleOf } from '../formats/tree/records';

const LIKE_PARTS_READ = 200;
const PARTS_READ = 30_000;
const LEAVES_READ = 400;
const EDITS_READ = 20;
const HINTS_TRIED = 3;
const FLAG = /fold|expand|collaps|select|open|active|current|scrolled|focus|maximi/i;
const HAS_SECONDS = /\d:\d\d:\d\d|T\d{6}|^\d{10}/;

export interface HintedPlace extends Hint {
  /** One part of the kind. */
  part: Part;
  /** Only new members are free there: the list is state, but its records may be the user's. */
  onlyAdditions?: true;
}

/** Every kind of part in the file that a name marks as the application's, and no structure marks as data. */
export function hintedPlaces(root: Part, isSettings: boolean): HintedPlace[] {
  const found: HintedPlace[] = [];
  const kinds: Part[][] = root.isShown ? [] : [[root]];
  let read = 0;
  // The loop also visits the kinds that it adds, so the shallow ones come first.
  for (const parts of kinds) {
    const [part] = parts as [Part];
    const hint = sharedHint(parts, isSettings);
    if (hint && !isData(parts, hint, isSettings)) found.push({ ...hint, part });
    else if (!part.isLeaf && read < PARTS_READ) {
      if (hint?.kind === 'view state' && isSettings && !recordOf(part))
        found.push({ ...hint, part, onlyAdditions: true });
      for (const like of groupBy(
        parts.flatMap((it) => it.children.slice(0, PARTS_READ)),
        kindOf,
      ).values()) {
        kinds.push(like.slice(0, LIKE_PARTS_READ));
        read += Math.min(like.length, LIKE_PARTS_READ);
      }
    }
  }
  return found;
}

function kindOf(part: Part): string {
  return isLine(part) ? placesLike('', part).line! : `${part.name} ${isEntry(part) ? '' : part.label}`;
}

function sharedHint(parts: readonly Part[], isSettings: boolean): Hint | undefined {
  const filled = parts.filter((it) => !it.isLeaf || it.text !== '');
  const hintOf = (part: Part): Hint | undefined =>
    hintFor(part, isSettings) ?? (isAmongViewState(part, isSettings) ? AMONG_VIEW_STATE : undefined);
  const [first, ...others] = filled.length > 0 ? filled : parts;
  const hint = namesItsWrapper(first!) ? undefined : hintOf(first!);
  return hint && others.slice(0, HINTS_TRIED).every(hintOf) ? hint : undefined;
}

const AMONG_VIEW_STATE: Hint = { kind: 'view state', reason: "it is kept among the view's values" };

function isData(parts: readonly Part[], { kind }: Hint, isSettings: boolean): boolean {
  const [part] = parts as [Part];
  if (isEntry(part)) return false;
  const leaves = parts.flatMap((it) => leavesOf(it, LEAVES_READ)).filter((it) => !namesItsWrapper(it));
  if (parts.some(holdsRecords) || leaves.some((it) => isPassage(it.text) && !isLine(it))) return true;
  if (kind === 'timestamp') return false;
  if (isSettings && !part.isLeaf && part.fields.some(isPreference)) return true;
  // Where people choose the names, `camera` may hold a make and `selection` a team.
  if (kind === 'view state' && !isSettings && !part.form.hasFixedNames && leaves.some(isWord)) return true;
  const isFlag = leaves.every(
    (it) => !it.isLeaf || isTruthValue(it.text) || (isSwitch(it.text) && FLAG.test(it.label)),
  );
  return (
    !isFlag &&
    (variesAmongRecords(parts) ||
      (!isSettings && !part.form.hasFixedNames && leaves.slice(0, HINTS_TRIED).some(variesAmongFiled)))
  );
}

function isWord({ text }: Part): boolean {
  return /\p{L}{2}/u.test(text) && !isSwitch(text) && !isMachineMade(text);
}

export function holdsRecords(part: Part): boolean {
  return (
    (isRecord(part) && (likeSiblings(part) > 1 || !!titleOf(part))) ||
    part.children.slice(0, LEAVES_READ).some((it) => isRecord(it) || holdsRecords(it))
  );
}

function variesAmongRecords(parts: readonly Part[]): boolean {
  const [part] = parts as [Part];
  if (new Set(parts.map(contentHash)).size > 1) return true;
  const record = recordOf(part);
  return !!record && parts.length < Math.min(likeSiblings(record), LIKE_PARTS_READ) && hasLikeSibling(record);
}

/** Records may also be filed under their names: `{"Bolt": {"zoom": 3}, "Nut": {"zoom": 5}}`. */
function variesAmongFiled(leaf: Part): boolean {
  const filed =
    leaf.parent?.role === 'field' ? (leaf.parent.parent?.fields.slice(0, LIKE_PARTS_READ) ?? []) : [];
  return filed.some((it) => (it.field(leaf.name) ?? leaf).text !== leaf.text);
}

/** Whether another record of its name has most of its fields. */
function hasLikeSibling(record: Part): boolean {
  const kinds = record.children.slice(0, LIKE_PARTS_READ).map(kindOf);
  return record.parent!.members.slice(0, EDITS_READ).some((it) => {
    const theirs = new Set(
      it !== record && it.name === record.name ? it.children.slice(0, LIKE_PARTS_READ).map(kindOf) : [],
    );
    return kinds.filter((kind) => theirs.has(kind)).length * 2 >= kinds.length;
  });
}

/**
 * Stamps and counters that the application does not keep: it saved an edit to their record, and changed neither them
 * nor anything else of its own. In a general editor they are the user's data.
 */
export function untendedFields({ edits }: FileEdits, isSettings: boolean): Part[] {
  const read = edits.slice(0, EDITS_READ).map((it) => it.difference);
  if (isSettings || edits.some((it) => it.freedom)) return [];
  const records = edits.every((it) => it.difference.kind === 'changed')
    ? read.flatMap(({ end }) => recordOf(end) ?? [])
    : [];
  const loose = read
    .flatMap(({ end }) => (end.form.hasFixedNames || recordOf(end) ? [] : lineage(end).slice(1)))
    .flatMap((holder) => holder.fields.slice(0, LEAVES_READ))
    .filter((it) => it.isLeaf && hintFor(it, false)?.kind === 'timestamp');
  return [...new Set(loose), ...records.flatMap(ownLeaves).filter(isStampOrCounter)];
}

function isStampOrCounter(leaf: Part): boolean {
  const kind = hintFor(leaf, false)?.kind;
  // A day of change with no time stays as it is when the seed was made that day.
  if (kind === 'timestamp')
    return !leaf.form.hasFixedNames && (/creat|added/i.test(leaf.label) || HAS_SECONDS.test(leaf.text));
  // A calendar counts only some kinds of edit.
  return (
    kind === 'upkeep' &&
    (namesSaveCounter(leaf.label) || namesChecksum(leaf.label)) &&
    !/sequence/i.test(leaf.label)
  );
}
