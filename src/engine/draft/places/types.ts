import type { Json } from '../../base/json-value';
import type { ValuePair } from '../json/value-pair';
import type { ElementPair } from '../xml/element-pair';

export type NoiseKind = 'view_state' | 'renumbered' | 'volatile' | 'timestamp' | 'upkeep' | 'layout';

export interface Noise {
  name: string;
  kind: NoiseKind;
  /** Why this is not the user's edit, in words. */
  reason: string;
  /** No check reads it, even when nothing else changed. */
  neverChecked?: true;
}

/** Where a view lies in its file: at the top, or in an archive's entry. */
export interface Origin {
  segments: readonly string[];
  entry?: string;
}

/** One place of a document, as the seed and the end hold it. */
export interface Place {
  readonly parent: Place | undefined;
  readonly origin: Origin;
  /** Its tag or key; empty for a member of a JSON array. */
  readonly label: string;
  /** What its name-like attributes or keys hold. */
  readonly titles: readonly string[];
  /** Whether no step on the way to it is by position. */
  readonly reachable: boolean;
  /** Its pointer at the end, or at the seed when the end lacks it. */
  readonly segments: readonly string[];
}

interface Changed {
  kind: 'added' | 'changed' | 'removed';
  /** The attribute's name, or else the place's label. */
  key: string;
  before?: Json;
  after?: Json;
  /** For a whole document that came: its parts, each as added. */
  inside?: DraftDifference[];
  noise?: Noise;
}

export interface XmlDifference extends Changed {
  part: 'element' | 'attribute' | 'text' | 'element-order';
  place: ElementPair;
}

/** In JSON or a key file. */
export interface ValueDifference extends Changed {
  part: 'value' | 'value-order';
  place: ValuePair;
}

/** An archive's entry that came, went, or changed in a form that has no parts to compare. */
export interface EntryDifference extends Changed {
  part: 'entry';
  place: Place;
}

export type DraftDifference = XmlDifference | ValueDifference | EntryDifference;
