// Reads a dconf database (GVDB) far enough to tell which keys changed. No package does this without GLib.

import { dataView, startsWithBytes, toHex } from '../../base/bytes';

const ITEM_BYTES = 24;
const NO_PARENT = 0xffffffff;
const VALUE_ITEM = 'v'.charCodeAt(0);
const LONGEST_PATH = 4096;

/** The keys that came, went or took another value. Throws when either database is damaged. */
export function changedDconfKeys(seed: Uint8Array | undefined, end: Uint8Array | undefined): string[] {
  const [before, after] = [seed, end].map((bytes) => (bytes ? readKeys(bytes) : new Map<string, string>()));
  const keys = new Set([...after!.keys(), ...before!.keys()]);
  return [...keys].filter((key) => before!.get(key) !== after!.get(key)).sort();
}

/** Each key's path, with its value's bytes in hex. */
function readKeys(bytes: Uint8Array): Map<string, string> {
  if (!startsWithBytes(bytes, 'GVariant')) throw new Error('it is not a dconf database');
  const slice = (start: number, end: number): Uint8Array => {
    if (start > end || end > bytes.length) throw new Error('it is cut short or damaged');
    return bytes.subarray(start, end);
  };
  const word = (at: number): number => dataView(slice(at, at + 4)).getUint32(0, true);

  const [table, tableEnd] = [word(16), word(20)];
  const bloomWords = word(table) & 0x07ffffff;
  const first = table + 8 + 4 * (bloomWords + word(table + 4));
  const count = slice(first, tableEnd).length / ITEM_BYTES;
  if (!Number.isInteger(count)) throw new Error('its table of keys is damaged');

  const pathOf = (index: number): string => {
    let path = '';
    for (let at = index, steps = 0; at !== NO_PARENT; steps++) {
      if (at >= count || steps > count || path.length > LONGEST_PATH)
        throw new Error('its table of keys is damaged');
      const item = first + at * ITEM_BYTES;
      const start = word(item + 8);
      path = new TextDecoder().decode(slice(start, start + (word(item + 12) & 0xffff))) + path;
      at = word(item + 4);
    }
    return path;
  };
  const keys = new Map<string, string>();
  for (let index = 0; index < count; index++) {
    const item = first + index * ITEM_BYTES;
    if (bytes[item + 14] === VALUE_ITEM)
      keys.set(pathOf(index), toHex(slice(word(item + 16), word(item + 20))));
  }
  return keys;
}
