import { subjectOf } from '../../diff/differences';
import { hasGeneratedName } from '../../base/tokens';
import { baseName } from '../../base/home';
import { isOpaque, type FileEdits } from '../../edits/file-edits';
import type { PromptEvidence } from '../../edits/prompt-evidence';

const MAKES_A_FILE =
  /\b(export|render|print|extract|convert|save (it |a copy )?as|(new|empty) (file|page|note|document))/;
const REMOVES = /\b(delete|remove|trash|discard|erase|rid of|archive|move)/;

/** A file that the application keeps for itself beside the document. */
export function isSideFile(file: FileEdits, prompt: PromptEvidence): boolean {
  const { path, kind, edits } = file;
  if (prompt.isEmpty || prompt.text.includes(baseName(path))) return false;
  // Such as the compiled catalogue beside a translation.
  if (kind === 'modified') return isOpaque(file);
  if (kind === 'deleted') return hasGeneratedName(path) && !REMOVES.test(prompt.instruction);
  if (MAKES_A_FILE.test(prompt.instruction) || prompt.namesFile(path)) return false;
  return !edits.some(({ difference }) => prompt.givesTextIn(subjectOf(difference)));
}
