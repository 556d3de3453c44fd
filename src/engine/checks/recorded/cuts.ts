// A view with the long stretches of its lists cut out, each known only by a digest.

import { own, setOwn, type Json, type JsonObject } from '../../base/json-value';
import type { Step } from '../../formats/tree/part';
import { sameStored } from '../../formats/tree/same-stored';

/** So many members stay at each side of a cut, so that pointers by position and neighbours keep their meaning. */
export const MARGIN = 100;
const LONG = 10 * MARGIN;
const MARKS = { text: -1, list: -2, record: -3, field: -4, other: -5 };

/** `from` counts back from the list's end when it is negative. */
type Stretch = [from: number, count: number, digest: string];

/** What is cut from one list or record, and from what it holds. */
export type Cuts = { stretches: Stretch[]; inside: [step: Step, cuts: Cuts][] };

type Container = Json[] | JsonObject;

function isContainer(value: Json | undefined): value is Container {
  return typeof value === 'object' && value !== null;
}

/** The stretches at the start and the end of long lists that both views have alike. Undefined when there are none. */
export function cutsOf(seed: Json | undefined, end: Json | undefined): Cuts | undefined {
  if (!isContainer(seed) || !isContainer(end) || Array.isArray(seed) !== Array.isArray(end)) return undefined;
  const [before, after] = [new Members(seed), new Members(end)];
  const shortest = Math.min(before.length, after.length);
  if (shortest < LONG) {
    const steps = Array.isArray(end)
      ? before.length === after.length
        ? [...end.keys()]
        : []
      : Object.keys(end);
    const inside = steps.flatMap((step): Cuts['inside'] => {
      const cuts = cutsOf(at(seed, step), at(end, step));
      return cuts ? [[step, cuts]] : [];
    });
    return inside.length > 0 ? { stretches: [], inside } : undefined;
  }
  const isSame = (i: number): boolean =>
    before.key(i) === after.key(i) && sameStored(before.value(i), after.value(i));
  let [head, tail] = [0, 0];
  while (head < shortest && isSame(head)) head++;
  while (head + tail < shortest && isSame(-1 - tail)) tail++;
  const stretches = [
    [MARGIN, head - 2 * MARGIN],
    [MARGIN - tail, tail - 2 * MARGIN],
  ]
    .filter(([, count]) => count! > 0)
    .map(([from, count]): Stretch => [from!, count!, after.digest(from!, count!)]);
  return stretches.length > 0 ? { stretches, inside: [] } : undefined;
}

/** The view without those stretches. Undefined unless it has each of them, unchanged and in its place. */
export function withoutCuts(view: Json | undefined, { stretches, inside }: Cuts): Json | undefined {
  if (!isContainer(view)) return undefined;
  if (stretches.length === 0) {
    const copy = (Array.isArray(view) ? [...view] : { ...view }) as JsonObject;
    for (const [step, cuts] of inside) {
      const rest = withoutCuts(at(view, step), cuts);
      if (rest === undefined) return undefined;
      setOwn(copy, String(step), rest);
    }
    return copy;
  }
  const members = new Members(view);
  const kept: number[] = [];
  let next = 0;
  for (const [from, count, digest] of stretches) {
    const start = from < 0 ? members.length + from : from;
    if (start < next || start + count > members.length || members.digest(start, count) !== digest)
      return undefined;
    while (next < start) kept.push(next++);
    next += count;
  }
  while (next < members.length) kept.push(next++);
  return Array.isArray(view)
    ? kept.map((i) => view[i]!)
    : Object.fromEntries(kept.map((i) => [members.key(i), members.value(i)]));
}

function at(container: Container, step: Step): Json | undefined {
  return Array.isArray(container) ? container[Number(step)] : own(container, String(step));
}

/** A list's members or a record's fields by position. A negative one counts back from the end. */
class Members {
  readonly length: number;
  private readonly keys: string[] | undefined;

  constructor(private readonly container: Container) {
    this.keys = Array.isArray(container) ? undefined : Object.keys(container);
    this.length = (this.keys ?? (container as Json[])).length;
  }

  key(position: number): string {
    return this.keys?.at(position) ?? '';
  }

  value(position: number): Json {
    return (
      this.keys ? (this.container as JsonObject)[this.key(position)] : (this.container as Json[]).at(position)
    )!;
  }

  digest(from: number, count: number): string {
    const hash = new ValueHash();
    for (let i = from; i < from + count; i++) {
      if (this.keys) hash.add(this.key(i));
      hash.add(this.value(i));
    }
    return hash.toString();
  }
}

/** 64 bits, fed with values as they are. Printing them for SHA-256 would take longer than parsing the file did. */
class ValueHash {
  private readonly lanes = Int32Array.of(0x243f6a88, 0x13198a2e);
  /** Each name is spelled out once, and is then known by its number. */
  private readonly names = new Map<string, number>();

  add(value: Json): void {
    if (typeof value === 'string') {
      this.mix(MARKS.text, value.length);
      for (let i = 0; i < value.length; i += 4) {
        this.mix(
          value.charCodeAt(i) | (value.charCodeAt(i + 1) << 16),
          value.charCodeAt(i + 2) | (value.charCodeAt(i + 3) << 16),
        );
      }
    } else if (Array.isArray(value)) {
      this.mix(MARKS.list, value.length);
      for (const member of value) this.add(member);
    } else if (isContainer(value)) {
      for (const key in value) this.addField(key, value[key]!);
      this.mix(MARKS.record, 0);
    } else {
      this.mix(MARKS.other, 0);
      this.add(String(value));
    }
  }

  private addField(name: string, value: Json): void {
    const known = this.names.get(name);
    this.mix(MARKS.field, known ?? -1);
    if (known === undefined) {
      this.names.set(name, this.names.size);
      this.add(name);
    }
    this.add(value);
  }

  private mix(first: number, second: number): void {
    const { lanes } = this;
    const low = Math.imul(lanes[0]! ^ first, 0x9e3779b1);
    const high = Math.imul(lanes[1]! ^ second, 0x85ebca6b);
    lanes[0] = ((low << 13) | (low >>> 19)) + high;
    lanes[1] = ((high << 17) | (high >>> 15)) ^ lanes[0];
  }

  toString(): string {
    return this.lanes.join();
  }
}
