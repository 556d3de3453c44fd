import { baseName, kindOfFile } from '../../base/home';
import { isConfigPath, stateRootOf } from './places';

/** What an application rewrites whatever the user does: where windows were, what was open, what it has seen. */
const SESSION =
  /recent|history|session|last-?(open|used|run)|(^|[^a-z])(mru|state|ui|windows?|layout|geometry|stats|logs?|pid|salt)([^a-z]|$)|staterc$|metadata|manifest|cache|cookies|hsts|feedback|telemetry|(^|\/)(search)?index(\.|\/|$)/i;
const SETTINGS =
  /rc$|\.(conf|cfg|ini|properties|plist|xcu|scm|toml)$|config|setting|pref|option|shortcut|keybinding|accel/i;
const ASKS_FOR_SETTING =
  /\b(preferences?|settings?|options?|configur\w+|by default|shortcut|theme|toolbar|enable|disable|turn o(n|ff))\b/i;

export function asksForSetting(prompt: string): boolean {
  return ASKS_FOR_SETTING.test(prompt);
}

export interface EditedState {
  /** The user's own records, such as notes or contacts. */
  data: string[];
  settings: string[];
}

/** What lies inside the application's folder: that folder's own name says nothing of one file. */
function nameInside(path: string): string {
  return path.slice(stateRootOf(path).length + 1) || baseName(path);
}

export function isSession(path: string): boolean {
  return SESSION.test(nameInside(path));
}

export function isSettings(path: string): boolean {
  return SETTINGS.test(baseName(path));
}

/**
 * Which of the changed state files hold the edit, when no document changed.
 * `showsPrompt` tells whether a value of the prompt came into a file or left it.
 */
export function editedState(
  changed: readonly string[],
  prompt: string,
  showsPrompt: (path: string) => boolean,
): EditedState {
  const lasting = changed.filter((path) => !isSession(path));
  const data = lasting.filter((path) => !isSettings(path));
  const settings = lasting.filter(isSettings);
  const shown = new Set(changed.filter(showsPrompt));
  const anyShown = (paths: string[]): boolean => paths.some((path) => shown.has(path));
  const narrowed = (paths: string[]): string[] =>
    anyShown(paths) ? paths.filter((path) => shown.has(path)) : paths;

  if (lasting.length === 0) return { data: [], settings: narrowed([...changed]) };
  const isAsked = asksForSetting(prompt);
  const doubtful = data.every(isConfigPath);
  const isSetting =
    settings.length > 0 &&
    (anyShown(data)
      ? isAsked && anyShown(settings)
      : data.length === 0 || isAsked || (doubtful && anyShown(settings)));
  // A request that spells out no value may lie in any of them; the policy tells which are side effects.
  if (isSetting) return { data: [], settings };
  // One edit may touch several records; but what lies among the settings must show that it is one.
  return {
    data: data.filter((path) => !isConfigPath(path) || shown.has(path) || !anyShown(data)),
    settings: [],
  };
}

/** The other notes beside a note: files of the same kind in the same folder. */
export function likeSiblings(edited: readonly string[], candidates: readonly string[]): string[] {
  const kinds = new Set(edited.filter((path) => stateRootOf(path) !== path).map(kindOfFile));
  return candidates.filter((path) => kinds.has(kindOfFile(path)) && !isSession(path) && !isSettings(path));
}

/** The values that a prompt spells out: quoted text, numbers, and names in the middle of a sentence. */
export function promptValues(prompt: string): string[] {
  const found = prompt.matchAll(/["“]([^"”]+)["”]|(\d+(?:\.\d+)?)|(?<=[a-z] )(\p{Lu}[\p{L}-]{2,})/gu);
  return [...new Set(Array.from(found, (match) => match[1] ?? match[2] ?? match[3] ?? ''))];
}
