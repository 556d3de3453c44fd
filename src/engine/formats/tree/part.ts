import { sameBytes } from '../../base/home';
import type { Json } from '../../base/json-value';
import type { LensName } from '../lens';
import type { Form, Role } from './form';
import { sameStored } from './same-stored';

export type Scalar = string | number | boolean | null;
export type Step = string | number;

/** A part that no pointer reaches by itself. */
export type Inner = 'line' | 'property' | 'key' | 'encoding' | 'comment' | 'digest' | 'run';

export interface Contents {
  /** Each has a name of its own. */
  fields: Part[];
  /** Any number may share a name. */
  members: Part[];
}

const ROLES_OF_INNER: Partial<Record<Inner, Role>> = {
  line: 'line',
  key: 'id',
  encoding: 'encoding',
  comment: 'comment',
  digest: 'blob',
  property: 'field',
};
const EMPTY: Contents = { fields: [], members: [] };

/**
 * One shape for every view and lens, so that one comparison serves them all. A part's contents are made on
 * first use: a subtree that equals its partner is never opened.
 */
export class Part {
  /** Set on a leaf. */
  value: Scalar | undefined;
  /** What a leaf would hold if its document numbered its records as the other one does. */
  alias: Scalar | undefined;
  /** Whether an alias is set here or below. */
  aliased = false;
  raw: Json | Uint8Array | undefined;
  /** Whether its place among the members could mean something. */
  ordered = false;
  isMember = false;
  inner: Inner | undefined;
  /** Set on a file's root. */
  declare lens?: LensName;
  /** Set on an archive's entry. */
  declare entryName?: string;
  hash: number | undefined;
  open: ((part: Part) => Contents) | undefined;
  private knownRole: Role | undefined;
  private contents: Contents | undefined;

  /** `name` says what it can be paired with, `label` what it means, `steps` how a pointer gets here. */
  constructor(
    readonly parent: Part | undefined,
    readonly name: string,
    readonly label: string,
    readonly steps: readonly Step[],
    readonly form: Form,
  ) {}

  get role(): Role {
    return (this.knownRole ??= (this.inner && ROLES_OF_INNER[this.inner]) || this.form.roleOf(this));
  }

  get isShown(): boolean {
    return this.form.isShown ?? false;
  }

  get isLeaf(): boolean {
    return this.value !== undefined;
  }

  /** A leaf's value, with its alias applied. */
  get text(): string {
    return String(this.alias ?? this.value ?? '');
  }

  get fields(): Part[] {
    return (this.contents ??= this.open?.(this) ?? EMPTY).fields;
  }

  /** A leaf's members are the lines of its text. */
  get members(): Part[] {
    return (this.contents ??= this.open?.(this) ?? EMPTY).members;
  }

  get children(): Part[] {
    return this.isLeaf ? [] : [...this.fields, ...this.members];
  }

  get path(): Step[] {
    return lineage(this)
      .reverse()
      .flatMap((part) => part.steps);
  }

  field(name: string): Part | undefined {
    return this.fields.find((field) => field.name === name);
  }
}

/** The part, its parent, and so on to the root. */
export function lineage(part: Part): Part[] {
  const parts: Part[] = [];
  for (let at: Part | undefined = part; at; at = at.parent) parts.push(at);
  return parts;
}

export function isWithin(part: Part, ancestor: Part): boolean {
  for (let at: Part | undefined = part; at; at = at.parent) if (at === ancestor) return true;
  return false;
}

/** The first `limit` leaves, in document order. An empty container counts as one. */
export function leavesOf(part: Part, limit = Infinity, leaves: Part[] = []): Part[] {
  if (part.isLeaf || part.fields.length + part.members.length === 0) leaves.push(part);
  else {
    for (const child of part.fields) if (leaves.length < limit) leavesOf(child, limit, leaves);
    for (const child of part.members) if (leaves.length < limit) leavesOf(child, limit, leaves);
  }
  return leaves;
}

/** Equal as stored. False only says that the two must be compared part by part. */
export function identical(a: Part, b: Part): boolean {
  if (a.isLeaf || b.isLeaf) return (a.alias ?? a.value) === (b.alias ?? b.value) && a.name === b.name;
  if (a.aliased || b.aliased || a.raw === undefined || b.raw === undefined || a.name !== b.name) return false;
  if (a.raw instanceof Uint8Array || b.raw instanceof Uint8Array) {
    return a.raw instanceof Uint8Array && b.raw instanceof Uint8Array && sameBytes(a.raw, b.raw);
  }
  return sameStored(a.raw, b.raw);
}

export function leaf(parent: Part, name: string, label: string, steps: readonly Step[], value: Scalar): Part {
  const part = new Part(parent, name, label, steps, parent.form);
  part.value = value;
  if (typeof value === 'string') part.open = linesOfLeaf;
  return part;
}

export function innerLeaf(parent: Part, inner: Inner, label: string, value: Scalar): Part {
  const part = leaf(parent, `#${label}`, label, [], value);
  part.inner = inner;
  return part;
}

export function asMember(part: Part, ordered = true): Part {
  part.isMember = true;
  part.ordered = ordered;
  return part;
}

function linesOfLeaf(part: Part): Contents {
  const lines = part.text.split(/\r?\n/);
  return { fields: [], members: lines.map((line) => asMember(innerLeaf(part, 'line', 'line', line))) };
}

/** A line of a text file, or of a longer text inside a document. */
export function isLine(part: Part): boolean {
  return part.isMember && part.isLeaf && part.role === 'line';
}

/** A file inside an archive. */
export function isEntry(part: Part): boolean {
  return part.entryName !== undefined;
}

export function rootOf(part: Part): Part {
  return part.parent ? rootOf(part.parent) : part;
}
