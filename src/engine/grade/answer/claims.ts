import { isHedged } from './hedges';
import type { Mention } from './reply';
import { FILLER, leadingTo, type Placed, type Reading } from './surroundings';

/** What a reply comes to, and the words that say so. */
export interface Claim {
  kind: 'right' | 'wrong' | 'hedged' | 'none';
  said: string[];
}

/** What a mention is ranked against. */
interface Standing {
  first: Placed | undefined;
  /** Some number is given as what a thing is, rather than as a count of things. */
  isStated: boolean;
}

const CONTEXT = 80;

const DENIED = leadingTo(
  String.raw`(?:\b(?:not|never|nor|neither|except|no longer|instead of|unlike|anything but)|n't|n't think (?:it|that)(?:'s| is)|不是)`,
);
const DENIED_WITH_VERB = new RegExp(String.raw`(?:\bnot|\bnever|n't) (?!sure|certain)[a-z]+ ${FILLER}`, 'i');
const DENIED_AFTER =
  /^["')]? ?(?:(?:is|was|would be) (?:not (?:it|right|correct|the)\b|wrong|incorrect)|(?:isn't|wasn't) (?:it|right|correct|the)\b)/i;
/** A comparison or a bound names a value without giving it as the answer. */
const BOUND = leadingTo(String.raw`\b(?:than|at least|at most|up to)|[<>≤≥]`);
const COUNT_BOUND = leadingTo(String.raw`\b(?:over|under|above|below|before|after)`);
const MARKED = leadingTo(String.raw`\banswer(?: is| would be|"? ?[:=])|答案是`);
const STATED = leadingTo(String.raw`\b(?:is|are|was|were|shows|reads)|'s`);
const CONCLUDED = leadingTo(String.raw`\b(?:total|sum|result)(?: is| of| comes to|:)|=`);
/** What introduces a value that is context: a place, a whole, or an earlier state. */
const CONTEXTUAL = leadingTo(
  String.raw`\b(?:out of|of (?:the|these|my|your)|(?:checked|read|through|at) all|from|across|among|including|excluding|plus|as of|today is|previously|originally|row|column|line|page|sheet|slide|step|version|chapter|section|id|no\.)|#`,
);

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
  const offered = mentions.map((it) => placed(it, reading)).filter((it) => !isWithheld(it, reading));
  const candidates = offered.filter((it) => !it.isContext);
  const standing = {
    first: candidates[0],
    isStated: candidates.some((it) => STATED.test(it.before) && !nounAfter(it)),
  };
  const ranks = offered.map((it) => rankOf(it, standing, reading));
  const top = ranks.reduce((a, b) => Math.max(a, b), ASIDE);
  const claimed = offered.filter((_, index) => ranks[index] === top);
  const saidBy = (list: Placed[]): string[] => [...new Set(list.map((it) => it.said))];
  if (claimed.length === 0) return { kind: 'none', said: [] };
  if (!claimed.some((it) => it.isRight)) return { kind: 'wrong', said: saidBy(claimed) };
  const hedges = claimed.some((it) => !it.isRight) || isHedged(offered, new Set(claimed), reading);
  return hedges ? { kind: 'hedged', said: saidBy(offered) } : { kind: 'right', said: saidBy(claimed) };
}

function placed(mention: Mention, { text, prompt, given }: Reading): Placed {
  const { start, end, isWeak = false } = mention;
  const before = text.slice(Math.max(0, start - CONTEXT), start);
  const it = {
    ...mention,
    said: text.slice(start, end),
    before,
    after: text.slice(end, end + CONTEXT),
    isContext: false,
  };
  return { ...it, isContext: isWeak || CONTEXTUAL.test(before) || isEcho(it, prompt, given) };
}

function isWithheld({ before, after }: Placed, { kind, prompt }: Reading): boolean {
  if (DENIED.test(before) && !/\bif not,? $/i.test(before)) return true;
  if (DENIED_WITH_VERB.test(before) || DENIED_AFTER.test(after) || BOUND.test(before)) return true;
  return kind !== 'free' && COUNT_BOUND.test(before) && !/\bhow long\b/i.test(prompt);
}

/** The thing that a number counts: "books" of "23 books". */
function nounAfter({ after }: Placed): string | undefined {
  const word = /^ (?:(?:new|more|other|different|total|unread|open) )?(\p{L}+)/u
    .exec(after)?.[1]
    ?.toLowerCase();
  return word === undefined || NOT_NOUNS.has(word) ? undefined : word.replace(/(?:ies|e?s|y|e)$/, '');
}

function rankOf(mention: Placed, standing: Standing, { kind, prompt }: Reading): number {
  const { before, after } = mention;
  if (MARKED.test(before)) return DECLARED;
  const isRemark = /\([^()]*$/.test(before) && !(before.endsWith('(') && after.startsWith(')'));
  if (mention.isContext || (isRemark && mention !== standing.first)) return ASIDE;
  return kind === 'counts' ? rankOfNumber(mention, standing, prompt) : PLAIN;
}

function rankOfNumber(mention: Placed, { first = mention, isStated }: Standing, prompt: string): number {
  const { before, after, said } = mention;
  if (CONCLUDED.test(before) || /^ (?:\p{L}+ )?(?:in total|altogether|in all)\b/u.test(after))
    return CONCLUSION;
  const isLater = mention !== first;
  if (isLater && (/(?:\bof|\/) ?$/.test(before) || /^ of (?:them|which|those)\b/.test(after))) return ASIDE;
  const noun = nounAfter(mention);
  const asked = /\b(?:how many|number of|count the) ((?:[\p{L}-]+ ?){1,3})/iu
    .exec(prompt)?.[1]
    ?.toLowerCase();
  if (/^ (?:out )?of (?:the )?\d/.test(after) || (noun && asked?.includes(noun))) return ASKED_FOR;
  const isYear = /^(?:19|20)\d\d$/.test(said) && /\b(?:in|of|for|since|\p{Lu}\p{Ll}+) $/u.test(before);
  const countsAnother =
    noun !== undefined && (isLater ? noun !== nounAfter(first) : isStated && !STATED.test(before));
  const isDetail = isLater && /^(?: \p{L}+){1,6}:/u.test(first.after);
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
