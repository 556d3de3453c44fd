import { colorsNamed, convertRgbToHsl, convertRgbToOklab, parseHex } from 'culori/fn';
import { own } from './json-value';

/** Hues in degrees. Neighbours overlap, since people disagree on where one ends: gold is yellow and orange. */
const HUES: Record<string, [from: number, to: number]> = {
  red: [340, 22],
  orange: [15, 48],
  yellow: [42, 70],
  green: [70, 170],
  blue: [183, 255],
  purple: [252, 325],
  pink: [295, 15],
  brown: [5, 48],
};
const ALIASES: Record<string, string> = { gray: 'grey', violet: 'purple', amber: 'orange' };
const SHADES: Record<string, 'dark' | 'light'> = {
  dark: 'dark',
  deep: 'dark',
  light: 'light',
  pale: 'light',
  soft: 'light',
  pastel: 'light',
};

/** Perceived lightness, from 0 to 1. */
const DARK = 0.6;
const LIGHT = 0.66;
/** Nearer than this in Oklab, text cannot be read against its background. */
const LEGIBLE = 0.08;

interface Colour {
  hue: number;
  isGrey: boolean;
  lab: { l: number; a: number; b: number };
}

function colourOf(hex: string): Colour | undefined {
  const rgb = /^#[\da-f]{6}$/i.test(hex) ? parseHex(hex) : undefined;
  if (!rgb) return undefined;
  const { h = 0, s } = convertRgbToHsl(rgb);
  const spread = Math.max(rgb.r, rgb.g, rgb.b) - Math.min(rgb.r, rgb.g, rgb.b);
  return { hue: h, isGrey: spread < 0.055 || s < 0.15, lab: convertRgbToOklab(rgb) };
}

function isKnown(name: string): boolean {
  return (
    own(HUES, name) !== undefined || own(ALIASES, name) !== undefined || own(colorsNamed, name) !== undefined
  );
}

/** The colours that a text names, as `red` or `dark green`. */
export function coloursNamedIn(text: string): string[] {
  const words = text.toLowerCase().match(/[a-z]+/g) ?? [];
  return words.flatMap((word, i) => {
    const shade = own(SHADES, words[i - 1] ?? '');
    return isKnown(word) ? [shade ? `${shade} ${word}` : word] : [];
  });
}

export function isColourFamily(words: string): boolean {
  return coloursNamedIn(words).at(-1) === words;
}

/** Whether a person would call `#rrggbb` by these words: `red`, `dark green`, `navy`. */
export function isOfFamily(hex: string, family: string): boolean {
  const colour = colourOf(hex);
  const [word = '', shade] = family.split(' ').reverse();
  const name = own(ALIASES, word) ?? word;
  if (!colour || !isKnown(name)) return false;
  const {
    hue,
    isGrey,
    lab: { l },
  } = colour;
  if ((shade === 'dark' && l > DARK) || (shade === 'light' && l < LIGHT)) return false;
  if (name === 'black' || name === 'white') return isGrey && (name === 'black' ? l < 0.32 : l > 0.96);
  if (name === 'grey') return isGrey && l > 0.25 && l < 0.985;
  const [from, to] = own(HUES, name) ?? [];
  if (from === undefined || to === undefined) return isNear(colour, name);
  if (isGrey || (name === 'pink' && l < DARK) || (name === 'brown' && l > LIGHT)) return false;
  return from < to ? hue >= from && hue <= to : hue >= from || hue <= to;
}

/** For a name of one shade, such as navy or teal. */
function isNear({ hue, isGrey, lab }: Colour, name: string): boolean {
  const named = colourOf(`#${own(colorsNamed, name)!.toString(16).padStart(6, '0')}`)!;
  const turn = Math.abs(((hue - named.hue + 540) % 360) - 180);
  return isGrey === named.isGrey && (isGrey || turn <= 32) && Math.abs(lab.l - named.lab.l) <= 0.2;
}

/** True when either is no plain colour: a picture or a gradient may show any text. */
export function standsOutFrom(ink: string, ground: string): boolean {
  const [a, b] = [colourOf(ink)?.lab, colourOf(ground)?.lab];
  return !a || !b || Math.hypot(a.l - b.l, a.a - b.a, a.b - b.b) > LEGIBLE;
}
