// The kinds of change that right solutions vary in. Each frees a change only where the prompt does not fix it.

import { isAmongViewState } from '../change/compare/company';
import { subjectOf, type Difference } from '../change/compare/differences';
import { isEntry } from '../change/compare/file-parts';
import { layoutOf } from '../change/compare/layout';
import { contentHash } from '../change/compare/likeness';
import type { NoiseContext } from '../change/compare/noise';
import { isLine, lineage, type Part } from '../change/compare/part';
import { generatedIdOf, isRecord, ownerOf, ownLeaves, recordOf, titleOf } from '../change/compare/records';
import { isAutoName } from '../change/compare/references';
import { isMachineMade } from '../change/compare/tokens';
import type { Zones } from '../change/compare/zones';
import { isBase64Blob, isInteger } from '../change/vocabulary-values';
import { isObject, own } from '../views/json-value';
import type { Freedom } from './file-edits';
import { isTheTimeOfEditing } from './moments';
import type { PromptEvidence } from './prompt-evidence';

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
const PEERS_READ = 200;
const PICTURE = /\.(png|jpe?g|gif|svg|webp|bmp)$/i;

const RULES: readonly Rule[] = [
  {
    kind: 'upkeep',
    reason: 'the application adds one more of these each time it saves',
    reach: 'copies',
    holds: (part, { kind }, { prompt }) => kind === 'missing' && isResidue(part, prompt),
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
    holds: (part, { kind }, { prompt, zones }) =>
      kind === 'order' &&
      part.dialect !== 'seen' &&
      !part.members.some(isLine) &&
      (!prompt.intent.order || isSortedById(part) || asksToOrderAnother(part, prompt, zones)),
  },
  {
    kind: 'timestamp',
    reason: 'it is the time of the edit',
    reach: 'kind',
    holds: (part, { kind }, { prompt, today }) =>
      kind !== 'extra' && part.isLeaf && isTheTimeOfEditing(part, today) && !prompt.valueOf(part, 'day'),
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
      kind === 'changed' && !prompt.gives(part) && isAlwaysFresh(part, zones),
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
    holds: (_, difference, circumstances) => isFilledInEverywhere(difference, circumstances),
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
      part.dialect !== 'seen' &&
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
    holds: (part, _, { prompt, zones }) =>
      part.dialect === 'seen' && zones.isNew(part) && isUnaskedDetail(part, prompt),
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

/** A new record that is a copy of an older one, name and all. */
function isResidue(part: Part, prompt: PromptEvidence): boolean {
  const title = part.dialect !== 'seen' && isRecord(part) ? titleOf(part) : undefined;
  if (!title || prompt.intent.copy || prompt.says(title.text) || prompt.givesTextIn(part)) return false;
  const siblings = part.parent!.members;
  const isCopy = (it: Part): boolean =>
    it !== part && it.name === part.name && titleOf(it)?.text === title.text;
  const isBare = part.members.length === 0 && part.dialect === 'xml';
  return (
    siblings.length < 500 &&
    siblings.some((it) => isCopy(it) && (isBare || contentHash(it) === contentHash(part)))
  );
}

const residues = new WeakMap<Zones, Set<string>>();

function residueKinds(zones: Zones, prompt: PromptEvidence): Set<string> {
  if (!residues.has(zones)) {
    const added = zones.differences.filter((it) => it.kind === 'missing' && isResidue(it.end, prompt));
    residues.set(zones, new Set(added.map((it) => it.end.label)));
  }
  return residues.get(zones)!;
}

/** Whether the prompt names a member of another reordered list, and none of this one. */
function asksToOrderAnother(list: Part, prompt: PromptEvidence, zones: Zones): boolean {
  const isNamed = ({ members }: Part): boolean =>
    members.slice(0, PEERS_READ).some((it) => prompt.says((it.isLeaf ? it : titleOf(it))?.text ?? ''));
  const placesNewMember = zones.differences.some(
    (it) => it.kind === 'missing' && isRecord(it.end) && it.end.parent !== list && isNamed(it.end.parent!),
  );
  return !prompt.isEmpty && !isNamed(list) && (placesNewMember || [...zones.reordered].some(isNamed));
}

/** Its order then comes from ids that differ in every run. */
export function isSortedById(list: Part): boolean {
  const ids = list.members.slice(0, 50).flatMap((member) => generatedIdOf(member) ?? []);
  return ids.length > 2 && ids.every((id, i) => i === 0 || id > ids[i - 1]!);
}

function isDerivedData(part: Part): boolean {
  if (part.isLeaf && /^(iVBOR|\/9j\/)/.test(part.text) && isBase64Blob(part.text)) return !recordOf(part);
  const entry = lineage(part).find(isEntry);
  const content = entry?.fields[0];
  return (
    !!content && !PICTURE.test(entry.label) && (content.inner === 'digest' || content.dialect === 'lines')
  );
}

function isAlwaysFresh(leaf: Part, zones: Zones): boolean {
  const owner = ownerOf(leaf);
  if (!owner?.isMember || leaf.dialect === 'seen' || leaf.text.length < 7 || !isMachineMade(leaf.text))
    return false;
  const peers = peersOf(leaf);
  return (
    peers.length > 2 &&
    !/date|time|start|end|due/i.test(leaf.label) &&
    peers.every((it) => it && zones.isEdited(it))
  );
}

/** The same field of each like sibling of the leaf's record. */
function peersOf(leaf: Part): (Part | undefined)[] {
  const record = ownerOf(leaf);
  const siblings = record?.isMember ? record.parent!.members.filter((it) => it.name === record.name) : [];
  return siblings.slice(0, PEERS_READ).map((it) => ownLeaves(it).find(({ label }) => label === leaf.label));
}

/** Places run 0, 1, 2; a note's position in ticks does not. */
function numbersAGrownList(leaf: Part, zones: Zones): boolean {
  const places = peersOf(leaf).map((it) => Number(it?.text));
  const isCounted =
    places.every((it) => it <= places.length) &&
    (leaf.dialect === 'database' || new Set(places).size === places.length);
  const list = ownerOf(leaf)?.parent;
  return isCounted && zones.differences.some((it) => it.kind === 'missing' && it.end.parent === list);
}

/** A field that was blank in every record and now holds one value in all of them. */
function isFilledInEverywhere({ kind, end, other }: Difference, { prompt, zones }: Circumstances): boolean {
  const wasBlank = kind === 'missing' || (kind === 'changed' && other.text === '');
  if (!wasBlank || !end.isLeaf || end.dialect !== 'xml' || zones.isNew(end.parent!) || prompt.isEmpty)
    return false;
  if (
    prompt.gives(end) ||
    prompt.mentions(end.label) > 0 ||
    /\b(all|every|each|both|them|whole|entire)\b(?! (else|the other|other))/.test(prompt.instruction)
  )
    return false;
  const peers = peersOf(end);
  return peers.length > 3 && peers.every((it) => it?.text === end.text && zones.isEdited(it));
}

function isLooseLayout(part: Part, prompt: PromptEvidence): boolean {
  const kind = layoutOf(part);
  return kind !== undefined && !prompt.intent[kind] && !prompt.givesClearly(part);
}

const shifts = new WeakMap<Zones, boolean>();

/** Whether several records moved that were not otherwise edited. */
function shiftsBystanders(zones: Zones): boolean {
  if (!shifts.has(zones)) {
    const moved = zones.differences.filter(
      ({ kind, end }) => kind === 'changed' && end.dialect !== 'seen' && layoutOf(end) === 'place',
    );
    shifts.set(
      zones,
      new Set(moved.map(({ end }) => recordOf(end)!).filter((it) => !zones.retyped.has(it))).size > 2,
    );
  }
  return shifts.get(zones)!;
}

/** A record that the prompt says to move is not one that the application moved. */
function isNamedInPrompt(leaf: Part, prompt: PromptEvidence): boolean {
  const record = recordOf(leaf);
  const title = record && titleOf(record);
  return (
    !!title &&
    prompt.says(title.text) &&
    /\b(move|drag|place|put|shift)\b/.test(prompt.instruction) &&
    !prompt.intent.order &&
    !prompt.intent.section
  );
}

/** By the list that the field's record is in, with the words by which a prompt would ask for it. */
const DETAILS: Record<string, RegExp> = {
  'charts legend': /legend/,
  'chart legend': /legend/,
  'series name': /series|legend/,
  'series categories': /categor|label|axis/,
  'images wrap': /wrap|anchor|as character|inline|in line/,
  'shapes name': /\b(name|named|call|called)\b/,
};

function isUnaskedDetail({ name, parent }: Part, prompt: PromptEvidence): boolean {
  const asking = own(DETAILS, `${(parent?.isMember ? parent.parent : parent)?.name} ${name}`);
  return asking !== undefined && !prompt.isEmpty && !asking.test(prompt.instruction);
}

function isFittedLine(part: Part): boolean {
  const lines = lineage(part).find((it) => /^(columns|rows)$/.test(it.name) && it.parent?.field('cells'));
  const holdsOnlySizes = (it: Part): boolean =>
    it.isLeaf ? /^(width|height)$/.test(it.name) : isObject(it.raw) && it.fields.every(holdsOnlySizes);
  return part.dialect === 'seen' && !!lines && holdsOnlySizes(part);
}
