import type { Role } from '../capture/types';
import type { LensName } from '../formats/lens';
import type { FreePlace } from '../checks/schemas';
import type { NamedEdit } from '../edits/types';
import type { Question, Rule } from '../task/policy';
import type { Check, Task } from '../task/schema';

/** One difference between seed and end, as a person would say it. */
export interface ChangeItem {
  kind: 'added' | 'changed' | 'removed' | 'moved';
  /** The field or the kind of record: "Amount", "Transaction", "Line". */
  what: string;
  /** The name of the record that it belongs to: "Greenleaf Market". */
  of?: string;
  /** As shown; a reference is given by the name of what it refers to. Null at the end that lacks it. */
  before: string | null;
  after: string | null;
  /** By position, into the end's view, or the seed's when it was removed. */
  pointer: string;
  /** Set when the difference is not demanded. */
  noise?: { kind: string; reason: string };
  /** The checks that demand it. For noise: those that overruling would add. */
  checks: Check[];
  /** What to add to `except` to leave this place free. */
  place: FreePlace;
}

export interface FileChange {
  file: string;
  role: Role;
  kind: 'created' | 'deleted' | 'modified';
  lens?: LensName;
  /** Edits first, then noise. */
  items: ChangeItem[];
  /** How many more items there are than were listed. */
  more: number;
}

export interface Recommendation {
  task: Task;
  /** What was done, as a person would say it. `changes` lists only the differences that these do not explain. */
  edits: Pick<NamedEdit, 'sentence' | 'file' | 'checks'>[];
  questions: Question[];
  policy: Rule[];
  /** Documents first. */
  changes: FileChange[];
  /** What labelled attempts taught, and why any could not be agreed with. */
  lessons: string[];
}
