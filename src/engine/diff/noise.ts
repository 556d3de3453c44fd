import { isInteger } from '../base/value-shapes';
import { isEntry, leavesOf, lineage, type Part } from '../formats/tree/part';
import { isOwnId, recordOf } from '../formats/tree/records';
import { upkeepOf } from '../formats/tree/upkeep';
import { isWrapper } from '../formats/xml/tags';
import { namesLikeEntries } from '../formats/zip/parts';
import { subjectOf, type Difference } from './differences';
import { holdsRecentEpoch, isStamp } from './stamps';
import * as names from './state-names';
import { isCounter, isLooseToken } from './upkeep';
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
    holds: (part) => isCounter(part),
  },
  {
    kind: 'upkeep',
    reason: 'it is in the slots where the application keeps its notes on the whole document',
    holds: (part) =>
      lineage(part).some(
        (it) => it.label === 'slots' && it.form.hasFixedNames === true && !recordOf(it.parent!),
      ),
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
    reason: 'the file that it names is numbered anew at each save',
    holds: (part, { kind, other }) => kind === 'changed' && namesLikeEntries(part, other),
  },
];

/** Why the difference is the application's doing rather than the user's, or undefined when it is an edit. */
export function noiseOf(difference: Difference, context: NoiseContext): Noise | undefined {
  const part = subjectOf(difference);
  if (context.isWatched(part)) return undefined;
  const holds = (rule: Rule): boolean => rule.holds(part, difference, context);
  const upkeep = upkeepOf(difference);
  if (upkeep) return { kind: 'layout', reason: upkeep };
  const rule = part.isShown ? undefined : STORED_RULES.find(holds);
  if (rule) return { kind: rule.kind, reason: rule.reason };
  return part.isLeaf || difference.kind === 'order' || difference.kind === 'changed'
    ? undefined
    : noiseThroughout(part, context);
}

/** Whether a part, taken by itself, is one that applications rewrite. */
export function noiseAt(part: Part, context: NoiseContext): Noise | undefined {
  return noiseOf({ kind: 'added', end: part, other: part.parent ?? part }, context);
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
