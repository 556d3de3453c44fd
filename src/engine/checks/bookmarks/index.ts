import { tally } from '../../base/tally';
import type { HomeViews } from '../../capture/types';
import { normalUrl, type Bookmark, type Bookmarks } from '../../formats/bookmarks/model';
import { requireReference, requireView } from '../open-file';
import { failed, PASSED } from '../outcome';
import type { CheckKinds, GradeInput, Outcome } from '../types';
import { list, said } from '../wording';
import type { BookmarkCheck, Entry } from './schema';

export const kinds: CheckKinds<BookmarkCheck> = {
  bookmarked: {
    lens: 'bookmarks',
    grade: gradeBookmarked,
    sentence: ({ added = [], removed = [] }) => {
      const claims = [
        ...added.map((it) => `${it.folder} has ${entryWords(it)}`),
        ...removed.map((it) => `${it.folder} no longer has ${entryWords(it)}`),
      ];
      return list(claims) || 'The bookmarks can be read';
    },
    reads: ({ file }) => ({ seed: [file] }),
  },
  bookmarks_unchanged: {
    lens: 'bookmarks',
    grade: gradeUnchanged,
    sentence: () => 'All other bookmarks are as they were',
    reads: ({ file }) => ({ seed: [file] }),
  },
};

export function entryWords({ name, url }: Entry): string {
  return url === undefined ? `the folder ${said(name)}` : name === undefined ? url : `${said(name)} (${url})`;
}

/** Every bookmark and folder, in the order in which they show. A browser that has saved none has no file. */
export function entriesAt(views: HomeViews, file: string): Entry[] {
  const inside = (folder: string, { bookmarks = [] }: Bookmark): Entry[] =>
    bookmarks.flatMap(({ bookmarks: children, ...own }) => [
      { folder, ...own },
      ...inside(`${folder}/${own.name}`, { name: '', bookmarks: children }),
    ]);
  return views.home.file(file).kind === 'absent'
    ? []
    : requireView<Bookmarks>(views, file, 'bookmarks').bookmarks.flatMap((root) => inside(root.name, root));
}

function keyOf({ folder, name, url, tags }: Entry): string {
  return JSON.stringify([folder, name, url, tags]);
}

/** Those of `entries` that `others` lacks. Equal ones are matched one for one. */
export function beyond(entries: readonly Entry[], others: readonly Entry[]): Entry[] {
  const left = tally(others.map(keyOf));
  return entries.filter((entry) => {
    const key = keyOf(entry);
    const count = left.get(key) ?? 0;
    left.set(key, count - 1);
    return count <= 0;
  });
}

/** Takes one entry out for each that is wanted, and gives the wanted ones that it did not find. */
function takeOut(entries: Entry[], wanted: readonly Entry[] = []): Entry[] {
  return wanted.filter(({ folder, name, url, tags }) => {
    const fits = (it: Entry): boolean =>
      it.folder === folder &&
      (name ?? it.name) === it.name &&
      (url && normalUrl(url)) === it.url &&
      String(tags ?? it.tags) === String(it.tags);
    const at = entries.findIndex(fits);
    return at < 0 || entries.splice(at, 1).length === 0;
  });
}

function gradeBookmarked({ file, added, removed }: BookmarkCheck, input: GradeInput): Outcome {
  const [before, after] = [entriesAt(requireReference(input).seed, file), entriesAt(input.views, file)];
  const [[missing], [left]] = [
    takeOut(beyond(after, before), added),
    takeOut(beyond(before, after), removed),
  ];
  if (missing) return failed(`${missing.folder} has not gained ${entryWords(missing)}`);
  return left ? failed(`${left.folder} still has ${entryWords(left)}`) : PASSED;
}

function gradeUnchanged({ file, added, removed }: BookmarkCheck, input: GradeInput): Outcome {
  const [before, after] = [entriesAt(requireReference(input).seed, file), entriesAt(input.views, file)];
  const [come, gone] = [beyond(after, before), beyond(before, after)];
  const [kept, stayed] = [beyond(before, gone), beyond(after, come)];
  takeOut(come, added);
  takeOut(gone, removed);
  if (gone[0]) return failed(`${gone[0].folder} has lost ${entryWords(gone[0])}`);
  if (come[0]) return failed(`${come[0].folder} has gained ${entryWords(come[0])}`);
  const moved = kept.find((it, i) => keyOf(it) !== keyOf(stayed[i]!));
  return moved ? failed(`${moved.folder} is in another order`) : PASSED;
}
