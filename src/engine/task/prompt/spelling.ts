import type { Json } from '../../base/json-value';
import { numberOf } from '../../base/number';
import { daysStored, daysWritten } from './days';
import { promptValues, type PromptValue } from './values';

/** What a number is multiplied by when stored: cents, per cent, a radius, minutes, hours, working days. */
const SCALES = [1, 100, 0.01, 0.5, 60, 3600, 28_800, 1000];

function folded(text: string): string {
  return text.normalize('NFC').toLowerCase().replace(/[’‘]/g, "'").replace(/\s+/g, ' ').trim();
}

/** Whether `part` stands in `text` as whole words. */
export function holdsWords(text: string, part: string): boolean {
  if (part.length > 2000) return false;
  const [whole, sought] = [folded(text), folded(part)];
  if (sought === '') return false;
  for (let at = whole.indexOf(sought); at >= 0; at = whole.indexOf(sought, at + 1)) {
    if (!/[\p{L}\p{N}]/u.test((whole[at - 1] ?? '') + (whole[at + sought.length] ?? ''))) return true;
  }
  return false;
}

/** `37.45`, `3745/100` and `2.5cm` each hold one number; a sentence or a list may hold several. */
function numbersStored(text: string): number[] {
  const fraction = /^(-?\d+)\/([1-9]\d*)$/.exec(text);
  if (fraction) return [Number(fraction[1]) / Number(fraction[2])];
  const whole = numberOf(text);
  if (whole !== undefined) return [whole];
  return text.length > 500 ? [] : (text.match(/(?<![A-Za-z\d])\d+(?:\.\d+)?/g) ?? []).map(Number);
}

function minutesOf(time: string): number {
  const [hours = 0, minutes = 0] = (time.match(/\d+/g) ?? []).map(Number);
  const half = /p\.?m/i.test(time) ? 12 : /a\.?m/i.test(time) ? 0 : undefined;
  return (half === undefined ? hours : (hours % 12) + half) * 60 + minutes;
}

/** Whether a stored value is the prompt's value, in any spelling that applications use. */
export function spells(value: PromptValue, stored: Json): boolean {
  if (typeof stored === 'object' || typeof stored === 'boolean') return false;
  const text = String(stored);
  switch (value.kind) {
    case 'text': {
      const inner = promptValues(value.text);
      const isOneValue = inner.length === 1 && inner[0]!.text === value.text;
      return holdsWords(text, value.text) || (isOneValue && spells(inner[0]!, stored));
    }
    case 'number': {
      const wanted = Math.abs(Number(value.text.replaceAll(',', '')));
      const scales = /[^\d.+/e-]/.test(text) ? [1] : SCALES;
      return numbersStored(text).some((found) =>
        scales.some((scale) => Math.abs(Math.abs(found) - wanted * scale) <= wanted * scale * 1e-6),
      );
    }
    case 'day':
      return daysStored(text).some((day) => daysWritten(value.text).some((it) => day.endsWith(it)));
    case 'time': {
      const clock = /(?:^|[T ])(\d\d?):?(\d\d)/.exec(text.replace(/^\d{4}-?\d\d-?\d\d/, ''));
      return clock !== null && Number(clock[1]) * 60 + Number(clock[2]) === minutesOf(value.text);
    }
  }
}

/** Whether the prompt gives the value: as one of its values, or in its own words. */
export function promptHolds(prompt: string, stored: Json): boolean {
  if (promptValues(prompt).some((value) => spells(value, stored))) return true;
  return (
    typeof stored === 'string' && /\p{L}/u.test(stored) && holdsWords(prompt, stored.replace(/^#|#$/g, ''))
  );
}

const WORD = /\d+(?:\.\d+)?|\p{L}+/gu;

/** The words and numbers of a text that its earlier version lacks. */
export function newWords(text: string, before: string): RegExpExecArray[] {
  const old = new Set(before.match(WORD));
  return [...text.matchAll(WORD)].filter(([word]) => !old.has(word));
}

/** Whether the prompt has a word that the edit brought into the text. */
export function saysNewWord(prompt: string, text: string, before: string): boolean {
  return (
    text.length < 2000 &&
    newWords(text, before).some(([word]) => /\d\d|.{4}/.test(word) && holdsWords(prompt, word))
  );
}
