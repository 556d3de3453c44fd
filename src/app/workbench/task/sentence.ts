import type { Check } from '../../../engine/task/schema';
import { describeCheck } from '../../../engine/task/words';
import { baseName } from '../../../engine/base/home';

/** A card shows its file beside the sentence, so the sentence leaves it out. */
export function sentenceOf(check: Check): string {
  const whole = describeCheck(check);
  const opening = 'file' in check ? `In ${baseName(check.file)}, ` : undefined;
  if (!opening || !whole.startsWith(opening)) return whole;
  return whole.slice(opening.length).replace(/^\p{Ll}(?=\p{Ll}*[ ,])/u, (letter) => letter.toUpperCase());
}

/** The quoted values fall at the odd positions. */
export function splitQuotes(sentence: string): string[] {
  return sentence.split(/(“[^“”]*”)/);
}
