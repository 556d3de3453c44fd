// GLib's serialisation of typed values. No package reads it without GLib.
import { dataView } from '../../base/bytes';
import type { Json } from '../../base/json-value';

interface Type {
  code: string;
  members: Type[];
  alignment: number;
  /** Undefined when values of it differ in size. */
  size?: number;
}

const SIZES: Record<string, number> = { b: 1, y: 1, n: 2, q: 2, i: 4, u: 4, h: 4, x: 8, t: 8, d: 8 };
const DEEPEST = 64;

/** A variant: its value, then a zero byte, then its type. A dictionary comes out as an object, and a tuple as a list. */
export function readVariant(bytes: Uint8Array, depth = 0): { type: string; value: Json } {
  const end = bytes.lastIndexOf(0);
  if (end < 0 || depth > DEEPEST || bytes.length - end > 256) throw new Error('one of its values is damaged');
  const type = new TextDecoder().decode(bytes.subarray(end + 1));
  return { type, value: valueOf(parseType([...type]), bytes.subarray(0, end), depth) };
}

function parseType(letters: string[]): Type {
  const code = letters.shift();
  if (code === undefined) throw new Error('one of its values is damaged');
  if (code === 'a' || code === 'm') {
    const member = parseType(letters);
    return { code, members: [member], alignment: member.alignment };
  }
  if (code !== '(' && code !== '{')
    return { code, members: [], alignment: SIZES[code] ?? (code === 'v' ? 8 : 1), size: SIZES[code] };
  const members: Type[] = [];
  while (letters[0] !== ')' && letters[0] !== '}') members.push(parseType(letters));
  letters.shift();
  const alignment = Math.max(1, ...members.map((it) => it.alignment));
  const size = members.reduce((end, it) => aligned(end, it.alignment) + (it.size ?? NaN), 0);
  return { code, members, alignment, size: Number.isNaN(size) ? undefined : aligned(size, alignment) || 1 };
}

function aligned(offset: number, alignment: number): number {
  return Math.ceil(offset / alignment) * alignment;
}

function valueOf({ code, members }: Type, bytes: Uint8Array, depth: number): Json {
  const [member] = members as [Type];
  switch (code) {
    case 's':
    case 'o':
    case 'g':
      return new TextDecoder().decode(bytes.subarray(0, -1));
    case 'v':
      return readVariant(bytes, depth + 1).value;
    case 'm':
      return bytes.length === 0 ? null : valueOf(member, member.size ? bytes : bytes.subarray(0, -1), depth);
    case 'a': {
      const values = arrayPieces(member, bytes).map((piece) => valueOf(member, piece, depth));
      return member.code === '{' ? Object.fromEntries(values as [string, Json][]) : values;
    }
    case '(':
    case '{':
      return tuplePieces(members, bytes).map((piece, i) => valueOf(members[i]!, piece, depth));
    default:
      return scalarOf(code, dataView(bytes));
  }
}

function scalarOf(code: string, data: DataView): Json {
  if (code === 'b' || code === 'y') return code === 'b' ? data.getUint8(0) !== 0 : data.getUint8(0);
  if (code === 'n' || code === 'q') return code === 'n' ? data.getInt16(0, true) : data.getUint16(0, true);
  if (code === 'x' || code === 't')
    return Number(code === 'x' ? data.getBigInt64(0, true) : data.getBigUint64(0, true));
  if (code === 'd') return data.getFloat64(0, true);
  return code === 'u' ? data.getUint32(0, true) : data.getInt32(0, true);
}

/** A container ends with the offsets at which its members of varying size end. `index` counts back from the last. */
function offsetsOf(bytes: Uint8Array): { width: number; at(index: number): number } {
  const width = bytes.length < 2 ** 8 ? 1 : bytes.length < 2 ** 16 ? 2 : 4;
  const at = (index: number): number =>
    bytes
      .subarray(bytes.length - width * (index + 1), bytes.length - width * index)
      .reduceRight((sum, byte) => sum * 256 + byte, 0);
  return { width, at };
}

function arrayPieces({ size, alignment }: Type, bytes: Uint8Array): Uint8Array[] {
  if (size)
    return Array.from({ length: bytes.length / size }, (_, i) => bytes.subarray(i * size, (i + 1) * size));
  const offsets = offsetsOf(bytes);
  const count = Math.floor((bytes.length - offsets.at(0)) / offsets.width);
  let end = 0;
  return Array.from({ length: count }, (_, i) =>
    bytes.subarray(aligned(end, alignment), (end = Math.max(end, offsets.at(count - 1 - i)))),
  );
}

function tuplePieces(members: readonly Type[], bytes: Uint8Array): Uint8Array[] {
  const offsets = offsetsOf(bytes);
  let [end, used] = [0, 0];
  return members.map(({ size, alignment }, i) => {
    const start = aligned(end, alignment);
    const stated = (): number =>
      i === members.length - 1 ? bytes.length - offsets.width * used : offsets.at(used++);
    end = size ? start + size : Math.max(start, stated());
    return bytes.subarray(start, end);
  });
}
