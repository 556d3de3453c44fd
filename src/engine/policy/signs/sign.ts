import type { Basis } from '../../diff/rule';
import type { EditedParts } from '../../diff/edited-parts';
import type { Freedom } from '../../edits/file-edits';
import type { PromptEvidence } from '../../edits/prompt-evidence';
import type { Difference } from '../../formats/tree/difference';
import type { Part } from '../../formats/tree/part';

export interface SignContext {
  prompt: PromptEvidence;
  editedParts: EditedParts;
  /** The day of the recording, as YYYY-MM-DD. */
  today: string | undefined;
  isSettings: boolean;
}

/** Evidence that right solutions vary in a recorded change. */
export interface Sign extends Omit<Freedom, 'basis'> {
  /** By default the recording's structure, which counts as a hint. */
  basis?: Basis;
  holds(part: Part, difference: Difference, context: SignContext): boolean;
  /** It stands even while a request of the prompt is unanswered. */
  isSure?: true;
  /** It frees nothing until the author says so. */
  needsAnswer?: true;
  /** What the author is asked, since a person could have meant the change. */
  question?: 'order' | 'layout' | 'detail' | 'list';
}
