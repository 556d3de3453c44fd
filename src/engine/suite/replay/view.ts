import { isObject, jsonEqual, own, setOwn, type Json, type JsonObject } from '../../base/json-value';
import { pairValues } from '../../diff/pair';
import type { XmlElement, XmlNode } from '../../formats/types';
import { isElement, wholeText } from '../../formats/xml/tree';
import { kindOf, leavesOf } from './leaves';
import { touchesChange, type Substitution } from './substitution';

export interface Replay {
  /** Every parameter. */
  values: Substitution;
  /** Those that say which member the edit is about. */
  targets: Substitution;
}

const FIELD_SEPARATOR = /([,;\t|])/;

/**
 * Makes the change from `before` to `after` again on `base`, with an instance's values. `base` is `before`
 * itself until the change moves to another member. What does not change is shared, not copied.
 */
export function replayView(before: Json, after: Json, base: Json, replay: Replay, key = ''): Json {
  if (jsonEqual(before, after)) return base === before ? after : base;
  if (Array.isArray(before) && Array.isArray(after) && Array.isArray(base)) {
    const isRow = key === 'rows/' && before.length === after.length;
    if (isRow) return after.map((cell, i) => replayView(before[i]!, cell, base[i] ?? null, replay));
    return replayList(before, after, base, replay, `${key}/`);
  }
  if (isObject(before) && isObject(after) && isObject(base)) {
    const record = replayRecord(before, after, base, replay);
    return isElement(before) && isElement(record) ? acrossRuns(before, record, replay.values) : record;
  }
  if (typeof before !== 'string' || typeof after !== 'string') return replay.values.inValue(after);
  if (base === before) return replay.values.inText(after, touchesChange(before, after));
  const [was, is, kept] = [before, after, String(base)].map((text) =>
    text.split(FIELD_SEPARATOR),
  ) as string[][];
  if (was!.length !== is!.length || is!.length !== kept!.length) return replay.values.inText(after);
  return is!.map((field, i) => (field === was![i] ? kept![i] : replay.values.inText(field))).join('');
}

function replayRecord(before: JsonObject, after: JsonObject, base: JsonObject, replay: Replay): JsonObject {
  const result = { ...(base === before ? after : base) };
  const moves: [string, Json | undefined][] = [];
  const put = (key: string, value: Json | undefined): void =>
    void (value === undefined ? delete result[key] : setOwn(result, key, value));
  for (const key of Object.keys({ ...before, ...after })) {
    const [was, is] = [own(before, key), own(after, key)];
    if (jsonEqual(was, is)) continue;
    const target = replay.targets.inText(key);
    const kept = own(base, target);
    put(key, own(base, key));
    const isWhole = was === undefined || kept === undefined;
    moves.push([
      target,
      is === undefined ? is : isWhole ? replay.values.inValue(is) : replayView(was, is, kept, replay, key),
    ]);
  }
  for (const [key, value] of moves) put(key, value);
  return result;
}

function replayList(before: Json[], after: Json[], base: Json[], replay: Replay, key: string): Json[] {
  const pairs = pairValues(before, after);
  const ends = new Map(pairs.map((i, k) => [i, after[k]!]));
  const edits = before.flatMap((member, i) => {
    if (jsonEqual(member, ends.get(i))) return [];
    const moved = targetOf(member, base, replay.targets);
    return [
      { i, moved: moved !== undefined, at: moved ?? (base === before ? i : counterpartOf(before, i, base)) },
    ];
  });
  if (base === before && edits.every(({ i, at }) => i === at)) {
    return after.map((member, k) => {
      const was = before[pairs[k] ?? -1];
      return was === undefined ? replay.values.inValue(member) : replayView(was, member, was, replay, key);
    });
  }
  const slots = base.map((member) => [member]);
  // A member that the change moves to may have noise of its own, which gives way.
  for (const { i, at } of edits.sort((a, b) => Number(a.moved) - Number(b.moved))) {
    const [end, kept] = [ends.get(i), base[at]];
    if (kept !== undefined)
      slots[at] = end === undefined ? [] : [replayView(before[i]!, end, kept, replay, key)];
    else if (end !== undefined) slots.push([replay.values.inValue(end)]);
  }
  slots.unshift([]);
  let slot = 0;
  pairs.forEach((i, k) => {
    if (i === undefined) slots[slot]!.push(replay.values.inValue(after[k]!));
    else slot = i === before.length - 1 ? slots.length - 1 : Math.min(i + 1, slots.length - 1);
  });
  return slots.flat();
}

/** The member that holds the instance's values where the edited one holds the recorded ones. */
function targetOf(edited: Json, members: readonly Json[], targets: Substitution): number | undefined {
  const wanted = leavesOf(edited).flatMap(({ way, value }) => {
    const replacements = targets.replacementsIn(value).map(({ text }) => text);
    return replacements.length === 0 ? [] : [{ way, value: targets.inText(value), replacements }];
  });
  if (wanted.length === 0) return undefined;
  const scores = members.map((member) => {
    if (kindOf(member) !== kindOf(edited)) return 0;
    const leaves = leavesOf(member);
    return wanted.reduce((score, { way, value, replacements }) => {
      const here = leaves.filter((leaf) => leaf.way === way);
      if (here.some((leaf) => leaf.value === value)) return score + 1;
      return score + (here.some((leaf) => replacements.every((it) => leaf.value.includes(it))) ? 0.01 : 0);
    }, 0);
  });
  const best = scores.reduce((a, b) => Math.max(a, b), 0);
  if (best === 0) return undefined;
  const own = members.indexOf(edited);
  return scores[own] === best ? own : scores.indexOf(best);
}

/** The field of another record that has the same kind, and the same place among those of its kind. */
function counterpartOf(fields: readonly Json[], index: number, others: readonly Json[]): number {
  const nameOf = (field: Json): string =>
    kindOf(field) + (isElement(field) ? (field.attributes.name ?? '') : '');
  const name = nameOf(fields[index]!);
  const rank = fields.slice(0, index).filter((field) => nameOf(field) === name).length;
  return others.flatMap((field, i) => (nameOf(field) === name ? [i] : []))[rank] ?? -1;
}

/** Typing splits a value over several runs: `<c>3</c>:<c>30</c>`. The first of them takes the new value. */
function acrossRuns(before: XmlElement, after: XmlElement, values: Substitution): XmlElement {
  if (after.children.length < 2) return after;
  const text = wholeText(after);
  const replacements = values.replacementsIn(text).filter(touchesChange(wholeText(before), text));
  return replacements.reduceRight((element, { start, end, text: replacement }) => {
    let at = 0;
    let isSplit = true;
    function rewrite(node: XmlNode): XmlNode {
      if (typeof node !== 'string') {
        const children = node.children.map(rewrite);
        return children.every((child, i) => child === node.children[i]) ? node : { ...node, children };
      }
      const [from, to] = [start - at, end - at];
      at += node.length;
      if (to <= 0 || from >= node.length) return node;
      isSplit &&= from < 0 || to > node.length;
      return (from >= 0 ? node.slice(0, from) + replacement : '') + node.slice(to);
    }
    const rewritten = rewrite(element) as XmlElement;
    return isSplit ? rewritten : element;
  }, after);
}
