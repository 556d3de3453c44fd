// sql.js reads a database from memory and so never sees its -wal file.
import { dataView, startsWithBytes } from '../../base/bytes';
import { describeBytes, LIMITS, LimitError } from '../../base/limits';

const WAL_HEADER = 32;
const FRAME_HEADER = 24;
const WAL_MAGIC = 0x377f0682;

const JOURNAL_MAGIC = '\xd9\xd5\x05\xf9\x20\xa1\x63\xd7';

/** The database as it was last committed. While a transaction is open, its journal holds the pages to put back. */
export function rolledBack(database: Uint8Array, journal: Uint8Array | undefined): Uint8Array {
  if (!journal || !startsWithBytes(journal, JOURNAL_MAGIC)) return database;
  const data = dataView(journal);
  const [pages, sector, pageSize] = [16, 20, 24].map((at) =>
    journal.length < 28 ? 0 : data.getUint32(at),
  ) as [number, number, number];
  if (
    ![sector, pageSize].every((size) => size >= 32 && size <= 65536 && (size & (size - 1)) === 0) ||
    pages * pageSize > LIMITS.fileBytes
  ) {
    throw new Error('a write to it was interrupted, and its -journal is damaged');
  }
  const committed = new Uint8Array(pages * pageSize);
  committed.set(database.subarray(0, committed.length));
  for (
    let at = 0;
    at + sector <= journal.length && startsWithBytes(journal.subarray(at), JOURNAL_MAGIC);
    at = Math.ceil(at / sector) * sector
  ) {
    const [count, nonce] = [data.getUint32(at + 8), data.getUint32(at + 12)];
    at += sector;
    for (let i = 0; i < count && at + pageSize + 8 <= journal.length; i++, at += pageSize + 8) {
      const [page, content] = [data.getUint32(at), journal.subarray(at + 4, at + 4 + pageSize)];
      let sum = nonce;
      for (let byte = pageSize - 200; byte > 0; byte -= 200) sum += content[byte]!;
      // A record that was not written whole ends the journal.
      if (page === 0 || sum >>> 0 !== data.getUint32(at + 4 + pageSize)) return committed;
      if (page <= pages) committed.set(content, (page - 1) * pageSize);
    }
  }
  return committed;
}

/** A copy of the database with the log's committed frames in it, that opens without a log. */
export function withCommittedFrames(database: Uint8Array, wal: Uint8Array | undefined): Uint8Array {
  const log = wal && readLog(wal);
  const size = log?.frames.length ? log.pages * log.pageSize : database.length;
  if (size > LIMITS.fileBytes) throw new LimitError(`it is larger than ${describeBytes(LIMITS.fileBytes)}`);
  const merged = new Uint8Array(size);
  merged.set(database.subarray(0, size));
  for (const { page, content } of log?.frames ?? []) {
    if (page * content.length <= size) merged.set(content, (page - 1) * content.length);
  }
  merged.fill(1, 18, 20);
  return merged;
}

interface Log {
  pageSize: number;
  /** The database's length after the last commit. */
  pages: number;
  frames: { page: number; content: Uint8Array }[];
}

function readLog(wal: Uint8Array): Log | undefined {
  const data = dataView(wal);
  if (wal.length < WAL_HEADER || (data.getUint32(0) & ~1) !== WAL_MAGIC) return undefined;
  const littleEndian = (data.getUint32(0) & 1) === 0;
  const pageSize = data.getUint32(8);
  if (pageSize < 512 || pageSize > 65536 || pageSize & (pageSize - 1)) return undefined;

  let first = 0;
  let second = 0;
  const sum = (from: number, length: number): void => {
    for (let at = from; at < from + length; at += 8) {
      first = (first + data.getUint32(at, littleEndian) + second) >>> 0;
      second = (second + data.getUint32(at + 4, littleEndian) + first) >>> 0;
    }
  };
  const sumIsAt = (at: number): boolean => first === data.getUint32(at) && second === data.getUint32(at + 4);

  sum(0, 24);
  if (!sumIsAt(24)) return undefined;
  const log: Log = { pageSize, pages: 0, frames: [] };
  let committed = 0;
  for (let at = WAL_HEADER; at + FRAME_HEADER + pageSize <= wal.length; at += FRAME_HEADER + pageSize) {
    const page = data.getUint32(at);
    sum(at, 8);
    sum(at + FRAME_HEADER, pageSize);
    if (page === 0 || data.getBigUint64(at + 8) !== data.getBigUint64(16) || !sumIsAt(at + 16)) break;
    log.frames.push({ page, content: wal.subarray(at + FRAME_HEADER, at + FRAME_HEADER + pageSize) });
    if (data.getUint32(at + 4) === 0) continue;
    log.pages = data.getUint32(at + 4);
    committed = log.frames.length;
  }
  log.frames.length = committed;
  return log;
}
