import type { Verdict } from '../../../engine/grade/types';
import type { Finding, Proof } from '../../../engine/prove/types';
import { cut } from '../../../engine/base/shown';
import type { Check } from '../../../engine/task/schema';
import { labelOfField, whatIsMissing } from '../forms/blanks';
import { inPlainWords } from '../plain-words';

const REASON_LENGTH = 240;
const NUMBERS_LISTED = 6;

/** A finding as the page says it. The engine's message stands alone, so it spells out ids and whole checks. */
export interface Advice {
  tone: 'bad' | 'warn';
  code: string;
  text: string;
  /** The id of the first check that it is about. */
  check?: string;
  attempt?: string;
}

/** The check that the proof knows by an id, and the number on its card. */
type Lookup = (id: string) => { check: Check; number: number } | undefined;

/** For the Proof panel: checks go by their cards' numbers, and all that one state fails is said once. */
export function adviceOn(proof: Proof, lookup: Lookup): Advice[] {
  const all = findingsOf(proof, lookup);
  const numberOf = (id: string): number | undefined => lookup(id)?.number;
  return all.flatMap((finding): Advice[] => {
    const { tone, code, check, attempt } = finding;
    const state = failingState(finding);
    if (!state)
      return [{ tone, code, check, attempt, text: reworded(finding, (id) => named([numberOf(id)])) }];
    const alike = all.filter((other) => failingState(other) === state);
    if (alike[0] !== finding) return [];
    const text = `The ${state} fails ${named(alike.map((it) => numberOf(it.check!)))}.`;
    return [{ tone, code, check, attempt, text }];
  });
}

/** For one check's card, which already shows what the check wants. */
export function adviceOnCheck(proof: Proof, id: string, lookup: Lookup): Advice[] {
  const own = findingsOf(proof, lookup).filter(({ check }) => check === id);
  const failsOnEnd = own.some(({ code }) => code === 'fails_on_end');
  return own
    .filter(({ tone }) => tone === 'bad' || !failsOnEnd)
    .map((finding) => {
      const { tone, code, attempt } = finding;
      const state = failingState(finding);
      const verdict: Verdict = proof.attempts.find(({ name }) => name === attempt)?.verdict ?? proof.end;
      const reason = verdict.checks.find((result) => result.id === id)?.reason;
      const text =
        state && reason
          ? `Fails on the ${state}: ${cut(inPlainWords(reason), REASON_LENGTH)}`
          : reworded(finding, () => 'this check');
      return { tone, code, text };
    });
}

type Toned = Finding & Pick<Advice, 'tone'>;

/** A refused check with blank fields gets one finding, which names them, in place of all that follows from them. */
function findingsOf({ refusals, warnings }: Proof, lookup: Lookup): Toned[] {
  const unfinished = new Map<string, Toned>();
  for (const { check: id } of refusals) {
    const check = id === undefined ? undefined : lookup(id)?.check;
    const missing = check && whatIsMissing(check);
    const message = `Check "${id}" is not finished. ${missing}.`;
    if (missing) unfinished.set(id!, { tone: 'bad', code: 'unfinished', check: id, message });
  }
  const others = [
    ...refusals.map((finding): Toned => ({ ...withLabels(finding, lookup), tone: 'bad' })),
    ...warnings.map((finding): Toned => ({ ...finding, tone: 'warn' })),
  ];
  return [...unfinished.values(), ...others.filter(({ check }) => !unfinished.has(check ?? ''))];
}

/** The schema and the graders name a field by its key, and the form by its label. */
function withLabels(finding: Finding, lookup: Lookup): Finding {
  const check = finding.code.startsWith('malformed') && lookup(finding.check ?? '')?.check;
  if (!check) return finding;
  const label = (key: string): string => labelOfField(check, key);
  const message = finding.message
    .replace(
      /^The task is malformed: check (".*?"), "(\w+)[^"]*": /,
      (_, id, key) => `Check ${id}: ${label(key)} `,
    )
    .replace(/(?<=one of )[\w, ]+/, (keys) => keys.split(', ').map(label).join(', '));
  return { ...finding, message };
}

/** A finding about a start variant keeps the engine's words, which name the variant. */
function failingState({ code, attempt, message }: Finding): string | undefined {
  if (message.startsWith('From the start')) return undefined;
  return code === 'fails_on_end'
    ? 'end'
    : code === 'rejects_right_attempt'
      ? `right attempt ${attempt}`
      : undefined;
}

function named(numbers: (number | undefined)[]): string {
  if (numbers.includes(undefined) || numbers.length > NUMBERS_LISTED)
    return numbers.length > 1 ? `${numbers.length} checks` : 'a check';
  return numbers.length > 1
    ? `checks ${numbers.slice(0, -1).join(', ')} and ${numbers.at(-1)}`
    : `check ${numbers[0]}`;
}

function reworded({ message, check }: Finding, nameOf: (id: string) => string): string {
  const text = inPlainWords(message);
  if (check === undefined) return text;
  const name = nameOf(check);
  return text
    .replaceAll(`Check "${check}"`, name[0]!.toUpperCase() + name.slice(1))
    .replaceAll(`check "${check}"`, name);
}
