import { dayOf } from '../../base/day';
import { isDecimal } from '../../base/value-shapes';
import type { BulkField } from '../../checks/schemas';
import { floatDriftOf } from '../../diff/same-value';
import { geometryOf } from '../../formats/tree/geometry';
import type { Part } from '../../formats/tree/part';
import type { XmlElement } from '../../formats/types';
import { isRun, RUN_TEXT_ATTRIBUTE, TEXT } from '../../formats/xml/tags';
import { attributeText, collapseWhitespace, wholeText } from '../../formats/xml/tree';
import { isUnorderedList } from '../../policy/signs/order';
import type { SingleCheck } from '../../task/schema';
import type { GoalContext } from './goal-context';

export type Match = Omit<BulkField, 'pointer' | 'values'>;

/** What a right solution holds at the leaf, in any spelling that it may have. */
export function matchOf(leaf: Part, context: GoalContext): Match {
  const { value, text } = leaf;
  if (leaf.inner === 'property') return { value: { [leaf.label]: text }, match: 'properties' };
  const day = context.prompt.valueOf(leaf, 'day') && dayOf(value);
  if (day && day !== text && !context.prompt.intent.clock && !context.policy.isFixed(context.file, leaf))
    return { value: day, match: 'day' };
  if (isUnorderedList(leaf, context.prompt) && !context.policy.isFixed(context.file, leaf))
    return { value, match: 'items' };
  if (leaf.isShown) {
    // A table holds text, in which 12.5 and 12.50 are one price.
    if (context.file.lens === 'table' && isDecimal(text)) return { value: Number(text), tolerance: 0 };
    const drift = typeof value === 'number' ? leaf.form.driftOf!(leaf) : 0;
    return drift > 1e-6 || (drift > 0 && /\.\d{7}/.test(text)) ? { value, tolerance: drift } : { value };
  }
  if (
    !isDecimal(text.trim()) ||
    (typeof value === 'string' && !leaf.form.storesNumbersAsText) ||
    /^(name|title|label|version)$/i.test(leaf.label)
  )
    return { value };
  const rounded = Number(Number(text).toPrecision(12));
  const given = context.prompt.valueOf(leaf, 'number')?.text;
  const belowLastDigit = given ? 10 ** -((given.split('.')[1]?.length ?? 0) + 1) : Infinity;
  const drift = Math.max(
    Math.min(floatDriftOf(String(rounded)), belowLastDigit),
    Math.abs(rounded) * 1e-11,
    1e-9,
  );
  return { value: rounded, tolerance: Number(drift.toPrecision(2)) };
}

/** Whether `matchOf` says less than the leaf's own value. */
export function isLoosened({ match }: Match): boolean {
  return match === 'day' || match === 'items';
}

/** The part that a pointer names in order to read the leaf. */
export function readAt(leaf: Part): Part | undefined {
  if (leaf.inner === 'property') return leaf.parent;
  if (leaf.name === TEXT) return leaf.parent!.members.length === 1 ? leaf.parent : undefined;
  return leaf.inner || leaf.parent?.inner ? undefined : leaf;
}

/** The check that one leaf of the end has its value. */
export function valueCheck(leaf: Part, context: GoalContext): SingleCheck | undefined {
  const match = matchOf(leaf, context);
  const referent = context.looseReferent(leaf);
  const isPlainText = referent === undefined && match.match === undefined && match.tolerance === undefined;
  if (isPlainText && (leaf.name === TEXT || leaf.name === `@${RUN_TEXT_ATTRIBUTE}`))
    return paragraphCheck(leaf, context);
  const at = readAt(leaf);
  const pointer = at && context.pointerTo(at);
  if (!pointer || referent === null) return undefined;
  if (referent === undefined) return { kind: 'value_equals', ...context.source, pointer, ...match };
  const id = readAt(referent);
  const from = id && context.pointerTo(id);
  return from ? { kind: 'value_equals', ...context.source, pointer, value_from: from } : undefined;
}

/** Text is read over the whole paragraph, since typing splits it into runs in no fixed way. */
export function paragraphCheck(inText: Part, context: GoalContext): SingleCheck | undefined {
  const inAttribute = inText.name === `@${RUN_TEXT_ATTRIBUTE}`;
  let paragraph = inText.isLeaf ? inText.parent! : inText;
  while (isRun(paragraph.name) && paragraph.parent?.form === paragraph.form) paragraph = paragraph.parent;
  const pointer = context.pointerTo(paragraph);
  const element = paragraph.raw as XmlElement;
  const text = inAttribute ? attributeText(element, RUN_TEXT_ATTRIBUTE) : wholeText(element);
  if (pointer === undefined || text.length > 5000) return undefined;
  const isSpaced = text !== text.trim() || text.includes('\n');
  return {
    kind: 'text_equals',
    ...context.source,
    pointer,
    value: isSpaced ? collapseWhitespace(text) : text,
    ...(isSpaced && { normalize_whitespace: true }),
    ...(inAttribute && { text_attribute: RUN_TEXT_ATTRIBUTE }),
  };
}

/** A thing that the prompt says to drag, by no number, need only land near where the recording left it. */
export function draggedCheck(leaf: Part, before: Part, context: GoalContext): SingleCheck | undefined {
  const { prompt } = context;
  const kind = geometryOf(leaf);
  const distance = Math.abs(Number(leaf.text) - Number(before.text));
  const isByEye =
    kind &&
    !(kind === 'place' && prompt.intent.place) &&
    !prompt.isEmpty &&
    !prompt.values.some((it) => it.kind === 'number');
  const at = isByEye && distance > 0 ? readAt(leaf) : undefined;
  const pointer = at && context.pointerTo(at);
  if (!pointer) return undefined;
  return {
    kind: 'value_equals',
    ...context.source,
    pointer,
    value: Number(leaf.text),
    tolerance: Number((distance / 2).toPrecision(3)),
  };
}
