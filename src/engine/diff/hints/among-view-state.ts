// A value among view settings is view state too: `lupe` in `<view zoom=2 scroll=0 lupe=5/>`.

import { isNumberList, isNumeral } from '../../base/value-shapes';
import { isEntry, leavesOf, lineage, type Part } from '../../formats/tree/part';
import { ownerOf, recordOf } from '../../formats/tree/records';
import { isWrapper } from '../../formats/xml/tags';
import { hintFor } from './hint';

const FEW_NEIGHBOURS = 8;
const NEIGHBOURS_READ = 80;
const HOLDS_SETTINGS =
  /data$|setting|propert|option|pref|config|state|editor|area|canvas|display|general|layout|gui|^ui$/i;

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
export function isAmongViewState(value: Part, isSettings: boolean): boolean {
  if (isSettings || !value.form.hasFixedNames) return false;
  const isPlain = ({ text, name }: Part): boolean =>
    isNumeral(text) || isNumberList(text) || /^(true|false)$/i.test(text) || name === '@name';
  if (!(value.isLeaf || isWrapper(value)) || !leavesOf(value, 4).every(isPlain)) return false;
  const neighbours = neighboursOf(value).slice(0, NEIGHBOURS_READ);
  const known = neighbours.filter((it) => hintFor(it, false)?.kind === 'view state');
  return known.length >= (neighbours.length > FEW_NEIGHBOURS ? 2 : 1);
}
