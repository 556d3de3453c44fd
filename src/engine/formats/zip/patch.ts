// Zipping anew would deflate every entry again, and lose the folders, modes and times.
import { deflateSync } from 'fflate';
import { concatBytes, crc32, dataView } from '../../base/bytes';

const END_RECORD = 0x06054b50;
const LOCAL_HEADER = 0x04034b50;
const HAS_DESCRIPTOR = 8;
const IN_ZIP64 = 0xffffffff;

/** The archive with new content for some entries, and every other byte as it was. Undefined for zip64. */
export function patchZip(
  bytes: Uint8Array,
  replaced: ReadonlyMap<string, Uint8Array>,
): Uint8Array | undefined {
  const data = dataView(bytes);
  let endAt = bytes.length - 22;
  while (data.getUint32(endAt, true) !== END_RECORD) endAt--;
  const directoryAt = data.getUint32(endAt + 16, true);
  if (directoryAt + data.getUint32(endAt + 12, true) !== endAt) return undefined;

  const tail = Uint8Array.from(bytes.subarray(directoryAt));
  const records: Uint8Array[] = [];
  for (let at = 0; at < endAt - directoryAt; at += records.at(-1)!.length) {
    const lengths = [28, 30, 32].map((field) => dataView(tail).getUint16(at + field, true));
    records.push(tail.subarray(at, at + lengths.reduce((sum, length) => sum + length, 46)));
  }
  const starts = records.map((record) => ({ record, start: dataView(record).getUint32(42, true) }));
  starts.sort((a, b) => a.start - b.start);

  const chunks: Uint8Array[] = [];
  let written = 0;
  for (const [index, { record, start }] of starts.entries()) {
    const fields = dataView(record);
    if ([20, 24, 42].some((field) => fields.getUint32(field, true) === IN_ZIP64)) return undefined;
    const name = record.subarray(46, 46 + fields.getUint16(28, true));
    const content = replaced.get(new TextDecoder().decode(name));
    const chunk = content
      ? newEntry(record, name, content)
      : bytes.subarray(start, starts[index + 1]?.start ?? directoryAt);
    fields.setUint32(42, written, true);
    chunks.push(chunk);
    written += chunk.length;
  }
  dataView(tail).setUint32(endAt - directoryAt + 16, written, true);
  return concatBytes([...chunks, tail]);
}

/** Also brings the entry's record in the directory up to date. */
function newEntry(record: Uint8Array, name: Uint8Array, content: Uint8Array): Uint8Array {
  const fields = dataView(record);
  const packed = fields.getUint16(10, true) === 0 ? content : deflateSync(content);
  fields.setUint16(8, fields.getUint16(8, true) & ~HAS_DESCRIPTOR, true);
  fields.setUint32(16, crc32(content), true);
  fields.setUint32(20, packed.length, true);
  fields.setUint32(24, content.length, true);
  const header = new Uint8Array(30);
  dataView(header).setUint32(0, LOCAL_HEADER, true);
  header.set(record.subarray(6, 30), 4);
  return concatBytes([header, name, packed]);
}
