import { isObject, type Json } from '../base/json-value';
import { cut } from '../base/shown';
import type { Version } from './file-change';
import type { FileVersion } from './types';

const SHOWN = { members: 200, characters: 2000 };

export function fileVersion(
  checkpoint: string,
  { present, parsed, error }: Version,
  withView: boolean,
): FileVersion {
  const version = { checkpoint, present, format: parsed?.format ?? null };
  if (!withView || parsed?.view === undefined) return { ...version, view_error: error };
  let wasCut = false;
  const shorten = (value: Json): Json => {
    if (typeof value === 'string') {
      wasCut ||= value.length > SHOWN.characters;
      return cut(value, SHOWN.characters);
    }
    if (isObject(value))
      return Object.fromEntries(Object.entries(value).map(([key, it]) => [key, shorten(it)]));
    if (!Array.isArray(value)) return value;
    wasCut ||= value.length > SHOWN.members;
    return value.slice(0, SHOWN.members).map(shorten);
  };
  const view = shorten(parsed.view);
  return { ...version, view, view_cut: wasCut, view_error: error };
}
