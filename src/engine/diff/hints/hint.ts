// Names are weak evidence. The policy weighs them against a document's structure while authoring; a verifier
// consults them only for fields that neither recorded state has.

import { isInteger } from '../../base/value-shapes';
import { isEntry, lineage, type Part } from '../../formats/tree/part';
import { recordOf } from '../../formats/tree/records';
import { isWrapper } from '../../formats/xml/tags';
import { isCounter } from './counters';
import { holdsRecentEpoch, isStamp } from './stamps';
import { isPreviewEntry, namesChecksum, namesProgramVersion, namesSaver } from './state-names';
import { isStateValue, stateAreaOf } from './view-state';

export interface Hint {
  kind: 'view state' | 'timestamp' | 'upkeep' | 'volatile';
  reason: string;
}

interface HintRule extends Hint {
  holds(part: Part, isSettings: boolean): boolean;
}

const MOST_LEAVES = 400;

const RULES: readonly HintRule[] = [
  {
    kind: 'view state',
    reason: 'the application keeps its window, its view and its history here',
    holds: (part, isSettings) => stateAreaOf(part, isSettings) !== undefined,
  },
  { kind: 'view state', reason: 'it says where the user was looking', holds: isStateValue },
  {
    kind: 'volatile',
    reason: 'the application draws this picture of the document anew',
    holds: (part) => lineage(part).some((it) => isEntry(it) && isPreviewEntry(it.name)),
  },
  {
    kind: 'timestamp',
    reason: 'the application stamps it as it saves',
    holds: (part) => part.isLeaf && isStamp(part),
  },
  {
    kind: 'timestamp',
    reason: 'the application notes here when it last did something',
    holds: (part, isSettings) => isSettings && part.isLeaf && !recordOf(part) && holdsRecentEpoch(part),
  },
  { kind: 'upkeep', reason: 'it is a counter that the application keeps', holds: isCounter },
  {
    kind: 'upkeep',
    reason: 'it says who or what saved the file',
    holds: ({ isLeaf, label }) =>
      isLeaf && (namesSaver(label) || namesProgramVersion(label) || namesChecksum(label)),
  },
  {
    kind: 'upkeep',
    reason: "it is the application's own mark on a property, not the property's value",
    holds: (part) => /^@(status|flags)$/.test(part.name) && isInteger(part.text) && isWrapper(part.parent!),
  },
];

/** What the part's name suggests that it is, if not the user's work. `isSettings`: the file is the application's own. */
export function hintFor(part: Part, isSettings: boolean): Hint | undefined {
  if (part.isShown || !part.parent) return undefined;
  const rule = RULES.find((it) => it.holds(part, isSettings));
  if (rule) return { kind: rule.kind, reason: rule.reason };
  return part.isLeaf ? undefined : hintThroughout(part, isSettings);
}

/** `<modified>2026-03-01T10:15:00</modified>` is hinted because all that it holds is. */
function hintThroughout(part: Part, isSettings: boolean): Hint | undefined {
  const hints: Hint[] = [];
  for (const child of part.children.slice(0, MOST_LEAVES)) {
    if (namesItsWrapper(child)) continue;
    const hint = hintFor(child, isSettings);
    if (!hint) return undefined;
    hints.push(hint);
  }
  return hints.length < MOST_LEAVES && hints.every((it) => it.kind === hints[0]!.kind) ? hints[0] : undefined;
}

/** The `name` of `<property name="Label">` is no value. */
export function namesItsWrapper(leaf: Part): boolean {
  return /^@(name|key|k|type)$/.test(leaf.name) && isWrapper(leaf.parent!);
}
