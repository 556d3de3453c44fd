import { baseName, extensionOf } from '../base/home';
import { hasGeneratedName, namedAlike } from '../base/tokens';
import { isOpaque, type FileEdits } from '../edits/file-edits';
import type { PromptEvidence } from '../edits/prompt-evidence';
import { subjectOf } from '../formats/tree/difference';
import { holdsWords } from '../task/prompt/spelling';
import type { Requests } from './requests';

/**
 * Why a changed file is the application's own and no part of the task, such as the compiled catalogue beside a
 * translation. A file that the prompt points at never is, and one that the user had is never lost this way.
 */
export function whySideFile(
  file: FileEdits,
  edited: readonly FileEdits[],
  prompt: PromptEvidence,
  requests: Requests,
): string | undefined {
  const { path, kind, edits } = file;
  const isPointedAt =
    prompt.text.includes(baseName(path)) ||
    holdsWords(prompt.instruction, extensionOf(path)) ||
    edits.slice(0, 200).some(({ difference }) => prompt.givesTextIn(subjectOf(difference)));
  if (!requests.areAnswered || isPointedAt) return undefined;
  const stemOfFile = (it: string): string => it.replace(/\.[^./]+$/, '');
  const isCompanion = edited.some((it) => it !== file && stemOfFile(it.path) === stemOfFile(path));
  if (kind === 'modified')
    return isOpaque(file) && isCompanion
      ? 'the application writes it from the document of the same name'
      : undefined;
  if (kind === 'deleted')
    return hasGeneratedName(path) && edited.some((it) => it.kind === 'created' && namedAlike(it.path, path))
      ? 'the application replaced it with a newer one'
      : undefined;
  return isCompanion || (requests.areFullyExplained && !prompt.namesFile(path))
    ? 'the application made it, and the prompt asks for nothing in it'
    : undefined;
}
