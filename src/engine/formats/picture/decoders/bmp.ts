import decodeBmp from 'decode-bmp';
import { dataView } from '../../../base/bytes';
import { requireWithinLimit, type Decoded } from '../pixels';

const OLDEST_HEADER_BYTES = 12;
const RUN_LENGTHS = [1, 2];

export function decode(bytes: Uint8Array): Decoded {
  const header = dataView(bytes);
  const isOld = header.getUint32(14, true) === OLDEST_HEADER_BYTES;
  if (isOld) requireWithinLimit(header.getUint16(18, true), header.getUint16(20, true));
  else requireWithinLimit(header.getInt32(18, true), Math.abs(header.getInt32(22, true)));
  if (header.getUint32(2, true) > bytes.length) throw new Error('it is cut short');
  // decode-bmp would take these for plain pixels.
  if (!isOld && RUN_LENGTHS.includes(header.getUint32(30, true)))
    throw new Error('run-length encoding is not read');
  const { width, height, data } = decodeBmp(bytes);
  return { width, height, data, palette: header.getUint16(isOld ? 24 : 28, true) <= 8 };
}
