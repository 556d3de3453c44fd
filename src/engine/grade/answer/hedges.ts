import { leadingTo, type Placed, type Reading } from './surroundings';

const OFFERED = leadingTo(
  String.raw`\b(?:or|maybe|perhaps|possibly|probably|alternatively|otherwise|if not|actually|also|(?:could|might|may|can)(?: also| well)? (?:be|have been))(?: it(?:'s| is))?|或者?|可能是`,
);
const OFFERED_AFTER = /^.{0,20}\b(?:also (?:possible|plausible|likely)|is possible|as well)\b/i;
/** Between two values that are listed side by side, or are the ends of a range. */
const LISTED = /^[\s"'(),;/|?~%$€£¥-]*(?:(?:and|to|through|vs\.?)[\s"'$€£¥]+)?$/i;
const OR_BEFORE =
  /(?:\b(?:or|either)|或者?),? ?(?:(?:maybe|perhaps|possibly|else|the|an?|on|at|in|it is|it's) )*["'($€£¥]?$/i;
const OR_AFTER = /^["')%]?[ ,.?(]*(?:or\b(?! (?:so|thereabouts)\b)|或)/i;
const RANGE_BEFORE = /(?:\d(?:st|nd|rd|th)?(?:[-/]| - | to | and |, )|\bbetween )[$€£¥]?$/i;
const RANGE_AFTER = /^(?:\+|(?:[-/]| - | to )\d\d?(?![\d:]))/;
/** A second guess at a free text, which could be any words. */
const SECOND_GUESS =
  /\b(?:or (?:maybe|perhaps|possibly|else)|alternatively|otherwise|(?:could|might|may)(?: also)? be(?! (?:wrong|mistaken))|maybe|perhaps|possibly)\b/gi;

/** Whether the reply offers something else beside the right answer that it claims. */
export function isHedged(
  offered: readonly Placed[],
  claimed: ReadonlySet<Placed>,
  reading: Reading,
): boolean {
  const { text, kind } = reading;
  const hedgesAt = (mention: Placed, index: number): boolean => {
    const { before, after, isRight, isWeak } = mention;
    if (!isRight) return !isWeak && (OFFERED.test(before) || OFFERED_AFTER.test(after));
    if (!claimed.has(mention)) return false;
    const [previous, next] = [offered[index - 1], offered[index + 1]];
    const gapBefore = previous && text.slice(previous.end, mention.start);
    const gapAfter = next && text.slice(mention.end, next.start);
    const isListed = (other: Placed | undefined, gap = ''): boolean =>
      !!other &&
      !other.isRight &&
      !other.isContext &&
      LISTED.test(gap) &&
      !(gap.includes('(') && /^ ?[^\s)]/.test(other.after));
    // "14:30, or 2:30 pm" says one thing twice.
    const repeats = (other: Placed | undefined, gap = ''): boolean => !!other?.isRight && gap.length < 20;
    return (
      isListed(previous, gapBefore) ||
      isListed(next, gapAfter) ||
      (!repeats(previous, gapBefore) &&
        (OR_BEFORE.test(before) || (kind === 'other' && RANGE_BEFORE.test(before)))) ||
      (!repeats(next, gapAfter) && (OR_AFTER.test(after) || (kind !== 'free' && RANGE_AFTER.test(after)))) ||
      (kind === 'free' && isInList(mention, text))
    );
  };
  if (offered.some(hedgesAt)) return true;
  const leadsToRight = (end: number): boolean =>
    offered.some(
      ({ start, isRight }) =>
        isRight && start >= end && /^[\s"']*(?:\p{Ll}+[ ']){0,3}"?$/u.test(text.slice(end, start)),
    );
  return (
    kind === 'free' &&
    Array.from(text.matchAll(SECOND_GUESS)).some((it) => !leadsToRight(it.index + it[0].length))
  );
}

/** "Paris, London, Rome" and "Paris/London" offer several; "Paris, France" does not. */
function isInList({ said, before, after }: Placed, text: string): boolean {
  const [wordBefore, wordAfter] = [/(?:^|\s)\p{L}+ ?\/ ?$/u, /^ ?\/ ?\p{L}+(?:\s|[.!]?$)/u];
  if (wordBefore.test(before) || wordAfter.test(after)) return true;
  const items = text
    .replace(said, 'it')
    .replace(/^[^:\n]*:\s/, '')
    .split(/[,;\n]+(?: and )?| and /);
  const isShort = (item: string): boolean => item.replace(/^[\s\d.)*-]+/, '').split(' ').length <= 3;
  const isPair =
    items.length === 2 && / and /.test(before + after) && items.every((it) => /^ ?(?:it\b|\p{Lu})/u.test(it));
  return items.every(isShort) && (items.length >= 3 || isPair);
}
