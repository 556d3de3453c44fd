import { baseName } from '../../base/home';
import { jsonEqual, own, type Json } from '../../base/json-value';
import { shown } from '../../base/shown';
import type { HomeViews } from '../../capture/types';
import { changedKeys, isUpkeep, looksLikeState, mayBeDefault } from '../../formats/settings/keys';
import type { Settings } from '../../formats/settings/model';
import { canonicalFor } from '../match';
import { requireReference, requireView } from '../open-file';
import { compared, failed, PASSED } from '../outcome';
import type { CheckKinds, GradeInput, Outcome } from '../types';
import { said } from '../wording';
import type { SettingCheck, SettingsCheck, SettingsGuard } from './schema';

export const kinds: CheckKinds<SettingsCheck> = {
  setting: {
    lens: 'settings',
    grade: gradeSetting,
    sentence: ({ key, value, or_unset }) =>
      `The setting ${keyWords(key)} is ${value === undefined ? 'not set' : said(value) + (or_unset ? ' or not set' : '')}`,
  },
  settings_unchanged: {
    lens: 'settings',
    grade: gradeUnchanged,
    sentence: ({ file }) =>
      `The other settings in ${baseName(file) === 'user' ? 'dconf' : baseName(file)} are as they were`,
    reads: ({ file }) => ({ seed: [file] }),
  },
};

/** The end of a long path is enough to tell a key by. */
export function keyWords(key: string): string {
  return key.startsWith('/') ? key.split('/').slice(-2).join('/') : key;
}

/** Undefined for a store that has not been written yet. */
export function settingsAt(views: HomeViews, file: string): Settings | undefined {
  return views.home.file(file).kind === 'absent' ? undefined : requireView<Settings>(views, file, 'settings');
}

function gradeSetting(
  { file, key, value, type, or_unset, any_order }: SettingCheck,
  input: GradeInput,
): Outcome {
  const settings = settingsAt(input.views, file);
  const found = own(settings?.values ?? {}, key);
  if (found === undefined)
    return value === undefined || or_unset ? PASSED : failed('it is not set', value, null);
  if (value === undefined) return failed(`it is ${shown(found)}`, null, found);
  const foundType = own(settings!.types ?? {}, key);
  if (type && foundType !== type)
    return failed(`its type is ${foundType}, not ${type}, so the application ignores it`);
  const canonical = canonicalFor(input);
  const plain = (it: Json): Json => {
    if (Array.isArray(it))
      return any_order ? it.map((member) => JSON.stringify(plain(member))).sort() : it.map(plain);
    // A browser completes an address with a slash, and a folder is the same with one.
    return typeof it === 'string' ? canonical(it).replace(/(?<=\/[^/]+)\/$/, '') : it;
  };
  return compared(jsonEqual(plain(value), plain(found)), value, found);
}

function gradeUnchanged(
  { file, apart_from = [], new_keys, under }: SettingsGuard,
  input: GradeInput,
): Outcome {
  const [before, after] = [settingsAt(requireReference(input).seed, file), settingsAt(input.views, file)];
  const free = new Set(apart_from);
  for (const key of changedKeys(before, after)) {
    if (
      free.has(key) ||
      isUpkeep((before ?? after)!.store, key) ||
      under?.every((start) => !key.startsWith(start))
    )
      continue;
    const [was, is] = [own(before?.values ?? {}, key), own(after?.values ?? {}, key)];
    const isHarmless =
      was === undefined
        ? new_keys === 'any' || looksLikeState(key, is) || mayBeDefault(before ?? after!, key, is!)
        : is === undefined && jsonEqual(own(after?.defaults ?? {}, key), was);
    if (!isHarmless)
      return failed(
        `${keyWords(key)} was ${was === undefined ? 'not set' : shown(was)}, and is ${is === undefined ? 'not set' : shown(is)}`,
        was ?? null,
        is ?? null,
      );
  }
  return PASSED;
}
