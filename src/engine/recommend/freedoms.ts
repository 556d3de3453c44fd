// The kinds of change that right solutions vary in. Each frees a change only where the prompt does not fix it.

import { isInteger } from '../base/value-shapes';
import { isAmongViewState } from '../diff/company';
import { subjectOf, type Difference } from '../diff/differences';
import type { NoiseContext } from '../diff/noise';
import { isAutoName } from '../diff/references';
import type { Zones } from '../diff/zones';
import type { Freedom } from '../edits/file-edits';
import type { PromptEvidence } from '../edits/prompt-evidence';
import { lineage, type Part } from '../formats/tree/part';
import { isRecord, ownerOf, recordOf } from '../formats/tree/records';
import { isAlwaysFresh, isFilledInEverywhere, numbersAGrownList } from './signs/fields';
import {
  isFittedLine,
  isLeftOpen,
  isLooseLayout,
  isNamedInPrompt,
  isUnaskedDetail,
  shiftsBystanders,
} from './signs/layout';
import { isDayByAnotherName, isTheTimeOfEditing } from './signs/moments';
import { isShuffle } from './signs/order';
import { isDerivedData, isResidue, residueKinds } from './signs/residue';

export interface Circumstances {
  prompt: PromptEvidence;
  zones: Zones;
  today: string | undefined;
  context: NoiseContext;
}

interface Rule extends Freedom {
  holds(part: Part, difference: Difference, circumstances: Circumstances): boolean;
}

const POSITION_FIELD =
  /^(pos|position|sequence|order|index|idx|rank|z|z_?(order|index|value)|sort_?(order|index|key)?)$/i;

const RULES: readonly Rule[] = [
  {
    kind: 'upkeep',
    reason: 'the application adds one more of these each time it saves',
    reach: 'copies',
    holds: (part, { kind }, { prompt }) => kind === 'added' && isResidue(part, prompt),
  },
  {
    kind: 'upkeep',
    reason: 'it picks one of the copies that the application adds',
    holds: (part, { kind }, { prompt, zones }) =>
      kind === 'changed' && isInteger(part.text) && residueKinds(zones, prompt).has(part.label),
  },
  {
    kind: 'layout',
    reason: 'the application reorders this list by itself',
    reach: 'kind',
    holds: (_, difference, { prompt, zones }) =>
      difference.kind === 'order' && isShuffle(difference, prompt, zones),
  },
  {
    kind: 'timestamp',
    reason: 'it is the time of the edit',
    reach: 'kind',
    holds: (part, difference, { prompt, today }) =>
      isTheTimeOfEditing(difference, today) &&
      !prompt.valueOf(part, 'day') &&
      !isDayByAnotherName(difference, prompt),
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
    holds: (part, { kind }, { prompt, zones }) =>
      kind === 'changed' &&
      !prompt.gives(part) &&
      !prompt.intent.everything &&
      prompt.mentions(part.label) === 0 &&
      isAlwaysFresh(part, zones),
  },
  {
    kind: 'view state',
    reason: "it is kept among the view's values, and the prompt speaks of neither it nor its value",
    holds: (part, { kind }, { prompt, context }) =>
      kind !== 'order' &&
      !prompt.isEmpty &&
      isAmongViewState(part, context) &&
      prompt.mentions(part.label) === 0 &&
      !prompt.gives(part),
  },
  {
    kind: 'upkeep',
    reason: 'the application fills this in for every record',
    holds: (_, difference, { prompt, zones }) => isFilledInEverywhere(difference, prompt, zones),
  },
  {
    kind: 'renumbered',
    reason: 'the application makes this name up',
    holds: (part, _, { prompt, zones }) =>
      zones.isNew(part) &&
      isAutoName(part) &&
      /\d$/.test(part.text) &&
      !prompt.says(part.text) &&
      isRecord(ownerOf(part)!),
  },
  {
    kind: 'renumbered',
    reason: 'it numbers the places of a list, and the prompt gives no place',
    reach: 'kind',
    holds: (part, _, { prompt, zones }) =>
      POSITION_FIELD.test(part.label) &&
      isInteger(part.text) &&
      !prompt.intent.order &&
      !prompt.givesClearly(part) &&
      numbersAGrownList(part, zones),
  },
  {
    kind: 'layout',
    reason: 'the prompt does not say where it goes, or how large it is',
    holds: (part, _, { prompt, zones }) => zones.isNew(part) && isLooseLayout(part, prompt),
  },
  {
    kind: 'layout',
    reason: 'the application places everything by itself',
    reach: 'layout',
    holds: (part, _, { prompt, zones }) =>
      isLooseLayout(part, prompt) &&
      !prompt.intent.place &&
      !prompt.intent.extent &&
      !isNamedInPrompt(part, prompt) &&
      shiftsBystanders(zones),
  },
  {
    kind: 'layout',
    reason: 'the application lays things out again after an edit',
    reach: 'kind',
    holds: (part, _, { prompt, zones }) =>
      isLooseLayout(part, prompt) &&
      !part.isShown &&
      !zones.retyped.has(recordOf(part)!) &&
      !isNamedInPrompt(part, prompt),
  },
  {
    kind: 'layout',
    reason: 'it follows from the text',
    holds: (part, _, { prompt, zones }) =>
      isLooseLayout(part, prompt) && lineage(part).some((it) => zones.retyped.has(it)),
  },
  {
    kind: 'layout',
    reason: 'the application picks a number format from how the value is typed',
    holds: (part, _, { prompt, zones }) => {
      const value = part.parent?.field('formula') ?? part.parent?.field('value');
      return part.name === 'number_format' && !prompt.intent.numberFormat && !!value && zones.isEdited(value);
    },
  },
  {
    kind: 'layout',
    reason: 'the application fits rows and columns to what is typed',
    reach: 'kind',
    holds: (part, _, { prompt }) => !prompt.intent.extent && isFittedLine(part),
  },
  {
    kind: 'layout',
    reason: 'the prompt leaves this to how the chart or the picture is inserted',
    holds: (part, _, { prompt, zones }) => part.isShown && zones.isNew(part) && isUnaskedDetail(part, prompt),
  },
  {
    kind: 'layout',
    reason: 'the prompt allows any',
    holds: (part, _, { prompt, zones }) => part.isLeaf && zones.isNew(part) && isLeftOpen(part, prompt),
  },
  {
    kind: 'upkeep',
    reason: 'it is a comment that the prompt does not ask about',
    holds: (part, _, { prompt }) => part.inner === 'comment' && !prompt.isEmpty && !prompt.givesTextIn(part),
  },
];

export function freedomOf(difference: Difference, circumstances: Circumstances): Freedom | undefined {
  const part = subjectOf(difference);
  const rule = RULES.find((it) => it.holds(part, difference, circumstances));
  return rule && { kind: rule.kind, reason: rule.reason, reach: rule.reach };
}
