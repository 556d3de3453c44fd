// fflate's unzip neither checks CRCs nor reads one entry on demand, so the directory is read here.
import { crc32, dataView, latin1, startsWithBytes } from '../../base/bytes';
import { inflate } from '../wrappers/gzip';
import { describeBytes, LIMITS, LimitError } from '../../base/limits';

export interface ZipEntry {
  name: string;
  size: number;
  /** Throws when the entry is damaged, encrypted or past a limit. */
  read(): Uint8Array;
}

export interface Header {
  flags: number;
  method: number;
  crc: number;
  size: number;
  packedSize: number;
  offset: number;
}

const DAMAGED_LIST = 'its list of entries is damaged';
const END_RECORD = 0x06054b50;
const ZIP64_LOCATOR = 0x07064b50;
const CENTRAL_HEADER = 0x02014b50;
const LOCAL_HEADER = 0x04034b50;
const UNICODE_PATH = 0x7075;
const IN_ZIP64 = 0xffffffff;
// Bytes 0x80 to 0xFF of the zip format's own code page, which TextDecoder lacks.
const CP437_HIGH =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\xa0';

export function isZip(bytes: Uint8Array): boolean {
  if (startsWithBytes(bytes, 'PK\x03\x04')) return true;
  // A self-extracting zip has a program before its first entry.
  if (bytes.length > 22 && dataView(bytes).getUint32(bytes.length - 22, true) === END_RECORD) return true;
  return (
    bytes.length >= 22 && ['PK\x05\x06', 'PK\x06\x06', 'PK\x07\x08'].some((it) => startsWithBytes(bytes, it))
  );
}

/** The archive's files, in its own order. Throws when its directory is damaged. */
export function listZip(bytes: Uint8Array): ZipEntry[] {
  const data = dataView(bytes);
  const directory = findDirectory(data);
  if (directory.count > LIMITS.archiveEntries) {
    throw new LimitError(`it has more than ${LIMITS.archiveEntries} entries`);
  }
  const entries: ZipEntry[] = [];
  let declared = 0;
  let at = directory.offset;
  const isAtHeader = (): boolean => at + 46 <= bytes.length && data.getUint32(at, true) === CENTRAL_HEADER;
  for (let i = 0; i < directory.count; i++) {
    if (!isAtHeader()) throw new Error(DAMAGED_LIST);
    const extraAt = at + 46 + data.getUint16(at + 28, true);
    const extraEnd = extraAt + data.getUint16(at + 30, true);
    const name = nameOf(bytes.subarray(at + 46, extraAt), bytes.subarray(extraAt, extraEnd));
    const header = readHeader(data, at, extraAt, extraEnd);
    header.offset += directory.shift;
    at = extraEnd + data.getUint16(at + 32, true);
    if (name.endsWith('/')) continue;
    // Decided here, in archive order, so that what is readable never depends on what was read first.
    const fits = header.size <= LIMITS.parsedBytes && declared + header.size <= LIMITS.archiveBytes;
    if (fits) declared += header.size;
    entries.push({ name, size: header.size, read: () => (fits ? readEntry(bytes, header) : refuse(header)) });
  }
  // An entry that the count leaves out must not read as absent.
  if (isAtHeader()) throw new Error(DAMAGED_LIST);
  return entries;
}

function refuse({ size }: Header): never {
  throw size > LIMITS.parsedBytes
    ? new LimitError(`it unpacks to more than ${describeBytes(LIMITS.parsedBytes)}`)
    : new LimitError(`its archive unpacks to more than ${describeBytes(LIMITS.archiveBytes)}`);
}

/** `shift` is the length of what was put before the archive, which its offsets may leave out. */
function findDirectory(data: DataView): { offset: number; count: number; shift: number } {
  for (let at = data.byteLength - 22; at >= Math.max(0, data.byteLength - 22 - 0xffff); at--) {
    if (data.getUint32(at, true) !== END_RECORD) continue;
    if (at < 20 || data.getUint32(at - 20, true) !== ZIP64_LOCATOR) {
      const stated = data.getUint32(at + 16, true);
      const isAtStated = stated + 4 <= at && data.getUint32(stated, true) === CENTRAL_HEADER;
      const shift = isAtStated ? 0 : Math.max(0, at - data.getUint32(at + 12, true) - stated);
      return { offset: stated + shift, count: data.getUint16(at + 10, true), shift };
    }
    const record = uint64(data, at - 12);
    return { offset: uint64(data, record + 48), count: uint64(data, record + 32), shift: 0 };
  }
  throw new Error('it is cut short');
}

function uint64(data: DataView, at: number): number {
  return Number(data.getBigUint64(at, true));
}

function readHeader(data: DataView, at: number, extraAt: number, extraEnd: number): Header {
  const header: Header = {
    flags: data.getUint16(at + 8, true),
    method: data.getUint16(at + 10, true),
    crc: data.getUint32(at + 16, true),
    packedSize: data.getUint32(at + 20, true),
    size: data.getUint32(at + 24, true),
    offset: data.getUint32(at + 42, true),
  };
  for (let field = extraAt; field + 4 <= extraEnd; field += 4 + data.getUint16(field + 2, true)) {
    if (data.getUint16(field, true) !== 1) continue;
    let next = field - 4;
    for (const key of ['size', 'packedSize', 'offset'] as const) {
      if (header[key] === IN_ZIP64) header[key] = uint64(data, (next += 8));
    }
  }
  return header;
}

/** Info-ZIP's extra field gives the name in UTF-8, and counts while its checksum is that of the stored name. */
function nameOf(stored: Uint8Array, extra: Uint8Array): string {
  const fields = dataView(extra);
  for (let at = 0, end; at + 9 <= extra.length; at = end) {
    end = at + 4 + fields.getUint16(at + 2, true);
    if (fields.getUint16(at, true) === UNICODE_PATH && fields.getUint32(at + 5, true) === crc32(stored))
      return decodeName(extra.subarray(at + 9, end));
  }
  return decodeName(stored);
}

/** Many writers use UTF-8 without setting its flag. */
function decodeName(bytes: Uint8Array): string {
  const name = new TextDecoder().decode(bytes);
  return (name.includes('\ufffd') ? decodeCp437(bytes) : name).replaceAll('\\', '/');
}

function decodeCp437(bytes: Uint8Array): string {
  return latin1(bytes).replace(/[\x80-\xff]/g, (char) => CP437_HIGH[char.charCodeAt(0) - 0x80]!);
}

export function readEntry(bytes: Uint8Array, header: Header): Uint8Array {
  if (header.flags & 1) throw new Error('it is encrypted');
  if (header.method !== 0 && header.method !== 8) throw new Error('it is neither stored nor deflated');
  const data = dataView(bytes);
  const at = header.offset;
  if (at + 30 > bytes.length || data.getUint32(at, true) !== LOCAL_HEADER) throw new Error('it is damaged');
  const start = at + 30 + data.getUint16(at + 26, true) + data.getUint16(at + 28, true);
  const packed = bytes.subarray(start, start + header.packedSize);
  let content = packed;
  try {
    if (header.method === 8) content = inflate(packed, header.size);
  } catch {
    throw new Error('it is damaged');
  }
  if (content.length !== header.size || crc32(content) !== header.crc) {
    throw new Error('its checksum does not match');
  }
  return content;
}
