// When the prompt shows that what looks like noise is the edit.

import { isInteger } from '../base/value-shapes';
import type { FreePlace } from '../checks/schemas';
import { subjectOf, type Difference } from '../diff/differences';
import { noiseOf, type NoiseContext, type NoiseKind } from '../diff/noise';
import { holdsOnlyState } from '../diff/view-state';
import { demanded, type Edit, type FileEdits } from '../edits/file-edits';
import { distinctPlaces, placeOf, placesLike } from '../edits/free-places';
import type { PromptEvidence } from '../edits/prompt-evidence';
import { isLine, leavesOf, lineage, type Part } from '../formats/tree/part';
import { recordOf } from '../formats/tree/records';
import { daysStored } from '../task/prompt/days';
import { holdsWords } from '../task/prompt/spelling';
import { untendedFields } from './signs/untended';

/** Ways in which a prompt asks for a kind of state, and the names that such state has. */
const ASKS_FOR_STATE: readonly [prompt: RegExp, label: RegExp][] = [
  [
    /\b(collapse|fold|unfold)\b|\bexpand (the |all )?(“”|node|branch|group|folder|tree)/,
    /collapse|fold|expand|scrolled/i,
  ],
  [/\b(clear|remove|delete|empty|forget)\b[^.]*\b(recent|history)\b/, /recent|history/i],
  [/\b(move|set|point|turn|aim)\b[^.]*\bcamera\b/, /camera/i],
];
/** State often repeats a name that the prompt gives: the selected item, the last search. */
const ECHOES =
  /select|current|active|expand|recent|last|focus|history|search|find|view|state|path|session|undo/i;
const WATCHED = 50;
/** How many characters before a number are searched for the word that makes it an id. */
const ID_WORDS_REACH = 28;

interface Asking {
  prompt: PromptEvidence;
  today: string | undefined;
  isSettings: boolean;
}

export function isAskedFor(difference: Difference, kind: NoiseKind, asking: Asking): boolean {
  const { prompt, isSettings } = asking;
  const part = subjectOf(difference);
  if (difference.kind === 'order' || part.isShown) return false;
  if (kind === 'layout' && isLine(part))
    return /\b(blank|empty) lines?|trailing (white ?)?space/.test(prompt.instruction);
  if (kind === 'view state') {
    const labels = lineage(part)
      .map((it) => it.label)
      .join();
    if (ASKS_FOR_STATE.some(([asks, label]) => asks.test(prompt.instruction) && label.test(labels)))
      return true;
    if (/\bzoom[^.]*\d|\d[^.]*zoom/.test(prompt.instruction) && /zoom/i.test(part.label)) return true;
    // "Select it and press Delete" is a route. In a setting or a user's own record, the field's name is the task.
    const isData = isSettings || (!part.form.hasFixedNames && recordOf(part) !== undefined);
    if (
      part.isLeaf &&
      (isData || prompt.gives(part)) &&
      prompt.namesField(part.label) &&
      !isInteger(isData ? '' : part.text)
    )
      return true;
  }
  return (
    difference.kind !== 'removed' && leavesOf(part, 50).some((leaf) => givesNewValue(leaf, kind, asking))
  );
}

function givesNewValue(leaf: Part, kind: NoiseKind, { prompt, today }: Asking): boolean {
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
        !ECHOES.test(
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
export function givenIds({ zones }: FileEdits, prompt: PromptEvidence): Edit[] {
  const renumbered = [...(zones?.renumbered ?? [])].filter(([end, other]) => end.value !== other.value);
  // Where many ids shift, the prompt's number meets one of them by chance.
  return (renumbered.length > 2 ? [] : renumbered)
    .filter(([id]) => isGivenId(id, prompt))
    .map(([end, other]) => ({ difference: { kind: 'changed', end, other } }));
}

/** When noise is all there is, the edit is the noise whose name and value are nearest to the prompt. */
export function likeliestNoise(files: readonly FileEdits[], prompt: PromptEvidence): Edit[] {
  const scoreOf = ({ difference, freedom }: Edit): number => {
    const part = subjectOf(difference);
    if (freedom?.kind === 'learned' || part.role === 'entry' || part.role === 'blob') return 0;
    if (difference.kind === 'order') return prompt.intent.order ? 2 : 0;
    const named = lineage(part)
      .slice(0, 3)
      .reduce((sum, it, i) => sum + prompt.mentions(it.label) / (i + 1), 0);
    return named + (prompt.gives(part) || prompt.says(part.label) ? 1.5 : 0);
  };
  const scored = files.flatMap((file) => file.edits.map((edit) => ({ edit, score: scoreOf(edit) })));
  const best = scored.reduce((most, { score }) => Math.max(most, score), 0);
  return scored.filter(({ score }) => score > 0 && score === best).map(({ edit }) => edit);
}

/** The comparison must forgive neither what is demanded, nor the same field of another record. */
export function placesToWatch(file: FileEdits, context: NoiseContext, prompt: PromptEvidence): FreePlace[] {
  const overruled = demanded(file)
    .slice(0, WATCHED)
    .filter((difference) => noiseOf(difference, context));
  return distinctPlaces(
    [...overruled.map(subjectOf), ...untendedFields(file, context)].flatMap((part) => {
      const areas = prompt.givesTextIn(part)
        ? lineage(part).filter((it) => holdsOnlyState(it, context.isSettings))
        : [];
      return [
        isLine(part) ? placeOf(file.path, part) : placesLike(file.path, part),
        ...areas.map((it) => placesLike(file.path, it)),
      ];
    }),
  );
}
