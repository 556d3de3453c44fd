import { checkId } from '../../engine/task/checks';
import type { FreePlace } from '../../engine/checks/schemas';
import type { Check } from '../../engine/task/schema';
import { isObject } from '../../engine/base/json-value';

/** A check in the Task panel. One that is switched off keeps its place there, but is no part of the task. */
export interface Card {
  check: Check;
  on: boolean;
}

export interface SwitchedOff {
  check: Check;
  at: number;
}

export function joinCards(checks: readonly Check[], off: readonly SwitchedOff[]): Card[] {
  const cards = checks.map((check) => ({ check, on: true }));
  for (const { check, at } of off) cards.splice(at, 0, { check, on: false });
  return cards;
}

export function splitCards(cards: readonly Card[]): { checks: Check[]; off: SwitchedOff[] } {
  return {
    checks: cards.filter(({ on }) => on).map(({ check }) => check),
    off: cards.flatMap(({ check, on }, at) => (on ? [] : [{ check, at }])),
  };
}

export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    isObject(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );
}

/** A check is never changed in place, and may hold thousands of values, so its text is made once. */
function once(textOf: (check: Check) => string): (check: Check) => string {
  const texts = new WeakMap<Check, string>();
  return (check) => texts.get(check) ?? texts.set(check, textOf(check)).get(check)!;
}

/** Equal for two checks that differ at most in their ids. */
export const wordingOf = once((check) => canonical({ ...check, id: undefined }));

/** Equal for two checks that demand the same, whatever they are called. */
export const demandOf = once((check) =>
  canonical({ ...check, id: undefined, goal: undefined, guard: undefined }),
);

const SUBJECT_FIELDS = [
  'file',
  'lens',
  'pointer',
  'matching',
  'range',
  'table',
  'where',
  'lines',
  'exact',
  'contains',
  'sheet',
  'slides',
  'paragraphs',
  'shape',
  'of',
  'in',
  'key',
  'folder',
];

/** What a check is about, whatever it wants there. */
export const subjectOf = once((check) => {
  const fields: Record<string, unknown> = check;
  const parts = SUBJECT_FIELDS.map((name) => fields[name]);
  return canonical(fields.pointer === undefined ? [check.kind, parts] : parts);
});

export function samePlace(a: FreePlace, b: FreePlace): boolean {
  return a.file === b.file && a.pointer === b.pointer && a.line === b.line && a.only === b.only;
}

/** A copy of the check, under its own id when no card has that, and otherwise under the next free one. */
export function withFreeId(check: Check, cards: readonly Card[]): Check {
  const taken = new Set(cards.map((card, index) => checkId(card.check, index)));
  if (check.id && !taken.has(check.id)) return { ...check };
  const stem = check.id?.replace(/-\d+$/, '').slice(0, 60) ?? (check.guard ? 'guard' : 'check');
  let number = check.id ? 2 : 1;
  while (taken.has(`${stem}-${number}`)) number++;
  return Object.assign({ id: '' }, check, { id: `${stem}-${number}` });
}

export function moved<Item>(items: readonly Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, items[from]!);
}

const keys = new WeakMap<Check, number>();
let lastKey = 0;

/** Checks are replaced at each keystroke and their ids are editable, so a card is known by a key of its own. */
export function keyOf(check: Check): number {
  if (!keys.has(check)) keys.set(check, ++lastKey);
  return keys.get(check)!;
}

export function inheritKey(before: Check, after: Check): Check {
  keys.set(after, keyOf(before));
  return after;
}
