import { escapeSegment, parsePointer } from '../pointer/pointer';
import { parseSelector } from '../pointer/selector';
import type { Check, Task } from '../task/schema';
import { InputError } from '../base/errors';
import { isObject, stringsIn, type Json, type JsonObject } from '../base/json-value';
import { numberOf } from '../base/number';
import type { Binding, Value } from './types';

export const PLACEHOLDER = /\{([A-Za-z_]\w*(?:\.\w+)?)\}/g;

/** How a value must be written in a field, by the field's name. */
type Context = 'words' | 'pointer' | 'selector' | 'value' | 'expression' | 'text' | 'fixed';

const CONTEXTS: Record<Exclude<Context, 'text'>, string[]> = {
  words: ['prompt', 'prompts', 'goal', 'question', 'reason', 'synonyms', 'description'],
  pointer: ['pointer', 'value_from', 'selector_from'],
  selector: ['matching', 'members'],
  value: ['value', 'values', 'where'],
  expression: ['expression'],
  fixed: [
    '$schema',
    'name',
    'id',
    'kind',
    'type',
    'lens',
    'reader',
    'match',
    'parameters',
    'metadata',
    'readers',
    'own',
    'roles',
  ],
};

/** Below these the keys are the user's own, and say nothing of the context. */
const OPAQUE = new Set(['value', 'values', 'where', 'selector_from']);

export type Rewrite = (leaf: Json, context: Context, holder: JsonObject) => Json;

/** Rewrites every scalar of a task, or of a part of one, that a parameter may stand in. */
export function mapLeaves<Part>(part: Part, rewrite: Rewrite): Part {
  function walk(value: Json, context: Context, holder: JsonObject, isOpaque: boolean): Json {
    if (context === 'fixed') return value;
    if (Array.isArray(value)) return value.map((member) => walk(member, context, holder, isOpaque));
    if (!isObject(value)) return rewrite(value, context, holder);
    return mapValues(value, (member, key) => {
      if (isOpaque) return walk(member, context, holder, true);
      // Its keys are the user's columns, but what each holds has our fields again.
      if (key === 'where_from' && isObject(member))
        return mapValues(member, (it) => walk(it, 'text', member, false));
      return walk(member, contextOf(key), value, OPAQUE.has(key));
    });
  }
  return walk(part as Json, 'text', {}, false) as Part;
}

function mapValues(record: JsonObject, change: (value: Json, key: string) => Json): JsonObject {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

function contextOf(key: string): Context {
  return (Object.entries(CONTEXTS).find(([, keys]) => keys.includes(key))?.[0] as Context) ?? 'text';
}

export function placeholdersIn(part: unknown): string[] {
  const names = stringsIn(part as Json).flatMap((text) =>
    Array.from(text.matchAll(PLACEHOLDER), (it) => it[1]!),
  );
  return [...new Set(names)];
}

/** The values that checks spell out, in their selectors too. */
export function literalTexts(checks: readonly Check[]): string[] {
  const texts: string[] = [];
  mapLeaves(checks, (leaf, context) => {
    if (typeof leaf !== 'string' || context === 'words') return leaf;
    const parts = context === 'pointer' ? parsePointer(leaf) : [leaf];
    texts.push(
      ...parts.flatMap(
        (it) => parseSelector(it)?.map(({ value }) => value) ?? (context === 'pointer' ? [] : it),
      ),
    );
    return leaf;
  });
  return texts.filter((text) => placeholdersIn(text).length === 0);
}

export function storedText({ stored }: Value): string {
  return typeof stored === 'string' ? stored : JSON.stringify(stored);
}

/** The task with the values in place of its parameters. Braces around any other name stay as they are. */
export function fillTask(task: Task, binding: Binding): Task {
  const filled = fill(task, binding);
  delete filled.parameters;
  return filled;
}

export function fill<Part extends Task | Check>(part: Part, binding: Binding): Part {
  return mapLeaves(part, (leaf, context, holder) => {
    if (typeof leaf !== 'string') return leaf;
    const text = leaf.replace(PLACEHOLDER, (whole, name: string) => {
      const value = binding.get(name);
      return value ? spelled(value, context, name) : whole;
    });
    if (context !== 'value' || text === leaf) return text;
    if (holder.tolerance !== undefined && holder.kind !== 'answer') return numberOf(text) ?? text;
    const [, minus, name = ''] = /^(-?)\{([^{}]+)\}$/.exec(leaf) ?? [];
    const stored = binding.get(name)?.stored;
    if (stored === undefined || holdsOnlyText(holder)) return text;
    return minus ? (typeof stored === 'number' ? -stored : text) : stored;
  });
}

function spelled(value: Value, context: Context, name: string): string {
  if (context === 'words') return value.shown;
  const text = storedText(value);
  if (context === 'expression') return JSON.stringify(text).slice(1, -1).replaceAll("'", "\\'");
  if ((context === 'pointer' || context === 'selector') && text.includes(']['))
    throw new InputError(`The value of {${name}} holds "][", which no selector can spell.`);
  return context === 'pointer' ? escapeSegment(text) : text;
}

/** XML and key files store a number as its digits. */
function holdsOnlyText({ kind, pointer, lens, reader }: JsonObject): boolean {
  if (kind === 'text_equals' || kind === 'text_contains') return true;
  if (kind !== 'value_equals' || lens || reader) return false;
  return /^(\/entries\/[^/]+\/view)?\/(root\/(children|attributes)\/|groups\/[^/]*\/[^/]+$)/.test(
    String(pointer),
  );
}
