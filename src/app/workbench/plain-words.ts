import { parseSelector } from '../../engine/pointer/selector';
import { describeMember, describePlace } from '../../engine/pointer/words';

const MISSED_STEP = /at step \d+(?:, after (\/(?:[^[:]|\[[^\]]*\]|:(?! ))*))?: /g;
const MATCHES = /((?:\[[^\]=]*=[^\]]*\])+) matches (no member|\d+ members, not one)/g;

/** A verifier's reason names the pointer that missed, for whoever writes the file. The page says it in words. */
export function inPlainWords(text: string): string {
  return text
    .replace(MISSED_STEP, (_, pointer?: string) => (pointer ? `in ${describePlace(pointer)}, ` : ''))
    .replace(MATCHES, (_, selector: string, found: string) => {
      const member = describeMember(parseSelector(selector) ?? [], '', false);
      return found === 'no member' ? `there is no ${member}` : `${member} fits ${found}`;
    });
}
