import { isNumberList } from '../../base/value-shapes';
import type { Difference } from '../../diff/differences';
import { referencesOf } from '../../diff/references';
import { geometryOf } from '../../formats/tree/geometry';
import { isEntry, isLine, isWithin, leavesOf, lineage, type Part } from '../../formats/tree/part';
import { titleOf } from '../../formats/tree/records';
import { isWrapper } from '../../formats/xml/tags';
import { intentOf } from '../../task/prompt/intent';
import { promptHolds } from '../../task/prompt/spelling';
import { quotesNewWord } from './near-miss';
import type { Subject } from './subject';

const EDITS_READ = 200;
export const LEAVES_READ = 200;

/** A value that the recording wrote. */
export interface Written {
  leaf: Part;
  edit: Difference;
  before: string;
  /** Whether the prompt gives it. */
  asked: boolean;
}

/** What a right solution must do in one file, as far as the recording and the prompt tell. */
export class Demands {
  readonly written: Written[];
  /** Those whose values the prompt gives come first. */
  readonly edits: Difference[];
  private readonly prompt: string;

  constructor(private readonly subject: Subject) {
    const read = subject.edits.slice(0, EDITS_READ);
    this.prompt = subject.setting.task.prompt;
    this.written = read.flatMap((edit) => this.valuesOf(edit));
    this.edits = [...new Set([...this.written.filter((it) => it.asked).map((it) => it.edit), ...read])];
  }

  /** The values that the prompt gives, or all when it gives none. A formula's result is not typed. */
  get demanded(): Written[] {
    const typed = this.written.filter(({ leaf }) => !leaf.parent?.field('formula'));
    return typed.some((it) => it.asked) ? typed.filter((it) => it.asked) : typed;
  }

  /** Whether right solutions may differ at the part, so that a task does well to let them. */
  isFree(part: Part, only?: 'order' | 'additions'): boolean {
    const { subject } = this;
    const asked = this.written.filter((it) => it.asked).map((it) => it.leaf);
    if (subject.variesWhenRight(part)) return true;
    if (only === 'order' && asked.length > 0 && !intentOf(this.prompt).order) return true;
    if (!only && asked.some((leaf) => isWithin(leaf, part))) return false;
    if (subject.isExcepted(part, only ?? 'additions')) return true;
    if (asked.length === 0 || !subject.zones.isEdited(part)) return false;
    // A size, a reference or another entry that changed beside what was asked for follows from it.
    const isReference = part.isLeaf && referencesOf(subject.root).referent(part) !== undefined;
    return (
      isReference || geometryOf(part) !== undefined || asked.every((leaf) => entryOf(leaf) !== entryOf(part))
    );
  }

  private valuesOf(edit: Difference): Written[] {
    if (edit.kind !== 'changed' && edit.kind !== 'added') return [];
    const before = edit.kind === 'changed' ? edit.other.text : '';
    const values = leavesOf(edit.end, LEAVES_READ)
      .filter(
        (leaf) =>
          leaf.isLeaf && leaf.text.trim() !== '' && !namesItsField(leaf) && !this.subject.isNoise(leaf),
      )
      .map((leaf) => {
        // A lone digit in a new record is more often a flag than the prompt's number.
        const isDistinct = edit.end === leaf || leaf.isShown || !/^-?[01](\.0+)?$/.test(leaf.text);
        const isQuoted =
          promptHolds(this.prompt, leaf.value!) ||
          (edit.end === leaf && quotesNewWord(this.prompt, leaf.text, before));
        // Among many numbers, one is bound to equal one of the prompt's.
        const isData = isNumberList(leaf.text.trim()) || (isLine(leaf) && entryOf(leaf) !== undefined);
        return { leaf, edit, before, asked: isDistinct && isQuoted && !isData };
      });
    const main = edit.end.isLeaf ? edit.end : (titleOf(edit.end) ?? values[0]?.leaf);
    return values.filter((it) => it.asked || it.leaf === main || it.leaf.label === 'formula');
  }
}

function entryOf(part: Part): Part | undefined {
  return lineage(part).find(isEntry);
}

/** The `name` of `<property name="Label">` is no value. */
function namesItsField(leaf: Part): boolean {
  return leaf.parent !== undefined && isWrapper(leaf.parent) && leaf.text === leaf.parent.label;
}
