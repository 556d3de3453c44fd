import { isObject, own } from '../../base/json-value';
import type { EditedParts } from '../../diff/edited-parts';
import type { PromptEvidence } from '../../edits/prompt-evidence';
import { geometryOf, hasBoundingBox } from '../../formats/tree/geometry';
import { leavesOf, lineage, type Part } from '../../formats/tree/part';
import { recordOf, titleOf } from '../../formats/tree/records';
import { speaksOfPlace } from '../../task/prompt/intent';

const EDITS_READ = 50;

export function isLooseLayout(part: Part, prompt: PromptEvidence): boolean {
  const kind = geometryOf(part);
  const isGiven = (): boolean =>
    prompt.givesClearly(part) || (part.text.length > 1 && prompt.values.some((it) => it.text === part.text));
  return kind !== undefined && !prompt.intent[kind] && !isGiven();
}

const shifts = new WeakMap<EditedParts, boolean>();

/** Whether several records moved that were not otherwise edited. */
export function shiftsBystanders(editedParts: EditedParts): boolean {
  if (!shifts.has(editedParts)) {
    const moved = editedParts.differences.filter(
      ({ kind, end }) => kind === 'changed' && !end.isShown && geometryOf(end) === 'place',
    );
    shifts.set(
      editedParts,
      new Set(moved.map(({ end }) => recordOf(end)!).filter((it) => !editedParts.retyped.has(it))).size > 2,
    );
  }
  return shifts.get(editedParts)!;
}

/** A measure of the outermost record, which the prompt neither names nor gives, while records inside it were edited. */
export function isFrameOfEdit(leaf: Part, prompt: PromptEvidence, editedParts: EditedParts): boolean {
  const frame = !leaf.isShown && geometryOf(leaf) && recordOf(leaf);
  if (!frame || (frame.parent && recordOf(frame.parent)) || prompt.gives(leaf)) return false;
  const isInside = (part: Part): boolean => recordOf(part) !== frame && lineage(part).includes(frame);
  return (
    !prompt.says(titleOf(frame)?.text ?? '') &&
    prompt.mentions(`${frame.label} ${leaf.label}`) === 0 &&
    editedParts.differences.slice(0, EDITS_READ).some(({ end }) => isInside(end))
  );
}

/** 'Put "Door" by the window and call it "Exit"' moves the door, though one edit answers the whole request. */
export function isNamedToMove(leaf: Part, prompt: PromptEvidence): boolean {
  const record = recordOf(leaf);
  const title = record && titleOf(record);
  return (
    !!title &&
    prompt.says(title.text) &&
    speaksOfPlace(prompt.instruction) &&
    !prompt.intent.order &&
    !prompt.intent.section
  );
}

/** A box grows with the text typed into it. Where the application stores the outer box, its corner moves too. */
export function followsFromText(leaf: Part, editedParts: EditedParts): boolean {
  const record = lineage(leaf).find((it) => editedParts.retyped.has(it));
  return !!record && (geometryOf(leaf) === 'extent' || hasBoundingBox(record));
}

/** By the list that the field's record is in, with the words by which a prompt would ask for it. */
const DETAILS: Record<string, RegExp> = {
  'charts legend': /legend/,
  'chart legend': /legend/,
  'series name': /series|legend/,
  'series categories': /categor|label|axis/,
  'images wrap': /wrap|anchor|as character|inline|in line/,
  'shapes name': /\b(name|named|call|called)\b/,
};

export function isUnaskedDetail({ name, parent }: Part, prompt: PromptEvidence): boolean {
  const asking = own(DETAILS, `${(parent?.isMember ? parent.parent : parent)?.name} ${name}`);
  return asking !== undefined && !prompt.isEmpty && !asking.test(prompt.instruction);
}

export function isFittedLine(part: Part): boolean {
  const lines = lineage(part).find((it) => /^(columns|rows)$/.test(it.name) && it.parent?.field('cells'));
  const holdsOnlySizes = (it: Part): boolean =>
    it.isLeaf ? /^(width|height)$/.test(it.name) : isObject(it.raw) && it.fields.every(holdsOnlySizes);
  return part.isShown && !!lines && holdsOnlySizes(part);
}

const OPEN_CHOICES: readonly [prompt: RegExp, label: RegExp][] = [
  [/\bany (\w+ )?colou?r/i, /colou?r|^fill$|^stroke$/i],
  [/\bany (\w+ )?(font|typeface)/i, /font/i],
  [/\bany (\w+ )?size/i, /size$/i],
];

/** "Add the text "Pond" in any colour" leaves that text's colour open, and no other record's. */
export function isLeftOpen(leaf: Part, prompt: PromptEvidence): boolean {
  const [asking] =
    OPEN_CHOICES.find(([words, label]) => label.test(leaf.label) && words.test(prompt.text)) ?? [];
  if (!asking) return false;
  const at = prompt.text.search(asking);
  const subject = prompt.values.findLast((value) => value.kind === 'text' && value.start < at);
  const record = lineage(leaf).find((it) => it.isMember && !it.isLeaf);
  return (
    !prompt.gives(leaf) ||
    (!!subject && !!record && leavesOf(record, 50).some((it) => it.text === subject.text))
  );
}
