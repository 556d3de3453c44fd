import type { Json } from '../base/json-value';
import type { HomeViews, Recording } from '../capture/types';
import { NAMES_LOOKED_UP_BELOW, referredName } from '../diff/words';
import type { LensName } from '../formats/lens';
import { fileParts } from '../formats/tree/file-parts';
import { leavesOf } from '../formats/tree/part';

const MAX_CHANGED_VALUES = 5000;

interface NamedKey {
  key: string;
  name: string;
}

/** A reference counts as the name of what it refers to, as well as by its key. */
interface ChangedValues {
  gained: string[];
  lost: string[];
  /** The references among the gained. */
  keys: NamedKey[];
}

// The page proves a task at each keystroke, and this walks whole files.
const changes = new WeakMap<Recording, ChangedValues>();

/** The values that the documents hold more often, and less often, after the edit. */
export function changedValues(recording: Recording): ChangedValues {
  const known = changes.get(recording);
  if (known) return known;
  const { seed, end, changed, documents } = recording;
  const counts = new Map<string, number>();
  const references: NamedKey[] = [];
  for (const file of changed.filter((path) => documents.includes(path))) {
    const lens = end.views.lensFor(file);
    const isSmall = (end.views.parsed(file)?.bytes.length ?? Infinity) < NAMES_LOOKED_UP_BELOW;
    for (const [{ views }, step] of [
      [seed, -1],
      [end, 1],
    ] as const) {
      const keys = isSmall ? namedKeysIn(views, file, lens) : [];
      if (step > 0) keys.forEach((it) => references.push(it));
      for (const value of scalarsOfFile(views, file, lens).concat(keys.map(({ name }) => name)))
        counts.set(value, (counts.get(value) ?? 0) + step);
    }
  }
  const withSign = (sign: number): string[] =>
    [...counts].flatMap(([value, count]) => (count * sign > 0 ? [value] : [])).slice(0, MAX_CHANGED_VALUES);
  const keys = references.filter(({ name }) => counts.get(name)! > 0).slice(0, MAX_CHANGED_VALUES);
  return changes.set(recording, { gained: withSign(1), lost: withSign(-1), keys }).get(recording)!;
}

function namedKeysIn(views: HomeViews, file: string, lens: LensName | undefined): NamedKey[] {
  const root = fileParts(views, file, lens);
  if (!root || root.isShown) return [];
  return leavesOf(root).flatMap((leaf) => {
    const name = leaf.isLeaf ? referredName(leaf) : undefined;
    return name === undefined ? [] : [{ key: leaf.text, name }];
  });
}

export function scalarsOfFile(views: HomeViews, file: string, lens: LensName | undefined): string[] {
  const opened = views.open(file, lens);
  return opened.kind === 'view' ? scalarsIn(opened.value) : [];
}

/** Every text and number, as text. */
export function scalarsIn(value: Json, found: string[] = []): string[] {
  if (typeof value === 'string' || typeof value === 'number') found.push(String(value));
  else if (typeof value === 'object' && value !== null)
    for (const member of Object.values(value)) scalarsIn(member, found);
  return found;
}
