import type { Json } from '../../base/json-value';
import type { Difference } from './difference';
import type { Part, Step } from './part';

export type Role =
  /** One of the things that a document lists: a task, a shape, a paragraph. */
  | 'record'
  /** A record of a database. */
  | 'row'
  /** A named value or group of values, whose place among its siblings means nothing. */
  | 'field'
  /** A section of a settings file. */
  | 'group'
  /** A member of a list that is no record: a tag, a run of text. */
  | 'item'
  /** The number or token by which the application knows a record. */
  | 'id'
  /** Of a text file, or of a longer text inside a document. */
  | 'line'
  | 'comment'
  /** A file inside an archive. */
  | 'entry'
  /** Bytes that no format reads. */
  | 'blob'
  | 'encoding';

/** Where a thing lies, or how large it is. */
export type Geometry = 'place' | 'extent';

/** A difference that says nothing about what the file holds. It must be so in every file of the format. */
export interface Upkeep {
  /** Names the difference: "a blank line". */
  reason: string;
  holds(subject: Part, difference: Difference): boolean;
}

/** `[KEY=VALUE]` of a selector. */
export interface Condition {
  key: string;
  value: string;
}

/** What a format knows about the parts of its tree. */
export interface Form {
  roleOf(part: Part): Role;
  /** The tree holds only what a person sees, so none of it is the application's own state. */
  isShown?: true;
  /** Its names are the application's. Elsewhere a person may have chosen them. */
  hasFixedNames?: true;
  /** From a part to the list of its members in the view. */
  listSteps: readonly Step[];
  upkeep: readonly Upkeep[];
  /** The record that a leaf is a field of, where that is not its parent. */
  ownerOf?(leaf: Part): Part | undefined;
  /** A record's values beyond its fields. */
  nestedLeaves?(record: Part): Part[];
  /** A record's title, where it is kept deeper than its other values. */
  nestedTitle?(record: Part): Part | undefined;
  /** For pairing records that have no words to go by. */
  storageKey?(member: Part): string | undefined;
  geometryOf?(leaf: Part): Geometry | undefined;
  /** Whether the part says only how its content looks: a font, a fill, a width. */
  isLook?(part: Part): boolean;
  /** Whether the member is drawn over those before it. */
  isStacked?(member: Part): boolean;
  /** Whether "3.10" and "3.1" are one value. */
  storesNumbersAsText?: true;
  /** By how much a number may differ between two saves of one document. */
  driftOf?(leaf: Part): number;
  /** Absent where a pointer's selectors cannot name members. */
  selectors?: {
    /** The holder's members as the view stores them. */
    listOf(holder: Part): Json[] | undefined;
    /** What every member of this one's kind matches. */
    kindOf?(member: Part): Condition[];
    /** What the member matches by this leaf's value. `between` leads from the one to the other. */
    conditionOn(member: Part, leaf: Part, between: Part[]): Condition | undefined;
    readsElements?: true;
  };
}
