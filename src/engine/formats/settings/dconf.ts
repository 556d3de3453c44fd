import { readVariant } from './gvariant';
import { readGvdb } from './gvdb';
import type { Settings } from './model';

export function readDconf(bytes: Uint8Array): Settings {
  const keys = [...readGvdb(bytes)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, it]) => ({ key, ...readVariant(it) }));
  return {
    store: 'dconf',
    values: Object.fromEntries(keys.map(({ key, value }) => [key, value])),
    types: Object.fromEntries(keys.map(({ key, type }) => [key, type])),
  };
}

/** The branch that holds one application's keys: `/org/gnome/gedit/`, `/org/gnome/desktop/interface/`, `/apps/guake/`. */
export function branchOf(key: string): string {
  const shared =
    /^\/(org\/(gnome|mate|cinnamon)\/(desktop|settings-daemon\/plugins)|(com|io)\/git(hub|lab)\/[^/]+|apps|[^/]+\/[^/]+)\/[^/]+\//;
  return shared.exec(key)?.[0] ?? key.replace(/[^/]*$/, '');
}
