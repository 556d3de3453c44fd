import { namesReference, wordsOf } from '../vocabulary-names';
import { contentHash } from './likeness';
import { leavesOf, lineage, type Part } from './part';
import { isOwnId, ownerOf } from './records';
import { stemOfAutoName } from './tokens';

const LINK_WORDS =
  /^(parent|father|child|from|to|source|target|src|dst|dest|next|prev|previous|link|owner|assignee|author|customer|member|user|manager|by)$/;

/** Short numbers are ids only among records of one kind; anything else is an id throughout the document. */
function isShortNumber(id: string): boolean {
  return /^-?\d{1,5}$/.test(id);
}

function kindOf(id: Part): string {
  return ownerOf(id)?.label ?? '';
}

function keyOf(id: Part): string {
  const value = String(id.value);
  return isShortNumber(value) ? `${kindOf(id)} ${value}` : value;
}

/** `name="Cylinder001"`: a name that the application makes up, and numbers by what was made before. */
export function isAutoName(leaf: Part): boolean {
  const isStored = leaf.dialect === 'xml' || leaf.dialect === 'json';
  const isName = /^(name|id|objectName)$/i.test(leaf.label);
  return isStored && isName && typeof leaf.value === 'string' && stemOfAutoName(leaf.value) !== undefined;
}

function fieldOf(leaf: Part): string {
  return `${ownerOf(leaf)?.label} ${leaf.label}`;
}

/** `payee` names the kind `pay`, and `task-id` the kind `task`. */
function namesKind(label: string, kind: string): boolean {
  const stem =
    wordsOf(kind)
      .at(-1)
      ?.replace(/(?<=.{4})y$/, '') ?? '';
  return (
    stem.length > 2 &&
    wordsOf(label).some((word) => word.startsWith(stem) || (word.length > 2 && stem.startsWith(word)))
  );
}

/** A document's ids, and which values refer to them. */
class References {
  readonly leaves: Part[];
  private readonly ids = new Map<string, Part>();
  private readonly valuesByField = new Map<string, string[]>();
  private readonly kinds = new Set<string>();
  private readonly kindByField = new Map<string, string | undefined>();

  constructor(root: Part) {
    this.leaves = leavesOf(root).filter((leaf) => leaf.isLeaf && leaf.dialect !== 'seen');
    for (const leaf of this.leaves) {
      const value = String(leaf.value);
      if (isOwnId(leaf)) {
        if (!this.ids.has(keyOf(leaf))) this.ids.set(keyOf(leaf), leaf);
        if (isShortNumber(value)) this.kinds.add(kindOf(leaf));
      } else if (isShortNumber(value) && !this.valuesByField.get(fieldOf(leaf))?.push(value)) {
        this.valuesByField.set(fieldOf(leaf), [value]);
      }
    }
  }

  has(id: Part): boolean {
    return this.ids.has(keyOf(id));
  }

  valuesLike(leaf: Part): readonly string[] {
    return this.valuesByField.get(fieldOf(leaf)) ?? [];
  }

  /** The id leaf of the record that the value names. */
  referent(leaf: Part): Part | undefined {
    const value = String(leaf.value);
    if (!isShortNumber(value)) {
      const id = this.ids.get(value);
      return id === leaf ? undefined : id;
    }
    const kind = isOwnId(leaf) ? undefined : this.kindReferredBy(leaf);
    return kind === undefined ? undefined : this.ids.get(`${kind} ${value}`);
  }

  /** The ids that stand among other text, as in `url(#gradient7)`. */
  mentionedIn(leaf: Part): Part[] {
    const words = leaf.text.match(/[\w-]+/g) ?? [];
    return words.flatMap((word) => this.ids.get(word) ?? []).filter((id) => id !== leaf);
  }

  private kindReferredBy(leaf: Part): string | undefined {
    const field = fieldOf(leaf);
    if (this.kindByField.has(field)) return this.kindByField.get(field);
    const values = this.valuesLike(leaf).filter((value) => Number(value) > 0);
    const fitting = [...this.kinds].filter((kind) =>
      values.every((value) => this.ids.has(`${kind} ${value}`)),
    );
    const owners = lineage(leaf).map((part) => part.label);
    const label = /^id$/i.test(leaf.label) ? (ownerOf(leaf)?.label ?? '') : leaf.label;
    const isLink = namesReference(leaf.label) || wordsOf(leaf.label).some((word) => LINK_WORDS.test(word));
    const namesPerson = /assignee|author|customer|member|user|owner|by$/i.test(leaf.label);
    const named = [...this.kinds].filter((kind) => namesKind(label, kind));
    const kind =
      named.find((it) => fitting.includes(it)) ??
      (isLink && named.length === 0
        ? (fitting.find((it) => owners.includes(it) === !namesPerson) ?? fitting[0])
        : undefined);
    this.kindByField.set(field, kind);
    return kind;
  }
}

const known = new WeakMap<Part, References>();

export function referencesOf(root: Part): References {
  return known.get(root) ?? known.set(root, new References(root)).get(root)!;
}

/**
 * Rewrites the other document's ids, and the values that refer to them, as the end numbers the same records.
 * `renamed` holds the id leaves that differ, the other's first. `strays` are the records that the end lacks.
 */
export function adoptIds(end: Part, other: Part, renamed: [Part, Part][], strays: readonly Part[]): void {
  const [ours, theirs] = [referencesOf(end), referencesOf(other)];
  const aliases = new Map(renamed.map(([theirId, ourId]) => [keyOf(theirId), String(ourId.value)]));
  for (const id of strays.flatMap((record) => leavesOf(record)).filter(isOwnId)) {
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
    if (sharedCount(followed, wanted) >= sharedCount(asStored, wanted)) {
      for (const [leaf, alias] of entries) setAlias(leaf, alias);
    }
  }
}

function sharedCount(values: readonly string[], others: readonly string[]): number {
  const left = new Map<string, number>();
  for (const value of others) left.set(value, (left.get(value) ?? 0) + 1);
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
