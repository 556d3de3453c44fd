import { sha256, startsWithBytes, utf8 } from '../../base/bytes';
import { lookUp, numberOf, round } from '../compact';
import type { Borders } from './model';

const POINTS_PER: Record<string, number> = { pt: 1, in: 72, cm: 72 / 2.54, mm: 72 / 25.4, pc: 12, px: 0.75 };

export const TWIPS_PER_POINT = 20;
export const EMU_PER_POINT = 12_700;
export const BLACK = '#000000';
export const WHITE = '#ffffff';

/** A length with its unit, such as `2.5cm`. Not rounded. */
export function points(length: string | undefined): number | undefined {
  const parts = /^\s*(-?[\d.]+(?:e-?\d+)?)\s*([a-z]*)/i.exec(length ?? '');
  if (!parts || length?.includes('%')) return undefined;
  return Number(parts[1]) * (lookUp(POINTS_PER, parts[2]) ?? 1);
}

/** A bare number in the given unit. Strict OOXML writes a length with its own unit instead. */
export function pointsFrom(value: string | undefined, unitsPerPoint: number): number | undefined {
  const number = numberOf(value);
  return number === undefined || /[a-z%]$/.test(value!) ? points(value) : number / unitsPerPoint;
}

/** Formats store lengths on different grids; a tenth of a point is coarser than all of them. */
export function tenths(length: number | undefined): number | undefined {
  return length === undefined ? undefined : round(length + 1e-6, 1);
}

export function whole(length: number | undefined): number | undefined {
  return length === undefined ? undefined : round(length, 0);
}

export function centimetres(lengthInPoints: number | undefined): number | undefined {
  return lengthInPoints === undefined ? undefined : round(lengthInPoints / POINTS_PER.cm! + 1e-6, 2);
}

/** `#rrggbb`; false for a word such as `auto` or `transparent`. */
export function color(text: string | undefined): string | false | undefined {
  if (text === undefined) return undefined;
  const hex = /^#?(?:[\da-f]{2})?([\da-f]{6})$/i.exec(text)?.[1];
  return hex ? `#${hex.toLowerCase()}` : false;
}

/** In words, since each format has its own steps of width: `thin`, `medium dashed #ff0000`. */
export function border(width: number, style: string, paint: string | false | undefined): string {
  const pattern = /double/i.test(style)
    ? 'double'
    : /dash/i.test(style)
      ? 'dashed'
      : /dot/i.test(style)
        ? 'dotted'
        : '';
  const weight = pattern === 'double' ? '' : width < 1.25 ? 'thin' : width < 2.2 ? 'medium' : 'thick';
  return [weight, pattern, paint === BLACK ? '' : paint].filter(Boolean).join(' ');
}

export const SIDES = ['top', 'bottom', 'left', 'right'] as const;
export type Side = (typeof SIDES)[number];

export function borders(read: (side: Side) => string | false | undefined): Borders | undefined {
  const drawn = SIDES.map((side) => [side, read(side)]).filter(([, line]) => line);
  return drawn.length > 0 ? Object.fromEntries(drawn) : undefined;
}

// A master's pictures are met again on every slide.
const digests = new WeakMap<Uint8Array, string>();

/** Stands for a picture or other content that is not looked into. */
export function digest(content: Uint8Array | string): string {
  const bytes = typeof content === 'string' ? utf8(content) : content;
  if (!digests.has(bytes)) digests.set(bytes, sha256(bytes).slice(0, 12));
  return digests.get(bytes)!;
}

export type Picture = { content: string; pixels?: string };

/** Only a PNG has `pixels`: it is the kind that LibreOffice may encode anew, which changes its digest. */
export function pictureOf(bytes: Uint8Array | undefined, link: string): Picture {
  if (!bytes) return { content: link };
  if (bytes.length < 24 || !startsWithBytes(bytes.subarray(1), 'PNG')) return { content: digest(bytes) };
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  return { content: digest(bytes), pixels: `${header.getUint32(16)}×${header.getUint32(20)}` };
}
