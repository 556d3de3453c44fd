import { isBase64Blob } from '../../base/value-shapes';
import { contentHash } from '../../diff/likeness';
import type { EditedParts } from '../../diff/edited-parts';
import type { PromptEvidence } from '../../edits/prompt-evidence';
import { isInTextFile } from '../../formats/text/parts';
import type { Difference } from '../../formats/tree/difference';
import { isEntry, lineage, type Part } from '../../formats/tree/part';
import { isOwnId, isRecord, recordOf, titleOf } from '../../formats/tree/records';

const PICTURE = /\.(png|jpe?g|gif|svg|webp|bmp)$/i;

/** A new record that is a copy of an older one, name and all. */
export function isResidue(part: Part, prompt: PromptEvidence): boolean {
  const title = !part.isShown && isRecord(part) ? titleOf(part) : undefined;
  if (!title || prompt.intent.copy || prompt.says(title.text) || prompt.givesTextIn(part)) return false;
  const siblings = part.parent!.members;
  const isCopy = (it: Part): boolean =>
    it !== part && it.name === part.name && titleOf(it)?.text === title.text;
  // An empty layer may differ from the one in use in its switches, but in nothing that was typed.
  const isBare =
    part.members.length === 0 &&
    part.fields.every((it) => it === title || /^(true|false)$/i.test(it.text) || isOwnId(it));
  return (
    siblings.length < 500 &&
    siblings.some((it) => isCopy(it) && (isBare || contentHash(it) === contentHash(part)))
  );
}

const residues = new WeakMap<PromptEvidence, Map<EditedParts, Set<string>>>();

export function residueKinds(editedParts: EditedParts, prompt: PromptEvidence): Set<string> {
  if (!residues.has(prompt)) residues.set(prompt, new Map());
  const known = residues.get(prompt)!;
  if (!known.has(editedParts)) {
    const added = editedParts.differences.filter((it) => it.kind === 'added' && isResidue(it.end, prompt));
    known.set(editedParts, new Set(added.map((it) => it.end.label)));
  }
  return known.get(editedParts)!;
}

export function isDerivedData(part: Part): boolean {
  if (part.isLeaf && /^(iVBOR|\/9j\/)/.test(part.text) && isBase64Blob(part.text)) return !recordOf(part);
  const entry = lineage(part).find(isEntry);
  const content = entry?.fields[0];
  return (
    !!content &&
    !PICTURE.test(entry.label) &&
    (content.role === 'blob' || (isInTextFile(content) && !isProse(content)))
  );
}

/** Derived text is mostly numbers. */
function isProse(text: Part): boolean {
  const sample = text.members
    .slice(0, 200)
    .map((it) => it.text)
    .join(' ');
  return (sample.match(/\p{L}{2,}/gu)?.length ?? 0) > (sample.match(/\d+/g)?.length ?? 0);
}

/** A row's bytes that changed together with one of its texts. */
export function isPackedCopy({ kind, end }: Difference, editedParts: EditedParts): boolean {
  const isRetyped = (it: Part): boolean =>
    it.role !== 'blob' && editedParts.changed.has(it) && /\p{L}/u.test(it.text);
  return (
    kind === 'changed' &&
    end.role === 'blob' &&
    end.parent?.role === 'row' &&
    end.parent.fields.some(isRetyped)
  );
}
