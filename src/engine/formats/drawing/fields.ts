import type { Json, JsonObject } from '../../base/json-value';
import { round } from '../compact';
import type { DxfRecord } from './groups';

type Names = Record<number, string>;

const COMMON: Names = {
  1: 'text',
  6: 'line_type',
  7: 'text_style',
  8: 'layer',
  10: 'x',
  20: 'y',
  30: 'z',
  11: 'x2',
  21: 'y2',
  31: 'z2',
  12: 'x3',
  22: 'y3',
  13: 'x4',
  23: 'y4',
  14: 'x5',
  24: 'y5',
  48: 'line_type_scale',
  60: 'hidden',
  62: 'color',
  67: 'paper_space',
  70: 'flags',
  370: 'line_weight',
  420: 'true_color',
};

const TEXT: Names = {
  2: 'tag',
  40: 'text_height',
  41: 'stretch',
  50: 'rotation',
  72: 'align',
  73: 'vertical_align',
};

const BY_TYPE: Record<string, Names> = {
  ARC: { 40: 'radius', 50: 'start_angle', 51: 'end_angle' },
  ATTRIB: TEXT,
  CIRCLE: { 40: 'radius' },
  DIMENSION: { 3: 'dimension_style', 50: 'rotation' },
  ELLIPSE: { 11: 'axis_x', 21: 'axis_y', 40: 'ratio', 41: 'start', 42: 'end' },
  HATCH: { 2: 'pattern', 41: 'scale', 52: 'rotation' },
  INSERT: { 2: 'block', 41: 'scale_x', 42: 'scale_y', 43: 'scale_z', 50: 'rotation' },
  LAYER: { 2: 'name', 290: 'plotted' },
  MTEXT: { 40: 'text_height', 41: 'text_width', 44: 'line_spacing', 50: 'rotation', 71: 'attachment' },
  TEXT,
  VERTEX: { 40: 'start_width', 41: 'end_width', 42: 'bulge' },
};

/** Where a writer says nothing, these hold. Any other number's default is 0. */
const DEFAULTS: Record<string, Json> = {
  color: 256,
  line_type: 'BYLAYER',
  line_type_scale: 1,
  line_weight: -1,
  plotted: 1,
  scale_x: 1,
  scale_y: 1,
  scale_z: 1,
  stretch: 1,
  text_style: 'STANDARD',
  group_230: 1,
};

const ALWAYS_SHOWN = /^([xy]\d?|(start|end)_angle)$/;

/** Handles, class marks, "more follows" flags, comments and applications' private data. */
function isBookkeeping(code: number): boolean {
  return (
    [5, 66, 100, 105].includes(code) ||
    (code >= 320 && code < 370) ||
    (code >= 390 && code < 400) ||
    code >= 999
  );
}

function valueOf(code: number, text: string): Json {
  const isText = code < 10 || (code >= 300 && code < 320) || [410, 430, 470].includes(code);
  if (isText) {
    const plain = text.replace(/\\U\+([\da-f]{4})/gi, (_, hex: string) =>
      String.fromCharCode(parseInt(hex, 16)),
    );
    return code === 6 || code === 7 ? plain.trim().toUpperCase() : plain;
  }
  const value = Number(text);
  if (code === 420) return `#${(value & 0xffffff).toString(16).padStart(6, '0')}`;
  return Number.isFinite(value) ? round(value, 6) : text.trim();
}

/** A record's groups by name. One without a name is `group_N`; one that repeats is a list. */
export function fieldsOf({ type, groups }: DxfRecord): JsonObject {
  const values = new Map<string, Json[]>();
  for (const [code, text] of groups) {
    if (isBookkeeping(code)) continue;
    const name = BY_TYPE[type]?.[code] ?? COMMON[code] ?? `group_${code}`;
    if (!values.has(name)) values.set(name, []);
    values.get(name)!.push(valueOf(code, text));
  }
  const fields: JsonObject = {};
  for (const [name, list] of values) {
    if (list.length > 1) fields[name] = list;
    else if (ALWAYS_SHOWN.test(name) || list[0] !== (DEFAULTS[name] ?? 0)) fields[name] = list[0]!;
  }
  return fields;
}
