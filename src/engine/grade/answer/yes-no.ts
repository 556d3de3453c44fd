import type { Json } from '../../base/json-value';
import { HEDGE } from './claims';
import { plainText, saysOnly } from './reply';

export type Polarity = 'yes' | 'no';

const OPENS_WITH =
  /^\W*(?:(yes|y|yeah|yep|true|correct|是的?|对)|no|n|nope|false|否|不是)(?=\s*(?:[.,!:;()"，-]|$))/i;
/** "No" as a word of its own, not the one in "no errors". */
const SAYS = { yes: /\byes\b/i, no: /\bno(?=\s*(?:[.,!:;/)"]|$))/i };
const NEGATION = /\b(?:not|never|no)\b|n't\b/gi;

export function polarityOfValue(value: Json): Polarity | undefined {
  const word = plainText(String(value));
  if (/^(yes|y|true|1|on)$/i.test(word)) return 'yes';
  return /^(no|n|false|0|off)$/i.test(word) ? 'no' : undefined;
}

/** The yes or no that the text opens with, unless it goes on to say the other. */
export function plainPolarity(text: string): Polarity | undefined {
  const opening = OPENS_WITH.exec(text);
  if (!opening || HEDGE.test(text.replace(/ > /g, ' '))) return polarityOfValue(text);
  const [polarity, other] = opening[1] ? (['yes', 'no'] as const) : (['no', 'yes'] as const);
  return SAYS[other].test(text) ? undefined : polarity;
}

/** One clause in the question's own words: "The invoice is paid", "It did not pass", or a bare "not passed". */
export function restatedPolarity(text: string, prompt: string): Polarity | undefined {
  const clause = text.replace(/[.!]$/, '');
  const affirmed = clause.replace(NEGATION, ' ');
  const negations = clause.match(NEGATION)?.length ?? 0;
  if (/^not (?!sure|certain|known|clear)\p{L}+$/iu.test(clause) && !/^not (fail|un)/i.test(clause))
    return 'no';
  const isOneClause =
    !/[.,;:?]\s|\?|\n|\b(?:i|or|and|but)\b/i.test(clause) && /\p{Script=Latin}/u.test(affirmed);
  if (
    !isOneClause ||
    negations > 1 ||
    !saysOnly(affirmed, prompt) ||
    (/\b(on|off)$/.test(clause) && !prompt.includes(clause.slice(-3)))
  )
    return undefined;
  return negations === 1 ? 'no' : 'yes';
}
