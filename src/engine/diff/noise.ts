import { isInteger } from './vocabulary-values';
import { subjectOf, type Difference } from './differences';
import { isEntry } from './file-parts';
import { isLine, leavesOf, lineage, type Part } from './part';
import { isOwnId, isWrapper, recordOf } from './records';
import { holdsRecentEpoch, isStamp } from './stamps';
import * as names from './state-names';
import {
  isCounter,
  isDerived,
  isEmptyField,
  isLooseToken,
  isTrailingBlank,
  namesLikeEntries,
  onlyFieldsMoved,
} from './upkeep';
import { isInStateArea, isStateValue } from './view-state';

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
    kind: 'timestamp',
    reason: 'the application notes here when it last did something',
    holds: (part, _, { isSettings }) =>
      isSettings && part.isLeaf && !recordOf(part) && holdsRecentEpoch(part),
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
    reason: 'it is in the slots where the application keeps its notes on the whole document',
    holds: (part) =>
      lineage(part).some((it) => it.label === 'slots' && it.dialect === 'xml' && !recordOf(it.parent!)),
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
    kind: 'layout',
    reason: 'it is a space at the end of a line',
    holds: (part, { kind, other }) =>
      kind === 'changed' && isLine(part) && part.text.trimEnd() === other.text.trimEnd(),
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
  return found.some((it) => it.kind === 'renumbered') ? undefined : found[0];
}
