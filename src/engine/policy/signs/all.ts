// The kinds of change that right solutions vary in. The first that holds applies.

import { isInteger, isSwitch } from '../../base/value-shapes';
import { isAmongViewState } from '../../diff/hints/among-view-state';
import { namesItsWrapper } from '../../diff/hints/hint';
import { namesStateArea } from '../../diff/hints/state-names';
import { stateAreaOf } from '../../diff/hints/view-state';
import { isAutoName } from '../../diff/references';
import { holdsPlainValues } from '../../diff/unrecorded';
import { isLine, leavesOf, lineage } from '../../formats/tree/part';
import { isOwnId, isRecord, likeSiblings, ownerOf, recordOf } from '../../formats/tree/records';
import { namesLikeEntries } from '../../formats/zip/parts';
import { isEnglish } from '../../task/prompt/clauses';
import { speaksOfPlace } from '../../task/prompt/intent';
import { holdsRecords } from '../hinted-places';
import {
  countsEdits,
  followsCounter,
  isAlwaysFresh,
  isFilledInEverywhere,
  isLooseToken,
  isSumOfEdit,
  numbersAGrownList,
} from './fields';
import {
  followsFromText,
  isFittedLine,
  isFrameOfEdit,
  isLeftOpen,
  isLooseLayout,
  isNamedToMove,
  isUnaskedDetail,
  shiftsBystanders,
} from './layout';
import { isDayByAnotherName, isTheTimeOfEditing } from './moments';
import { isScrambled, isShuffle, isSortedById } from './order';
import { isDerivedData, isPackedCopy, isResidue, residueKinds } from './residue';
import type { Sign } from './sign';

const POSITION_FIELD =
  /^(pos|position|sequence|order|index|idx|rank|z|z_?(order|index|value)|sort_?(order|index|key)?)$/i;

export const SIGNS: readonly Sign[] = [
  {
    kind: 'renumbered',
    reason: 'it is an id that the application hands out',
    isSure: true,
    needsNoRule: true,
    holds: (part, _, { editedParts }) => isOwnId(part) && editedParts.isNew(part),
  },
  {
    kind: 'renumbered',
    reason: 'the application hands these ids out anew',
    isSure: true,
    reach: 'kind',
    holds: (part) => isOwnId(part),
  },
  {
    kind: 'view state',
    reason: 'the application keeps its history here, and changed it by itself',
    reach: 'area',
    isSure: true,
    holds: (part, { kind }, { isSettings }) => {
      const area = part.isShown ? undefined : stateAreaOf(part, isSettings, true);
      return (
        !!area && (isSettings || namesStateArea(area.label) || (kind !== 'removed' && holdsPlainValues(part)))
      );
    },
  },
  {
    kind: 'view state',
    reason: 'the application keeps its history here, and changed it by itself',
    reach: 'area',
    holds: (part, _, { isSettings }) => !part.isShown && stateAreaOf(part, isSettings, true) !== undefined,
  },
  {
    kind: 'volatile',
    reason: 'it is a generated value that nothing refers to',
    reach: 'kind',
    isSure: true,
    holds: (part, { kind, other }, { prompt }) =>
      kind === 'changed' && !prompt.gives(part) && isLooseToken(part, other),
  },
  {
    kind: 'upkeep',
    reason: 'the file that it names is numbered anew at each save',
    reach: 'kind',
    isSure: true,
    holds: (part, { kind, other }) => kind === 'changed' && namesLikeEntries(part, other),
  },
  {
    kind: 'upkeep',
    reason: 'the application adds one more of these each time it saves',
    reach: 'copies',
    holds: (part, { kind }, { prompt }) => kind === 'added' && isResidue(part, prompt),
  },
  {
    kind: 'upkeep',
    reason: 'it picks one of the copies that the application adds',
    holds: (part, { kind }, { prompt, editedParts }) =>
      kind === 'changed' && isInteger(part.text) && residueKinds(editedParts, prompt).has(part.label),
  },
  {
    kind: 'layout',
    reason: 'the application keeps this list in an order of its own',
    reach: 'kind',
    isSure: true,
    holds: (_, difference, { prompt }) =>
      difference.kind === 'order' &&
      !difference.end.isShown &&
      (isSortedById(difference.end) || isScrambled(difference, prompt)),
  },
  {
    kind: 'layout',
    basis: 'prompt',
    reason: 'the application reorders this list by itself, and the prompt asks for no order',
    reach: 'kind',
    question: 'order',
    holds: (_, difference, { prompt, editedParts }) =>
      difference.kind === 'order' && isShuffle(difference, prompt, editedParts),
  },
  {
    kind: 'timestamp',
    reason: 'it is the time of the edit',
    reach: 'kind',
    isSure: true,
    holds: (part, difference, { prompt, today }) =>
      isTheTimeOfEditing(difference, today) &&
      !prompt.valueOf(part, 'day') &&
      !isDayByAnotherName(difference, prompt),
  },
  {
    kind: 'upkeep',
    reason: "it follows the document's count of saves",
    reach: 'kind',
    isSure: true,
    holds: (_, difference, context) => followsCounter(difference, context),
  },
  {
    kind: 'upkeep',
    reason: 'it went up, as a count of edits does, and the prompt does not speak of it',
    question: 'detail',
    holds: (_, difference, context) => countsEdits(difference, context),
  },
  {
    kind: 'volatile',
    reason: 'the application keeps the edited row a second time in these bytes',
    holds: (_, difference, { editedParts }) => isPackedCopy(difference, editedParts),
  },
  {
    kind: 'volatile',
    reason: 'the application works this data out from the rest',
    reach: 'kind',
    holds: (part, _, { prompt }) => isDerivedData(part) && !prompt.givesTextIn(part),
  },
  {
    kind: 'volatile',
    reason: 'the application gives every record a new one',
    reach: 'kind',
    holds: (part, { kind }, { prompt, editedParts }) =>
      kind === 'changed' &&
      !prompt.gives(part) &&
      !prompt.intent.everything &&
      prompt.mentions(part.label) === 0 &&
      isAlwaysFresh(part, editedParts),
  },
  {
    kind: 'view state',
    reason: "it is kept among the view's values, and the prompt speaks of neither it nor its value",
    reach: 'kind',
    question: 'detail',
    holds: (part, { kind }, { prompt, isSettings }) =>
      kind !== 'order' &&
      isAmongViewState(part, isSettings) &&
      prompt.mentions(part.label) === 0 &&
      !prompt.gives(part),
  },
  {
    kind: 'upkeep',
    reason: 'the application fills this in for every record',
    holds: (_, difference, { prompt, editedParts }) => isFilledInEverywhere(difference, prompt, editedParts),
  },
  {
    kind: 'renumbered',
    reason: 'the application makes this name up',
    isSure: true,
    holds: (part, _, { prompt, editedParts }) =>
      editedParts.isNew(part) &&
      isAutoName(part) &&
      /\d$/.test(part.text) &&
      !prompt.says(part.text) &&
      isRecord(ownerOf(part)!),
  },
  {
    kind: 'renumbered',
    basis: 'prompt',
    reason: 'it numbers the places of a list, and the prompt gives no place',
    reach: 'kind',
    holds: (part, _, { prompt, editedParts }) =>
      POSITION_FIELD.test(part.label) &&
      isInteger(part.text) &&
      !prompt.intent.order &&
      !prompt.givesClearly(part) &&
      numbersAGrownList(part, editedParts),
  },
  {
    kind: 'layout',
    basis: 'prompt',
    reason: 'the prompt gives no numbers for where it goes, or how large it is',
    isSure: true,
    question: 'layout',
    holds: (part, _, { prompt, editedParts }) =>
      editedParts.isNew(part) && isLooseLayout(part, prompt) && isEnglish(prompt.text),
  },
  {
    kind: 'layout',
    reason: 'it follows from the text',
    isSure: true,
    holds: (part, _, { prompt, editedParts }) =>
      isLooseLayout(part, prompt) && followsFromText(part, editedParts),
  },
  {
    kind: 'layout',
    reason: 'the application places everything by itself',
    reach: 'layout',
    question: 'layout',
    holds: (part, _, { prompt, editedParts }) =>
      isLooseLayout(part, prompt) &&
      !prompt.intent.place &&
      !prompt.intent.extent &&
      shiftsBystanders(editedParts),
  },
  {
    kind: 'layout',
    reason: 'the application lays things out again after an edit',
    question: 'layout',
    holds: (part, _, { prompt, editedParts }) =>
      isLooseLayout(part, prompt) &&
      !speaksOfPlace(prompt.instruction) &&
      lineage(part).some((it) => editedParts.retyped.has(it)),
  },
  {
    kind: 'layout',
    reason: 'the application lays things out again after an edit',
    reach: 'kind',
    question: 'layout',
    holds: (part, _, { prompt }) =>
      isLooseLayout(part, prompt) && !part.isShown && !isNamedToMove(part, prompt),
  },
  {
    kind: 'layout',
    reason: 'the application sizes the page around what it holds',
    question: 'layout',
    holds: (part, _, { prompt, editedParts }) => isFrameOfEdit(part, prompt, editedParts),
  },
  {
    kind: 'layout',
    basis: 'prompt',
    reason: 'the application picks a number format from how the value is typed',
    holds: (part, _, { prompt, editedParts }) => {
      const value = part.parent?.field('formula') ?? part.parent?.field('value');
      return (
        part.name === 'number_format' && !prompt.intent.numberFormat && !!value && editedParts.isEdited(value)
      );
    },
  },
  {
    kind: 'layout',
    basis: 'prompt',
    reason: 'the application fits rows and columns to what is typed',
    reach: 'kind',
    holds: (part, _, { prompt }) => !prompt.intent.extent && isFittedLine(part),
  },
  {
    kind: 'layout',
    basis: 'prompt',
    reason: 'the prompt leaves this to how the chart or the picture is inserted',
    isSure: true,
    holds: (part, _, { prompt, editedParts }) =>
      part.isShown && editedParts.isNew(part) && isUnaskedDetail(part, prompt),
  },
  {
    kind: 'layout',
    basis: 'prompt',
    reason: 'the prompt allows any',
    isSure: true,
    holds: (part, _, { prompt, editedParts }) =>
      part.isLeaf && editedParts.isNew(part) && isLeftOpen(part, prompt),
  },
  {
    kind: 'upkeep',
    basis: 'prompt',
    reason: 'it is a comment that the prompt does not ask about',
    holds: (part, _, { prompt }) => part.role === 'comment' && !prompt.givesTextIn(part),
  },
];

/** Applies only once every request is answered by other edits. */
export const ROUTE: Sign = {
  kind: 'route',
  basis: 'prompt',
  reason: 'nothing in the prompt points at it, so the route that was recorded changed it',
  reach: 'kind',
  question: 'detail',
  holds(part, difference, { isSettings, editedParts }) {
    const { kind } = difference;
    if (isSumOfEdit(difference, editedParts)) return false;
    if (
      kind === 'order' ||
      recordOf(part) ||
      holdsRecords(part) ||
      part.role === 'blob' ||
      part.role === 'encoding'
    )
      return false;
    if (isSettings) return holdsPlainValues(part) && (!isLine(part) || /^[^=(]+[=(]/.test(part.text));
    return (
      !part.isShown &&
      !isLine(part) &&
      leavesOf(part, 20).every((it) => namesItsWrapper(it) || isSwitch(it.text) || !/\p{L}{3}/u.test(it.text))
    );
  },
};

/** A record that came or went with nothing in the prompt pointing at it may be a line of the application's own log. */
export const UNASKED_RECORD: Sign = {
  kind: 'route',
  reason: 'the application keeps this list by itself',
  reach: 'list',
  needsAnswer: true,
  question: 'list',
  holds: (part, { kind }, { editedParts }) =>
    (kind === 'added' || kind === 'removed') &&
    !part.isShown &&
    isRecord(part) &&
    !!part.parent!.parent &&
    !editedParts.isNew(part.parent!) &&
    likeSiblings(part) === part.parent!.members.length,
};

export const UNASKED_VALUE: Sign = {
  kind: 'route',
  reason: 'the application sets it by itself',
  needsAnswer: true,
  question: 'detail',
  holds: (part, difference, { editedParts }) =>
    difference.kind === 'changed' &&
    part.role === 'field' &&
    !part.isShown &&
    !isSumOfEdit(difference, editedParts),
};
