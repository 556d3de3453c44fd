import { sha256 } from '../../base/bytes';
import { compact, sortedBy } from '../compact';
import type { Lens } from '../lens';
import type { ParsedFile } from '../types';
import { isArchive, isTar } from './kind';
import type { Archive } from './model';
import { listTar, type TarEntry } from './tar';

/** What macOS adds to an archive by itself. */
const FINDER_RECORDS = /^__MACOSX\/|(^|\/)(\._[^/]*|\.DS_Store)$/;

export const lens: Lens = {
  name: 'archive',
  accepts: isArchive,
  // A zip's stored view already compares its entries in any order, and looks inside them.
  isOptional: (file) => !isTar(file.bytes),
  read(file): Archive {
    const files = (isTar(file.bytes) ? listTar(file.bytes) : zipEntries(file))
      .map((entry) => ({ ...entry, name: entry.name.replace(/^(\.?\/)+/, '').normalize() }))
      .filter(({ name }) => name !== '' && !name.endsWith('/') && !FINDER_RECORDS.test(name))
      .map(({ name, bytes, link }) => compact({ name, size: bytes.length, content: sha256(bytes), link }));
    return { files: sortedBy(files, (it) => it.name) };
  },
};

function zipEntries(archive: ParsedFile): TarEntry[] {
  return Array.from(archive.entries!, ([name, entry]) => {
    // An entry that could not be unpacked has no bytes, and says why.
    if (entry.bytes.length === 0 && entry.viewError)
      throw new Error(`its entry ${name} cannot be read: ${entry.viewError}`);
    return { name, bytes: entry.bytes };
  });
}
