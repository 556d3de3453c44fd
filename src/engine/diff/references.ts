import { namesReference, wordsOf } from '../base/names';
import { stemOfAutoName } from '../base/tokens';
import { leavesOf, lineage, type Part } from '../formats/tree/part';
import { isOwnId, ownerOf } from '../formats/tree/records';

const LINK_WORDS =
  /^(parent|father|child|from|to|source|target|src|dst|dest|next|prev|previous|link|owner|assignee|author|customer|member|user|manager|by)$/;

/** Short numbers are ids only among records of one kind; anything else is an id throughout the document. */
export function isShortNumber(id: string): boolean {
  return /^-?\d{1,5}$/.test(id);
}

const sharedKinds = new WeakMap<Part, string | undefined>();

/** The tags of a list whose members are numbered in one run, whatever their tag. */
function sharedKindIn(list: Part): string | undefined {
  if (!sharedKinds.has(list)) {
    const tags = new Set(list.members.map((it) => it.label));
    const ids = tags.size > 1 ? list.members.map((it) => it.fields.find(isOwnId)?.value) : [undefined];
    const isOneRun = !ids.includes(undefined) && new Set(ids).size === ids.length;
    sharedKinds.set(list, isOneRun ? [list.label, ...tags].join('|') : undefined);
  }
  return sharedKinds.get(list);
}

function kindOf(id: Part): string {
  const record = ownerOf(id);
  return (
    (record?.form.hasFixedNames && record.parent && sharedKindIn(record.parent)) || (record?.label ?? '')
  );
}

export function keyOf(id: Part): string {
  const value = String(id.value);
  return isShortNumber(value) ? `${kindOf(id)} ${value}` : value;
}

/** `name="Cylinder001"`: a name that the application makes up, and numbers by what was made before. */
export function isAutoName(leaf: Part): boolean {
  const isStored = !leaf.isShown && leaf.parent?.role !== 'row';
  const isName = /^(name|id|objectName)$/i.test(leaf.label);
  return isStored && isName && typeof leaf.value === 'string' && stemOfAutoName(leaf.value) !== undefined;
}

export function fieldOf(leaf: Part): string {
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
export class References {
  readonly leaves: Part[];
  private readonly ids = new Map<string, Part>();
  private readonly valuesByField = new Map<string, string[]>();
  private readonly kinds = new Set<string>();
  private readonly kindByField = new Map<string, string | undefined>();

  constructor(root: Part) {
    this.leaves = leavesOf(root).filter((leaf) => leaf.isLeaf && !leaf.isShown);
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

  get ownIds(): Part[] {
    return [...this.ids.values()];
  }

  /** Whether a record of this document has the number that the id has in its own. */
  has(id: Part): boolean {
    const tags = kindOf(id).split('|');
    const kinds = [...this.kinds].filter((kind) => kind.split('|').some((tag) => tags.includes(tag)));
    return this.ids.has(String(id.value)) || kinds.some((kind) => this.ids.has(`${kind} ${id.value}`));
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
    const named = [...this.kinds].filter((kind) => kind.split('|').some((tag) => namesKind(label, tag)));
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
