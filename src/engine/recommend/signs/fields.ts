// Signs that show when one field is read across all the records of a list.

import { isMachineMade } from '../../base/tokens';
import type { Difference } from '../../diff/differences';
import type { Zones } from '../../diff/zones';
import type { PromptEvidence } from '../../edits/prompt-evidence';
import type { Part } from '../../formats/tree/part';
import { likeSiblings, ownerOf, ownLeaves } from '../../formats/tree/records';

const PEERS_READ = 200;

export function isAlwaysFresh(leaf: Part, zones: Zones): boolean {
  const owner = ownerOf(leaf);
  if (!owner?.isMember || leaf.isShown || leaf.text.length < 8 || !isMachineMade(leaf.text)) return false;
  const others = peersOf(leaf);
  return (
    others.length > 2 &&
    !/date|time|start|end|due/i.test(leaf.label) &&
    others.every((it) => it && zones.isEdited(it))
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
export function numbersAGrownList(leaf: Part, zones: Zones): boolean {
  const places = peersOf(leaf).map((it) => Number(it?.text));
  const isCounted =
    places.every((it) => it <= likeSiblings(ownerOf(leaf)!)) &&
    (leaf.parent!.role === 'row' || new Set(places).size === places.length);
  return isCounted && zones.gains.has(ownerOf(leaf)?.parent);
}

/** A field that was blank in every record and now holds one value in all of them. */
export function isFilledInEverywhere(
  { kind, end, other }: Difference,
  prompt: PromptEvidence,
  zones: Zones,
): boolean {
  const wasBlank = kind === 'added' || (kind === 'changed' && other.text === '');
  if (!wasBlank || !end.isLeaf || !end.form.hasFixedNames || zones.isNew(end.parent!) || prompt.isEmpty)
    return false;
  if (prompt.gives(end) || prompt.mentions(end.label) > 0 || prompt.intent.everything) return false;
  const others = peersOf(end);
  return others.length > 3 && others.every((it) => it?.text === end.text && zones.isEdited(it));
}
