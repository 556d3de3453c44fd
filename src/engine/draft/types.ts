import type { Role } from '../capture/types';
import type { NoiseKind } from './places/types';
import type { FileCheck } from '../checks/schemas';
import type { Json } from '../base/json-value';
import type { Format } from '../formats/types';

export interface FileVersion {
  checkpoint: string;
  present: boolean;
  format: Format | null;
  /** Only for a file that the suggestions cover. */
  view?: Json;
  view_cut?: boolean;
  view_error: string | null;
}

interface LineCount {
  line: string;
  baseline: number;
  final: number;
}

export interface ListedChange {
  kind: 'lines' | 'values' | 'keys' | 'rows';
  added: string[];
  removed: string[];
  changed: string[];
  added_count: number;
  removed_count: number;
  changed_count: number;
  complete: boolean;
  line_counts?: LineCount[];
}

export type NetChange = { kind: 'created' | 'deleted' | 'format' | 'content' | 'unreadable' } | ListedChange;

export interface Referent {
  attribute?: string;
  value: string;
  /** The element referred to, as short XML. */
  element: string;
}

export interface DraftValue {
  pointer: string;
  kind: 'added' | 'changed' | 'removed';
  before: Json;
  after: Json;
  note?: NoiseKind | 'by_position';
  /** The note in words. */
  reason?: string;
  alternatives?: string[];
  refers_to?: Referent[];
}

export interface DraftFile {
  file: string;
  role: Role;
  baseline: FileVersion;
  final: FileVersion;
  change: NetChange;
  values: DraftValue[];
  values_cut: boolean;
}

type NoteCode =
  | 'no_change'
  | 'unowned_changes'
  | 'uncheckable_changes'
  | 'unreadable_changes'
  | 'no_document'
  | 'by_position'
  | 'view_state_only'
  | 'long_text'
  | 'cut_view'
  | 'unreadable_view'
  | 'volatile_lines'
  | 'generated_reference'
  | 'read_as_text'
  | 'no_checks';

export interface Note {
  code: NoteCode;
  message: string;
  file?: string;
  files?: { file: string; role: Role }[];
  more?: number;
  elements?: string[];
  pointers?: string[];
  error?: string;
}

export interface Draft {
  application: { environment: string; title: string | null; window_class: string | null };
  owned_paths: string[];
  checkpoints: { baseline: string; final: string };
  files: DraftFile[];
  task: { name: string; prompt: string; checks: FileCheck[] };
  guards: FileCheck[];
  notes: Note[];
}
