import { dataView } from '../../base/bytes';

const [DELTA, X86] = [3, 4];

/** In place. The branch filters of other processors are for their programs alone, and are refused. */
export function undoFilter(id: number, properties: Uint8Array, bytes: Uint8Array): void {
  if (id === X86)
    return undoX86(bytes, properties.length === 4 ? dataView(properties).getUint32(0, true) : 0);
  if (id !== DELTA) throw new Error(`it uses the filter ${id}, which is not read`);
  const distance = properties[0]! + 1;
  for (let at = distance; at < bytes.length; at++) bytes[at]! += bytes[at - distance]!;
}

/** The filter made the address after each call or jump absolute. `recent` marks such opcodes among the last three bytes. */
function undoX86(bytes: Uint8Array, start: number): void {
  const data = dataView(bytes);
  const isNear = (topByte: number): boolean => topByte === 0 || topByte === 0xff;
  for (let at = 0, last = -4, recent = 0; at + 5 <= bytes.length; at++) {
    if ((bytes[at]! & 0xfe) !== 0xe8) continue;
    recent = at - last > 3 ? 0 : (recent << (at - last - 1)) & 7;
    last = at;
    const back = 32 - Math.clz32(recent);
    const overlaps = recent !== 0 && ((recent & (recent - 1)) !== 0 || isNear(bytes[at + 4 - back]!));
    if (overlaps || !isNear(bytes[at + 4]!)) {
      recent = (recent << 1) | 1;
      continue;
    }
    let address = data.getInt32(at + 1, true) - (start + at + 5);
    while (recent !== 0 && isNear((address >>> (24 - 8 * back)) & 0xff))
      address = (address ^ (2 ** (32 - 8 * back) - 1)) - (start + at + 5);
    data.setInt32(at + 1, (address << 7) >> 7, true);
    at += 4;
  }
}
