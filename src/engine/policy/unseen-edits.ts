// "Set the zoom to 150%" changes nothing that a lens shows. The edit is then read from the file as it is stored.

import { wordsOf } from '../base/names';
import { isSwitch } from '../base/value-shapes';
import { namesItsWrapper } from '../diff/hints/hint';
import type { FileEdits } from '../edits/file-edits';
import type { PromptEvidence } from '../edits/prompt-evidence';
import type { Difference } from '../formats/tree/difference';
import { leavesOf } from '../formats/tree/part';

const EDITS_READ = 5000;
const LEAVES_READ = 50;
const MOST_GOALS = 8;

/** The stored values that a request both names and gives; failing those, the switches that one names. */
export function askedOfStored(
  stored: FileEdits,
  requests: readonly PromptEvidence[],
  mayGoByName: boolean,
): FileEdits {
  const leaves = stored.edits
    .slice(0, EDITS_READ)
    .flatMap(({ difference }): Difference[] => {
      const { kind, end, other } = difference;
      if (kind === 'added') return leavesOf(end, LEAVES_READ).map((leaf) => ({ kind, end: leaf, other }));
      return kind === 'changed' ? [difference] : [];
    })
    .filter(({ end }) => end.isLeaf && !namesItsWrapper(end));
  const given = leaves.filter(({ end }) =>
    requests.some((it) => it.mentions(end.label) > 0 && it.givesClearly(end)),
  );
  const named = (): Difference[] =>
    leaves.filter(({ end }) => isSwitch(end.text) && requests.some((it) => it.namesField(end.label)));
  // "Zoom out a little" gives no figure, so the recorded one is demanded.
  const adjusted = (): Difference[] =>
    leaves.filter(
      ({ kind, end }) =>
        kind === 'changed' &&
        /^\d+$/.test(end.text) &&
        requests.some((it) => it.mentions(wordsOf(end.label)[0] ?? '') > 0),
    );
  const asked = given.length > 0 || !mayGoByName ? given : named().length > 0 ? named() : adjusted();
  return { ...stored, edits: asked.slice(0, MOST_GOALS).map((difference) => ({ difference })) };
}
