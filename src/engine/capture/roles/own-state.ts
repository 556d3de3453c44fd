import { baseName } from '../../base/home';
import { stateRootName, titleSpells, wordsIn } from '../application';
import { DCONF_FILE } from '../dconf';
import {
  asksForSetting,
  editedState,
  isSession,
  isSettings,
  promptValues,
  type EditedState,
} from './edited-state';
import { isOwned } from './owned-paths';
import { isStatePath, stateRootOf } from './places';
import { isPrivateStore, speaksOfStore } from './private-stores';

/** Gives the folder, or lone file, in which one of the named applications keeps this path. */
export function statePlaceFinder(titles: readonly string[]): (path: string) => string | undefined {
  const known = new Map<string, boolean>();
  function isNamed(place: string): boolean {
    // "Chrome" keeps its state in google-chrome.
    const names = [stateRootName(place), baseName(place).toLowerCase().split(/[ -]/).at(-1)!];
    const spelled = (title: string): boolean =>
      titleSpells(title, names[0]!) || title.toLowerCase() === names[1];
    return known.get(place) ?? known.set(place, titles.some(spelled)).get(place)!;
  }
  return (path) => {
    const root = stateRootOf(path);
    // A maker's folder may hold several applications: .mozilla/firefox, .config/mapeditor.org/tiled.conf.
    const inner = path.split('/', root.split('/').length + 1).join('/');
    return [root, inner].find(isNamed);
  };
}

/**
 * Tells a change in the named applications' state, or in dconf, from the mail that arrives meanwhile.
 * When none of the changes is theirs, the names say nothing, and any may be the edit.
 */
export function ownChanges(
  changed: readonly string[],
  { prompt, titles, added }: Pick<StateEvidence, 'prompt' | 'titles' | 'added'>,
): (path: string) => boolean {
  const placeOf = statePlaceFinder([...titles, ...wordsIn(prompt)]);
  const isOwn = (path: string): boolean => placeOf(path) !== undefined || isOwned(path, added);
  const isNamed = changed.some((path) => isStatePath(path) && isOwn(path));
  const isElsewhere = titles.length > 0 && changed.includes(DCONF_FILE);
  return (path) => path === DCONF_FILE || isOwn(path) || !(isNamed || isElsewhere);
}

export interface StateEvidence {
  prompt: string;
  titles: readonly string[];
  /** Paths that the author owns. */
  added: readonly string[];
  /** Whether the desktop's settings database changed, where the edit may lie as well. */
  dconfChanged: boolean;
  /** Whether one of these values came into this changed file, or left it. */
  moved(path: string, values: readonly string[]): boolean;
}

/** Which of the changed state files hold the edit. Other applications write theirs all the while. */
export function editAmongState(changed: readonly string[], evidence: StateEvidence): EditedState {
  const { prompt, titles, moved } = evidence;
  const values = promptValues(prompt);
  const shows = (path: string): boolean => moved(path, values);
  const placeOf = statePlaceFinder(titles);
  const own = changed.filter((path) => placeOf(path) !== undefined || isOwned(path, evidence.added));
  // A short number turns up in any file, so it is no sign in another application's.
  const telling = values.filter((value) => value.length >= 4 && !titles.some((it) => it.includes(value)));
  const plain = changed.filter((path) => !isPrivateStore(path));
  const rootsWith = (test: (path: string) => boolean): string[] => {
    const roots = new Set(plain.filter(test).map(stateRootOf));
    return changed.filter((path) => roots.has(stateRootOf(path)));
  };
  let candidates = own.some(shows) ? [] : rootsWith((path) => moved(path, telling));
  if (own.length === 0 && candidates.length === 0 && !(titles.length > 0 && evidence.dconfChanged)) {
    const names = new Set(changed.map((path) => stateRootName(stateRootOf(path))));
    candidates = names.size === 1 ? [...changed] : rootsWith(shows);
  }
  const borrowed = own.length > 0 ? settingsWithTheRest(plain, own, evidence) : [];
  candidates = [...new Set([...own, ...candidates, ...borrowed])].sort();

  const stores = candidates.filter(isPrivateStore);
  const others = candidates.filter((path) => !isPrivateStore(path));
  const subjects = asksForSetting(prompt) ? [] : stores.filter((path) => speaksOfStore(prompt, path));
  // Chromium keeps bookmarks apart from its history, and both change when one is added.
  if (subjects.length > 0 && !others.some((path) => moved(path, telling)))
    return { data: subjects, settings: [] };
  return editedState(others.length > 0 ? others : stores.filter(shows), prompt, shows);
}

/** Settings files that took a number of the prompt which none of `known` did, as those of a library may. */
export function settingsWithTheRest(
  changed: readonly string[],
  known: readonly string[],
  { prompt, moved }: Pick<StateEvidence, 'prompt' | 'moved'>,
): string[] {
  const rest = promptValues(prompt).filter(
    (it) => /^\d{3,}$/.test(it) && !known.some((path) => moved(path, [it])),
  );
  return changed.filter(
    (path) => isSettings(path) && !isSession(path) && !isPrivateStore(path) && moved(path, rest),
  );
}
