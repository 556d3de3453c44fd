import { noiseAt, type NoiseContext } from '../../diff/noise';
import { namesSaveCounter } from '../../diff/state-names';
import type { FileEdits } from '../../edits/file-edits';
import type { Part } from '../../formats/tree/part';
import { ownLeaves, recordOf } from '../../formats/tree/records';

const EDITS_READ = 20;
const HAS_SECONDS = /\d:\d\d:\d\d|T\d{6}|^\d{10}/;

/**
 * Fields with the names of stamps and counters that the application does not keep: it saved an edit to their
 * record, and touched neither them nor any other noise. In a general editor, they are the user's data.
 */
export function untendedFields({ edits }: FileEdits, context: NoiseContext): Part[] {
  const isByHand = edits.every(({ freedom, difference }) => !freedom && difference.kind === 'changed');
  if (context.isSettings || !isByHand) return [];
  return edits
    .slice(0, EDITS_READ)
    .flatMap(({ difference: { end } }) => recordOf(end) ?? [])
    .filter((it) => !it.isShown && !it.form.hasFixedNames)
    .flatMap(ownLeaves)
    .filter((leaf) => {
      const kind = noiseAt(leaf, context)?.kind;
      // A day of change with no time stays as it is when the seed was made that day.
      if (kind === 'timestamp') return /creat|added/i.test(leaf.label) || HAS_SECONDS.test(leaf.text);
      // A calendar counts only some kinds of edit.
      return kind === 'upkeep' && namesSaveCounter(leaf.label) && !/sequence/i.test(leaf.label);
    });
}
