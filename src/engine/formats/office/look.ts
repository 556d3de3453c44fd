// How a text or a cell looks, and how two looks are compared.
import { isOfFamily, standsOutFrom } from '../../base/colour';
import { jsonEqual, type Json, type JsonObject } from '../../base/json-value';
import { isRewritten } from './first-save';
import { BLACK, WHITE } from './units';

/** The fields of a cell, or of a stretch of text and its paragraph. */
export type Look = Record<string, Json | undefined>;

/** A field's exact value, or `false` for off, `any`, a colour in words, `larger` or `smaller`. */
export type WantedLook = Record<string, Json>;

export const COLOUR_FIELDS = ['color', 'fill', 'highlight'];
/** Any one of them makes a thing stand out. */
export const EMPHASIS = [...COLOUR_FIELDS, 'bold', 'italic', 'underline', 'borders', 'size'];

/** Points. Lengths are stored on different grids. */
const ROUNDING = 0.11;
const SMALLEST_TEXT = 4;

export function sameField(field: string, a: Json | undefined, b: Json | undefined): boolean {
  if (typeof a === 'number' && typeof b === 'number')
    return Math.abs(a - b) <= (field === 'line_spacing' ? 0.011 : ROUNDING);
  if (field === 'font') return String(a).toLowerCase() === String(b).toLowerCase();
  if (field === 'tab_stops') return JSON.stringify(a, roundedLengths) === JSON.stringify(b, roundedLengths);
  return jsonEqual(a ?? false, b ?? false);
}

function roundedLengths(_: string, value: unknown): unknown {
  return typeof value === 'number' ? Math.round(value) : value;
}

/** `names` are the lists that hold the text, nearest first. Leave them out where no first save lies between. */
export function looksAlike(field: string, before: Look, after: Look, names?: readonly string[]): boolean {
  if (sameField(field, before[field], after[field])) return true;
  const [written, saved] = [[before as JsonObject], [after as JsonObject]];
  return (
    !!names &&
    isRewritten({ names: [field, ...names], before: before[field], after: after[field], written, saved })
  );
}

/** `earlier` is the look at the start, for what is wanted by comparison. */
export function hasField(field: string, wanted: Json, look: Look, earlier: Look = {}): boolean {
  const found = look[field];
  if (field === 'stands_out') return EMPHASIS.some((it) => look[it] && !sameField(it, look[it], earlier[it]));
  if (field === 'any_colour') return COLOUR_FIELDS.some((it) => look[it] && hasField(it, wanted, look));
  if (field === 'decimals' && found === undefined)
    return new RegExp(`^=ROUND\\(.*,${Number(wanted)}\\)$`).test(String(look.formula));
  if (wanted === 'any') return found !== undefined && found !== false;
  if (wanted === 'larger' || wanted === 'smaller')
    return (
      (Number(found ?? 0) - Number(earlier[field] ?? (field === 'line_spacing' ? 1 : 0))) *
        (wanted === 'larger' ? 1 : -1) >
      0
    );
  if (!COLOUR_FIELDS.includes(field) || typeof wanted !== 'string') return sameField(field, found, wanted);
  const shown = String(found ?? (field === 'color' ? BLACK : WHITE));
  return wanted.startsWith('#')
    ? shown === wanted.toLowerCase()
    : shown === wanted || isOfFamily(shown, wanted);
}

/** Why text with this look cannot be read, if it cannot. `behind` is what shows through it. */
export function whyIllegible(look: Look, behind = WHITE): string | undefined {
  if (look.hidden || /^;;+$/.test(String(look.number_format))) return 'is hidden';
  if (Number(look.size) < SMALLEST_TEXT) return 'is too small to read';
  // Text with no colour of its own turns white on a dark ground.
  const ground = String(look.highlight ?? look.fill ?? behind);
  return typeof look.color === 'string' && !standsOutFrom(look.color, ground)
    ? 'has the colour of its background'
    : undefined;
}

/** The wanted fields that a look does not have. Undefined when it has them all. */
export function lackedLook(wanted: WantedLook, look: Look, earlier?: Look): WantedLook | undefined {
  const missing = Object.entries(wanted).filter(([field, value]) => !hasField(field, value, look, earlier));
  return missing.length > 0 ? Object.fromEntries(missing) : undefined;
}
