// Noise told by the company that it keeps. These signs are weaker than the rules in noise.ts.

import { isNumberList, isNumeral } from '../base/value-shapes';
import { isEntry, leavesOf, lineage, type Part } from '../formats/tree/part';
import { ownerOf, recordOf } from '../formats/tree/records';
import { isWrapper } from '../formats/xml/tags';
import type { Difference } from './differences';
import { noiseAt, type NoiseContext } from './noise';

const FEW_NEIGHBOURS = 8;
const NEIGHBOURS_READ = 80;
const HOLDS_SETTINGS =
  /data$|setting|propert|option|pref|config|state|editor|area|canvas|display|general|layout|gui|^ui$/i;
const DEFINITIONS = /^(defs|automatic-styles|styles|font-face-decls|fonts|palette|colou?rs)$/i;

/** `kdenlive:docproperties.` of `kdenlive:docproperties.zoom`. */
function prefixOf(label: string): string {
  return /^.*[./]/.exec(label)?.[0] ?? '';
}

function neighboursOf(value: Part): Part[] {
  const wrapper = lineage(value).slice(0, 3).find(isWrapper);
  const prefix = wrapper ? prefixOf(wrapper.label) : '';
  if (prefix) return wrapper!.parent?.members.filter((it) => it.label.startsWith(prefix)) ?? [];
  // In `<fps value="24"/>` the element is the field.
  const owner = value.isLeaf && value.label === value.parent?.label ? value.parent.parent : ownerOf(value);
  const isDocuments = !owner?.parent || isEntry(owner.parent);
  return isDocuments || recordOf(owner) || !HOLDS_SETTINGS.test(owner.label) ? [] : owner.children;
}

/** A number or a switch that belongs to no record, and is kept among values known to be the view's. */
export function isAmongViewState(value: Part, context: NoiseContext): boolean {
  if (context.isSettings || !value.form.hasFixedNames || context.isWatched(value)) return false;
  const isPlain = ({ text, name }: Part): boolean =>
    isNumeral(text) || isNumberList(text) || /^(true|false)$/i.test(text) || name === '@name';
  if (!(value.isLeaf || isWrapper(value)) || !leavesOf(value, 4).every(isPlain)) return false;
  const neighbours = neighboursOf(value).slice(0, NEIGHBOURS_READ);
  const known = neighbours.filter((it) => noiseAt(it, context)?.kind === 'view state');
  return known.length >= (neighbours.length > FEW_NEIGHBOURS ? 2 : 1);
}

export function isNewComment({ kind, other }: Difference): boolean {
  return kind === 'removed' && other.inner === 'comment';
}

/** A style or a gradient that a slip left behind. Had anything used it, that would differ too. */
export function isSpareDefinition({ kind, end, other }: Difference): boolean {
  return (
    kind === 'removed' && other.form.hasFixedNames === true && other.isMember && DEFINITIONS.test(end.label)
  );
}
