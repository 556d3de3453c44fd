import { baseName, sameBytes } from '../base/home';
import type { Archive } from '../formats/archive/model';
import type { FileStore } from './file-store';
import { isStatePath } from './roles/places';
import type { CapturedState, HomeViews } from './types';

const NAMES_READ = 50;
const SMALL_LIBRARY = { files: 50, bytes: 20_000_000 };
const TRACK = /^Music\/.*\.(mp3|flac|og[ga]|opus|m4a)$/i;
const MEDIA =
  /\.(png|jpe?g|webp|gif|bmp|tiff?|xcf|svg|pdf|wav|mp3|flac|og[ga]|opus|m4a|mp4|mkv|zip|tar|t?gz|xz|bz2)$/i;

/**
 * The seed's files that the edit's new ones are made from, wherever they lie. An agent cannot copy, pack or convert a
 * file that does not ship, and the prompt may speak of it only as "my passport scan".
 */
export async function sourcesOf(
  made: HomeViews,
  seed: CapturedState,
  store: FileStore,
  prompt: string,
): Promise<string[]> {
  const stemOf = (path: string): string =>
    baseName(path)
      .replace(/\..*/s, '')
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, ' ');
  const copies = new Map<number, Uint8Array[]>();
  const packed = new Set<string>();
  const said = [prompt.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ')];
  for (const path of made.home.paths) {
    const [file, archive] = [made.home.file(path), made.open(path, 'archive')];
    if (file.kind !== 'file' || file.bytes.length === 0) continue;
    (copies.get(file.bytes.length) ?? copies.set(file.bytes.length, []).get(file.bytes.length)!).push(
      file.bytes,
    );
    if (archive.kind === 'view')
      for (const { name, size } of (archive.value as Archive).files) packed.add(`${size} ${baseName(name)}`);
    if (MEDIA.test(path) && said.length < NAMES_READ) said.push(stemOf(path));
  }
  const files = [...seed.files].filter(([path]) => !isStatePath(path));
  const sized = files.flatMap(([path, { size }]) => (copies.has(size) ? [path] : []));
  await store.load(seed, sized);
  const words = ` ${said.join(' | ')} `;
  return files.flatMap(([path, { size }]) => {
    const file = store.stateOf(seed, path);
    const isCopied = file.kind === 'file' && copies.get(size)?.some((bytes) => sameBytes(bytes, file.bytes));
    const isSpokenOf =
      said.length > 1 && MEDIA.test(path) && stemOf(path).length > 2 && words.includes(` ${stemOf(path)} `);
    return isCopied || isSpokenOf || packed.has(`${size} ${baseName(path)}`) ? [path] : [];
  });
}

/** A tagger lists the whole music library, so a small one ships, and the tracks to leave alone are guarded. */
export function libraryOf(seed: CapturedState, changed: readonly string[]): string[] {
  if (!changed.some((path) => TRACK.test(path) && seed.files.has(path))) return [];
  const tracks = [...seed.files].filter(([path]) => TRACK.test(path));
  const bytes = tracks.reduce((sum, [, { size }]) => sum + size, 0);
  return tracks.length <= SMALL_LIBRARY.files && bytes <= SMALL_LIBRARY.bytes
    ? tracks.map(([path]) => path)
    : [];
}
