import { childElements } from '../../xml/tree';
import { lookUp } from '../../compact';
import { BLACK, color, WHITE } from '../units';
import { at, attributesAt, type Attributes, type Maybe } from '../xml';
import { transformed } from './color-transforms';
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
    return transformed(base, childElements(element));
  }
}
