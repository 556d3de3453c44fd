import { printPointer } from '../pointer/pointer';
import { printSelector, type Condition } from '../pointer/selector';
import { isObject, own, type Json } from '../base/json-value';
import type { XmlElement } from '../formats/types';
import { isElement } from '../formats/xml/tree';
import { stringFields } from './json/naming';
import { ValuePair } from './json/value-pair';
import { NONE } from './pairing';
import { isTimestamp } from '../base/timestamp';
import { isToken } from '../base/value-shapes';
import { ElementPair } from './xml/element-pair';
import { NAMING_RULES, valuesUnder } from './xml/naming';

type Path = readonly (string | number)[];
/** For each step of a path, its spellings, best first. */
type Spellings = string[][];

const MAX_POINTERS = 8;
const SPELLINGS_A_STEP = 4;
const LONGEST_TEXT = 120;
const TOP = { segments: [] };

/**
 * Pointers to the place at a path of keys and positions, best first; none when the path names nothing.
 * Selectors that hold in the other view too come first. A step is a position only where nothing names it.
 */
export function pointersTo(view: Json, path: Path, otherView?: Json): string[] {
  const alone = inValue(new ValuePair(view, view, TOP), path);
  if (!alone) return [];
  const shared = otherView === undefined ? undefined : inValue(new ValuePair(otherView, view, TOP), path);
  const steps = alone.map((own, i) => {
    const spellings = [...new Set([...(shared?.[i] ?? []), ...own])];
    return spellings.length > 0 ? spellings.slice(0, SPELLINGS_A_STEP) : [String(path[i])];
  });
  const best = steps.map((spellings) => spellings[0]!);
  const others = steps.map((spellings, i) => spellings.slice(1).map((it) => best.with(i, it))).reverse();
  return [best, ...others.flat()].slice(0, MAX_POINTERS).map(printPointer);
}

function inValue(pair: ValuePair, path: Path): Spellings | undefined {
  const { end, seed } = pair;
  if (end === undefined) return undefined;
  if (path.length === 0) return [];
  if (pair.label === 'root' && isElement(end)) return inElement(rootPair(seed, end), path);
  const [step, ...rest] = path;
  if (!Array.isArray(end)) return after([String(step)], inValue(pair.field(String(step)), rest));
  const at = Number(step);
  if (end[at] === undefined) return undefined;
  if (
    pair.label === 'entries' &&
    pair.depth === 1 &&
    own(pair.parent!.end as never, 'entry_count') !== undefined
  ) {
    return inEntry(pair, at, rest);
  }
  const member = pair.member(at);
  return after(recordSelectors(member, rest).map(printSelector), inValue(member, rest));
}

function after(first: string[], rest: Spellings | undefined): Spellings | undefined {
  return rest && [first, ...rest];
}

/** Entries are paired by name alone, so that no other entry is unpacked. */
function inEntry({ seed, end }: ValuePair, at: number, rest: Path): Spellings | undefined {
  const entry = (end as { name: string }[])[at]!;
  const other = Array.isArray(seed) ? seed.find((it) => isObject(it) && it.name === entry.name) : undefined;
  return after(
    [printSelector([{ key: 'name', value: entry.name }])],
    inValue(new ValuePair(other, entry, TOP), rest),
  );
}

/** After the draft's own selectors come any short text that it holds; the field being read comes last. */
function recordSelectors({ value, step, parent }: ValuePair, rest: Path): Condition[][] {
  const { atSeed, atEnd } = step as Exclude<ValuePair['step'], string>;
  const { members } = parent!;
  const fields = isObject(value)
    ? stringFields(value, () => true)
    : typeof value === 'string'
      ? [{ key: '', value }]
      : [];
  const plain = fields
    .filter((it) => it.value.length <= LONGEST_TEXT && !isToken(it.value) && !isTimestamp(it.value))
    .slice(0, 8);
  const namesAlone = (conditions: Condition[]): boolean =>
    members.holders.namesAlone(conditions, atSeed, atEnd);
  const singles = [...members.names(atSeed, atEnd), ...plain.map((it) => [it]).filter(namesAlone)];
  const found =
    singles.length > 0
      ? singles
      : plain.flatMap((a, i) => plain.slice(i + 1).map((b) => [a, b])).filter(namesAlone);
  const reads = (conditions: Condition[]): number =>
    Number(conditions.some(({ key }) => key.replace(/^>/, '') === rest.join('/')));
  return found.sort((a, b) => reads(a) - reads(b));
}

// The page asks again and again about the same two documents.
const rootPairs = new WeakMap<XmlElement, WeakMap<XmlElement, ElementPair>>();

function rootPair(other: Json | undefined, root: XmlElement): ElementPair {
  const seed = isElement(other) ? other : undefined;
  if (!seed) return new ElementPair(undefined, root, TOP);
  if (!rootPairs.has(root)) rootPairs.set(root, new WeakMap());
  const known = rootPairs.get(root)!;
  if (!known.has(seed)) known.set(seed, new ElementPair(seed, root, TOP));
  return known.get(seed)!;
}

function inElement(pair: ElementPair, path: Path): Spellings | undefined {
  const [step, position, ...rest] = path;
  const child = step === 'children' ? pair.element.children[Number(position)] : undefined;
  if (!isElement(child)) {
    const plain = inValue(new ValuePair(undefined, pair.element, TOP), path);
    return plain && path.map((it) => [String(it)]);
  }
  const list = pair.lists.get(child.name)!;
  const member = pair.member(list, list.end.indexOf(child));
  return after(['children'], after(elementSelectors(member), inElement(member, rest)));
}

function elementSelectors(member: ElementPair): string[] {
  const { siblings, atSeed, atEnd, name } = member;
  const found = name ? [name.conditions] : [];
  const rules = NAMING_RULES.filter((rule) =>
    member.lone ? rule.name === 'identifier' : !rule.notForNew || atSeed !== NONE,
  );
  for (const { conditions } of siblings!.names(atSeed, atEnd, rules, { pastIdentifiers: true })) {
    if (conditions.length > 1 && found.length > 0) continue;
    if (found.push(conditions) > SPELLINGS_A_STEP) break;
  }
  if (found.length === 0) {
    const byText = [{ key: '>text()', value: valuesUnder(member.element, '>text()') as string }];
    const { length } = byText[0]!.value;
    if (length > 0 && length <= LONGEST_TEXT && siblings!.holders.namesAlone(byText, atSeed, atEnd))
      found.push(byText);
  }
  return found.map((conditions) => member.selector(conditions));
}
