import type { XmlElement } from '../../types';
import { lookUp } from '../../compact';

/** Red, green and blue, each from 0 to 1. */
type Channels = number[];

/** Shades and tints are mixed in linear light. */
const GAMMA = 2.3;

const TRANSFORMS: Record<string, (color: Channels, amount: number) => Channels> = {
  lumMod: (color, amount) => adjusted(color, lightnessOf(color) * amount),
  lumOff: (color, amount) => adjusted(color, lightnessOf(color) + amount),
  satMod: (color, amount) => adjusted(color, lightnessOf(color), amount),
  shade: (color, amount) => color.map((it) => (it ** GAMMA * amount) ** (1 / GAMMA)),
  tint: (color, amount) => color.map((it) => Math.max(0, 1 - (1 - it ** GAMMA) * amount) ** (1 / GAMMA)),
};

/** A colour after DrawingML's transforms, in their order. */
export function transformed(hex: string, steps: readonly XmlElement[]): string {
  const apply = (color: Channels, { name, attributes: { val = '' } }: XmlElement): Channels =>
    lookUp(TRANSFORMS, name)?.(color, parseFloat(val) / (val.endsWith('%') ? 100 : 100_000)).map(clamped) ??
    color;
  return hexOf(steps.reduce(apply, channelsOf(hex)));
}

/** A spreadsheet's tint: towards black when negative, and towards white when positive. */
export function tinted(hex: string, tint: number): string {
  const color = channelsOf(hex);
  return hexOf(adjusted(color, lightnessOf(color) * (1 - Math.abs(tint)) + Math.max(0, tint)));
}

function clamped(share: number): number {
  return Math.min(1, Math.max(0, share));
}

function channelsOf(hex: string): Channels {
  return [1, 3, 5].map((offset) => parseInt(hex.slice(offset, offset + 2), 16) / 255);
}

function hexOf(color: Channels): string {
  return `#${color
    .map((it) =>
      Math.round(clamped(it) * 255)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;
}

function lightnessOf(color: Channels): number {
  return (Math.max(...color) + Math.min(...color)) / 2;
}

/** The same hue at another lightness, with its saturation scaled. */
function adjusted(color: Channels, lightness: number, saturationScale = 1): Channels {
  const widestSpread = (level: number): number => 1 - Math.abs(2 * clamped(level) - 1);
  const [before, spread] = [lightnessOf(color), Math.max(...color) - Math.min(...color)];
  if (spread === 0) return color.map(() => lightness);
  const saturation = clamped((spread / widestSpread(before)) * saturationScale);
  return color.map((it) => lightness + ((it - before) / spread) * saturation * widestSpread(lightness));
}
