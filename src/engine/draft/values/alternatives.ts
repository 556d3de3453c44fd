import { wayOut } from '../places/places';
import type { XmlDifference } from '../places/types';
import { isIdentifier, rankedAttributes } from '../xml/attribute-ranks';
import type { ElementPair } from '../xml/element-pair';
import { conditionOn } from '../xml/naming';
import { printPointer } from '../../pointer/pointer';
import { segmentsOf } from './pointer';

const MAX_ALTERNATIVES = 3;

/** The same pointer with its element, or one around it up to the first that a condition names, named otherwise. */
export function alternativesOf(difference: XmlDifference): string[] {
  const segments = segmentsOf(difference);
  const way = wayOut(difference.place).slice(0, -1);
  const conditioned = way.findIndex(({ lone }) => !lone);
  const pointers = way.slice(0, conditioned < 0 ? undefined : conditioned + 1).flatMap((pair) => {
    const step = pair.segments.length - 1;
    return otherSelectors(pair).map((selector) => printPointer(segments.with(step, selector)));
  });
  return pointers.filter((it) => it !== printPointer(segments)).slice(0, MAX_ALTERNATIVES);
}

function otherSelectors(pair: ElementPair): string[] {
  const { siblings, atSeed, atEnd, element } = pair;
  return rankedAttributes(element)
    .filter(
      ({ key, rank }) =>
        (rank === 'name' || (isIdentifier(key) && rank !== 'nothing' && rank !== 'unsteady')) &&
        !siblings!.numberings.has(key),
    )
    .map((attribute) => [conditionOn(attribute)])
    .filter((conditions) => siblings!.holders.namesAlone(conditions, atSeed, atEnd))
    .map((conditions) => pair.selector(conditions));
}
