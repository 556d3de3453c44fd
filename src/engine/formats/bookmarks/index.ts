import { isObject, own, type Json } from '../../base/json-value';
import { LIMITS, LimitError } from '../../base/limits';
import { compact } from '../compact';
import type { Lens } from '../lens';
import type { SqliteView } from '../types';
import { isBookmarks } from './kind';
import { normalUrl, type Bookmark, type Bookmarks } from './model';

/** By the key or the guid, since a root's own name is in the user's language. */
const ROOT_NAMES: Record<string, string> = {
  bookmark_bar: 'Bookmarks bar',
  other: 'Other bookmarks',
  synced: 'Mobile bookmarks',
  toolbar_____: 'Bookmarks toolbar',
  menu________: 'Bookmarks menu',
  unfiled_____: 'Other bookmarks',
  mobile______: 'Mobile bookmarks',
};
const [FIREFOX_LINK, FIREFOX_FOLDER] = [1, 2];

export const lens: Lens = {
  name: 'bookmarks',
  accepts: isBookmarks,
  read(file): Bookmarks {
    if (file.view === undefined) throw new Error(file.viewError ?? 'it cannot be read');
    return {
      bookmarks: file.format === 'json' ? chromiumRoots(file.view) : firefoxRoots(file.view as SqliteView),
    };
  },
};

function chromiumRoots(view: Json): Bookmark[] {
  if (!isObject(view) || !isObject(view.roots)) throw new Error('it has no roots');
  const read = (node: Json): Bookmark => {
    const { name = '', url, children } = isObject(node) ? node : ({} as Record<string, Json>);
    if (typeof url === 'string') return { name: String(name), url: normalUrl(url) };
    return { name: String(name), bookmarks: Array.isArray(children) ? children.map(read) : [] };
  };
  const { roots } = view;
  return ['bookmark_bar', 'other', 'synced'].map((key) => ({
    ...read(roots[key] ?? {}),
    name: ROOT_NAMES[key]!,
  }));
}

function firefoxRoots({ tables }: SqliteView): Bookmark[] {
  const records = (name: string): Record<string, Json>[] => {
    const table = own(tables, name);
    if (!table || 'error' in table) throw new Error(`its table ${name} cannot be read`);
    return table.rows.map((row) => Object.fromEntries(table.columns.map((column, i) => [column, row[i]!])));
  };
  const urls = new Map(records('moz_places').map(({ id, url }) => [id, String(url)]));
  const all = records('moz_bookmarks').sort((a, b) => Number(a.position) - Number(b.position));
  const children = new Map<Json | undefined, Record<string, Json>[]>(all.map(({ id }) => [id, []]));
  for (const node of all) children.get(node.parent)?.push(node);
  // A tag is a folder under a root of its own, holding a link to each page that has it.
  const tags = new Map<Json | undefined, string[]>();
  for (const tag of children.get(all.find(({ guid }) => guid === 'tags________')?.id) ?? []) {
    for (const { fk } of children.get(tag.id)!)
      tags.set(fk, [...(tags.get(fk) ?? []), String(tag.title)].sort());
  }
  const read = ({ id, type, title, fk }: Record<string, Json>, depth: number): Bookmark => {
    if (depth > LIMITS.depth) throw new LimitError(`folders nest more than ${LIMITS.depth} levels deep`);
    const name = String(title ?? '');
    if (type === FIREFOX_LINK)
      return compact({ name, url: normalUrl(urls.get(fk) ?? ''), tags: tags.get(fk) });
    return type === FIREFOX_FOLDER
      ? { name, bookmarks: children.get(id)!.map((it) => read(it, depth + 1)) }
      : { name: '(separator)' };
  };
  if (!all.some(({ guid }) => own(ROOT_NAMES, String(guid)))) throw new Error('it has no roots');
  return all.flatMap((node) => {
    const name = own(ROOT_NAMES, String(node.guid));
    return name ? { ...read(node, 0), name } : [];
  });
}
