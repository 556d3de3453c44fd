import type { EditedParts } from '../diff/edited-parts';
import type { PromptEvidence } from '../edits/prompt-evidence';
import { isLine, type Part } from '../formats/tree/part';

const HEADING = /^(#{1,6} |={2,} |\[[^\]]{2,}\]$|\\(sub)*section)|^[^-*[\s].{0,60}:$/;

function textOf(member: Part): string {
  return member.isLeaf ? member.text : (member.field('text')?.text ?? '');
}

export function isHeading(member: Part, next: Part | undefined): boolean {
  if (!member.isLeaf) return member.field('heading') !== undefined;
  return (
    HEADING.test(member.text.trimEnd()) ||
    (member.text.trim() !== '' && /^(={3,}|-{3,})$/.test(next?.text ?? ''))
  );
}

/**
 * A new line or paragraph with the two that it must lie between: its heading and the next one, or else the ends
 * of its block. Only itself, when the prompt names no part of the text.
 */
export function sectionAround(added: Part, prompt: PromptEvidence, editedParts: EditedParts): Part[] {
  const all = added.parent!.members;
  const at = all.indexOf(added);
  const isOld = (it: Part): boolean => !editedParts.isNew(it) && textOf(it).trim() !== '';
  const heads = (it: Part, i: number): boolean => isOld(it) && isHeading(it, all[i + 1]);
  const heading = all.findLast((it, i) => i < at && heads(it, i));
  const start = all.findLastIndex((it, i) => i < at && textOf(it).trim() === '');
  const opening =
    all[start + 1] !== added &&
    (start >= 0 || all.some((it, i) => i > at && textOf(it).trim() === '')) &&
    prompt.says(textOf(all[start + 1]!))
      ? all[start + 1]
      : undefined;
  if (!prompt.intent.section && !(heading && prompt.says(textOf(heading))) && !opening) return [added];
  if (heading && !opening)
    return [heading, added, all.find((it, i) => i > at && heads(it, i))].filter((it) => it !== undefined);
  const stop = all.findIndex((it, i) => i > at && textOf(it).trim() === '');
  const before = opening ?? all.slice(0, Math.max(start, 0)).findLast(isOld);
  return [before, added, stop < 0 ? undefined : all.slice(stop).find(isOld)].filter((it) => it !== undefined);
}

/** Whether a block or a section of text ends before this line or paragraph. */
export function endsAPart(member: Part, next: Part | undefined): boolean {
  return (
    (isLine(member) || member.field('text') !== undefined) &&
    (textOf(member).trim() === '' || isHeading(member, next))
  );
}
