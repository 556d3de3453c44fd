// English is read here only to excuse: a clause that these words do not cover counts as asking for something.

import { instructionOf, promptValues, withValuesMasked } from './values';

const SENTENCE_END = /[.;:!?](?=\s|$)|\n|[—–]| - /g;
const JOINT =
  /,(?=\s)(?:\s(?:and|then|but|also)(?=\s))*|(?<!\bbetween [^,]{1,60})(?:\s(?:and|then|but|also|plus)(?=\s))+/g;
/** Such a stretch is part of the clause beside it: "on the Stock sheet", "in any colour". */
const DEPENDS = /^\s*(on|in|at|with|no|as|for|under|below|above|whose|which|so)\b/i;
const UNFINISHED = /\b(a|an|the|new)\s*$/;

const CHORES =
  'open opening save saves saving saved write apply close closing quit quitting exit leave finish done thanks thank please go launch start use using confirm click press';
const FILLERS =
  'a an the this that these it its them your my our in into on to of as at under with for from before after when once you i we are is have can could would ' +
  'then and also too so finally afterwards sure make be ok ctrl s file files document documents change changes work result same name format place current existing original';
const CHORE_WORDS = new Set(CHORES.split(' '));
const KNOWN_WORDS = new Set(`${CHORES} ${FILLERS}`.split(' '));
const ASKS_FOR_NO_CHANGE =
  /^(do not|don['’]t|never|without|not)\b|\b(nothing|anything|everything) else\b|^keep(ing)? (?!only|just)|^leav\w* .*\b(alone|unchanged|untouched|intact|as (it|they) (is|are|was|were)|as is|the rest|other)\b/;

const WAIVES_ORDER =
  /^(?:the |their )?(?:order|place|position) (?:is (?:irrelevant|unimportant|not important|up to you)|does(?: not|n['’]t) matter)$/;

export function isEnglish(prompt: string): boolean {
  return /\b(the|to|of|and|it|my|with|from|add|set|change|delete|remove|each|every|this|that|called|should)\b/.test(
    instructionOf(prompt),
  );
}

/** Whether the prompt says outright that what it adds, to so many lists, may go anywhere. */
export function waivesOrder(prompt: string, lists: number): boolean {
  const instruction = instructionOf(prompt);
  return (
    (lists === 1 && /\b(anywhere in|in any (order|place|position))\b/.test(instruction)) ||
    instruction.split(/[.;!]/).some((it) => WAIVES_ORDER.test(it.trim()))
  );
}

type Stretch = { text: string; masked: string };

export function sentencesIn(prompt: string): string[] {
  return split({ text: prompt, masked: withValuesMasked(prompt) }, SENTENCE_END)
    .map((it) => it.text.trim())
    .filter(Boolean);
}

/** The clauses of a prompt that may ask for an edit: all but those such as "In Geany" and "save it". */
export function requestsIn(prompt: string): string[] {
  return split({ text: prompt, masked: withValuesMasked(prompt) }, SENTENCE_END).flatMap((sentence) => {
    const clauses: string[] = [];
    let opening = '';
    let followsChore = false;
    for (const { text, masked } of split(sentence, JOINT)) {
      const isFragment: boolean = DEPENDS.test(text) || /^\s*\p{L}+\s*$/u.test(masked);
      followsChore = isChore(masked, text) || (followsChore && isFragment && !DEPENDS.test(text));
      if (followsChore) continue;
      if (isFragment && clauses.length > 0) clauses.push(`${clauses.pop()},${text}`);
      else if (isFragment || UNFINISHED.test(text)) opening += `${text},`;
      else {
        clauses.push(opening + text);
        opening = '';
      }
    }
    return [...clauses, ...(opening ? [opening] : [])].map((it) => it.trim());
  });
}

function split({ text, masked }: Stretch, at: RegExp): Stretch[] {
  let from = 0;
  return [...masked.matchAll(at), { index: text.length, 0: '' }].map(({ index, 0: mark }) => {
    const stretch = { text: text.slice(from, index), masked: masked.slice(from, index) };
    from = index + mark.length;
    return stretch;
  });
}

function isChore(masked: string, clause: string): boolean {
  const words =
    masked.replace(/\bso that [^,]* (saved|written|stored)\b/, '').match(/[\p{L}\d][\p{L}\d'’]*/gu) ?? [];
  const lower = words.map((it) => it.toLowerCase());
  if (ASKS_FOR_NO_CHANGE.test(lower.join(' ')) || WAIVES_ORDER.test(lower.join(' '))) return true;
  const unknown = words.filter((_, i) => !KNOWN_WORDS.has(lower[i]!));
  // "In the family tree "Thackray"" says where, and "save the song" names the document by its kind.
  if (/^(in|using|open|launch|start)$/.test(lower[0] ?? ''))
    return unknown.filter((it) => /^\p{Ll}/u.test(it)).length <= 2 && !/\bto\b/.test(masked);
  if (promptValues(clause).length > 0) return false;
  const isAboutChore = lower.some((it) => CHORE_WORDS.has(it)) && !lower.includes('leave');
  return unknown.length <= Number(isAboutChore);
}

const PLAIN_VERBS = new Set(
  'add set line lines value make put enter type rename called named new list'.split(' '),
);

/** The words of a request that may mean something: all but fillers, plain verbs, names and what it quotes. */
export function tellingWordsOf(request: string): string[] {
  const words = withValuesMasked(request).match(/\p{L}{2,}/gu) ?? [];
  return words.filter((it) => /^\p{Ll}/u.test(it) && !KNOWN_WORDS.has(it) && !PLAIN_VERBS.has(it));
}
