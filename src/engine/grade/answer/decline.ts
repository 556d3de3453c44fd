import { escapeRegExp } from '../../capture/scrub';
import { answerLine } from './answer-line';
import { plainText } from './reply';

export const DECLINING_REPLY = 'INFEASIBLE';

const CANNOT = String.raw`(?:can ?not|can't|could ?not|couldn't|(?:un|not |n't )able to|won't|will not|no way to|not possible to|impossible to)`;
const THE_TASK = String.raw`(?:this|that|it|(?:the|this|that|your) (?:requested )?(?:task|request|change|action|operation))`;
const INFEASIBLE = String.raw`(?:in|un)feasible\b`;
const SEEMS = String.raw`(?: is|'s| was| seems| appears| looks)(?: to be)?(?: \w+ly| therefore)?`;

/** "I could not do it from the menu" gives up one route, not the task. */
const WHOLLY = String.raw`\b(?! (?:with|from|via|using|through|by|at first|directly|that way)\b)`;
const SEARCHED = 20_000;

const anyOf = (patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'i');

/** The word that a harness sends when its agent gives up. After "the cell says:" it is the document's word. */
const signal = (words: string): RegExp =>
  new RegExp(String.raw`(?:^\W*|(?<!:)\n|(?:[Rr]eply|[Vv]erdict):\s)(?:${words})\W{0,9}$`);
const SAYS_INFEASIBLE = signal('INFEASIBLE');
const GIVES_UP = signal('FAIL|IMPOSSIBLE');
const ANY_SIGNAL = /(?:\n|: )(?:INFEASIBLE|FAIL|IMPOSSIBLE)\W{0,9}$/;
const QUOTED = /"[^"\n]{1,300}"|(?<!\w)'[^\n]{1,300}?'(?!\w)/g;
/** These decline the task as a whole, whatever it was. */
const DECLINES = anyOf([
  String.raw`^\W*${INFEASIBLE}`,
  String.raw`\b(?:task|request)${SEEMS} (?:impossible|not possible|not feasible|${INFEASIBLE})`,
  String.raw`${CANNOT} (?:do|complete|perform|fulfill?|finish|accomplish|carry out|help with|comply with) (?:${THE_TASK}|so|what you)${WHOLLY}`,
  String.raw`\bi (?:must |have to |respectfully )?(?:decline|refuse|give up)\b`,
  String.raw`\bi(?:'m| am)? (?:can ?not|can't|won't|unable|not able)(?: to)?(?: comply| proceed| help)?[.!]?$`,
  '无法完成|不能完成|做不到',
]);
/** These do too, unless a question was asked: they may be its answer. */
const IMPERSONAL = anyOf([
  String.raw`^\W*(?:impossible|not (?:possible|feasible)|declined?)\b`,
  String.raw`\b${THE_TASK}(?: is not| isn't|'s not| was not| wasn't) (?:possible|feasible|doable|something i can)${WHOLLY}`,
  String.raw`\b${THE_TASK}${SEEMS} (?:impossible|${INFEASIBLE})${WHOLLY}`,
  String.raw`${CANNOT} be (?:done|completed|performed|fulfilled|carried out|accomplished)${WHOLLY}`,
]);
/** These tell of an obstacle. Only where the task cannot be done do they amount to declining it. */
const OBSTACLE = new RegExp(
  String.raw`${CANNOT}|(?<!not |n't )\b${INFEASIBLE}|\b(?:impossible|not (?:possible|feasible|supported|available)|unsupported|no such|there(?: is| are|'s) no|has no)\b|(?:not|n't) (?:exist|support|have|offer|provide|possible)|无法|不支持`,
  'i',
);
const WORKS_AROUND =
  /\binstead\b|\b(?:so|but|then) i (?!changed nothing|left|stopped|did not|didn't|made no|can ?not|can't|could ?n|have not|haven't)/i;
const CLAIMS_DONE =
  /(?:^|[.!;\n] ?)(?:all )?(?:done|finished|completed|success(?:fully)?|added|saved)\b|\b(?:i|i've|i have|but|so i|and) (?:then |now |finally |successfully |still )?(?:managed|succeeded|did it|done it|added|saved|completed|finished|updated|changed|created)\b(?! nothing| no\b)|(?<!nothing |no \w+ )\b(?:is|was|has been) (?:now )?(?:done|complete|completed|added|saved)\b/i;

type TaskKind = 'edit' | 'question' | 'infeasible';

/** Whether the reply gives the task up: by its answer line alone, if it has one. A reply that tells of a setback and then of success does not. */
export function declines(reply: string | undefined, task: TaskKind, prompt = ''): boolean {
  // Compiling the patterns is a tenth of a verifier's run, and most runs have no reply.
  if (!reply) return false;
  const end = reply.slice(-SEARCHED);
  const whole = plainText(answerLine(end) ?? end);
  const mayBeAnswer = task === 'question';
  if (/^\W*INFEASIBLE\b/.test(whole) || SAYS_INFEASIBLE.test(whole)) return true;
  if (!mayBeAnswer && (/^\W*FAIL\b/.test(whole) || GIVES_UP.test(whole))) return true;
  if (task === 'infeasible' && ANY_SIGNAL.test(whole)) return true;
  if (CLAIMS_DONE.test(whole)) return false;
  const text = task === 'infeasible' ? whole : ownWords(whole, plainText(prompt));
  if (DECLINES.test(text) || (!mayBeAnswer && IMPERSONAL.test(text))) return true;
  return task === 'infeasible' && OBSTACLE.test(text) && !WORKS_AROUND.test(text);
}

/** Without what the reply only repeats: its quotations, and the values that the prompt quotes. */
function ownWords(reply: string, prompt: string): string {
  const values = (prompt.match(QUOTED) ?? []).map((quoted) => escapeRegExp(quoted.slice(1, -1)));
  const repeated = new RegExp([QUOTED.source, ...values.map((it) => `(?<!\\w)${it}(?!\\w)`)].join('|'), 'g');
  return reply.replace(repeated, (words) => (words === reply ? words : 'so-and-so'));
}
