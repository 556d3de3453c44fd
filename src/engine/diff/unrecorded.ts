// An agent's route can make the application write a field that neither recorded state has. Nothing of the user's is
// lost there, so this is the one place where a verifier judges by look.

import { isPassage } from '../base/value-shapes';
import { geometryOf } from '../formats/tree/geometry';
import { isEntry, isLine, leavesOf, type Part } from '../formats/tree/part';
import { isOwnId, isRecord } from '../formats/tree/records';
import { isAmongViewState } from './hints/among-view-state';
import { hintFor } from './hints/hint';
import type { EditedParts } from './edited-parts';

const DEFINITIONS = /^(defs|automatic-styles|styles|font-face-decls|fonts|palette|colou?rs)$/i;
/** A dialog that was only opened writes all its keys at once; a changed preference writes one. */
const KEYS_OF_A_DIALOG = 6;
const MOST_LEAVES = 400;

export interface Surroundings {
  isSettings: boolean;
  editedParts: EditedParts;
  /** How many fields the holder gained that the end lacks. */
  fieldsGained(holder: Part): number;
}

/** Why a part that only the graded file has is harmless. `holder` is where the end would have it. */
export function whyHarmless(
  part: Part,
  holder: Part,
  { isSettings, editedParts, fieldsGained }: Surroundings,
): string | undefined {
  const isLike = (it: Part): boolean => it.name === part.name && it.label === part.label;
  if (part.role === 'comment') return 'it is a new comment';
  if (editedParts.removed.get(holder)?.some(isLike) && !isLine(part)) return undefined;
  if (isSpareDefinition(part, holder))
    return editedParts.holdsEdit(holder) ? undefined : 'it is a style that nothing uses';
  if (isEntry(part) || isLine(part)) return hintFor(part, isSettings)?.reason;
  const isListed = part.isMember && (!part.form.hasFixedNames || holder.members.some(isLike));
  if (isListed || !holdsPlainValues(part)) return undefined;
  if (isOwnId(part)) return 'it is an id that the application hands out';
  if (part.isShown || isRecord(holder)) {
    const isOfNewShape = editedParts.isNew(holder) && leavesOf(part, MOST_LEAVES).every(geometryOf);
    if (isOfNewShape) return 'it is where a new shape happens to lie';
  }
  if (part.isShown) return undefined;
  if (
    isSettings &&
    !isRecord(part) &&
    (part.isLeaf ? fieldsGained(holder) : leavesOf(part, KEYS_OF_A_DIALOG).length) >= KEYS_OF_A_DIALOG
  )
    return 'a dialog wrote its defaults';
  if (isAmongViewState(part, isSettings)) return "it is kept among the view's values";
  return hintFor(part, isSettings)?.reason;
}

/** Numbers, switches, names and paths: no passage of text, style sheet or script. */
export function holdsPlainValues(part: Part): boolean {
  const leaves = leavesOf(part, MOST_LEAVES);
  return (
    leaves.length < MOST_LEAVES && leaves.every((it) => !it.isLeaf || (!isPassage(it.text) && !isCode(it)))
  );
}

function isCode({ isMember, label }: Part): boolean {
  return isMember && /^(style|script)$/.test(label);
}

/** A style or a gradient that a slip left behind. Had anything used it, that would differ too. */
function isSpareDefinition(part: Part, holder: Part): boolean {
  const isDefinition = part.isMember && !!part.form.hasFixedNames && DEFINITIONS.test(holder.label);
  return isDefinition && !leavesOf(part, MOST_LEAVES).some((it) => it.isLeaf && isCode(it));
}
