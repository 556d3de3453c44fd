import { isObject, setOwn, type Json, type JsonObject } from '../base/json-value';
import type { Difference } from '../diff/differences';
import { isEntry, lineage, type Part, type Step } from '../formats/tree/part';
import { upkeepOf } from '../formats/tree/upkeep';

/** Whether the part lies in the view, unlike a file's encoding, and is not derived from another part. */
export function isWritable(part: Part): boolean {
  if (part.isShown && part.isLeaf && upkeepOf({ kind: 'changed', end: part, other: part })) return false;
  return lineage(part).every(
    ({ inner }) => inner !== 'encoding' && inner !== 'comment' && inner !== 'digest' && inner !== 'key',
  );
}

function valueAt(root: Json | undefined, steps: readonly Step[]): Json {
  return (
    steps.reduce<Json | undefined>((value, step) => (value as JsonObject | undefined)?.[step], root) ?? null
  );
}

/** A copy along the steps. Undefined removes the last. */
function withValue(root: Json, [step, ...rest]: readonly Step[], value: Json | undefined): Json {
  if (step === undefined) return value ?? null;
  const copy = (Array.isArray(root) ? [...root] : { ...(root as JsonObject) }) as JsonObject;
  if (rest.length === 0 && value === undefined) delete copy[step];
  else setOwn(copy, String(step), withValue(copy[step] ?? null, rest, value));
  return copy;
}

/** What the part holds in the view that it was made from. */
export function jsonOf(part: Part, view: Json): Json {
  if (part.isLeaf) return part.value ?? null;
  if (!isEntry(part) && part.raw !== undefined) return part.raw as Json;
  return valueAt(part.parent ? jsonOf(part.parent, view) : view, part.steps);
}

/** Changes to the parts of a view, which give a new view that shares all else with the old. */
export class Rewrite {
  /** Undefined for a part that is removed. */
  private readonly replaced = new Map<Part, Json | undefined>();
  private readonly newMembers = new Map<Part, { before: number; value: Json }[]>();
  private readonly newFields = new Map<Part, { like: Pick<Part, 'steps' | 'label'>; value: Json }[]>();
  private readonly touched = new Set<Part>();

  constructor(
    private readonly root: Part,
    private readonly view: Json,
  ) {}

  set(part: Part, value: Json | undefined): this {
    this.replaced.set(part, value);
    return this.touch(part);
  }

  remove(part: Part): this {
    return this.set(part, undefined);
  }

  insert(list: Part, before: number, value: Json): this {
    this.newMembers.set(list, [...(this.newMembers.get(list) ?? []), { before, value }]);
    return this.touch(list);
  }

  /** Gives the holder a field or a member as another part is one. */
  add(holder: Part, like: Pick<Part, 'steps' | 'label'> & Partial<Part>, value: Json): this {
    if (like.isMember && typeof like.steps.at(-1) !== 'string') {
      return this.insert(holder, like.parent?.members.indexOf(like as Part) ?? holder.members.length, value);
    }
    this.newFields.set(holder, [...(this.newFields.get(holder) ?? []), { like, value }]);
    return this.touch(holder);
  }

  /** Puts a place back as the seed has it. */
  undo(difference: Difference, seedView: Json): this {
    const { end, other } = difference;
    if (difference.kind === 'added') return this.remove(end);
    if (difference.kind === 'changed') return this.set(end, other.alias ?? jsonOf(other, seedView));
    if (difference.kind !== 'order') return this.add(end, other, jsonOf(other, seedView));
    const asAtSeed = difference.pairs.toSorted((a, b) => a[1] - b[1]);
    difference.pairs.forEach(([member], index) => this.set(member, jsonOf(asAtSeed[index]![0], this.view)));
    return this;
  }

  result(): Json {
    return withValue(this.view, this.root.steps, this.built(this.root));
  }

  /** The part as it is with the changes made inside it. */
  built(part: Part): Json | undefined {
    if (this.replaced.has(part)) return this.replaced.get(part);
    const base = jsonOf(part, this.view);
    if (!this.touched.has(part)) return base;
    if (part.isLeaf) return this.listOf(part, part.members).join('\n');
    if (typeof base === 'string') return this.propertiesOf(part);
    const listed = part.members.filter((it) => typeof it.steps.at(-1) === 'number');
    const keyed = [...part.fields, ...part.members.filter((it) => typeof it.steps.at(-1) === 'string')];
    let value: Json = base;
    for (const field of keyed)
      if (this.touched.has(field)) value = withValue(value, field.steps, this.built(field));
    for (const field of this.newFields.get(part) ?? [])
      value = withValue(value, field.like.steps, field.value);
    if (this.newMembers.has(part) || listed.some((it) => this.touched.has(it))) {
      const steps = listed[0]?.steps.slice(0, -1) ?? part.form.listSteps;
      value = withValue(value, steps, this.listOf(part, listed));
    }
    return part.isShown && isObject(value) ? withDerivedFields(value) : value;
  }

  private listOf(list: Part, members: readonly Part[]): Json[] {
    const values = members.map((member) => this.built(member));
    const inserted = (this.newMembers.get(list) ?? []).toSorted((a, b) => b.before - a.before);
    for (const { before, value } of inserted) values.splice(before, 0, value);
    return values.filter((value) => value !== undefined);
  }

  private propertiesOf(list: Part): string {
    const kept = list.fields.map((field) => ({ like: field, value: this.built(field) }));
    return [...kept, ...(this.newFields.get(list) ?? [])]
      .filter(({ value }) => value !== undefined)
      .map(({ like, value }) => `${like.label}:${value}`)
      .join(';');
  }

  private touch(part: Part): this {
    for (const it of lineage(part)) this.touched.add(it);
    return this;
  }
}

/** A lens repeats some text one level up, and a check may read either. */
function withDerivedFields(record: JsonObject): JsonObject {
  const { paragraphs, shapes } = record as Record<string, JsonObject[] | undefined>;
  if (Array.isArray(paragraphs) && 'text' in record)
    return { ...record, text: paragraphs.map((it) => it.text).join('\n') };
  if (!Array.isArray(shapes) || !('title' in record)) return record;
  return withValue(record, ['title'], shapes.find((it) => it.role === 'title')?.text) as JsonObject;
}
