// "Slide the door and rename the lamp" makes two requests. While no plain edit answers the first, a door that moved
// is not put down to the application, whatever the verb.

import { wordsOf } from '../base/names';
import { isSwitch } from '../base/value-shapes';
import { outOfOrder } from '../diff/recorded-change';
import { nameOf, referredName } from '../diff/words';
import type { EditedParts } from '../diff/edited-parts';
import { PromptEvidence } from '../edits/prompt-evidence';
import type { NamedEdit } from '../edits/types';
import { subjectOf, type Difference } from '../formats/tree/difference';
import { isEntry, isLine, leavesOf, lineage, rootOf, type Part } from '../formats/tree/part';
import { isRecord, recordOf } from '../formats/tree/records';
import { isEnglish, requestsIn, tellingWordsOf } from '../task/prompt/clauses';
import { saysNewWord, spells } from '../task/prompt/spelling';
import type { PromptValue } from '../task/prompt/values';

const EDITS_READ = 300;
const LEAVES_READ = 100;
const SHARED_WORDS = 2;
const WORDS_LEFT_OVER = 1;
/** State often repeats a name that the prompt gives: the selected item, the last search. */
export const ECHOES = /select|current|active|recent|last|focus|search|find|view|state|path|session|undo/i;

/** An edit that no sign or hint casts doubt on. */
export interface PlainEdit {
  difference: Difference;
  editedParts: EditedParts;
}

/** The prompt's requests, and which edits answer them. */
export class Requests {
  readonly all: PromptEvidence[];
  /** Those that no plain edit answers. */
  readonly open: PromptEvidence[];
  /** Every request is answered, so a further change was not asked for. Never so in a language that we cannot read. */
  readonly areAnswered: boolean;
  /** Besides, hardly a word of them is left over. In "set the column to 100 with wrapping off", two are. */
  readonly areFullyExplained: boolean;
  private readonly ungiven: PromptEvidence[];
  private readonly unanswered: PromptEvidence[];
  /** The prompt's numbers and quoted texts that no plain edit holds. */
  private readonly unspent: PromptValue[];

  constructor(
    private readonly prompt: PromptEvidence,
    plain: readonly PlainEdit[],
    named: readonly NamedEdit[],
    wholeFiles: readonly string[],
  ) {
    this.all = requestsIn(prompt.text).map((it) => new PromptEvidence(it));
    const sample = [...plain.slice(0, EDITS_READ / 2), ...plain.slice(EDITS_READ / 2).slice(-EDITS_READ / 2)];
    let open = this.all.filter(
      (it) =>
        !named.some(({ sentence }) => it.mentions(sentence) >= SHARED_WORDS) &&
        !wholeFiles.some((path) => it.namesFile(path)),
    );
    const ungiven: PlainEdit[] = [];
    for (const edit of sample) {
      const giving = open.length > 0 ? this.giving(edit.difference) : this.all;
      if (giving.length === 0) ungiven.push(edit);
      open = open.filter((it) => !giving.includes(it));
    }
    this.ungiven = open;
    const isAnsweredBy = (edits: readonly PlainEdit[], request: PromptEvidence): boolean =>
      edits.some((it) => pointsAt(request, it));
    this.open = open.filter((it) => !isAnsweredBy(ungiven, it));
    // "Delete the stray point" gives no value and no name. A plain edit that nothing else explains may be its answer.
    const unexplained = ungiven
      .filter((edit) => !this.all.some((it) => pointsAt(it, edit)))
      .map(({ difference }) => subjectOf(difference));
    const spare = new Set(unexplained.flatMap((it) => recordOf(it) ?? (isLine(it) ? it : [])));
    // "The screensaver keeps coming on" has one word of `disable_screensaver`.
    this.unanswered = this.open.filter(
      (it) =>
        !isAnsweredBy(sample, it) && !unexplained.some((part) => part.isLeaf && it.mentions(part.label) > 0),
    );
    this.areAnswered = this.unanswered.length <= spare.size && this.all.length > 0 && isEnglish(prompt.text);
    const held = sample.flatMap((it) => leavesOf(subjectOf(it.difference), LEAVES_READ));
    this.unspent = prompt.values.filter(
      (value) =>
        value.text.length > 2 &&
        !named.some(({ sentence }) => sentence.includes(value.text)) &&
        !held.some((leaf) => leaf.isLeaf && spells(value, leaf.value!)),
    );
    const given = sample
      .slice(0, LEAVES_READ)
      .filter((it) => !ungiven.includes(it))
      .map((it) => subjectOf(it.difference));
    const explained = new PromptEvidence(
      [...named.map((it) => it.sentence), ...given.flatMap(wordsAround)].join(' '),
    );
    const leftOver = this.all
      .flatMap((it) => tellingWordsOf(it.text))
      .filter((word) => explained.mentions(word) === 0);
    this.areFullyExplained = this.areAnswered && leftOver.length <= WORDS_LEFT_OVER;
  }

  /** The requests that give the edit's value or name its field. */
  giving(difference: Difference): PromptEvidence[] {
    const subject = subjectOf(difference);
    return this.all.filter(
      (it) => givesValueOf(difference, it) || (!subject.isMember && it.namesField(subject.label)),
    );
  }

  /** Those, or else the ones that give no edit's value and name this one's record. */
  answeredBy(edit: PlainEdit): PromptEvidence[] {
    const giving = this.giving(edit.difference);
    return giving.length > 0 ? giving : this.ungiven.filter((it) => pointsAt(it, edit));
  }

  /** Whether anything in the prompt points at the edit. */
  isTied(edit: PlainEdit): boolean {
    const leaves = leavesOf(subjectOf(edit.difference), LEAVES_READ);
    const touches = (request: PromptEvidence): boolean =>
      leaves.some((it) => request.mentions(it.label) > 0 || (request.gives(it) && !isSwitch(it.text)));
    // A clause that we took for a chore may give the value all the same.
    const isGiven = leaves.some((it) => this.prompt.givesClearly(it) && !ECHOES.test(it.label));
    return isGiven || this.answeredBy(edit).length > 0 || this.all.some(touches);
  }

  /** Whether an open request points at an edit that might otherwise pass for the application's. */
  claims(difference: Difference, editedParts: EditedParts): boolean {
    const subject = subjectOf(difference);
    const isNewValue = difference.kind === 'changed' && !ECHOES.test(subject.label);
    if (isNewValue && this.unspent.some((it) => it.text === subject.text)) return true;
    if (this.open.length === 0) return false;
    const labels = lineage(subject)
      .slice(0, subject.isLeaf ? 2 : 3)
      .map((it) => it.label);
    const entry = lineage(subject).find(isEntry);
    // A line has no name of its own for a prompt to use.
    const isEcho = ECHOES.test(subject.label) || isInHistory(subject) || isLine(subject);
    if (!isEcho && !recordOf(subject) && this.unanswered.some((it) => it.mentions(subject.label) > 0))
      return true;
    return this.open.some(
      (it) =>
        (givesNewValue(difference, it) && (!isEcho || it.mentions(subject.label) > 0)) ||
        (!isEcho && namesRecordOf(difference, editedParts, it, 1)) ||
        (!isEcho && labels.some((label) => it.namesField(label))) ||
        (!!entry && !entry.fields.some((content) => content.form.selectors) && it.namesFile(entry.label)),
    );
  }
}

/** An entry of a list of recent things, as against a number or a switch that governs the list. */
export function isInHistory(part: Part): boolean {
  return !/^(\d+|true|false)$/i.test(part.text) && lineage(part).some((it) => /recent|mru/i.test(it.label));
}

function givesNewValue({ kind, end, other }: Difference, request: PromptEvidence): boolean {
  const isGiven = (leaf: Part): boolean =>
    request.givesClearly(leaf) || (request.says(leaf.text) && !isSwitch(leaf.text));
  return kind === 'changed' && end.isLeaf && isGiven(end) && !isGiven(other);
}

/** The names on the way to a part, and the names and values in it. */
function wordsAround(part: Part): string[] {
  const leaves = leavesOf(part, LEAVES_READ);
  return [
    ...[...lineage(part), ...leaves].flatMap((it) => wordsOf(it.label)),
    ...leaves.map((it) => it.text.slice(0, 200)),
  ];
}

function pointsAt(request: PromptEvidence, { difference, editedParts }: PlainEdit): boolean {
  return namesRecordOf(difference, editedParts, request) || request.namesField(subjectOf(difference).label);
}

function givesValueOf(difference: Difference, request: PromptEvidence): boolean {
  const { kind, end, other } = difference;
  if (kind === 'order') return false;
  if (kind === 'changed' && end.isLeaf) {
    const isGiven = (leaf: Part): boolean =>
      request.gives(leaf) && (!isSwitch(leaf.text) || request.givesClearly(leaf));
    return (
      isGiven(end) ||
      isGiven(other) ||
      saysNewWord(request.text, end.text, other.text) ||
      saysName(end, request)
    );
  }
  return leavesOf(subjectOf(difference), LEAVES_READ).some(
    (leaf) =>
      request.givesClearly(leaf) ||
      (!isSwitch(leaf.text) && (request.gives(leaf) || saysName(leaf, request))),
  );
}

/** `payee="3"` is given by the name of payee 3. */
function saysName(reference: Part, request: PromptEvidence): boolean {
  return isSmall(rootOf(reference)) && request.says(referredName(reference) ?? '');
}

const sizes = new WeakMap<Part, boolean>();
const LEAVES_OF_A_SMALL_FILE = 20_000;

function isSmall(root: Part): boolean {
  if (!sizes.has(root))
    sizes.set(root, !root.isShown && leavesOf(root, LEAVES_OF_A_SMALL_FILE).length < LEAVES_OF_A_SMALL_FILE);
  return sizes.get(root)!;
}

function namesRecordOf(
  difference: Difference,
  editedParts: EditedParts,
  request: PromptEvidence,
  levels = 3,
): boolean {
  const records =
    difference.kind === 'order'
      ? outOfOrder(difference.pairs)
          .slice(0, LEAVES_READ)
          .filter((it) => !editedParts.holdsEdit(it))
      : lineage(subjectOf(difference)).filter(isRecord).slice(0, levels);
  return records
    .flatMap((it) => [it, editedParts.partners.get(it) ?? it])
    .some((it) => request.says((it.isLeaf ? it.text : nameOf(it)) ?? ''));
}
