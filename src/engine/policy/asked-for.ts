// When the prompt shows that what is named like the application's own state is the edit.

import { changedIds } from '../diff/renumbering';
import { wordsOf } from '../base/names';
import { isInteger, isSwitch } from '../base/value-shapes';
import type { EditedParts } from '../diff/edited-parts';
import type { Edit, FileEdits, Freedom } from '../edits/file-edits';
import type { PromptEvidence } from '../edits/prompt-evidence';
import { subjectOf, type Difference } from '../formats/tree/difference';
import { isLine, leavesOf, lineage, type Part } from '../formats/tree/part';
import { recordOf } from '../formats/tree/records';
import { daysStored } from '../task/prompt/days';
import { holdsWords } from '../task/prompt/spelling';
import { ECHOES, isInHistory } from './requests';
import type { SignContext } from './signs/sign';

/** How many characters before a number are searched for the word that makes it an id. */
const ID_WORDS_REACH = 28;
const LEAVES_READ = 50;
const REPEATS_NAMES = new RegExp(`${ECHOES.source}|expand|history`, 'i');

export function asksForBlanks(prompt: PromptEvidence): boolean {
  return /\b(blank|empty) lines?|trailing (white ?)?space/.test(prompt.instruction);
}

/** "Set the zoom to 150%" makes the zoom the edit. */
export function isAskedFor(
  difference: Difference,
  { kind }: Pick<Freedom, 'kind'>,
  { prompt, today, isSettings, editedParts }: SignContext,
): boolean {
  const part = subjectOf(difference);
  if (difference.kind === 'order') return false;
  if (kind === 'view state' && part.isLeaf && prompt.namesField(isLine(part) ? part.text : part.label)) {
    // "Select it and press Delete" is a route. In a setting or a user's own record, the field's name is the task.
    const isData = isSettings || (!part.form.hasFixedNames && recordOf(part) !== undefined);
    const isNamed = isData && !isInHistory(part) && !isNameSpent(part, editedParts, prompt);
    if (isNamed || (prompt.gives(part) && !isSwitch(part.text))) return true;
  }
  if (kind === 'view state' && isSettings && isChosenByName(difference, prompt)) return true;
  return (
    difference.kind !== 'removed' &&
    leavesOf(part, LEAVES_READ).some((leaf) => givesNewValue(leaf, kind, prompt, today))
  );
}

/** "Make list the default view" gives the new word, and part of the name, of `view_mode=list`. */
function isChosenByName({ kind, end, other }: Difference, prompt: PromptEvidence): boolean {
  const isGiven =
    kind === 'changed' && !isSwitch(end.text) && prompt.says(end.text) && !prompt.says(other.text);
  return isGiven && prompt.mentions(end.label) > 0 && !isInHistory(end);
}

/** In "tab width 4" the word "width" belongs to the setting that became 4, and does not name the window's too. */
function isNameSpent(part: Part, { differences }: EditedParts, prompt: PromptEvidence): boolean {
  const said = wordsOf(part.label).filter((word) => prompt.mentions(word) > 0);
  return differences
    .slice(0, LEAVES_READ)
    .some(
      ({ end }) =>
        end !== part &&
        end.isLeaf &&
        prompt.givesClearly(end) &&
        prompt.mentions(end.label) > said.length &&
        said.every((word) => wordsOf(end.label).includes(word)),
    );
}

function givesNewValue(
  leaf: Part,
  kind: Freedom['kind'],
  prompt: PromptEvidence,
  today: string | undefined,
): boolean {
  if (kind === 'renumbered') return isGivenId(leaf, prompt);
  if (!prompt.givesClearly(leaf)) return false;
  const given = prompt.valueOf(leaf);
  const isMentioned = prompt.mentions(leaf.label) > 0;
  if (given?.kind === 'day') return isMentioned || !daysStored(leaf.text).includes(today ?? '');
  if (given?.kind === 'time') return isMentioned;
  if (given?.kind === 'number') return isMentioned && (given.text.length > 1 || kind !== 'view state');
  return isMentioned
    ? prompt.namesField(leaf.label)
    : kind === 'view state' &&
        !REPEATS_NAMES.test(
          lineage(leaf)
            .map((it) => it.label)
            .join(),
        );
}

function isGivenId(id: Part, prompt: PromptEvidence): boolean {
  if (!isInteger(id.text)) return prompt.says(id.text);
  const number = prompt.values.find((value) => value.text === id.text);
  const before = prompt.text.slice(Math.max(0, (number?.start ?? 0) - ID_WORDS_REACH), number?.start);
  return !!number && (holdsWords(before, id.label) || /(\b(id|number|no\.?|code)|#)\W*$/i.test(before));
}

/** The comparison follows a changed id without a word. One that the prompt gives is an edit. */
export function givenIds({ editedParts }: FileEdits, prompt: PromptEvidence): Edit[] {
  const renumbered = changedIds(editedParts?.renumbered);
  // Where many ids shift, the prompt's number meets one of them by chance.
  return (renumbered.length > 2 ? [] : renumbered)
    .filter(([id]) => isGivenId(id, prompt))
    .map(([end, other]) => ({ difference: { kind: 'changed', end, other } }));
}
