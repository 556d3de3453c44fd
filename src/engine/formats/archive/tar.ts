// The tar libraries need Node's streams, or skip checksums and drop the start of a long name.
import { latin1 } from '../../base/bytes';
import { LIMITS, LimitError } from '../../base/limits';

export interface TarEntry {
  name: string;
  bytes: Uint8Array;
  /** Where a symbolic link points. */
  link?: string;
}

const BLOCK = 512;
const CHECKSUM = { from: 148, to: 156 };

/** A folder's name ends in a slash. Throws when the archive is damaged or cut short. */
export function listTar(archive: Uint8Array): TarEntry[] {
  const entries = new Map<string, TarEntry>();
  let extended: Record<string, string> = {};
  for (let at = 0; archive[at] !== 0;) {
    const header = archive.subarray(at, at + BLOCK);
    const field = (from: number, length: number): string => textOf(header.subarray(from, from + length));
    const sum = header.reduce(
      (total, byte, i) => total + (i >= CHECKSUM.from && i < CHECKSUM.to ? 32 : byte),
      0,
    );
    const size = parseInt(field(124, 12), 8) || 0;
    if (at + BLOCK + size > archive.length) throw new Error('it is cut short');
    if (size < 0 || sum !== parseInt(field(CHECKSUM.from, 8), 8))
      throw new Error('its checksum does not match');
    if (entries.size > LIMITS.archiveEntries)
      throw new LimitError(`it has more than ${LIMITS.archiveEntries} entries`);
    const bytes = archive.subarray(at + BLOCK, at + BLOCK + size);
    at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
    const type = field(156, 1);
    if (type === 'L' || type === 'K') extended[type === 'L' ? 'path' : 'linkpath'] = textOf(bytes);
    else if (type === 'x')
      for (const [, key, value] of textOf(bytes).matchAll(/^\d+ (path|linkpath)=(.*)$/gm))
        extended[key!] = value!;
    else if (type !== 'g') {
      const prefix = latin1(header.subarray(257, 263)) === 'ustar\0' ? field(345, 155) : '';
      const path = extended.path ?? (prefix ? `${prefix}/` : '') + field(0, 100);
      const name = type === '5' ? path.replace(/\/*$/, '/') : path;
      const target = extended.linkpath ?? field(157, 100);
      entries.set(name, {
        name,
        bytes: (type === '1' && entries.get(target)?.bytes) || bytes,
        link: type === '2' ? target : undefined,
      });
      extended = {};
    }
  }
  return [...entries.values()];
}

function textOf(bytes: Uint8Array): string {
  const end = bytes.indexOf(0);
  return new TextDecoder().decode(end < 0 ? bytes : bytes.subarray(0, end));
}
