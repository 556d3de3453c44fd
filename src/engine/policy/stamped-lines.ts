// A log's new line opens with the time of writing, which is another in every run.

import { withoutTimestamp } from '../base/timestamp';
import type { Rule } from '../diff/rule';
import { demanded, type FileEdits } from '../edits/file-edits';
import type { PromptEvidence } from '../edits/prompt-evidence';
import type { Difference } from '../formats/tree/difference';
import { isLine } from '../formats/tree/part';

const EDITS_READ = 20;

/** The words beside the stamp, if the prompt gives them and no time, and no other line has them. */
export function wordsBesideStamp({ kind, end }: Difference, prompt: PromptEvidence): string | undefined {
  if (kind !== 'added' || !isLine(end) || prompt.values.some((it) => it.kind === 'day' || it.kind === 'time'))
    return undefined;
  const words = withoutTimestamp(end.text)?.replace(/^[^\p{L}\p{N}]+/u, '');
  const isOwn =
    words && prompt.says(words) && end.parent!.members.every((it) => it === end || !it.text.includes(words));
  return isOwn && end.text.includes(words) ? words : undefined;
}

export function stampedLineRules(file: FileEdits, prompt: PromptEvidence): Rule[] {
  return demanded(file)
    .slice(0, EDITS_READ)
    .flatMap((it) => wordsBesideStamp(it, prompt) ?? [])
    .map((line) => ({
      place: { file: file.path, line },
      expect: 'later',
      basis: 'prompt',
      reason: 'the new line holds the time of writing',
      heldBy: ['line_count'],
    }));
}
