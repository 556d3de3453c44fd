import { beyond, entriesAt, entryWords } from '../../checks/bookmarks/index';
import type { BookmarkCheck, Entry } from '../../checks/bookmarks/schema';
import { viewIfAny } from '../../checks/open-file';
import { list } from '../../checks/wording';
import { compact } from '../../formats/compact';
import type { Recogniser } from '../types';
import { similarTo } from './files-of';

/** Bookmarks added, removed, renamed or moved. Where their place in a folder matters, the plain comparison stands. */
export const recogniseBookmarks: Recogniser = (context) =>
  context.files.flatMap(({ path: file, kind }) => {
    const { reference, prompt } = context;
    const isRead = (state: 'seed' | 'end'): boolean =>
      viewIfAny(reference[state], file, 'bookmarks') !== undefined;
    if (!isRead('end') || (kind === 'modified' && !isRead('seed'))) return [];
    const [before, after] = [entriesAt(reference.seed, file), entriesAt(reference.end, file)];
    const removed = beyond(before, after);
    const oldNames = new Set(removed.map(({ name }) => name));
    // A browser names a new bookmark after its page, which another run may find otherwise.
    const isNamed = ({ name = '', url }: Entry): boolean =>
      url === undefined ||
      oldNames.has(name) ||
      prompt.says(name) ||
      removed.some((it) => it.url === url) ||
      /\b(name|call|title)/.test(prompt.instruction);
    const added = beyond(after, before).map((it) =>
      compact({ ...it, name: isNamed(it) ? it.name : undefined }),
    );
    const guard = compact<BookmarkCheck>({ kind: 'bookmarks_unchanged', file, guard: true, added, removed });
    if (
      added.length + removed.length === 0 ||
      (added.length > 0 && prompt.intent.order) ||
      !context.holds(guard)
    )
      return [];
    context.guard(guard);
    const steps = [
      ...added.map(
        (it) =>
          `${removed.some(({ url, name }) => url === it.url && name === it.name) ? 'move' : 'add'} ${entryWords(it)} to ${it.folder}`,
      ),
      ...removed
        .filter((it) => !added.some(({ url, name }) => url === it.url && name === it.name))
        .map((it) => `remove ${entryWords(it)} from ${it.folder}`),
    ];
    return {
      sentence: list(steps).replace(/^./, (first) => first.toUpperCase()),
      file,
      files: [file],
      checks: [compact<BookmarkCheck>({ kind: 'bookmarked', file, added, removed })],
      rules: [similarTo(file, 'bookmarks are their folders, names and addresses', 'bookmarks_unchanged')],
    };
  });
