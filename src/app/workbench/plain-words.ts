import { parseSelector } from '../../engine/pointer/selector';
import { describeMember, describePlace } from '../../engine/pointer/words';

const MISSED_STEP = /at step \d+(?:, after (\/(?:[^[:]|\[[^\]]*\]|:(?! ))*))?: /g;
const MATCHES = /((?:\[[^\]=]*=[^\]]*\])+) matches (no member|\d+ members, not one)/g;

/** A verifier's reason names the pointer that missed, for whoever writes the file. The page says it in words. */
export function inPlainWords(text: string): string {
  return text
    .replace(MISSED_STEP, (_, pointer?: string) => (pointer ? `in ${describePlace(pointer)}, ` : ''))
    .replace(/(passes every check|passes on the seed) \(".*?"\)/g, '$1')
    .replace(/ \("set_aside": .*?\)/g, '')
    .replace(MATCHES, (_, selector: string, found: string) => {
      const member = describeMember(parseSelector(selector) ?? [], '', false);
      return found === 'no member' ? `there is no ${member}` : `${member} fits ${found}`;
    });
}

/** For where no card is at hand to give a check its number. */
export function withoutIds(text: string): string {
  return inPlainWords(text).replace(/([Cc])heck "[^"]*"/g, (_, first) =>
    first === 'C' ? 'A check' : 'a check',
  );
}
