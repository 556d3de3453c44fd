import { BlobReader, ZipReader, type Entry } from '@zip.js/zip.js/lib/zip-core-native.js';
import { dataView } from '../base/bytes';
import { InputError, messageOf } from '../base/errors';
import { LIMITS } from '../base/limits';
import { readEntry, type Header } from '../formats/zip/list';
import { isContainedPath, linkFile } from './tree';
import type { FileTree, TreeFile } from './types';

const FILE_TYPE_BITS = 0o170000;
const SYMBOLIC_LINK = 0o120000;
const LONGEST_LINK = 4096;
const LOCAL_HEADER_BYTES = 30;
const FINDER_METADATA = /(^|\/)(__MACOSX(\/|$)|\.DS_Store$)/;

/** Lists a zip without unpacking it. Each entry is checked against its CRC when it is read. */
export async function zipTree(blob: Blob, name: string): Promise<FileTree> {
  const files = new Map<string, TreeFile>();
  const folders: string[] = [];
  for await (const entry of entriesOf(blob, name)) {
    const spelled = entryName(entry);
    const path = spelled.replace(/^(\.\/)+|\/$/g, '');
    if (path === '' || FINDER_METADATA.test(path)) continue;
    if (!isContainedPath(path) || /^[a-z]:\//i.test(path)) {
      throw new InputError(
        `${name}: the entry ${JSON.stringify(spelled)} points outside the zip's own folder, so the zip is refused. Zip the capture again from inside its folder.`,
      );
    }
    if (entry.directory || spelled.endsWith('/')) folders.push(path);
    else if (files.has(path)) {
      throw new InputError(`${name} holds ${path} twice. Zip the capture again, into a new file.`);
    } else files.set(path, await entryFile(blob, path, entry));
    if (Math.max(files.size, folders.length) > LIMITS.captureFiles) {
      throw new InputError(`${name} holds more than ${LIMITS.captureFiles} files, the limit for a capture.`);
    }
  }
  return { name: name.replace(/\.(zip|checksmith)$/i, ''), files: [...files.values()], folders };
}

async function* entriesOf(blob: Blob, name: string): AsyncGenerator<Entry> {
  try {
    yield* new ZipReader(new BlobReader(blob), { filenameValidation: 'tolerant' }).getEntriesGenerator();
  } catch (error) {
    throw new InputError(
      `${name} is not a zip, or is damaged or cut short (${messageOf(error)}). Copy it again, or open the capture's folder instead.`,
    );
  }
}

/** macOS writes UTF-8 without the flag that says so, with accents decomposed; Windows writes backslashes. */
function entryName(entry: Entry): string {
  let name = entry.filename;
  try {
    name = new TextDecoder('utf-8', { fatal: true }).decode(entry.rawFilename);
  } catch {
    // Not UTF-8: zip.js has read it as code page 437, or from the Unicode extra field.
  }
  return name.replaceAll('\\', '/').normalize('NFC');
}

/** An entry of zip.js weighs 8 KB, which is 800 MB for a whole home. Only its header is kept. */
async function entryFile(blob: Blob, path: string, entry: Entry): Promise<TreeFile> {
  const unixMode = entry.externalFileAttributes >>> 16;
  const header: Header = {
    flags: Number(entry.encrypted),
    method: entry.compressionMethod,
    crc: (entry.signature ?? 0) >>> 0,
    size: entry.uncompressedSize,
    packedSize: entry.compressedSize,
    offset: entry.offset,
  };
  if ((unixMode & FILE_TYPE_BITS) === SYMBOLIC_LINK) {
    const target =
      header.size < LONGEST_LINK ? await readFrom(blob, header).catch(() => undefined) : undefined;
    return linkFile(path, new TextDecoder().decode(target));
  }
  return {
    path,
    mode: unixMode & 0o777 || undefined,
    size: header.size,
    fingerprint: entry.encrypted ? undefined : `crc32:${header.crc}:${header.size}`,
    read: () => readFrom(blob, header),
  };
}

async function readFrom(blob: Blob, header: Header): Promise<Uint8Array> {
  if (header.flags) throw new Error('the zip protects it with a password; zip the capture without one');
  const bytesAt = async (length: number): Promise<Uint8Array> =>
    new Uint8Array(await blob.slice(header.offset, header.offset + length).arrayBuffer());
  try {
    const local = dataView(await bytesAt(LOCAL_HEADER_BYTES));
    const length =
      LOCAL_HEADER_BYTES + local.getUint16(26, true) + local.getUint16(28, true) + header.packedSize;
    return readEntry(await bytesAt(length), { ...header, offset: 0 });
  } catch (error) {
    throw new Error(
      `its entry in the zip is damaged or of an unusual kind (${messageOf(error)}); zip it again`,
      { cause: error },
    );
  }
}
