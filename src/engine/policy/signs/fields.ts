// Signs that show when one field is read across all the records of a list.

import { nameStem, wordsOf } from '../../base/names';
import { isMachineMade, maskTokens } from '../../base/tokens';
import { isInteger } from '../../base/value-shapes';
import type { Difference } from '../../diff/differences';
import { isCounter } from '../../diff/hints/counters';
import { referencesOf } from '../../diff/references';
import type { EditedParts } from '../../diff/edited-parts';
import type { PromptEvidence } from '../../edits/prompt-evidence';
import { subjectOf } from '../../formats/tree/difference';
import { leavesOf, rootOf, type Part } from '../../formats/tree/part';
import { likeSiblings, ownerOf, ownLeaves, recordOf } from '../../formats/tree/records';
import type { SignContext } from './sign';

/** An editor may count each movement of the mouse as an edit. */
const STEPS_OF_A_DRAG = 500;
const PEERS_READ = 200;

export function isAlwaysFresh(leaf: Part, editedParts: EditedParts): boolean {
  const owner = ownerOf(leaf);
  if (!owner?.isMember || leaf.isShown || leaf.text.length < 8 || !isMachineMade(leaf.text)) return false;
  const others = peersOf(leaf);
  return (
    others.length > 2 &&
    !/date|time|start|end|due/i.test(leaf.label) &&
    others.every((it) => it && editedParts.isEdited(it))
  );
}

const peers = new WeakMap<Part, Map<string, (Part | undefined)[]>>();

/** The same field of each like sibling of the leaf's record. */
function peersOf(leaf: Part): (Part | undefined)[] {
  const record = ownerOf(leaf);
  if (!record?.isMember) return [];
  const known = peers.get(record.parent!) ?? peers.set(record.parent!, new Map()).get(record.parent!)!;
  const key = `${record.name} ${leaf.label}`;
  if (!known.has(key)) {
    const siblings = record.parent!.members.filter((it) => it.name === record.name).slice(0, PEERS_READ);
    known.set(
      key,
      siblings.map((it) => ownLeaves(it).find(({ label }) => label === leaf.label)),
    );
  }
  return known.get(key)!;
}

/** Places run 0, 1, 2; a note's position in ticks does not. */
export function numbersAGrownList(leaf: Part, editedParts: EditedParts): boolean {
  const places = peersOf(leaf).map((it) => Number(it?.text));
  const isCounted =
    places.every((it) => it <= likeSiblings(ownerOf(leaf)!)) &&
    (leaf.parent!.role === 'row' || new Set(places).size === places.length);
  return isCounted && editedParts.gains.has(ownerOf(leaf)?.parent);
}

/** A field that was blank in every record and now holds one value in all of them. */
export function isFilledInEverywhere(
  { kind, end, other }: Difference,
  prompt: PromptEvidence,
  editedParts: EditedParts,
): boolean {
  const wasBlank = kind === 'added' || (kind === 'changed' && other.text === '');
  if (!wasBlank || !end.isLeaf || !end.form.hasFixedNames || editedParts.isNew(end.parent!) || prompt.isEmpty)
    return false;
  if (prompt.gives(end) || prompt.mentions(end.label) > 0 || prompt.intent.everything) return false;
  const others = peersOf(end);
  return others.length > 3 && others.every((it) => it?.text === end.text && editedParts.isEdited(it));
}

/** A token such as a session's, which changed though no record has it for its id. */
export function isLooseToken(end: Part, other: Part): boolean {
  const masked = maskTokens(end.text);
  if (!end.isLeaf || !other.isLeaf || end.isShown || masked === end.text || masked !== maskTokens(other.text))
    return false;
  if (end.role === 'blob' || /colou?r|content|data|value/i.test(end.label)) return false;
  return [end, other].every((leaf) => !referencesOf(rootOf(leaf)).referent(leaf));
}

const savesCounted = new WeakMap<EditedParts, Part[]>();

/** `revisions="1:3"` in a record, once the document's `revision` has become 3. */
export function followsCounter({ kind, end }: Difference, { editedParts, prompt }: SignContext): boolean {
  if (
    kind === 'removed' ||
    !end.isLeaf ||
    end.isShown ||
    !/^[\d\W]+$/.test(end.text) ||
    prompt.mentions(end.label) > 0
  )
    return false;
  if (!savesCounted.has(editedParts))
    savesCounted.set(
      editedParts,
      editedParts.differences
        .slice(0, PEERS_READ)
        .flatMap((it) => (it.kind === 'changed' && !recordOf(it.end) && isCounter(it.end) ? it.end : [])),
    );
  const stems = wordsOf(end.label).map(nameStem);
  return savesCounted
    .get(editedParts)!
    .some(
      (counter) =>
        /\d+$/.exec(end.text)?.[0] === counter.text &&
        stems.includes(nameStem(wordsOf(counter.label).at(-1) ?? '')),
    );
}

/** A whole number that rose by one, in a record whose other edit the prompt gives. */
export function countsEdits({ kind, end, other }: Difference, { editedParts, prompt }: SignContext): boolean {
  const step = Number(end.text) - Number(other.text);
  if (
    kind !== 'changed' ||
    end.isShown ||
    !isInteger(end.text) ||
    !(step === 1 || (step > 1 && step <= STEPS_OF_A_DRAG && /^(version|revision)$/i.test(end.label))) ||
    end.text === '1'
  )
    return false;
  const record = recordOf(end);
  if (
    !record ||
    prompt.gives(end) ||
    prompt.mentions(end.label) > 0 ||
    referencesOf(rootOf(end)).referent(end)
  )
    return false;
  return (
    /vers|rev|edit|mod|chang|updat|gen/i.test(end.label) &&
    ownLeaves(record).some((it) => it !== end && editedParts.isEdited(it))
  );
}

/** `total: 45` after an amount went from 10 to 15: it moved by as much as a number of a record, or by their count. */
export function isSumOfEdit(difference: Difference, { differences, gains, removed }: EditedParts): boolean {
  const stepOf = ({ end, other }: Difference): number => Math.abs(Number(end.text) - Number(other.text));
  if (difference.kind !== 'changed' || !(stepOf(difference) > 0)) return false;
  const steps = differences
    .slice(0, PEERS_READ)
    .filter((it) => it.kind !== 'order' && recordOf(subjectOf(it)))
    .flatMap((it) =>
      it.kind === 'changed'
        ? stepOf(it)
        : leavesOf(subjectOf(it), PEERS_READ).map((leaf) => Math.abs(Number(leaf.text))),
    );
  const counts = [...gains.values(), ...Array.from(removed.values(), (it) => it.length)];
  return [...steps, ...counts].some((it) => Math.abs(it - stepOf(difference)) < 1e-6);
}
