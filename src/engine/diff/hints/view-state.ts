// How to tell where the user was looking from what the user made.

import {
  isBase64Blob,
  isNumberList,
  isNumeral,
  isPassage,
  isSwitch,
  isTruthValue,
} from '../../base/value-shapes';
import { isInTextFile } from '../../formats/text/parts';
import { isEntry, isLine, lineage, type Part } from '../../formats/tree/part';
import { isRecord, likeSiblings, ownerOf, ownLeaves, recordOf } from '../../formats/tree/records';
import { isWrapper, TEXT } from '../../formats/xml/tags';
import * as names from './state-names';

const SMALLEST_WINDOW = 100;
const LINES_OF_A_WINDOW = 40;
const KEY_OF_A_NUMBER = /^\s*([\w.-]+)\s*[=: ]\s*-?\d+\s*$/;

/** Whether all that the part holds is state, by its own name. */
function holdsOnlyState(part: Part, isSettings: boolean): boolean {
  const { parent, label } = part;
  if (
    !parent ||
    isEntry(part) ||
    part.role === 'blob' ||
    isInTextFile(part) ||
    (part.isLeaf && isPassage(part.text))
  )
    return false;
  if (isSettings && isTruthValue(part.text)) return false;
  if (isSettings && names.namesSettingsStateArea(label)) return !names.namesSetting(label);
  if (!part.form.selectors) return false;
  if (names.namesStateArea(label)) return true;
  // These are everyday words too: a group of settings, a field of a record, a thing for sale.
  if (part.role === 'group' || parent.role === 'group' || isSettings || !names.mayNameStateArea(label))
    return false;
  if (!part.form.hasFixedNames)
    return (
      !parent.parent && /^[a-z]/.test(label) && (!part.isLeaf || !/camera|printer|history|state/.test(label))
    );
  if (/^(state|history)$/i.test(label))
    return (
      !recordOf(parent) &&
      likeSiblings(part) === 1 &&
      part.members.some(
        (it) => !it.isLeaf && (/state/i.test(label) || /version|save|rev|undo|command|action/i.test(it.name)),
      )
    );
  const isFieldOfRecord =
    recordOf(parent) !== undefined && (part.isLeaf || part.children.every((it) => it.name === '#text'));
  const listsThings =
    /^views?$/i.test(label) &&
    part.members.some(
      (it) => likeSiblings(it) > 2 && it.fields.some((field) => /colou?r|style|font/i.test(field.label)),
    );
  return !isFieldOfRecord && !listsThings;
}

/** `max_items=10` under `[history]` is the user's choice. */
export function isPreference({ isLeaf, label, text }: Part): boolean {
  return isLeaf && (isNumeral(text) || isTruthValue(text)) && names.namesSetting(label);
}

/** The part, or the one around it, whose name says that it holds state. A record in between is not state by that name. */
export function stateAreaOf(part: Part, isSettings: boolean, pastRecords = false): Part | undefined {
  if (isPassage(part.text) || (isSettings && isPreference(part))) return undefined;
  for (const at of lineage(part)) {
    if (at.name !== TEXT && holdsOnlyState(at, isSettings)) return at;
    if (isRecord(at) && !pastRecords) break;
  }
  return undefined;
}

export function isStateValue(part: Part, isSettings: boolean): boolean {
  const { label, text } = part;
  if (isLine(part)) return isSettings && isStateLine(part);
  if (isEntry(part) || part.role === 'blob' || isPassage(text)) return false;
  const holder = part.isLeaf ? ownerOf(part) : part.parent;
  if (!isSettings && recordOf(part) && !mayBeStateOfRecord(part)) return false;
  if (isSettings && holdsSettings(part)) return false;
  // In preferences, a switch is one that the user sets, unless it tells how a window was left.
  if (
    isSettings &&
    isTruthValue(isWrapper(part) ? (part.field('@value')?.text ?? '') : text) &&
    !names.namesMeasure(label) &&
    !/^(first.?(run|start)|visible)$|expanded|collapsed/i.test(label)
  )
    return false;
  if (holder && isWindow(holder) && (names.namesMeasure(label) || /^visible$/i.test(label))) return true;
  if (
    names.namesStateValue(label) ||
    (isSettings && names.namesSettingsState(label) && !names.namesSetting(label))
  )
    return true;
  if (!holder) return false;
  if (/^(open|fold)$/i.test(label))
    return (
      isSwitch(text) &&
      !!holder.form.hasFixedNames &&
      /item|node|folder|group|branch|tree/i.test(holder.label)
    );
  if (/^(is_?)?active$/i.test(label)) return /layer|tab|page|view|sheet|diagram|track$/i.test(holder.label);
  if (!isSettings && isViewpoint(part, holder)) return true;
  const namesItsHolder =
    holder.form.hasFixedNames ||
    (holder.role !== 'row' && holder.role !== 'group' && !isSettings && /^[a-z]/.test(holder.label));
  if (
    namesItsHolder &&
    names.namesStateValue(holder.label) &&
    (isSettings || !/^geometry$/i.test(holder.label))
  )
    return true;
  if (!names.namesMeasure(label)) return /^iVBOR|^\/9j\//.test(text) && isBase64Blob(text) && !holder.parent;
  if (names.namesFurniture(holder.label) && (isSettings || likeSiblings(holder) === 1)) return true;
  if (isSettings)
    return (
      /^(width|height|[xy])$/i.test(label) && ['width', 'height'].every((it) => isWindowSized(holder, it))
    );
  // A note that stores its cursor stores its window beside it.
  return !holder.parent && ownLeaves(holder).some((it) => /cursor|caret/i.test(it.label));
}

/** `window_width = 800`; or `x 450`, in a short file that also has a width and a height. */
function isStateLine(line: Part): boolean {
  const keyOf = ({ text }: Part): string => KEY_OF_A_NUMBER.exec(text)?.[1] ?? '';
  const { members } = line.parent!;
  if (!/^(width|height|[xy])$/.test(keyOf(line))) return names.namesStateValue(keyOf(line));
  return (
    members.length < LINES_OF_A_WINDOW &&
    ['width', 'height', 'x', 'y'].every((key) => members.some((it) => keyOf(it) === key))
  );
}

/** A group such as "Cursor Options" is named for what it configures. Each of its values is judged by itself. */
function holdsSettings(part: Part): boolean {
  return part.role === 'group' || part.fields.some((it) => !isWrapper(part) && names.namesSetting(it.label));
}

/** A smaller measure is a share of the screen, or a count of characters. An unset one is 0 or less. */
function isWindowSized(holder: Part, measure: string): boolean {
  const size = ownLeaves(holder).find((it) => it.label.toLowerCase() === measure);
  return !!size && !(Number(size.text) > 0 && Number(size.text) <= SMALLEST_WINDOW);
}

/** Whatever it is called, a thing that can be maximised is a window. */
function isWindow(part: Part): boolean {
  return part.fields.length < 40 && part.fields.some((it) => /^(is_?)?maximi[sz]ed$/i.test(it.label));
}

/** A record's own state is a switch, a number or an id. Words there are data, whatever the field is called. */
function mayBeStateOfRecord(part: Part): boolean {
  const { label, text } = part;
  // A form's widget has a `geometry` too, which its designer sets.
  if (/^geometry$/i.test(label)) return false;
  if (part.form.hasFixedNames)
    return !part.isLeaf || !/ |:\/\//.test(text) || isNumberList(text) || isWrapper(part.parent!);
  const isPlain = !part.isLeaf || isSwitch(text) || isNumeral(text) || isNumberList(text);
  return (
    (isPlain &&
      /zoom|scroll|cursor|caret|expand|collaps|fold|viewport/i.test(`${label} ${part.parent?.label}`)) ||
    (isSwitch(text) && isDrawn(part))
  );
}

/** Only what lies on a canvas or a timeline is selected by a click. */
function isDrawn(leaf: Part): boolean {
  return leaf.parent!.fields.some((it) => /^([xy]|position|layer)$/i.test(it.label));
}

/** A position that belongs to no record, or is kept beside the zoom, is the view's. */
function isViewpoint(leaf: Part, holder: Part): boolean {
  if (!leaf.form.hasFixedNames || !names.namesViewpoint(leaf.label) || !isNumeral(leaf.text)) return false;
  if (isWrapper(leaf.parent!))
    return leaf.parent!.parent?.members.some((it) => /zoom/i.test(it.label)) ?? false;
  const depth = lineage(holder).filter((it) => it.form.hasFixedNames).length;
  return (
    depth <= 2 && !recordOf(leaf) && /area|canvas|view|camera|display|editor|board|work/i.test(holder.label)
  );
}
