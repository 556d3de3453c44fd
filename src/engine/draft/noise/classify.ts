import { groupBy } from '../../base/tally';
import { isInXml, isReordering, partsOf } from '../places/places';
import type { DraftDifference, Noise, XmlDifference } from '../places/types';
import type { ElementPair } from '../xml/element-pair';
import { eachOwnId } from '../xml/ids';
import { holdsText, isPlaced, isRecord } from '../xml/shapes';
import { LAYOUT_RULES } from './layout';
import type { NoiseRule, Surroundings } from './rule';
import { RENUMBERED_RULES, TIMESTAMP_RULES, VOLATILE_RULES } from './stamps';
import { UPKEEP_RULES } from './upkeep';
import { VIEW_STATE_RULES } from './view-state';

/** The first rule that applies to a difference classifies it. What none applies to is an edit. */
export const NOISE_RULES: readonly NoiseRule[] = [
  ...VIEW_STATE_RULES,
  ...RENUMBERED_RULES,
  ...TIMESTAMP_RULES,
  ...VOLATILE_RULES,
  ...UPKEEP_RULES,
  ...LAYOUT_RULES,
];

const PLAIN_RULES = NOISE_RULES.filter((rule) => !rule.unlessEditIsIn);
const DEPENDENT_RULES = NOISE_RULES.filter((rule) => rule.unlessEditIsIn);
const BARRING_RULES = NOISE_RULES.filter((rule) => rule.neverChecked);

/** Tells the edits of one file from its noise. */
export class Classifier implements Surroundings {
  readonly newElements: Surroundings['newElements'];
  readonly newTexts: Surroundings['newTexts'];
  readonly retexted = new Set<ElementPair>();

  /** Sets `noise` on each difference that is some. */
  constructor(differences: readonly DraftDifference[]) {
    const all = [...new Set([...differences, ...partsOf(differences)])];
    const inXml = all.filter(isInXml);
    this.newElements = byOwnId(inXml.filter(({ part, kind }) => part === 'element' && kind === 'added'));
    this.newTexts = groupBy(
      inXml.filter(({ part }) => part === 'text'),
      ({ after }) => after,
    );

    // Texts come first, since the layout rules ask which of them were edited.
    const texts = inXml.filter(changesText);
    for (const text of texts) {
      text.noise = this.noiseOf(text);
      if (!text.noise) this.noteRetexted(text);
    }
    const done = new Set<DraftDifference>(texts);
    for (const difference of all) if (!done.has(difference)) difference.noise = this.noiseOf(difference);

    for (const rule of DEPENDENT_RULES) {
      const edits = all.filter(({ noise }) => !noise);
      if (edits.every((edit) => isReordering(edit) || rule.unlessEditIsIn!(edit))) continue;
      for (const edit of edits) if (rule.applies(edit, this)) edit.noise = rule;
    }
  }

  /** A record or a placed item that came or went is no edit of the text around it. */
  private noteRetexted({ part, place }: XmlDifference): void {
    if (part === 'element' && (isRecord(place) || isPlaced(place))) return;
    let at: ElementPair | undefined = place;
    for (; at && !this.retexted.has(at); at = at.parent) this.retexted.add(at);
  }

  /** Also for a part of something that was added whole. */
  noiseOf(difference: DraftDifference): Noise | undefined {
    return PLAIN_RULES.find((rule) => rule.applies(difference, this));
  }

  /** Whether no check may read it, whichever rule classified it. */
  isBarred(difference: DraftDifference): boolean {
    return BARRING_RULES.some((rule) => rule.applies(difference, this));
  }
}

/** Whether the difference alters the whole text of the elements around it. */
export function changesText({ part, place }: XmlDifference): boolean {
  return part === 'text' || (part === 'element' && holdsText(place.element));
}

function byOwnId(added: readonly XmlDifference[]): Map<string, ElementPair[]> {
  const found = new Map<string, ElementPair[]>();
  for (const { place } of added) {
    eachOwnId(place.element, (id) => {
      if (id !== '' && !found.get(id)?.push(place)) found.set(id, [place]);
    });
  }
  return found;
}
