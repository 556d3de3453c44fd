import type { HomeViews, Recording } from '../../../engine/capture/types';
import type { LensName } from '../../../engine/formats/lens';
import { isPointer, parsePointer, printPointer } from '../../../engine/pointer/pointer';
import { resolve } from '../../../engine/pointer/resolve';
import { InputError } from '../../../engine/base/errors';
import type { Json } from '../../../engine/base/json-value';
import type { Looking, Rows, RowsQuestion } from './types';

/** The state that is shown, and the one that it is compared with. */
export interface Sides {
  shown: HomeViews;
  other: HomeViews;
}

export function sidesOf({ seed, end, attempts }: Recording, state: string): Sides {
  if (state === 'seed') return { shown: seed.views, other: end.views };
  const shown = state === 'end' ? end : attempts.find(({ name }) => name === state);
  if (!shown) throw new InputError(`The capture has no state named ${state}.`);
  return { shown: shown.views, other: seed.views };
}

export function viewOf<View = Json>(views: HomeViews, file: string, lens?: LensName): View | undefined {
  const opened = views.open(file, lens);
  return opened.kind === 'view' ? (opened.value as View) : undefined;
}

/** The same place by position; or as much of the way there as the view has. */
export function nearestPosition(view: Json | undefined, pointer: string | undefined): string | undefined {
  if (view === undefined || pointer === undefined || !isPointer(pointer)) return undefined;
  const steps = parsePointer(pointer);
  const whole = resolve(view, steps);
  const place = whole.found ? whole : resolve(view, steps.slice(0, whole.step));
  return place.found ? printPointer(place.path) : undefined;
}

export function focusIn(
  recording: Recording,
  { file, state, focus }: Looking,
  lens?: LensName,
): string | undefined {
  return focus && nearestPosition(viewOf(sidesOf(recording, state).shown, file, lens), focus);
}

export function finder(search: string): (text: string) => boolean {
  const wanted = search.toLowerCase();
  return (text) => text.toLowerCase().includes(wanted);
}

/** Scrolling asks for many windows of one list, so the last list that was made is kept. */
export function lastOnly<List>(): (recording: Recording, key: unknown[], make: () => List) => List {
  const kept = new WeakMap<Recording, { key: string; list: List }>();
  return (recording, parts, make) => {
    const key = JSON.stringify(parts);
    if (kept.get(recording)?.key !== key) kept.set(recording, { key, list: make() });
    return kept.get(recording)!.list;
  };
}

export function windowOf<Item, Row>(
  items: readonly Item[],
  { from, count }: RowsQuestion,
  focus: number,
  show: (item: Item) => Row,
): Rows<Row> {
  return {
    total: items.length,
    from,
    rows: items.slice(from, from + count).map(show),
    focus,
  };
}

/** Tells whether a member is one that `others` lacks. Equal members are matched one for one. */
export function newcomerTest(others: readonly unknown[]): (member: unknown) => boolean {
  const left = new Map<string, number>();
  for (const other of others) {
    const key = JSON.stringify(other);
    left.set(key, (left.get(key) ?? 0) + 1);
  }
  return (member) => {
    const key = JSON.stringify(member);
    const count = left.get(key) ?? 0;
    if (count > 0) left.set(key, count - 1);
    return count === 0;
  };
}
