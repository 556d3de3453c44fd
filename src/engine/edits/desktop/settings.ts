import { jsonEqual, own, type Json } from '../../base/json-value';
import { wordsOf } from '../../base/names';
import { isStatePath } from '../../capture/roles/places';
import { viewIfAny } from '../../checks/open-file';
import { keyWords } from '../../checks/settings/index';
import type { SettingCheck, SettingsGuard } from '../../checks/settings/schema';
import { list, said } from '../../checks/wording';
import { compact } from '../../formats/compact';
import { branchOf } from '../../formats/settings/dconf';
import { changedKeys, isUpkeep, looksLikeState } from '../../formats/settings/keys';
import type { Settings } from '../../formats/settings/model';
import type { Rule } from '../../task/policy';
import { promptHolds } from '../../task/prompt/spelling';
import type { EditContext, NamedEdit, Recogniser } from '../types';
import { similarTo } from './files-of';

/** More keys than this that the prompt does not speak of were written by a dialog that saves its whole page. */
const FEW_UNTIED = 2;
const SPELLED_DEFAULTS = 3;

interface Change {
  context: EditContext;
  file: string;
  before: Settings | undefined;
  after: Settings;
}

/** Settings changed, with a guard that no other setting of the user's is lost. */
export const recogniseSettings: Recogniser = (context) =>
  context.files.flatMap(({ path: file, kind }) => {
    const [before, after] = [context.reference.seed, context.reference.end].map((views) =>
      viewIfAny<Settings>(views, file, 'settings'),
    );
    if (!after || (!before && kind !== 'created') || !isStatePath(file)) return [];
    // Without its defaults spelled out, a flat file is compared as any other text is, comments and all.
    if (after.store === 'flat' && Object.keys(after.defaults ?? {}).length < SPELLED_DEFAULTS) return [];
    return editsOf({ context, file, before, after });
  });

function editsOf(change: Change): NamedEdit[] {
  const { context, file, before, after } = change;
  const changed = changedKeys(before, after);
  const asked = askedKeys(change, changed);
  if (asked.length === 0) return [];
  const under = after.store === 'dconf' ? [...new Set(asked.map(branchOf))] : undefined;
  const counts = (key: string): boolean =>
    !isUpkeep(after.store, key) && !asked.includes(key) && (under?.includes(branchOf(key)) ?? true);
  const hinted = Object.entries(before?.values ?? {}).flatMap(([key, value]) =>
    looksLikeState(key, value) ? [key] : [],
  );
  const free = [...new Set([...changed, ...hinted])].filter(counts);
  const newKeys = context.ask({
    id: `new-settings:${file}`,
    text: 'May the agent also set a setting that the user had left at its default?',
    chosen: 'defaults',
    options: [
      { id: 'defaults', text: 'No, unless the value may be the default' },
      { id: 'any', text: 'Yes' },
    ],
    weight: 0.15,
  });
  const guard = compact<SettingsGuard>({
    kind: 'settings_unchanged',
    file,
    guard: true,
    apart_from: [...asked, ...free],
    under,
    new_keys: newKeys === 'any' ? 'any' : undefined,
  });
  const rules: Rule[] = [
    similarTo(file, 'settings are their keys and values, however they are stored', 'settings_unchanged'),
    ...free.map((key): Rule => ({
      place: { file, pointer: `/values/${key.replaceAll('~', '~0').replaceAll('/', '~1')}` },
      expect: 'any',
      basis: hinted.includes(key) ? 'hint' : 'prompt',
      reason: hinted.includes(key)
        ? 'it looks like the state of a window or a session'
        : 'the application wrote it, and the prompt does not speak of it',
    })),
  ];
  const checks = asked.map((key) => checkOf(change, key));
  if (![guard, ...checks].every(context.holds)) return [];
  context.guard(guard);
  return checks.map((check, i) => ({
    sentence:
      check.value === undefined
        ? `Reset ${keyWords(check.key)}`
        : `Set ${keyWords(check.key)} to ${said(check.value)}`,
    file,
    files: [file],
    checks: [check],
    rules: i === 0 ? rules : [],
  }));
}

function askedKeys({ context, file, before, after }: Change, changed: readonly string[]): string[] {
  const { prompt } = context;
  const valueOf = (key: string): Json => own(after.values, key) ?? own(before?.values ?? {}, key) ?? null;
  const nameOf = (key: string): string => key.replace(/.*[/.]/s, '');
  const isGiven = (value: Json): boolean =>
    Array.isArray(value)
      ? value.some(isGiven)
      : value !== 0 && value !== 1 && promptHolds(prompt.text, value);
  const isSpelled = (key: string): boolean => key.includes('.') && prompt.text.includes(key);
  const isTied = (key: string): boolean =>
    isSpelled(key) || prompt.mentions(nameOf(key)) > 0 || isGiven(valueOf(key));
  const isPlain = (key: string): boolean => !looksLikeState(key, valueOf(key));
  const choices = changed.filter(
    (key) =>
      isSpelled(key) || (!isUpkeep(after.store, key) && (isPlain(key) || prompt.mentions(nameOf(key)) > 1)),
  );
  // A key that the store's format does not know as a choice must be plainly the prompt's.
  if (choices.length === 0)
    return changed.filter(
      (key) => isPlain(key) && (prompt.namesField(nameOf(key)) || prompt.mentions(key) > 1),
    );
  const tied = choices.filter(isTied);
  const tiedWords = new Set(tied.map((key) => wordsOf(nameOf(key))[0]));
  const untied = choices.filter((key) => !tied.includes(key) && !tiedWords.has(wordsOf(nameOf(key))[0]));
  if (tied.length === 0 || untied.length === 0) return choices;
  const chosen = context.ask({
    id: `untied-settings:${file}`,
    text: `The recording also changes ${list(untied.map(keyWords))}. Is that part of the task?`,
    chosen: untied.length <= FEW_UNTIED ? 'yes' : 'no',
    options: [
      { id: 'yes', text: 'Yes, demand it' },
      { id: 'no', text: 'No, the application wrote it' },
    ],
    weight: 0.8,
  });
  return chosen === 'yes' ? choices : choices.filter((key) => !untied.includes(key));
}

function checkOf({ context, file, before, after }: Change, key: string): SettingCheck {
  const [was, is] = [own(before?.values ?? {}, key), own(after.values, key)];
  const stated = own({ ...before?.defaults, ...after.defaults }, key);
  // A switch that went back to its default may as well be set to the other position.
  const value = is ?? stated ?? (typeof was === 'boolean' ? !was : undefined);
  const keepsOrder = (a: Json[], b: Json[]): boolean =>
    jsonEqual(
      a.filter((it) => b.includes(it)),
      b.filter((it) => a.includes(it)),
    );
  const isSet =
    Array.isArray(is) &&
    is.every((it) => typeof it === 'string') &&
    keepsOrder(Array.isArray(was) ? was : [], is);
  return {
    kind: 'setting',
    file,
    key,
    ...(value !== undefined && { value }),
    ...compact({
      type: value === undefined ? undefined : own({ ...before?.types, ...after.types }, key),
      or_unset: value !== undefined && (is === undefined || jsonEqual(is, stated)),
      any_order: isSet && is.length > 1 && !context.prompt.intent.order,
    }),
  };
}
