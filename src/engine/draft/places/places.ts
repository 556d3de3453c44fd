import type { DraftDifference, Place, ValueDifference, XmlDifference } from './types';

/** The place and those that hold it, innermost first. */
export function wayOut<P extends { parent: P | undefined }>(place: P | undefined): P[] {
  const way: P[] = [];
  for (let at = place; at; at = at.parent) way.push(at);
  return way;
}

/** The place itself, or else the innermost around it that a check can name. */
export function nearestReachable<P extends { parent: P | undefined; reachable: boolean }>(place: P): P {
  let at = place;
  while (!at.reachable) at = at.parent!;
  return at;
}

export function onTheWay(place: Place | undefined, test: (place: Place) => boolean): boolean {
  for (let at = place; at; at = at.parent) if (test(at)) return true;
  return false;
}

export function isInValues(difference: DraftDifference): difference is ValueDifference {
  return difference.part === 'value' || difference.part === 'value-order';
}

export function isInXml(difference: DraftDifference): difference is XmlDifference {
  return difference.part !== 'entry' && !isInValues(difference);
}

export function isReordering({ part }: DraftDifference): boolean {
  return part === 'element-order' || part === 'value-order';
}

/** A document that came whole is replaced by its parts. */
export function partsOf(differences: readonly DraftDifference[]): DraftDifference[] {
  return differences.flatMap((it) => (it.inside?.length && !it.noise ? it.inside : it));
}

export function kindOf(before: unknown, after: unknown): DraftDifference['kind'] {
  return before === undefined ? 'added' : after === undefined ? 'removed' : 'changed';
}
