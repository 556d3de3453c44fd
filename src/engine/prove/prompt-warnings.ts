import { titlesIn } from '../capture/application';
import type { HomeViews, Recording } from '../capture/types';
import { kindOf } from '../checks/kind-of';
import type { LensName } from '../formats/lens';
import { parsePointer } from '../pointer/pointer';
import { parseSelector } from '../pointer/selector';
import { checkId, isGuard, singleChecks } from '../task/checks';
import { holdsWords, promptHolds, spells } from '../task/prompt/spelling';
import { promptValues, type PromptValue } from '../task/prompt/values';
import type { SingleCheck, Task } from '../task/schema';
import type { Json } from '../base/json-value';
import { listSome, shown } from '../base/shown';
import { changedValues, scalarsIn, scalarsOfFile } from './changed-values';
import { demandedValues } from '../recommend/check-refusals';
import { isPlaceholder } from './task-refusals';
import type { Finding } from './types';

const MAX_SOURCES = 20;
const NOT_DEMANDS = new Set(['kind', 'id', 'goal', 'file', 'lens', 'pointer', 'matching', 'except', 'watch']);
const NAME_IN_BRACKETS = /\(\p{Lu}[\p{L} ]+\)/u;
const NAME_IN_SENTENCE = /(?<=[\p{Ll},:] )\p{Lu}[\p{L}'-]+(?: \p{Lu}[\p{L}'-]+)*(?![\p{L}/]|\.\w)/gu;

/** Where the prompt and the checks do not ask for the same thing. */
export function promptWarnings(task: Task, recording: Recording): Finding[] {
  if (task.prompt.trim() === '' || isPlaceholder(task.prompt)) return [];
  return [
    ...unaskedValues(task, recording),
    ...uncheckedValues(task, recording),
    ...unnamedApplication(task, recording),
  ];
}

function unaskedValues(
  { checks, prompt }: Task,
  { shippedSeed: { views }, documents }: Recording,
): Finding[] {
  const asked = new Set(wordsOf(prompt));
  function unasked(check: SingleCheck): string | undefined {
    if (!('file' in check) || check.kind.endsWith('_absent') || ('reader' in check && check.reader))
      return undefined;
    const lens = 'lens' in check ? check.lens : undefined;
    // A new file may be a copy of another document.
    const isNew = views.home.file(check.file).kind === 'absent';
    const sources = isNew ? documents.slice(0, MAX_SOURCES) : [check.file];
    const isKnown = (word: string): boolean =>
      asked.has(word) ||
      promptHolds(prompt, word) ||
      sources.some((file) =>
        textsOfFile(views, file, lens).some((it) => it.includes(word) && wordsOf(it).includes(word)),
      );
    // A date or a number may be stored in another spelling; in a sentence, each word must come from somewhere.
    const isGiven = (value: string): boolean => !/\p{L}{3}/u.test(value) && promptHolds(prompt, value);
    return valuesNamed(check).find((value) => !isGiven(value) && !wordsOf(value).every(isKnown));
  }
  const found = checks.flatMap((check, index) => {
    const value = isGuard(check) ? undefined : singleChecks([check]).map(unasked).find(Boolean);
    return value === undefined ? [] : [{ id: checkId(check, index), value: shown(value, 60) }];
  });
  const [first, ...others] = found;
  if (!first) return [];
  const more =
    others.length > 0
      ? ` Other checks do the same with ${listSome(
          others.map((it) => it.value),
          4,
        )}.`
      : '';
  const message = `Check "${first.id}" demands ${first.value}, which is in neither the prompt nor the seed.${more} If an agent cannot work it out, say it in the prompt or loosen the check.`;
  return [{ code: 'unasked_value', check: first.id, message }];
}

/** A goal that reads the recording, or runs an expression, demands values that its fields do not show. */
function holdsUnnamedValues(check: SingleCheck): boolean {
  if (check.kind === 'as_recorded' || check.kind === 'screen_judge' || check.kind === 'expression')
    return true;
  if (check.kind === 'answer' || isGuard(check)) return false;
  return Object.values(kindOf(check).reads?.(check, undefined) ?? {}).some((files) => files?.length);
}

function uncheckedValues({ checks, prompt }: Task, recording: Recording): Finding[] {
  const singles = singleChecks(checks);
  if (singles.some(holdsUnnamedValues)) return [];
  const checked = singles.flatMap((check) => [...valuesNamed(check), ...otherValuesOf(check)]);
  const names = Array.from(prompt.matchAll(NAME_IN_SENTENCE), ({ 0: text, index: start }): PromptValue => {
    return { text, kind: 'text', start, end: start + text.length };
  });
  const given = promptValues(prompt);
  const isInside = (name: PromptValue): boolean =>
    given.some(({ start, end }) => name.start < end && start < name.end);
  return [...given, ...names.filter((name) => !isInside(name))].flatMap((value) => {
    const countIn = (texts: readonly string[]): number => texts.filter((text) => spells(value, text)).length;
    if (countIn(checked) > 0 || value.text === recording.application.title) return [];
    const { gained, lost, keys } = changedValues(recording);
    const isCheckedByKey = keys.some(({ key, name }) => spells(value, name) && checked.includes(key));
    if (isCheckedByKey || countIn(gained) <= countIn(lost)) return [];
    const message = `The prompt gives ${shown(value.text, 60)} and the edit wrote it, but no check demands it.`;
    return [{ code: 'unchecked_value', message }];
  });
}

function unnamedApplication(task: Task, { application }: Recording): Finding[] {
  const title = task.application?.name ?? application.title;
  const words =
    title?.split(/\s+/).filter((word) => word.length > 1 && !/^(for|the|of|\d.*)$/i.test(word)) ?? [];
  const isNamed = (prompt: string): boolean =>
    title
      ? words.some((word) => holdsWords(prompt, word))
      : titlesIn(prompt).length > 0 || NAME_IN_BRACKETS.test(prompt);
  if ([task.prompt, ...(task.prompts ?? [])].every(isNamed)) return [];
  const message = `The prompt does not name the application${title ? `, ${title}` : ''}. An agent may look for the files in its own shell rather than on the screen.`;
  return [{ code: 'unnamed_application', message }];
}

/** What a check compares with, and what its selectors look for. */
function valuesNamed(check: SingleCheck): string[] {
  const {
    pointer = '',
    matching = '',
    members = [],
  } = check as { pointer?: string; matching?: string; members?: string[] };
  const segments = parsePointer(pointer);
  const selected = [...segments, matching, ...members].flatMap((segment, i) =>
    (parseSelector(segment) ?? []).filter(({ key, value }) => {
      const isTag =
        key === 'name' && /^(children|entries)$/.test(segments[Math.min(i, segments.length) - 1] ?? '');
      return !isTag && !value.startsWith('$');
    }),
  );
  return [...scalarsIn(demandedValues(check)), ...selected.map(({ value }) => value)];
}

/** Whatever else a check of any kind says: its bounds, headings, choices or tags. */
function otherValuesOf(check: SingleCheck): string[] {
  return Object.entries(check).flatMap(([field, value]) =>
    NOT_DEMANDS.has(field) ? [] : scalarsIn((value ?? null) as Json),
  );
}

function wordsOf(text: string): string[] {
  const words = text.toLowerCase().match(/\p{L}+|\d+(?:\.\d+)?/gu) ?? [];
  return words.map((word) => (/^\d/.test(word) ? String(Number(Number(word).toPrecision(12))) : word));
}

// The page proves a task at each keystroke, and this walks a whole file.
const seedTexts = new WeakMap<HomeViews, Map<string, string[]>>();

/** In lower case. */
function textsOfFile(views: HomeViews, file: string, lens: LensName | undefined): string[] {
  const byFile = seedTexts.get(views) ?? seedTexts.set(views, new Map()).get(views)!;
  const key = `${lens}:${file}`;
  if (!byFile.has(key))
    byFile.set(
      key,
      scalarsOfFile(views, file, lens).map((it) => it.toLowerCase()),
    );
  return byFile.get(key)!;
}
