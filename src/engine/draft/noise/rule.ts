import { isElement, wholeText } from '../../formats/xml/tree';
import type { DraftDifference, Noise, XmlDifference } from '../places/types';
import type { ElementPair } from '../xml/element-pair';
import { isLeaf } from '../xml/shapes';

/** What a rule may ask about the rest of the file's change. Each answer is worked out once. */
export interface Surroundings {
  /** The elements that the change added, by each id they hold. */
  readonly newElements: ReadonlyMap<string, readonly ElementPair[]>;
  /** Changed texts, by what they became. */
  readonly newTexts: ReadonlyMap<unknown, readonly XmlDifference[]>;
  /** Elements whose whole text changed. */
  readonly retexted: ReadonlySet<ElementPair>;
}

export interface NoiseRule extends Noise {
  applies(difference: DraftDifference, around: Surroundings): boolean;
  /** For a rule that holds only while the edit lies elsewhere: whether a difference lies in its own area. */
  unlessEditIsIn?(difference: DraftDifference): boolean;
}

/** The scalar that a difference left, or else the one it removed. A leaf element counts as its text. */
export function scalarOf({ before, after }: DraftDifference): string | undefined {
  return scalarText(after === undefined ? before : after);
}

export function scalarText(value: DraftDifference['after']): string | undefined {
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  return isElement(value) && isLeaf(value) && value.children.length > 0 ? wholeText(value) : undefined;
}

/** A rule's test on the value alone. */
export function valueIs(
  test: (value: string, key: string) => boolean,
): (difference: DraftDifference) => boolean {
  return (difference) => {
    const value = scalarOf(difference);
    return value !== undefined && test(value, difference.key);
  };
}
