import type { Mention } from './reply';

/** What a reply comes to, and the words that say so. */
export interface Claim {
  kind: 'right' | 'wrong' | 'hedged' | 'none';
  said: string[];
}

/** Words that make a value one candidate of several, or only a bound. */
export const HEDGE =
  /\b(?:or(?! so\b)|either|between|maybe|perhaps|possibly|alternatively|otherwise|at (?:least|most)|up to|(?:could|might|may) (?:also |well )?be)\b|\d ?\+(?! ?\d)|[<>≤≥或]/i;
const DENIAL = /\b(?:not|never|except|than|over|under|above|below|before|after)\b|n't\b|不是/i;

export function claimOf(mentions: readonly Mention[], text: string): Claim {
  const said = [...new Set(mentions.map(({ start, end }) => text.slice(start, end)))];
  if (mentions.length === 0) return { kind: 'none', said };
  if (mentions.every((it) => it.isRight)) return { kind: 'right', said };
  return { kind: mentions.some((it) => it.isRight) ? 'hedged' : 'wrong', said };
}

/** An answer line may hold a unit or a noun beside its value, and no other value, doubt or bound. */
export function claimOfLine(found: readonly Mention[], text: string): Claim {
  const strong = found.filter((it) => !it.isWeak);
  const bare = found.filter(({ start, end }) => start === 0 && /^\W*$/.test(text.slice(end)));
  const mentions = strong.length > 0 ? strong : bare;
  const claim = claimOf(mentions, text);
  const rest = mentions.reduceRight((it, { start, end }) => `${it.slice(0, start)}0${it.slice(end)}`, text);
  // In "18-19 March" and "8/9 am" the finder sees only the later value.
  const isRange = /\d\s*(?:[-/,&]|to|and)\s*0|0\s*(?:[-/]|to)\s*\d/.test(rest) && mentions.length === 1;
  const isOpen = HEDGE.test(rest) || DENIAL.test(rest) || rest.includes('?') || isRange;
  return claim.kind === 'right' && isOpen ? { ...claim, kind: 'hedged' } : claim;
}
