import type { TreeFile } from '../../engine/capture/types';
import { InputError, messageOf } from '../../engine/base/errors';
import { describeBytes, LIMITS } from '../../engine/base/limits';
import type { PackedFile, PackedFiles } from './model';

const PACK_BYTES = 4 * 1024 * 1024;
const PACK_FILES = 200;
const KEPT_PACKS = 8;

/** A file on its way into a pack. */
export interface Packable {
  path: string;
  size: number;
  read(): Promise<Uint8Array | Blob>;
  withheld?: string;
  mode?: number;
  link?: string;
}

/** A `File` only points at the disk, and cannot be read once it changes there. This copies it, in steps. */
export function copyBlob(blob: Blob): Promise<Blob> {
  return new Response(blob.stream()).blob();
}

export function packable(path: string, file: Blob): Packable {
  async function read(): Promise<Uint8Array | Blob> {
    // A pipe is listed as an empty file, and reading it would never end.
    if (file.size === 0) return new Uint8Array();
    return file.size > PACK_BYTES ? copyBlob(file) : new Uint8Array(await file.arrayBuffer());
  }
  return { path, size: file.size, read };
}

export function unreadable(path: string, problem: string): TreeFile {
  return { path, size: 0, read: () => Promise.reject(new Error(problem)) };
}

export function refusePastLimits(name: string, count: number, bytes = 0): void {
  const advice = 'Copy only the folders that the task needs.';
  if (count > LIMITS.captureFiles) {
    const limit = LIMITS.captureFiles.toLocaleString('en');
    throw new InputError(`${name} holds more than the limit of ${limit} files. ${advice}`);
  }
  if (bytes > LIMITS.captureBytes) {
    throw new InputError(
      `${name} is larger than the limit of ${describeBytes(LIMITS.captureBytes)}. ${advice}`,
    );
  }
}

function* batches(files: readonly Packable[]): Generator<Packable[]> {
  let batch: Packable[] = [];
  let bytes = 0;
  for (const file of files) {
    if (batch.length === PACK_FILES || (batch.length > 0 && bytes + file.size > PACK_BYTES)) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(file);
    bytes += file.size;
  }
  if (batch.length > 0) yield batch;
}

/** Copies the files. `onProgress` may throw, to stop. */
export async function pack(
  name: string,
  sources: readonly Packable[],
  onProgress?: (done: number, total: number) => void,
): Promise<PackedFiles> {
  const checked = sources.map((file) =>
    file.size > LIMITS.fileBytes
      ? unreadable(file.path, `it is larger than the limit of ${describeBytes(LIMITS.fileBytes)}`)
      : file,
  );
  refusePastLimits(
    name,
    checked.length,
    checked.reduce((sum, file) => sum + file.size, 0),
  );
  const packs: Blob[] = [];
  const files: PackedFile[] = [];
  for (const batch of batches(checked)) {
    onProgress?.(files.length, checked.length);
    const parts: BlobPart[] = [];
    let start = 0;
    for (const [index, result] of (await Promise.allSettled(batch.map((file) => file.read()))).entries()) {
      const { path, withheld, mode, link } = batch[index]!;
      if (result.status === 'rejected') {
        files.push({ path, problem: messageOf(result.reason), withheld: withheld !== undefined, link });
        continue;
      }
      const size = result.value instanceof Blob ? result.value.size : result.value.length;
      files.push({ path, pack: packs.length, start, size, mode });
      parts.push(result.value as BlobPart);
      start += size;
    }
    packs.push(new Blob(parts));
  }
  return { kind: 'files', packs, files };
}

/** Neighbours are mostly read together, so the last few packs of small files are kept whole. */
export function unpack({ packs, files }: PackedFiles): TreeFile[] {
  const kept = new Map<Blob, Promise<ArrayBuffer>>();
  async function read(blob: Blob, start: number, size: number): Promise<Uint8Array> {
    if (size === blob.size) return new Uint8Array(await blob.arrayBuffer());
    const whole = kept.get(blob) ?? blob.arrayBuffer();
    kept.delete(blob);
    kept.set(blob, whole);
    if (kept.size > KEPT_PACKS) kept.delete(kept.keys().next().value!);
    return new Uint8Array((await whole).slice(start, start + size));
  }
  return files.map((file) =>
    'problem' in file
      ? {
          ...unreadable(file.path, file.problem),
          withheld: file.withheld ? file.problem : undefined,
          link: file.link,
        }
      : {
          path: file.path,
          size: file.size,
          mode: file.mode,
          read: () => read(packs[file.pack]!, file.start, file.size),
        },
  );
}
