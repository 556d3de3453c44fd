import { createStore, del, get, getMany, keys, promisifyRequest, type UseStore } from 'idb-keyval';
import { InputError } from '../../engine/base/errors';
import { holdLayer, layerById } from './layers';
import type { Layer } from './model';

export const STORAGE_VERSION = 1;
const LAYER = 'layer:';

/** One stored piece of work. Its layers are stored apart, once, and shared by all that list them. */
export interface Stored<Value> {
  version: number;
  /** New at each write, so that a tab can tell whether another wrote since it read. */
  revision: string;
  savedAt: number;
  layers: string[];
  value: Value;
}

/** Another tab has written the same key. */
export class Conflict extends Error {}

let opened: UseStore | undefined;

/** Made on first use, since a browser that blocks storage throws at the first touch. */
function store(): UseStore {
  return (opened ??= createStore('checksmith', 'work'));
}

export function isReadable(stored: Stored<unknown>): boolean {
  return stored.version <= STORAGE_VERSION;
}

/** Also takes hold of its layers. */
export async function readStored<Value>(key: string): Promise<Stored<Value> | undefined> {
  const stored = await get<Stored<Value>>(key, store());
  if (!stored) return undefined;
  if (!isReadable(stored)) {
    throw new InputError(
      'This work was saved by a newer Checksmith, and is left as it is. Reload the page while online, and accept the update.',
    );
  }
  const layers = await getMany<Layer | undefined>(
    stored.layers.map((id) => LAYER + id),
    store(),
  );
  layers.forEach((layer, index) => layer && holdLayer(layer, stored.layers[index]));
  return stored;
}

/** Newest first. */
export async function listStored<Value>(prefix: string): Promise<(Stored<Value> & { key: string })[]> {
  const matching = (await keys<string>(store())).filter((key) => key.startsWith(prefix));
  const found = await getMany<Stored<Value> | undefined>(matching, store());
  return found
    .flatMap((stored, index) => (stored ? [{ ...stored, key: matching[index]! }] : []))
    .sort((a, b) => b.savedAt - a.savedAt);
}

/**
 * Writes the value and any of its layers that are missing, all or nothing. Rejects with `Conflict` when the
 * key holds another revision than `over`.
 */
export async function writeStored(
  key: string,
  { value, layers, revision }: Pick<Stored<unknown>, 'value' | 'layers' | 'revision'>,
  over?: string,
): Promise<void> {
  const stored: Stored<unknown> = { version: STORAGE_VERSION, revision, savedAt: Date.now(), layers, value };
  await store()('readwrite', async (table) => {
    const [present, ...layerKeys] = await Promise.all([
      promisifyRequest<Stored<unknown> | undefined>(table.get(key)),
      ...layers.map((id) => promisifyRequest(table.getKey(LAYER + id))),
    ]);
    if (present && present.revision !== over) throw new Conflict();
    layers.forEach((id, index) => layerKeys[index] ?? table.put(layerById(id), LAYER + id));
    table.put(stored, key);
    await promisifyRequest(table.transaction);
  });
}

export async function removeStored(key: string): Promise<void> {
  await del(key, store());
  await sweepLayers();
}

/** Frees the layers that nothing lists. One transaction, so that no tab's write falls between look and delete. */
export function sweepLayers(): Promise<void> {
  return store()('readwrite', async (table) => {
    const all = (await promisifyRequest(table.getAllKeys())) as string[];
    const owners = await Promise.all(
      all
        .filter((key) => !key.startsWith(LAYER))
        .map((key) => promisifyRequest<Stored<unknown>>(table.get(key))),
    );
    if (!owners.every(isReadable)) return;
    const used = new Set(owners.flatMap((owner) => owner.layers.map((id) => LAYER + id)));
    for (const key of all) if (key.startsWith(LAYER) && !used.has(key)) table.delete(key);
    await promisifyRequest(table.transaction);
  });
}
