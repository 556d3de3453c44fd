import type { Mention } from './reply';

/** What a reply comes to, and the words that say so. */
export interface Claim {
  kind: 'right' | 'wrong' | 'hedged' | 'none';
  said: string[];
}

export interface Reading {
  text: string;
  prompt: string;
  /** The texts of the prompt's own mentions, which a reply may repeat without offering them. */
  given: string[];
  /** Numbers count things; a free text has rivals that no finder can point out. */
  kind: 'counts' | 'free' | 'other';
}

/** A mention with what stands around it. */
interface Placed extends Mention {
  said: string;
  before: string;
  after: string;
}

const CONTEXT = 80;
const FILLER = String.raw`(?:(?:the|an?|on|at|in|by|about|around|exactly|be|is|actually|really|quite|option|choice) ){0,3}["'($€£¥]?$`;
const leadingTo = (words: string): RegExp => new RegExp(`(?:${words})[:,]? ?${FILLER}`, 'i');

const DENIED = leadingTo(
  String.raw`(?:\b(?:not|never|nor|neither|except|no longer|instead of|unlike|anything but)|n't|n't think (?:it|that)(?:'s| is)|不是)`,
);
const DENIED_AFTER =
  /^["')]? ?(?:(?:is|was|would be) (?:not (?:it|right|correct|the)\b|wrong|incorrect)|(?:isn't|wasn't) (?:it|right|correct|the)\b)/i;
/** A comparison or a bound names a value without giving it as the answer. */
const BOUND = leadingTo(String.raw`\b(?:than|at least|at most|up to)|[<>≤≥]`);
const COUNT_BOUND = leadingTo(String.raw`\b(?:over|under|above|below|before|after)`);
const MARKED = leadingTo(String.raw`\banswer(?: is| would be|"? ?[:=])|答案是`);
const CONCLUDED = leadingTo(String.raw`\b(?:total|sum|result)(?: is| of| comes to|:)|=`);
/** What introduces a value that is context: a place, a whole, or an earlier state. */
const CONTEXTUAL = leadingTo(
  String.raw`\b(?:out of|from|across|among|including|excluding|plus|as of|today is|previously|originally|row|column|line|page|sheet|slide|step|version|chapter|section|id|no\.)|#`,
);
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

const NOT_NOUNS = new Set(
  'a an and are as at be but by for from has have if in is it of on or so the then to was were with i that which total'.split(
    ' ',
  ),
);

const [ASIDE, PLAIN, ASKED_FOR, CONCLUSION, DECLARED] = [0, 1, 2, 3, 4];

/**
 * A reply may name values that are not its answer: it repeats the question, denies one, or counts something else.
 * Each mention is ranked by how plainly it is given as the answer, and those of the highest rank must all be right.
 */
export function claimOf(mentions: readonly Mention[], reading: Reading): Claim {
  const { text } = reading;
  const placed = mentions.map((mention): Placed => ({
    ...mention,
    said: text.slice(mention.start, mention.end),
    before: text.slice(Math.max(0, mention.start - CONTEXT), mention.start),
    after: text.slice(mention.end, mention.end + CONTEXT),
  }));
  const offered = placed.filter((it) => !isWithheld(it, reading));
  const ranks = offered.map((it, index) => rankOf(it, offered[0]!, index, reading));
  const top = ranks.reduce((a, b) => Math.max(a, b), ASIDE);
  const claimed = offered.filter((_, index) => ranks[index] === top);
  const saidBy = (list: Placed[]): string[] => [...new Set(list.map((it) => it.said))];
  if (claimed.length === 0) return { kind: 'none', said: [] };
  if (!claimed.some((it) => it.isRight)) return { kind: 'wrong', said: saidBy(claimed) };
  const hedges = claimed.some((it) => !it.isRight) || isHedged(offered, new Set(claimed), reading);
  return hedges ? { kind: 'hedged', said: saidBy(offered) } : { kind: 'right', said: saidBy(claimed) };
}

function isWithheld({ before, after }: Placed, { kind, prompt }: Reading): boolean {
  if (DENIED.test(before) && !/\bif not,? $/i.test(before)) return true;
  if (DENIED_AFTER.test(after) || BOUND.test(before)) return true;
  return kind !== 'free' && COUNT_BOUND.test(before) && !/\bhow long\b/i.test(prompt);
}

/** The thing that a number counts: "books" of "23 books". */
function nounAfter({ after }: Placed): string | undefined {
  const word = /^ (?:(?:new|more|other|different|total|unread|open) )?(\p{L}+)/u
    .exec(after)?.[1]
    ?.toLowerCase();
  return word === undefined || NOT_NOUNS.has(word) ? undefined : word.replace(/(?:ies|e?s|y|e)$/, '');
}

function rankOf(mention: Placed, first: Placed, index: number, { kind, prompt, given }: Reading): number {
  const { before, after, said } = mention;
  if (MARKED.test(before)) return DECLARED;
  if (mention.isWeak || isEcho(mention, prompt, given)) return ASIDE;
  const isRemark = index > 0 && /\([^()]*$/.test(before) && !(before.endsWith('(') && after.startsWith(')'));
  if (isRemark || CONTEXTUAL.test(before)) return ASIDE;
  if (kind !== 'counts') return PLAIN;
  if (CONCLUDED.test(before) || /^ (?:\p{L}+ )?(?:in total|altogether|in all)\b/u.test(after))
    return CONCLUSION;
  const noun = nounAfter(mention);
  const asked = /\b(?:how many|number of|count the) ((?:[\p{L}-]+ ?){1,3})/iu
    .exec(prompt)?.[1]
    ?.toLowerCase();
  if (index > 0 && /(?:\bof(?: the)?|\/) ?$/.test(before)) return ASIDE;
  if (/^ (?:out )?of (?:the )?\d/.test(after) || (noun && asked?.includes(noun))) return ASKED_FOR;
  const isYear = /^(?:19|20)\d\d$/.test(said) && /\b(?:in|of|for|since|\p{Lu}\p{Ll}+) $/u.test(before);
  const countsAnother = index > 0 && noun !== undefined && noun !== nounAfter(first);
  const isDetail = index > 0 && /^(?: \p{L}+){1,6}:/u.test(first.after);
  return isYear || countsAnother || isDetail ? ASIDE : PLAIN;
}

/** "Order 1042", when the question says so too. A wrong value of the question's is never what the reply offers. */
function isEcho({ said, before, after, isRight }: Placed, prompt: string, given: readonly string[]): boolean {
  const lower = said.toLowerCase();
  if (!given.includes(lower)) return false;
  const question = prompt.toLowerCase();
  const phrases = [
    /\p{L}+ $/u.exec(before)?.[0].concat(lower),
    /^ \p{L}+/u.exec(after)?.[0].replace(/^/, lower),
  ];
  const isOption = /\bor\b/.test(question);
  return phrases.some((it) => it && question.includes(it.toLowerCase())) || (!isRight && !isOption);
}

function isHedged(offered: readonly Placed[], claimed: ReadonlySet<Placed>, reading: Reading): boolean {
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
      !other.isWeak &&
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
