import { isObject } from '../../views/json-value';
import { namesCount, namesIdCounter, namesMetadata, namesStatistic } from '../vocabulary-names';
import { isBase64Blob, isInteger, isNumeral } from '../vocabulary-values';
import { subjectOf, type Difference } from './differences';
import { isEntry } from './file-parts';
import { isLine, leavesOf, lineage, type Part } from './part';
import { isOwnId, isWrapper, likeSiblings, ownerOf, ownLeaves, recordOf } from './records';
import { referencesOf } from './references';
import { differInTokensOnly, isStamp } from './stamps';
import * as names from './state-names';
import { TEXT } from './xml-parts';

export type NoiseKind =
  'view state' | 'renumbered' | 'volatile' | 'timestamp' | 'upkeep' | 'layout' | 'learned';

export interface Noise {
  kind: NoiseKind;
  reason: string;
}

export interface NoiseContext {
  /** The file is the application's own, where more of what it holds is state. */
  isSettings: boolean;
  /** No rule frees this part, and its name frees nothing under it. */
  isWatched(part: Part): boolean;
}

interface Rule extends Noise {
  holds(part: Part, difference: Difference, context: NoiseContext): boolean;
}

const MAX_LEAVES_OF_NOISE = 400;
const HOLDS_TEXT_OR_A_LIST =
  /(s|list|data|description|comment|note|text|title|name|author|info|placeholder)$/i;
const DRAWN = /^(svg:)?(rect|circle|ellipse|path|line|polygon|polyline|text|image|use|g)$/;

/** For what an application stores. To add a rule, add an entry here and a case in noise.test.ts. */
const STORED_RULES: readonly Rule[] = [
  {
    kind: 'view state',
    reason: 'the application keeps its window, its view and its history here',
    holds: (part, _, context) => isInStateArea(part, context),
  },
  {
    kind: 'view state',
    reason: 'it says where the user was looking',
    holds: (part, { kind }, context) => kind !== 'order' && isStateValue(part, context),
  },
  {
    kind: 'volatile',
    reason: 'the application draws this picture of the document anew',
    holds: (part) => lineage(part).some((it) => isEntry(it) && names.isPreviewEntry(it.name)),
  },
  {
    kind: 'volatile',
    reason: 'the size of a picture follows from how it is packed',
    holds: (part) =>
      part.name === 'size' && part.dialect === 'archive' && /\.(png|pdf)$/i.test(part.parent!.label),
  },
  {
    kind: 'timestamp',
    reason: 'the application stamps it as it saves',
    holds: (part) => part.isLeaf && isStamp(part),
  },
  {
    kind: 'renumbered',
    reason: 'it is an id that the application hands out',
    holds: (part) => isOwnId(part),
  },
  {
    kind: 'volatile',
    reason: 'it is a generated value that nothing refers to',
    holds: (part, { kind, other }) => kind === 'changed' && part.isLeaf && isLooseToken(part, other),
  },
  {
    kind: 'upkeep',
    reason: 'it is a counter that the application keeps',
    holds: (part) => isCounter(part) || lineage(part).some((it) => /^sqlite_|_fts\d?(_\w+)?$/.test(it.name)),
  },
  {
    kind: 'upkeep',
    reason: 'it says which program saved the file',
    holds: (part) =>
      part.isLeaf && (names.namesProgramVersion(part.label) || names.namesChecksum(part.label)),
  },
  {
    kind: 'upkeep',
    reason: "it is the application's own mark on a property, not the property's value",
    holds: (part) => /^@(status|flags)$/.test(part.name) && isInteger(part.text) && isWrapper(part.parent!),
  },
  {
    kind: 'upkeep',
    reason: 'an empty field and a missing one say the same',
    holds: (part, { kind }) => (kind === 'missing' || kind === 'extra') && isEmptyField(part),
  },
  {
    kind: 'upkeep',
    reason: 'the file that it names is numbered anew at each save',
    holds: (part, { kind, other }) => kind === 'changed' && namesLikeEntries(part, other),
  },
  {
    kind: 'layout',
    reason: 'fields in another order say the same',
    holds: (_, difference) => difference.kind === 'order' && onlyFieldsMoved(difference.pairs),
  },
];

/** For every view and lens. */
const COMMON_RULES: readonly Rule[] = [
  {
    kind: 'layout',
    reason: 'it is a blank line',
    holds: (part, { kind }) => kind !== 'changed' && isLine(part) && part.text.trim() === '',
  },
  {
    kind: 'upkeep',
    reason: 'the text is the same bytes either way',
    holds: (part, { other }) =>
      part.inner === 'encoding' && [part, other].some((it) => /^(ascii|none)$/.test(it.text)),
  },
  {
    kind: 'upkeep',
    reason: 'it follows from another value',
    holds: (part, { kind, end, other }) =>
      part.dialect === 'seen' &&
      isDerived(
        part,
        kind === 'changed' ? [end.parent, other.parent] : [part.parent, kind === 'extra' ? end : other],
      ),
  },
  {
    kind: 'layout',
    reason: 'it is an empty paragraph at the end',
    holds: (part, { kind }) => (kind === 'missing' || kind === 'extra') && isTrailingBlank(part),
  },
];

/** Why the difference is the application's doing rather than the user's, or undefined when it is an edit. */
export function noiseOf(difference: Difference, context: NoiseContext): Noise | undefined {
  const part = subjectOf(difference);
  if (context.isWatched(part)) return undefined;
  const holds = (rule: Rule): boolean => rule.holds(part, difference, context);
  const rule = COMMON_RULES.find(holds) ?? (part.dialect === 'seen' ? undefined : STORED_RULES.find(holds));
  if (rule) return { kind: rule.kind, reason: rule.reason };
  return part.isLeaf || difference.kind === 'order' || difference.kind === 'changed'
    ? undefined
    : noiseThroughout(part, context);
}

/** Whether a part, taken by itself, is one that applications rewrite. */
export function noiseAt(part: Part, context: NoiseContext): Noise | undefined {
  return noiseOf({ kind: 'missing', end: part, other: part.parent ?? part }, context);
}

/** A record with an id and nothing else is a new record; one with a stamp or view state alone is not. */
function noiseThroughout(part: Part, context: NoiseContext): Noise | undefined {
  const leaves = leavesOf(part, MAX_LEAVES_OF_NOISE);
  if (leaves[0] === part || leaves.length >= MAX_LEAVES_OF_NOISE) return undefined;
  const found: Noise[] = [];
  for (const leaf of leaves) {
    const namesItsWrapper = /^@(name|key|k|type)$/.test(leaf.name) && isWrapper(leaf.parent!);
    const noise = namesItsWrapper ? undefined : noiseAt(leaf, context);
    if (noise) found.push(noise);
    else if (!namesItsWrapper) return undefined;
  }
  const isRecord = leaves.some(isOwnId) && recordOf(part) === part && likeSiblings(part) > 1;
  return isRecord || found.some((it) => it.kind === 'renumbered') ? undefined : found[0];
}

function isProse(text: string): boolean {
  return /\p{L}{2,} \p{L}{2,}.* \p{L}{2,}/u.test(text) && !/[/{]/.test(text);
}

function isInStateArea(part: Part, { isSettings, isWatched }: NoiseContext): boolean {
  for (const at of lineage(part)) {
    if (isWatched(at)) return false;
    if (!at.parent || at.dialect === 'archive' || at.dialect === 'lines') continue;
    if (isSettings && names.namesSettingsStateArea(at.label)) return true;
    if (at.dialect === 'database') continue;
    const isDocuments = at.dialect === 'xml' && /^(state|history)$/i.test(at.label) && !recordOf(at.parent);
    if (isDocuments && likeSiblings(at) === 1 && at.members.some((it) => !it.isLeaf)) return true;
    // A list of cameras or views that have names is something a person made.
    const isMade =
      /^(camera|view|current|select|selection)$/i.test(at.label) && at !== part && isProse(part.text);
    if (names.namesStateArea(at.label) && !isMade && !(at.isLeaf && isProse(at.text))) return true;
  }
  return false;
}

function isStateValue(part: Part, { isSettings, isWatched }: NoiseContext): boolean {
  const { label, text } = part;
  if (isLine(part) || part.dialect === 'archive' || isProse(text)) return false;
  const holder = part.isLeaf ? ownerOf(part) : part.parent;
  // A form's widget has a `geometry` too, which its designer sets.
  if (/^geometry$/i.test(label) && !isSettings && recordOf(part)) return false;
  if (names.namesStateValue(label) || (isSettings && names.namesSettingsState(label))) return true;
  if (!holder || isWatched(holder)) return false;
  if (/^(open|fold)$/i.test(label) && /^([01]|true|false)$/i.test(text))
    return holder.dialect === 'xml' && /item|node|folder|group|branch|tree/i.test(holder.label);
  if (isViewpoint(part, holder, isSettings)) return true;
  if (/^(is_?)?active$/i.test(label)) return /layer|tab|page|view|sheet|diagram|track$/i.test(holder.label);
  if (
    names.namesStateValue(holder.label) &&
    !/^geometry$/i.test(holder.label) &&
    holder.dialect !== 'database'
  )
    return true;
  if (!names.namesMeasure(label)) return /^iVBOR|^\/9j\//.test(text) && isBase64Blob(text) && !holder.parent;
  if (names.namesFurniture(holder.label) && (isSettings || likeSiblings(holder) === 1)) return true;
  // A note that stores its cursor stores its window beside it.
  return !holder.parent && ownLeaves(holder).some((it) => /cursor|caret/i.test(it.label));
}

/** A position that belongs to no record, or is kept beside the zoom, is the view's. */
function isViewpoint(leaf: Part, holder: Part, isSettings: boolean): boolean {
  if (isSettings || leaf.dialect !== 'xml' || !names.namesViewpoint(leaf.label) || !isNumeral(leaf.text))
    return false;
  if (isWrapper(leaf.parent!))
    return leaf.parent!.parent?.members.some((it) => /zoom/i.test(it.label)) ?? false;
  const depth = lineage(holder).filter((it) => it.dialect === 'xml').length;
  return (
    depth <= 2 && !recordOf(leaf) && /area|canvas|view|camera|display|editor|board|work/i.test(holder.label)
  );
}

function isLooseToken(end: Part, other: Part): boolean {
  if (!other.isLeaf || !differInTokensOnly(end.text, other.text)) return false;
  if (end.inner === 'digest' || /colou?r|content|data|value/i.test(end.label)) return false;
  return [end, other].every((leaf) => !referencesOf(lineage(leaf).at(-1)!).referent(leaf));
}

function isCounter(leaf: Part): boolean {
  if (!leaf.isLeaf || isLine(leaf)) return false;
  if (leaf.dialect === 'archive') return false;
  const { label, text } = leaf;
  const owner = ownerOf(leaf);
  if (owner && namesMetadata(owner.label) && namesStatistic(label)) return true;
  if (!/^[A-Za-z]?-?\d+$/.test(text)) return false;
  if (namesIdCounter(label)) return true;
  const isDocuments = !recordOf(leaf) || (leaf.name === TEXT && !recordOf(leaf.parent!.parent!));
  // A record's `sequence` is its place in a list, except in a calendar, where it counts the edits.
  if (names.namesSaveCounter(label))
    return isDocuments || !/[cC]ounter|[sS]eed|[sS]erial|equence/.test(label);
  if (!namesCount(label) && !/^(size|length|num|total)$/i.test(label)) return false;
  if (leaf.dialect === 'xml' && isDocuments && namesCount(label)) return true;
  return countsMembers(Number(text), leaf.parent!);
}

/** Whether the number is how many members the container has, in all or of one name. */
function countsMembers(count: number, container: Part): boolean {
  const lists =
    container.dialect === 'xml' ? [container] : container.fields.filter((it) => Array.isArray(it.raw));
  return lists.some(
    ({ members }) =>
      members.length > 0 &&
      (members.length === count || members.some((it) => !it.isLeaf && likeSiblings(it) === count)),
  );
}

function isEmptyField(part: Part): boolean {
  if (part.isMember && part.dialect !== 'xml') return false;
  if (part.isLeaf) return part.text.trim() === '';
  const isEmpty = part.fields.length + part.members.length === 0;
  return isEmpty && (part.dialect !== 'xml' || HOLDS_TEXT_OR_A_LIST.test(part.name));
}

function namesLikeEntries(end: Part, other: Part): boolean {
  const [first, second] = [end, other].map((leaf) => {
    const archive = lineage(leaf).findLast((it) => it.dialect === 'archive' && !it.isMember);
    return leaf.isLeaf
      ? archive?.members.find((entry) => entry.label === leaf.text.replace(/^.*\//, ''))
      : undefined;
  });
  return first !== undefined && first.name === second?.name;
}

function onlyFieldsMoved(pairs: readonly [Part, number][]): boolean {
  const isField = ([member]: [Part, number]): boolean =>
    member.dialect === 'xml' &&
    member.name !== TEXT &&
    !DRAWN.test(member.name) &&
    (likeSiblings(member) === 1 || isWrapper(member));
  if (pairs.some(([member]) => member.name === TEXT)) return false;
  const places = pairs.filter((pair) => !isField(pair)).map(([, place]) => place);
  return places.every((place, i) => i === 0 || place > places[i - 1]!);
}

/** A slide's title, a shape's whole text and a formula's result repeat other values; an author is the profile's. */
function isDerived({ name }: Part, holders: (Part | undefined)[]): boolean {
  const [first, second] = holders.map((holder) => (isObject(holder?.raw) ? holder.raw : {}));
  if (name === 'text') return 'paragraphs' in first! && 'paragraphs' in second!;
  if (name === 'after' || name === 'author') return true;
  if (name === 'title') return 'shapes' in first!;
  const isResult = name === 'value' || name === 'type';
  return isResult && holders[0] !== holders[1] && 'formula' in first! && first.formula === second!.formula;
}

function isTrailingBlank(part: Part): boolean {
  if (part.dialect !== 'seen' || part.parent?.label !== 'paragraphs') return false;
  const { members } = part.parent;
  const isBlank = ({ raw }: Part): boolean =>
    isObject(raw) && raw.text === '' && !raw.images && !raw.break_before;
  return members.slice(members.lastIndexOf(part)).every(isBlank);
}
