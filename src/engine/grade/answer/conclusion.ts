// A reply without an answer line passes only when it plainly concludes with the right value. Any wording that
// these few rules do not know leaves two values standing, or none, and so fails.
import { claimOf, HEDGE, type Claim } from './claims';
import { MASK, masked, saysOnly, wordsAgainst, type Mention } from './reply';
import { sameText } from './text';

export interface Prose {
  text: string;
  prompt: string;
  /** The stretches that the reply sets in bold. */
  bold: { start: number; end: number }[];
  type: 'number' | 'words' | 'other';
}

const DOUBT =
  /\b(?:unable|unsure|unclear|guess|no idea|(?:can|could) ?not|(?:can|could|was|were)n?'t|not (?:sure|able|certain))\b/i;
const CORRECTION = /\b(?:but|actually|however|instead|wait|correct\w*|though)\b/i;
const SMALL_WORDS = String.raw`(?: (?:the|an?|your|my|all|on|at|in|is|about))*:? ?["'$€£¥]?$`;
/** What leads to a value that is denied, a bound, a place, a whole or an earlier state. */
const SETS_ASIDE = new RegExp(
  String.raw`(?:\b(?:not|never|than|of|from|until|before|after|over|under|above|below|across|among|ahead of|compared (?:with|to)|today is|ends|all|row|column|cell|line|page|sheet|step)|n't)${SMALL_WORDS}`,
  'i',
);
const PLACES_NUMBER = new RegExp(String.raw`(?:\b(?:in|on)|\brows(?: \d+ ?-)?)${SMALL_WORDS}`, 'i');
const LIST_ITEM = /^(?:\||(?:[-*•]|\d+[.)]) )/;
const DECLARES = /\b(?:the|my|final|correct) (?:answer|option) is:? ["'($€£¥]?$/i;
const RANGE = /^ ?(?:-|to|through|and) ?$/;
/** Weekdays, currencies and whatever is written in digits beside a value. */
const NOTATION =
  /\b(?:(?:Mon|Tues?|Wed|Wednes|Thu|Thurs|Fri|Sat|Satur|Sun)(?:day)?|[A-Z]{3}|AM|PM)\b|\S*\d\S*/g;
/** As "in 3 categories", once its value is masked. */
const OTHER_VALUE = new RegExp(` ?\\b(?:in|out of|of|across)(?: the)? ${MASK}+(?: \\p{L}+s\\b)?`, 'giu');
const FOLDERS = /\/(?:[\w.-]+\/)+$/;
const CONTEXT = 60;

export function conclusionOf(found: readonly Mention[], prose: Prose): Claim {
  const { text, bold } = prose;
  const unclear: Claim = { kind: 'none', said: [] };
  const rest = masked(
    text,
    found.filter((it) => it.isRight),
  );
  if (DOUBT.test(rest) || HEDGE.test(rest.replace(/ > /g, ' ')) || /\d\+/.test(text)) return unclear;

  const offered = found.filter((it) => !isAside(it, prose));
  const isStressed = ({ start, end }: Mention): boolean =>
    bold.some((it) => it.start <= start && end <= it.end) ||
    DECLARES.test(text.slice(Math.max(0, start - CONTEXT), start));
  const inProse = offered.filter((it) => !LIST_ITEM.test(lineBefore(text, it.start)));
  const last = inProse.at(-1);
  const isComputed = last && /= ?[$€£¥]?$/.test(before(text, last)) && last === offered.at(-1);
  const stated =
    [inProse.filter(isStressed), isComputed ? [last] : [], inProse].find((it) => it.length > 0) ?? [];
  const claim = claimOf(stated, text);
  if (claim.kind !== 'right') return claim;

  const [first] = stated as [Mention];
  const isCorrected =
    CORRECTION.test(text.slice(first.end)) && found.some((it) => !it.isRight && it.start > first.start);
  // Either end of "from 1:30 to 2:30" may be meant.
  const isRange = found.some(
    (it, i) =>
      i > 0 && (it.isRight || found[i - 1]!.isRight) && RANGE.test(text.slice(found[i - 1]!.end, it.start)),
  );
  const isCutRange = stated.some(
    (it) =>
      /\d ?(?:[-/]|to) ?$/.test(before(text, it)) ||
      /^ ?(?:[-/]|to) ?\d/.test(text.slice(it.end, it.end + 5)),
  );
  const isPlain = prose.type !== 'words' || standsAlone(stated, stated.some(isStressed), prose);
  // A later clause may be the one that answers: "There are **14** orders, and 5 of them are late."
  const isRival = (it: Mention): boolean =>
    !it.isRight &&
    !it.isWeak &&
    wordsAgainst(clauseOf(masked(text, found), it)[1], prose.prompt).shared.size > 0;
  const isAnswer =
    stated.some((it) => answersQuestion(it, found, prose)) &&
    !inProse.some((it) => it.start > first.start && isRival(it));
  const isEcho = text.endsWith('?') && saysOnly(text, prose.prompt);
  const isOpen = isCorrected || isRange || isCutRange || isEcho || stated.some((it) => isDenied(text, it));
  return isAnswer && isPlain && !isOpen ? claim : unclear;
}

function before(text: string, { start }: Mention): string {
  return text.slice(Math.max(0, start - CONTEXT), start);
}

function lineBefore(text: string, at: number): string {
  return text.slice(text.lastIndexOf('\n', at) + 1, at + 4);
}

/** The words around a mention, up to the nearest punctuation. */
function clauseOf(text: string, mention: Mention): [before: string, after: string] {
  const breaks = /[.:;,!?](?:\s|$)|\n| - |[()]/;
  const after = text.slice(mention.end, mention.end + 2 * CONTEXT);
  return [before(text, mention).split(breaks).at(-1)!, after.split(breaks)[0]!];
}

/**
 * "14 orders are pending" does not say how many are late. The clause must keep to the question's words, apart
 * from a unit, or else take up two of them.
 */
function answersQuestion(
  mention: Mention,
  found: readonly Mention[],
  { text, prompt, type }: Prose,
): boolean {
  const [whole, onward] = clauseOf(masked(text, found), mention).map((it) => it.replace(OTHER_VALUE, ''));
  const [leading = '', following = ''] = [whole!.split(' and ').at(-1), onward!.split(/ (?:and|or so)\b/)[0]];
  const label = leading === '' ? /([^.\n]*): ?["'$€£¥]?$/.exec(before(text, mention))?.[1] : undefined;
  const rest = type === 'number' && !mention.isWeak ? following.replace(/^ ?\p{L}+$/u, '') : following;
  const said = [type === 'words' ? '' : (label ?? ''), leading.replace(FOLDERS, ''), rest].join(' ');
  return (
    saysOnly(said.replace(NOTATION, ''), prompt) || wordsAgainst(`${said} ${whole}`, prompt).shared.size >= 2
  );
}

function isDenied(text: string, mention: Mention): boolean {
  const [leading, following] = clauseOf(text, mention);
  return (
    /\b(?:not|never)\b|n't\b|不/i.test(leading) ||
    /^["']? (?:is|was)(?:n't| not| wrong| incorrect)/i.test(following)
  );
}

function isAside(mention: Mention, { text, prompt, type }: Prose): boolean {
  const leading = before(text, mention);
  if (mention.isWeak && mention.isRight) return !/(?:^|\bthere (?:are|is|were) )$/i.test(leading);
  if (SETS_ASIDE.test(leading) || (type === 'number' && PLACES_NUMBER.test(leading))) return true;
  if (mention.isWeak) return !/^(none|no)$/i.test(text.slice(mention.start, mention.end));
  const [, remark] = /\S \(([^()]*)$/.exec(leading) ?? [];
  if (remark === undefined) return false;
  // "14 rows (9 late)" may give the answer in its remark, and "23 (24)" a second guess.
  const following = clauseOf(text, mention)[1];
  if (type === 'words' || (remark === '' && following === '')) return false;
  return (
    !/^ (\p{L}{3,})/u.test(following) ||
    !saysOnly(following.split(' ')[1]!, prompt) ||
    /^ (in|on|of)\b/.test(following)
  );
}

/**
 * No finder can point out the rivals of a free text. So nothing else may be in bold or listed with it. Unless it is in
 * bold itself, its clause must say nothing that the question does not, and no other sentence may make a claim.
 */
function standsAlone(stated: readonly Mention[], isBold: boolean, { text, prompt, bold }: Prose): boolean {
  const others = masked(text, stated);
  const isKnown = (words: string): boolean => saysOnly(words, prompt);
  const isListed = (it: Mention): boolean =>
    /(?:\p{L},|\band|\p{L}\/) ?$/u.test(before(text, it).replace(FOLDERS, '')) ||
    /^(?:, ?(?!not\b|which\b|ahead\b)\p{L}| and\b| ?[/&])/u.test(text.slice(it.end, it.end + 8));
  const isOtherBold = ({ start, end }: { start: number; end: number }): boolean =>
    !isKnown(others.slice(start, end)) &&
    !stated.some((it) => sameText(text.slice(it.start, it.end), text.slice(start, end)));
  if (stated.some(isListed) || bold.some(isOtherBold)) return false;
  if (isBold) return true;
  const sentences = others
    .replace(/\bnot .*|\([^()]*\)/g, '')
    .split('\n')
    .filter((line) => !LIST_ITEM.test(line) && !line.endsWith(':'))
    .flatMap((line) => line.split(/[.!] /));
  const names = sentences.flatMap((it) => it.match(/(?<![\w/])\p{Lu}\p{Ll}{2,}/gu) ?? []);
  const clauses = stated.map((it) =>
    clauseOf(text, it)
      .map((words) => words.replace(FOLDERS, ''))
      .join(' '),
  );
  const claims = sentences.filter((it) => !it.includes(MASK) && /\b(?:is|has|was)\b/.test(it));
  return [...names, ...clauses].every(isKnown) && claims.length === 0;
}
