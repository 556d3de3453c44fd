import { childElements } from '../../views/xml/tree';
import { lookUp } from '../compact';
import { BLACK, color, WHITE } from '../office/units';
import { at, attributesAt, type Attributes, type Maybe } from '../office/xml';
import type { Part } from './package';

const USUAL_MAPPING = { bg1: 'lt1', tx1: 'dk1', bg2: 'lt2', tx2: 'dk2' };
const PRESETS = {
  black: BLACK,
  white: WHITE,
  red: '#ff0000',
  green: '#008000',
  blue: '#0000ff',
  yellow: '#ffff00',
};

/** The colours and fonts that a part names by role. */
export class Theme {
  private readonly elements: Maybe;

  constructor(
    owner: Part | undefined,
    private readonly mapping: Attributes = {},
  ) {
    this.elements = at(owner?.related('theme')[0]?.root, 'themeElements');
  }

  schemeColor(role: string): string | undefined {
    const name = lookUp(this.mapping, role) ?? lookUp(USUAL_MAPPING, role) ?? role;
    const { val, lastClr } = childElements(at(this.elements, 'clrScheme', name))[0]?.attributes ?? {};
    return color(lastClr ?? val) || undefined;
  }

  /** Resolves `+mj-lt`, `minorHAnsi` and the like; any other name is its own. */
  font(name: string | undefined): string | undefined {
    const role = /^(\+mj-|major(Ascii|HAnsi|$))/.test(name ?? '')
      ? 'majorFont'
      : /^(\+mn-|minor(Ascii|HAnsi|$))/.test(name ?? '')
        ? 'minorFont'
        : undefined;
    return (role ? attributesAt(this.elements, 'fontScheme', role, 'latin').typeface : name) || undefined;
  }

  /** The nth of the theme's fills or lines, as a shape's style names it. */
  format(list: string, index: number): Maybe {
    return childElements(at(this.elements, 'fmtScheme', list))[index - 1];
  }

  /** The colour inside a `solidFill` or the like. `given` stands for the placeholder colour of a theme's fill. */
  color(holder: Maybe, given?: string): string | undefined {
    const element = childElements(holder).find((it) => it.name.endsWith('Clr'));
    if (!element) return undefined;
    const { val = '', lastClr } = element.attributes;
    const named = element.name === 'schemeClr' ? this.schemeColor(val) : lookUp(PRESETS, val);
    const base = val === 'phClr' ? given : (named ?? color(lastClr ?? val));
    if (!base) return val || undefined;
    const share = (name: string): number | undefined => {
      const amount = attributesAt(element, name).val;
      return amount === undefined ? undefined : parseFloat(amount) / (amount.endsWith('%') ? 100 : 100_000);
    };
    return blend(
      withLightness(base, share('lumMod') ?? 1, share('lumOff') ?? 0),
      share('shade'),
      share('tint'),
    );
  }
}

function channelsOf(hex: string): number[] {
  return [1, 3, 5].map((offset) => parseInt(hex.slice(offset, offset + 2), 16) / 255);
}

function hexOf(channels: number[]): string {
  const bytes = channels.map((it) => Math.round(Math.min(1, Math.max(0, it)) * 255));
  return `#${bytes.map((it) => it.toString(16).padStart(2, '0')).join('')}`;
}

/** Scales and offsets the lightness, keeping hue and saturation. */
export function withLightness(hex: string, scale: number, offset: number): string {
  if (scale === 1 && offset === 0) return hex;
  const channels = channelsOf(hex);
  const before = (Math.max(...channels) + Math.min(...channels)) / 2;
  const after = Math.min(1, before * scale + offset);
  const reach = (lightness: number): number => 1 - Math.abs(2 * lightness - 1);
  return hexOf(
    channels.map((it) => after + (reach(before) && ((it - before) * reach(after)) / reach(before))),
  );
}

/** Shades towards black and tints towards white, in linear light. */
function blend(hex: string, shade = 1, tint = 1): string {
  const gamma = 2.3;
  return hexOf(channelsOf(hex).map((it) => (1 - (1 - it ** gamma * shade) * tint) ** (1 / gamma)));
}
