import type { HomeViews, Opened, ViewEdit } from '../capture/types';
import { isObject, setOwn, type Json } from '../base/json-value';
import { parsePointer, positionOf } from './pointer';
import { resolve, type ViewFormat } from './resolve';

/** The home with edits laid over its views, in order. Opening a file throws if an edit of it misses. */
export function editViews(views: HomeViews, edits: readonly ViewEdit[]): HomeViews {
  const edited = new Map<string, Opened>();
  return {
    ...views,
    edits: [...views.edits, ...edits],
    open(path, lens) {
      const opened = views.open(path, lens);
      const own = edits.filter((edit) => edit.file === path && edit.lens === lens);
      if (opened.kind !== 'view' || own.length === 0) return opened;
      const key = `${lens ?? ''}:${path}`;
      if (!edited.has(key)) {
        const value = own.reduce((view, edit) => applyEdit(view, edit, opened.format), opened.value);
        edited.set(key, { ...opened, value });
      }
      return edited.get(key)!;
    },
  };
}

/** Copies only the way to the edit, so the rest is shared with the original. */
export function applyEdit(root: Json, edit: Omit<ViewEdit, 'file' | 'lens'>, format?: ViewFormat): Json {
  const segments = parsePointer(edit.pointer);
  const last = segments.at(-1);
  if (last === undefined) return edit.value ?? null;
  const parent = resolve(root, segments.slice(0, -1), { format });
  if (!parent.found) throw new Error(`${edit.pointer} cannot be edited: ${parent.reason}`);
  const value = edit.value ?? null;
  if (isObject(parent.value)) {
    const record = { ...parent.value };
    if (edit.action === 'remove') delete record[last];
    else setOwn(record, last, value);
    return replaceAt(root, parent.path, record);
  }
  const target = resolve(root, segments, { format });
  const position = target.found
    ? target.path.at(-1)
    : edit.action === 'insert'
      ? positionOf(last)
      : undefined;
  if (!Array.isArray(parent.value) || typeof position !== 'number') {
    throw new Error(`${edit.pointer} cannot be edited: it names no member`);
  }
  const list = [...parent.value];
  if (edit.action === 'remove') list.splice(position, 1);
  else list.splice(position, edit.action === 'set' ? 1 : 0, value);
  return replaceAt(root, parent.path, list);
}

function replaceAt(root: Json, [key, ...rest]: (string | number)[], value: Json): Json {
  if (key === undefined) return value;
  const container = root as Record<string, Json>;
  const copy = (Array.isArray(root) ? [...root] : { ...container }) as Record<string, Json>;
  setOwn(copy, String(key), replaceAt(container[key]!, rest, value));
  return copy;
}
