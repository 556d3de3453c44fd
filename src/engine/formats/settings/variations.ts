import type { Json } from '../../base/json-value';
import type { FileVariation, Varied } from '../variations';
import { changedKeys, isUpkeep, looksLikeState } from './keys';
import type { Settings } from './model';

/** With more changed keys than this, some are the application's, so they are varied together. */
const VARIED_ALONE = 3;

export function settingsVariations({ view, seed }: Varied<Settings>): FileVariation[] {
  const isChoice = (key: string): boolean =>
    !isUpkeep(view.store, key) && !looksLikeState(key, view.values[key]);
  const changed = changedKeys(seed, view).filter(isChoice);
  const kept = Object.keys(view.values).find((key) => isChoice(key) && !changed.includes(key));
  const another = (value: Json | undefined): Json =>
    typeof value === 'boolean' ? !value : typeof value === 'number' ? value + 1 : 'something else';
  const withOthers = (keys: string[]): Settings => ({
    ...view,
    values: { ...view.values, ...Object.fromEntries(keys.map((key) => [key, another(view.values[key])])) },
  });
  const groups = changed.length > VARIED_ALONE ? [changed] : changed.map((key) => [key]);
  const typed = changed.find((key) => view.types?.[key]);
  const state = `${(changed[0] ?? '').replace(/[^/.]*$/, '')}last-window-size`;
  return [
    ...[...groups, ...(kept ? [[kept]] : [])].map((keys): FileVariation => ({
      code: keys[0] === kept ? 'other_setting' : 'setting_wrong',
      words: `has another value for ${keys.length > 1 ? 'the changed settings' : keys[0]}`,
      label: 'wrong',
      view: withOthers(keys),
    })),
    ...(typed && changed.length <= VARIED_ALONE
      ? [
          {
            code: 'setting_type',
            words: `has ${typed} with another type`,
            label: 'wrong' as const,
            view: { ...view, types: { ...view.types, [typed]: 'v' } },
          },
        ]
      : []),
    {
      code: 'window_state',
      words: "also notes a window's size",
      label: 'harmless',
      view: { ...view, values: { ...view.values, [state]: 640 } },
    },
  ];
}
