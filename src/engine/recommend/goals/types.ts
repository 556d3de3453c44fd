import type { FreePlace } from '../../checks/schemas';
import type { Difference } from '../../diff/differences';
import type { SingleCheck } from '../../task/schema';

/** Checks for some of a file's edits. */
export interface Statement {
  differences: Difference[];
  checks: SingleCheck[];
  /** Whether the checks, with the guard, say all that is demanded of these edits. */
  isWhole: boolean;
  /** Places that the checks read more loosely than a comparison with the recording would. It leaves them to these. */
  loosened?: FreePlace[];
  /** What right solutions vary in there. */
  free?: FreePlace[];
  /** What a comparison must not take for noise there. */
  watch?: FreePlace[];
  /** Of `free`, what the guard must leave free as well. */
  unguarded?: FreePlace[];
  /** In place of the words for its first difference. */
  title?: string;
}
