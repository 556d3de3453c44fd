import type { Json } from '../base/json-value';
import { holdsTimestamp } from '../base/timestamp';
import { isDecimal, isToken } from '../base/value-shapes';
import { geometryOf } from '../formats/tree/geometry';
import { isEntry, leavesOf, lineage, type Part } from '../formats/tree/part';
import { isOwnId, isRecord, likeSiblings, titleOf } from '../formats/tree/records';
import { TEXT } from '../formats/xml/tags';
import { printPointer } from '../pointer/pointer';
import { canPrint, printSelector, selectorTest, type Condition } from '../pointer/selector';

/** How well a leaf names its record in every right solution: lower is better, undefined is not at all. */
export type Trust = (leaf: Part) => number | undefined;

export interface Naming {
  selector: string;
  /** The leaves whose values the selector spells. */
  by: Part[];
}

const MAX_TEXT = 160;
const LEAVES_TRIED = 8;

/** The list that a member's pointer step selects from, as the view stores it. */
export function storedList({ parent }: Pick<Part, 'parent'>): Json[] | undefined {
  return parent?.form.selectors?.listOf(parent);
}

/** The selector condition under which a member has this leaf's value. */
export function conditionOn(member: Part, leaf: Part): Condition | undefined {
  const chain = lineage(leaf);
  const between = chain.slice(1, chain.indexOf(member)).reverse();
  if (!leaf.isLeaf || leaf.inner || leaf.text === '' || leaf.text.length > MAX_TEXT || between.length > 3)
    return undefined;
  const condition = member.form.selectors?.conditionOn(member, leaf, between);
  return condition && canPrint(condition) && !condition.value.startsWith('$') ? condition : undefined;
}

export function tagOf(member: Part): Condition[] {
  return member.form.selectors?.kindOf?.(member) ?? [];
}

export function countMatching(list: readonly Json[], conditions: readonly Condition[], member: Part): number {
  const test = selectorTest(conditions, {
    xml: member.form.selectors?.readsElements ?? false,
    lens: lineage(member).at(-1)!.lens !== undefined,
  });
  let count = 0;
  for (const it of list) if (test(it)) count++;
  return count;
}

/** How good a name the leaf makes by its looks alone. */
export function rankOf(leaf: Part, title: Part | undefined): number | undefined {
  const { text } = leaf;
  if (holdsTimestamp(text) || text.includes('/home/') || text.includes('localhost')) return undefined;
  const isSpelledFreely = !leaf.isShown || typeof leaf.value === 'string';
  if (isSpelledFreely && (isDecimal(text) || geometryOf(leaf))) return undefined;
  if (leaf === title) return 0;
  if (isOwnId(leaf)) return isToken(text) ? 2 : 5;
  if (typeof leaf.value === 'boolean' || /^(true|false)$/i.test(text)) return 6;
  return /\p{L}/u.test(text) && !isToken(text) ? (text.includes(' ') ? 1 : 3) : 4;
}

/** The best selector that names the member alone in its list. `accepts` may turn one down. */
export function nameMember(
  member: Part,
  trust: Trust,
  accepts?: (conditions: Condition[]) => boolean,
): Naming | undefined {
  return namingsOf(member, trust, accepts).next().value;
}

/** Every such selector, best first. */
export function* namingsOf(
  member: Part,
  trust: Trust,
  accepts?: (conditions: Condition[]) => boolean,
): Generator<Naming, undefined> {
  if (isEntry(member)) {
    const name = { key: 'name', value: member.entryName! };
    if (canPrint(name)) yield { selector: printSelector([name]), by: [] };
    return;
  }
  const list = storedList(member);
  if (!list || member.inner || member.name === TEXT) return;
  const tag = tagOf(member);
  const tryOut = (by: { leaf: Part; condition: Condition }[]): Naming[] => {
    const conditions = [...tag, ...by.map((it) => it.condition)];
    const isAlone =
      conditions.length > 0 &&
      countMatching(list, conditions, member) === 1 &&
      accepts?.(conditions) !== false;
    return isAlone ? [{ selector: printSelector(conditions), by: by.map((it) => it.leaf) }] : [];
  };
  const isOnly = likeSiblings(member) === 1;
  const byTag = tag.length > 0 && isOnly ? tryOut([]) : [];
  const title = member.isLeaf ? member : titleOf(member);
  const prefersTitle = title && isRecord(member) && trust(title) !== undefined;
  if (!prefersTitle) yield* byTag;
  // Nothing tells an only member from its siblings, so only its title is worth spelling.
  const best = (isOnly && !accepts && title ? [title] : leavesOf(member, 300))
    .flatMap((leaf) => {
      const [condition, rank] = [conditionOn(member, leaf), rankOf(leaf, title)];
      const trusted = condition && rank !== undefined ? trust(leaf) : undefined;
      return trusted === undefined
        ? []
        : [{ leaf, condition: condition!, rank: rank! + trusted + lineage(leaf).indexOf(member) / 10 }];
    })
    .sort((a, b) => a.rank - b.rank)
    .filter(
      (it) =>
        list.length > 500 ||
        isOnly ||
        countMatching(list, [...tag, it.condition], member) < likeSiblings(member),
    )
    .slice(0, LEAVES_TRIED);
  const insufficient: typeof best = [];
  for (const candidate of best) {
    const alone = tryOut([candidate]);
    yield* alone;
    if (alone.length > 0) continue;
    for (const earlier of insufficient) yield* tryOut([earlier, candidate]);
    insufficient.push(candidate);
  }
  if (prefersTitle) yield* byTag;
  if (insufficient.length > 2) yield* tryOut(insufficient.slice(0, 4));
}

/** `stepOf` gives the step for each member on the way, or undefined when there is none to rely on. */
export function pointerVia(
  part: Part,
  stepOf: (member: Part) => string | undefined,
  from?: Part,
): string | undefined {
  const chain = lineage(part);
  const segments: (string | number)[] = [];
  for (const at of chain.slice(0, from ? chain.indexOf(from) : undefined).reverse()) {
    const step = at.isMember && at.steps.length > 0 ? stepOf(at) : at.steps.at(-1);
    if (step === undefined && at.steps.length > 0) return undefined;
    segments.push(...at.steps.slice(0, -1), ...(step === undefined ? [] : [step]));
  }
  return printPointer(segments);
}
