import { groupBy } from '../base/tally';
import { isNumberList, isSwitch } from '../base/value-shapes';
import { namesItsWrapper } from '../diff/hints/hint';
import { PromptEvidence } from '../edits/prompt-evidence';
import type { Difference } from '../formats/tree/difference';
import { isEntry, isLine, leavesOf, lineage, type Part } from '../formats/tree/part';
import { isOwnId } from '../formats/tree/records';
import { saysNewWord } from '../task/prompt/spelling';
import { isWritable } from './rewrite';
import type { Subject } from './subject';

const EDITS_READ = 200;
export const LEAVES_READ = 200;

/** A value that the recording wrote. */
export interface Written {
  leaf: Part;
  edit: Difference;
  before: string;
  /** Whether the prompt gives it. */
  isAsked: boolean;
}

/** The values that the recording wrote in one file. Those that the prompt gives come first. */
export function writtenValues({ edits, setting }: Subject): Written[] {
  const prompt = new PromptEvidence(setting.task.prompt);
  const values = edits.slice(0, EDITS_READ).flatMap((edit): Written[] => {
    if (edit.kind !== 'changed' && edit.kind !== 'added') return [];
    const before = edit.kind === 'changed' ? edit.other.text : '';
    return leavesOf(edit.end, LEAVES_READ)
      .filter((leaf) => leaf.isLeaf && leaf.text.trim() !== '' && !namesItsWrapper(leaf) && isWritable(leaf))
      .map((leaf) => ({ leaf, edit, before, isAsked: isGiven(leaf, edit, prompt) }));
  });
  return values.sort((a, b) => Number(b.isAsked) - Number(a.isAsked));
}

function isGiven(leaf: Part, { kind, end, other }: Difference, prompt: PromptEvidence): boolean {
  // Among many numbers, one is bound to equal one of the prompt's. A formula's result is not typed.
  const isData = isNumberList(leaf.text.trim()) || (isLine(leaf) && lineage(leaf).some(isEntry));
  if (isData || isOwnId(leaf) || (leaf.label !== 'formula' && leaf.parent?.field('formula'))) return false;
  if (kind !== 'changed' || end !== leaf)
    return prompt.givesClearly(leaf) || (leaf.isShown && prompt.gives(leaf));
  return (prompt.gives(leaf) && !isSwitch(leaf.text)) || saysNewWord(prompt.text, leaf.text, other.text);
}

/** One part of each kind, then more of each in turn, up to the limit. */
export function spread<T>(items: readonly T[], partOf: (item: T) => Part, limit: number): T[] {
  const kinds = [
    ...groupBy(items, (it) =>
      lineage(partOf(it))
        .slice(0, 3)
        .map(({ label }) => label.replace(/\d+/, ''))
        .join(),
    ).values(),
  ];
  const rounds = Array.from({ length: limit }, (_, round) =>
    kinds.flatMap((like) => like.slice(round, round + 1)),
  );
  return rounds.flat().slice(0, limit);
}
