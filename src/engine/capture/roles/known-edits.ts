import { extensionOf, folderOf, isUnder } from '../../base/home';
import { jsonEqual, own, type Json } from '../../base/json-value';
import { nameStem, wordsOf } from '../../base/names';
import type { LensName } from '../../formats/lens';
import type { Mail } from '../../formats/mail/model';
import { branchOf } from '../../formats/settings/dconf';
import { changedKeys, isUpkeep, looksLikeState } from '../../formats/settings/keys';
import type { Settings } from '../../formats/settings/model';
import { DCONF_FILE } from '../dconf';
import type { HomeViews } from '../types';
import type { EditedState } from './edited-state';

/** The changed state files whose format can tell a person's edit from the application's own writing. */
export interface KnownEdits {
  /** Mail and bookmarks that changed as a person sees them. */
  records: string[];
  /** Mail that was only opened. */
  opened: string[];
  /** Stores in which a key that people choose changed, and those of them where the prompt speaks of such a key. */
  settings: string[];
  asked: string[];
  /** dconf's branches with such keys. */
  branches: string[];
}

export function knownEdits(
  seed: HomeViews,
  end: HomeViews,
  changed: readonly string[],
  prompt: string,
): KnownEdits {
  const known: KnownEdits = { records: [], opened: [], settings: [], asked: [], branches: [] };
  const viewsOf = <View>(path: string, lens: LensName): (View | undefined)[] =>
    [seed, end]
      .map((views) => views.open(path, lens))
      .map((it) => (it.kind === 'view' ? (it.value as View) : undefined));
  const isChanged = new Set(changed);
  const said = wordsOf(prompt.replaceAll(':', ' ')).map(nameStem);
  const wordsSaid = (key: string): number =>
    wordsOf(key.replace(/.*[/.]/s, '')).filter((word) => word.length > 2 && said.includes(nameStem(word)))
      .length;
  for (const path of changed) {
    const [bookmarks, mail] = [viewsOf<Json>(path, 'bookmarks'), viewsOf<Mail>(path, 'mail')];
    const unread = mail.map((it) => it?.messages.map((message) => ({ ...message, read: false })) ?? []);
    const isNewFolder =
      isChanged.has(`${path}.msf`) && seed.home.file(path).kind !== end.home.file(path).kind;
    // A browser's first run writes its own bookmarks.
    const isBookmarked =
      !jsonEqual(bookmarks[0], bookmarks[1]) && (!!bookmarks[0] || /bookmark|favou?rite/i.test(prompt));
    if (isBookmarked || isNewFolder || !jsonEqual(unread[0], unread[1])) known.records.push(path);
    else if (!jsonEqual(mail[0], mail[1])) known.opened.push(path);

    const [before, after] = viewsOf<Settings>(path, 'settings');
    if (!after || after.store === 'flat') continue;
    const valueOf = (key: string): Json | undefined => own(after.values, key);
    const keys = changedKeys(before, after).filter(
      (key) =>
        prompt.includes(key) ||
        (!isUpkeep(after.store, key) && (!looksLikeState(key, valueOf(key)) || wordsSaid(key) > 1)),
    );
    const isAsked = (key: string): boolean =>
      wordsSaid(key) > 0 ||
      (String(valueOf(key)).length > 2 &&
        typeof valueOf(key) !== 'boolean' &&
        prompt.includes(String(valueOf(key))));
    if (keys.length > 0) known.settings.push(path);
    if (keys.some(isAsked)) known.asked.push(path);
    if (path === DCONF_FILE)
      known.branches = [...new Set((keys.some(isAsked) ? keys.filter(isAsked) : keys).map(branchOf))];
  }
  return known;
}

/** What a format knows outranks what `guessed` made of the files' names. `shows`: a value of the prompt moved in that file. */
export function withKnownEdits(
  guessed: EditedState,
  known: KnownEdits,
  asksForSetting: boolean,
  shows: (path: string) => boolean,
): EditedState {
  const isKnown = (path: string): boolean => known.settings.includes(path) || known.opened.includes(path);
  const shownData = guessed.data.filter((path) => !isKnown(path) && shows(path));
  if (known.records.length > 0) return { data: known.records, settings: asksForSetting ? known.asked : [] };
  if (known.asked.length > 0 && (asksForSetting || shownData.length === 0 || known.asked.some(shows))) {
    const others = guessed.settings.filter(
      (path) => !isKnown(path) && shows(path) && known.asked.every((it) => !shows(it)),
    );
    return { data: [], settings: [...known.asked, ...others] };
  }
  if (shownData.length > 0) return guessed;
  if (known.opened.length > 0 && !asksForSetting) return { data: known.opened, settings: [] };
  const isGuessShown = guessed.settings.some((path) => !isKnown(path) && shows(path));
  const outranksGuess = guessed.data.length === 0 || known.settings.some((path) => path !== DCONF_FILE);
  return known.settings.length > 0 && !isGuessShown && outranksGuess
    ? { data: [], settings: known.settings }
    : guessed;
}

/** A mail folder's siblings, at any depth: mbox files have no extension, and a Maildir keeps its messages in cur and new. */
export function mailBeside(records: readonly string[], candidates: readonly string[]): string[] {
  const isMessage = (path: string): boolean => /\/(cur|new)$/.test(folderOf(path));
  const isIndexed = (path: string): boolean => isMessage(path) || extensionOf(path) === '';
  const accounts = new Set(
    records
      .filter((it) => isIndexed(it) && !/Bookmarks$/.test(it))
      .map((path) =>
        folderOf(isMessage(path) ? folderOf(folderOf(path)) : path).replace(/\/[^/]+\.sbd(\/.*)?$/, ''),
      ),
  );
  return candidates.filter(
    (path) => isIndexed(path) && [...accounts].some((account) => isUnder(path, account)),
  );
}
