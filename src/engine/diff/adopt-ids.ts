import { tally } from '../base/tally';
import { contentHash } from './likeness';
import type { Part } from '../formats/tree/part';
import { isOwnId, ownerOf } from '../formats/tree/records';
import { fieldOf, isShortNumber, keyOf, referencesOf } from './references';

/**
 * Rewrites the other document's ids, and the values that refer to them, as the end numbers the same records.
 * `renamed` holds the id leaves that differ, the other's first. `strays` are the ids of records that the end lacks.
 */
export function adoptIds(end: Part, other: Part, renamed: [Part, Part][], strays: readonly Part[]): void {
  const [ours, theirs] = [referencesOf(end), referencesOf(other)];
  const aliases = new Map(renamed.map(([theirId, ourId]) => [keyOf(theirId), String(ourId.value)]));
  for (const id of strays) {
    // The number of a record that is gone may have passed to its neighbour.
    if (ours.has(id) && !aliases.has(keyOf(id)))
      aliases.set(keyOf(id), `-${contentHash(ownerOf(id)!) >>> 0}`);
  }
  const numbered = new Map<string, [Part, string | undefined][]>();
  for (const leaf of theirs.leaves) {
    const value = String(leaf.value);
    if (isOwnId(leaf)) setAlias(leaf, aliases.get(keyOf(leaf)));
    else if (isShortNumber(value)) {
      const id = theirs.referent(leaf);
      const entry: [Part, string | undefined] = [leaf, id && aliases.get(keyOf(id))];
      if (!numbered.get(fieldOf(leaf))?.push(entry)) numbered.set(fieldOf(leaf), [entry]);
    } else if (value.length < 4000) {
      setAlias(leaf, aliases.get(value) ?? value.replace(/[\w-]+/g, (word) => aliases.get(word) ?? word));
    }
  }
  // A number under a likely name may still be no reference: follow the ids only if the field then agrees as well.
  for (const entries of numbered.values()) {
    if (entries.every(([, alias]) => alias === undefined)) continue;
    const wanted = ours.valuesLike(entries[0]![0]);
    const asStored = entries.map(([leaf]) => String(leaf.value));
    const followed = entries.map(([, alias], i) => alias ?? asStored[i]!);
    const isSurelyOne =
      entries.length > 3 && entries.every(([leaf]) => theirs.referent(leaf)) && new Set(asStored).size > 3;
    if (isSurelyOne || sharedCount(followed, wanted) >= sharedCount(asStored, wanted)) {
      for (const [leaf, alias] of entries) setAlias(leaf, alias);
    }
  }
}

function sharedCount(values: readonly string[], others: readonly string[]): number {
  const left = tally(others);
  return values.filter((value) => left.set(value, (left.get(value) ?? 0) - 1).get(value)! >= 0).length;
}

function setAlias(leaf: Part, alias: string | undefined): void {
  if (alias === undefined || alias === String(leaf.value)) return;
  leaf.alias = typeof leaf.value === 'number' ? Number(alias) : alias;
  for (let at: Part | undefined = leaf; at && !at.aliased; at = at.parent) {
    at.aliased = true;
    at.hash = undefined;
  }
}
