import bmp from 'bmpimagejs';
import { dataView } from '../../../base/bytes';
import { requireWithinLimit, type Decoded } from '../pixels';

const OLDEST_HEADER_BYTES = 12;

export function decode(bytes: Uint8Array): Decoded {
  const header = dataView(bytes);
  const isOld = header.getUint32(14, true) === OLDEST_HEADER_BYTES;
  if (isOld) requireWithinLimit(header.getUint16(18, true), header.getUint16(20, true));
  else requireWithinLimit(header.getInt32(18, true), Math.abs(header.getInt32(22, true)));
  if (header.getUint32(2, true) > bytes.length) throw new Error('it is cut short');
  const { width, height, pixels } = bmp.decode(new Uint8Array(bytes).buffer);
  return { width, height, data: pixels, palette: header.getUint16(isOld ? 24 : 28, true) <= 8 };
}
