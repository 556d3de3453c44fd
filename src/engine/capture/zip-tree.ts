import {
  BlobReader,
  Uint8ArrayWriter,
  ZipReader,
  type Entry,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { InputError, messageOf } from '../views/errors';
import { LIMITS } from '../views/limits';
import { isContainedPath, withheldFile } from './tree';
import type { FileTree, TreeFile } from './types';

const FILE_TYPE_BITS = 0o170000;
const SYMBOLIC_LINK = 0o120000;
const FINDER_METADATA = /(^|\/)(__MACOSX(\/|$)|\.DS_Store$)/;

/** Lists a zip without unpacking it. Each entry is checked against its CRC when it is read. */
export async function zipTree(blob: Blob, name: string): Promise<FileTree> {
  const files = new Map<string, TreeFile>();
  const folders: string[] = [];
  for (const entry of await listEntries(blob, name)) {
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
    } else files.set(path, entryFile(path, entry));
  }
  return { name: name.replace(/\.(zip|checksmith)$/i, ''), files: [...files.values()], folders };
}

async function listEntries(blob: Blob, name: string): Promise<Entry[]> {
  const entries: Entry[] = [];
  try {
    const reader = new ZipReader(new BlobReader(blob), {
      useWebWorkers: false,
      filenameValidation: 'tolerant',
    });
    for await (const entry of reader.getEntriesGenerator()) {
      if (entries.push(entry) > 2 * LIMITS.captureFiles) break;
    }
  } catch (error) {
    throw new InputError(
      `${name} is not a zip, or is damaged or cut short (${messageOf(error)}). Copy it again, or open the capture's folder instead.`,
    );
  }
  if (entries.length > 2 * LIMITS.captureFiles) {
    throw new InputError(`${name} holds more than ${LIMITS.captureFiles} files, the limit for a capture.`);
  }
  return entries;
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

function entryFile(path: string, entry: FileEntry): TreeFile {
  if (((entry.externalFileAttributes >>> 16) & FILE_TYPE_BITS) === SYMBOLIC_LINK) {
    return withheldFile(path, 'it is a link, and links are not followed');
  }
  return {
    path,
    size: entry.uncompressedSize,
    fingerprint: entry.encrypted ? undefined : `crc32:${entry.signature}:${entry.uncompressedSize}`,
    read: () => readEntry(entry),
  };
}

async function readEntry(entry: FileEntry): Promise<Uint8Array> {
  if (entry.encrypted) throw new Error('the zip protects it with a password; zip the capture without one');
  try {
    return await entry.getData(new Uint8ArrayWriter(), { checkSignature: true });
  } catch (error) {
    throw new Error(`its entry in the zip is damaged (${messageOf(error)}); copy the zip again`, {
      cause: error,
    });
  }
}
