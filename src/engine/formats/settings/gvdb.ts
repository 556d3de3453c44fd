// GLib's GVDB, in which dconf keeps its keys. No package reads or writes it without GLib.
import { concatBytes, dataView, startsWithBytes, utf8 } from '../../base/bytes';

const HEADER_BYTES = 24;
const ITEM_BYTES = 24;
const NO_PARENT = 0xffffffff;
const [VALUE_ITEM, FOLDER_ITEM] = ['v'.charCodeAt(0), 'L'.charCodeAt(0)];
const LONGEST_PATH = 4096;

/** Each key's path, with its value as a serialised variant. Throws when the database is damaged. */
export function readGvdb(bytes: Uint8Array): Map<string, Uint8Array> {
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
      if (at >= count || steps > LONGEST_PATH || path.length > LONGEST_PATH)
        throw new Error('its table of keys is damaged');
      const item = first + at * ITEM_BYTES;
      const start = word(item + 8);
      path = new TextDecoder().decode(slice(start, start + (word(item + 12) & 0xffff))) + path;
      at = word(item + 4);
    }
    return path;
  };
  const keys = new Map<string, Uint8Array>();
  for (let index = 0; index < count; index++) {
    const item = first + index * ITEM_BYTES;
    if (bytes[item + 14] === VALUE_ITEM) keys.set(pathOf(index), slice(word(item + 16), word(item + 20)));
  }
  return keys;
}

export function writeGvdb(keys: ReadonlyMap<string, Uint8Array>): Uint8Array {
  const children = new Map<string, string[]>([['/', []]]);
  const parentOf = (path: string): string => path.replace(/[^/]*\/?$/, '');
  const add = (path: string): void => {
    const parent = parentOf(path) || '/';
    if (!children.has(parent)) add(parent);
    children.get(parent)!.push(path);
    if (path.endsWith('/')) children.set(path, []);
  };
  [...keys.keys()].sort().forEach(add);

  const count = children.size + keys.size;
  const items = [...children.keys(), ...keys.keys()]
    .map((path) => ({
      path,
      hash: utf8(path).reduce((hash, byte) => (Math.imul(hash, 33) + ((byte << 24) >> 24)) >>> 0, 5381),
    }))
    .sort((a, b) => (a.hash % count) - (b.hash % count));
  const indexes = new Map(items.map(({ path }, index) => [path, index]));
  const firstItem = HEADER_BYTES + 8 + 4 * count;
  const table = new Uint8Array(firstItem + ITEM_BYTES * count);
  const words = (at: number, ...values: number[]): void =>
    values.forEach((it, i) => dataView(table).setUint32(at + 4 * i, it, true));
  table.set(utf8('GVariant'));
  words(16, HEADER_BYTES, table.length, 0, count);
  for (let bucket = 0, index = 0; bucket < count; bucket++) {
    while (index < count && items[index]!.hash % count < bucket) index++;
    words(HEADER_BYTES + 8 + 4 * bucket, index);
  }

  const pieces: Uint8Array[] = [table];
  let length = table.length;
  const append = (bytes: Uint8Array): number => {
    pieces.push(new Uint8Array(-length & 7), bytes);
    length += (-length & 7) + bytes.length;
    return length - bytes.length;
  };
  items.forEach(({ path, hash }, index) => {
    const parent = parentOf(path);
    const name = utf8(path.slice(parent.length));
    const value =
      keys.get(path) ??
      new Uint8Array(Uint32Array.from(children.get(path)!, (it) => indexes.get(it)!).buffer);
    const nameAndType = name.length | ((keys.has(path) ? VALUE_ITEM : FOLDER_ITEM) << 16);
    words(
      firstItem + ITEM_BYTES * index,
      hash,
      indexes.get(parent) ?? NO_PARENT,
      append(name),
      nameAndType,
      append(value),
      length,
    );
  });
  return concatBytes(pieces);
}
