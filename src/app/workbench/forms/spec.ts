import type { LensName } from '../../../engine/formats/lens';
import type { Json, JsonObject } from '../../../engine/base/json-value';
import { patched as patchedValue } from '../../forms/edit';

/** Inputs whose text is completed from the capture. */
export type Completed = 'file' | 'pointer' | 'table' | 'column';

/** `fresh` is what a newly added item holds. */
type Input =
  | { input: 'text' | 'code' | 'number' | 'value' | 'flag' | 'check' | Completed }
  | { input: 'select'; options: readonly (readonly [value: Json | undefined, label: string])[] }
  | { input: 'list'; item: Control; fresh: Json; add: string; summary?: (item: JsonObject) => string }
  | { input: 'map'; name: Control; item: Control; fresh: Json; add: string }
  | { input: 'group'; entries: readonly Entry[] };

/** How one value is edited. Emptying a control that is not `required` takes its field out of the check. */
export type Control = Input & { label: string; hint?: string; required?: boolean };

/** A field with `when` is offered only while that holds, or while it is set. */
export type FieldEntry = Control & { key: string; when?: (record: JsonObject) => boolean };

/** Fields of which a check takes one. Each case is known by its field, and starts at `blank`. */
export interface ChoiceEntry {
  choice: string;
  cases: readonly (FieldEntry & { option: string; blank: Json })[];
}

/** `lens` and `reader`, which exclude each other. */
export interface SourceEntry {
  source: readonly ('lens' | 'reader')[];
}

export type Entry = FieldEntry | ChoiceEntry | SourceEntry;

export interface KindForm {
  label: string;
  group:
    | 'Values'
    | 'Lists'
    | 'Lines'
    | 'Databases'
    | 'Files'
    | 'Spreadsheets'
    | 'Documents and slides'
    | 'Pictures, PDF and sound'
    | 'Mail'
    | 'Settings'
    | 'Other';
  /** What a new check holds besides its kind and file. */
  blank: JsonObject;
  /** What is wanted comes first, and where it is read after. */
  entries: Entry[];
  /** Folded away until one of them is set. */
  more?: Entry[];
}

/** What completions are read from: the nearest file, lens and table around a field. */
export interface Scope {
  file?: string;
  lens?: LensName;
  reader?: string;
  table?: string;
  /** Checks that compare with the recording name no lens, and read each file through its own. */
  ownLens?: boolean;
}

export interface ControlProps<Spec = Control> {
  spec: Spec;
  value: Json | undefined;
  scope: Scope;
  /** `typedIn` names the field while it is being typed in. */
  onchange: (value: Json | undefined, typedIn?: string) => void;
}

export function fieldsOf(entries: readonly Entry[]): FieldEntry[] {
  return entries.flatMap((entry): readonly FieldEntry[] => {
    if ('cases' in entry) return entry.cases;
    return 'source' in entry ? entry.source.map((key) => ({ key, label: key, input: 'code' })) : [entry];
  });
}

/** The record with these fields set, and without those that are undefined. */
export const patched = patchedValue<JsonObject>;
