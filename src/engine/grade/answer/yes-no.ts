import type { Json } from '../../base/json-value';
import { plainText } from './reply';

export type Polarity = 'yes' | 'no' | 'both' | 'neither';

const UNSURE =
  /\b(?:maybe|perhaps|possibly|unsure|uncertain|unclear|unknown|depends|no idea|(?:may|might|could) (?:or|be|have|not be)|(?:not|\w+n't|cannot|unable to) (?:be )?(?:sure|certain|know|tell|say|determine|check|find out))\b|不确定|不知道/i;
const SAYS_YES = /\b(?:yes|yeah|yep|yup|affirmative)\b|^(?:y|true|correct|indeed)(?= ?[.,!:;-]|$)/i;
/** "No" as a word of its own, not the one in "no errors". */
const SAYS_NO =
  /\b(?:nope|nah)\b|\bno(?= ?[,!:;/)"\n]| -|\.(?! ?\d)|$| (?:or|and|it|the|there|they|i)\b)|^(?:n|false|negative)(?= ?[.,!:;-]|$)/i;
const NEGATION =
  /\b(?:not|never|no|none|nothing|neither|nobody|cannot|false|untrue|incorrect)\b|n't\b|[不没未否]/i;
/** A negation in one of these denies something other than what was asked. */
const ASIDE =
  /\b(?:with (?:no|zero)|without) \w+|\bno (?:doubt|problem|worries)\b|\b(?:because|since)\b[^.\n]*/gi;

/** Each pair is an outcome and its opposite. Which of them means yes depends on which the question asks about. */
const OPPOSITES: [RegExp, RegExp][] = [
  [
    /\b(?:pass(?:e[ds])?|succe(?:ss|ssful(?:ly)?|ed(?:ed|s)?))\b|通过|成功/i,
    /\b(?:fail(?:ed|s|ure)?|unsuccessful(?:ly)?)\b|失败/i,
  ],
  [
    /\b(?:enabled|(?:is|was|turned|switched|'s) on\b(?! \w)|^on$)/i,
    /\b(?:disabled|(?:is|was|turned|switched|'s) off\b|^off$)/i,
  ],
  [/\b(?:present|exists?|found)\b/i, /\b(?:absent|missing)\b/i],
  [/\b(?:accepted|approved)\b/i, /\b(?:rejected|denied|refused)\b/i],
];
const AFFIRMS =
  /\b(?:true|correct|right|indeed|sure|certainly|definitely|absolutely|confirmed|of course)\b|\b(?:it|they|there|that|he|she|you|we) (?:is|are|was|were|does|do|did|has|have|can|will)(?=[.,!]|$)|[是对有]/i;
const STATES = /\b(?:is|are|was|were|has|have|does|did|contains?|includes?)\b/i;

export function polarityOfValue(value: Json): 'yes' | 'no' | undefined {
  const word = plainText(String(value));
  if (/^(yes|y|true|1|on)$/i.test(word)) return 'yes';
  return /^(no|n|false|0|off)$/i.test(word) ? 'no' : undefined;
}

/** A plain yes or no decides. Failing that, negation is looked for first: "not passed" holds "passed". */
export function polarityOf(reply: string, prompt: string): Polarity {
  const text = reply.replace(ASIDE, '').trim();
  const [yes, no] = [SAYS_YES.test(text), SAYS_NO.test(text)];
  if ((yes && (no || /\bor not\b/i.test(text))) || (no && /\bor (?:it|true)\b/i.test(text))) return 'both';
  if (UNSURE.test(text)) return 'neither';
  if (yes || no) return yes ? 'yes' : 'no';
  if (text.endsWith('?')) return 'neither';
  const polarities = new Set(text.split(/\bor\b/i).map((part) => impliedPolarity(part, prompt)));
  polarities.delete('neither');
  const isAlternative = /\b(?:either|whether)\b|\bor (?:it|not|false|true|fail|pass)/i.test(text);
  if (polarities.size > 1) return isAlternative ? 'both' : 'no';
  return [...polarities][0] ?? 'neither';
}

function impliedPolarity(text: string, prompt: string): Polarity {
  const clauses = text.split(/[.,;\n]|\bbut\b/i);
  const isContrary = (clause: string): boolean =>
    OPPOSITES.some(([good, bad]) => (bad.test(prompt) && !good.test(prompt) ? good : bad).test(clause)) ||
    prefixDenies(clause, prompt);
  // "Did not fail" denies the denial.
  if (clauses.some((clause) => NEGATION.test(clause) !== isContrary(clause))) return 'no';
  const namesOutcome = OPPOSITES.flat().some((outcome) => outcome.test(text));
  return namesOutcome || AFFIRMS.test(text) || restates(text, prompt) ? 'yes' : 'neither';
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** "Unpaid", when the question asks whether it is paid. */
function prefixDenies(clause: string, prompt: string): boolean {
  const asked = new Set(wordsOf(prompt));
  return wordsOf(clause).some(
    (word) => !asked.has(word) && asked.has(/^(?:un|in|dis|non)(\p{L}{4,})$/u.exec(word)?.[1] ?? ''),
  );
}

/** "The invoice is paid", to "Is the invoice paid?": a statement that ends in a word of the question. */
function restates(text: string, prompt: string): boolean {
  const asked = new Set(wordsOf(prompt));
  const words = wordsOf(text);
  return asked.has(words.at(-1) ?? '') && (words.length === 1 || STATES.test(text));
}
