import { dataView, latin1 } from '../../base/bytes';

const ORIENTATION_TAG = 0x112;

/** From an Exif block. The Exif libraries are asynchronous, and pixels are decoded only once a check asks. */
export function orientationIn(exif: Uint8Array | undefined): number | undefined {
  const start = exif ? latin1(exif.subarray(0, 12)).search(/II\*\0|MM\0\*/) : -1;
  if (!exif || start < 0) return undefined;
  const data = dataView(exif.subarray(start));
  const isLittle = exif[start] === 0x49;
  if (data.byteLength < 8) return undefined;
  const directory = data.getUint32(4, isLittle);
  const count = directory + 2 <= data.byteLength ? data.getUint16(directory, isLittle) : 0;
  for (let i = 0, at = directory + 2; i < count && at + 12 <= data.byteLength; i++, at += 12) {
    if (data.getUint16(at, isLittle) === ORIENTATION_TAG) return data.getUint16(at + 8, isLittle);
  }
  return undefined;
}
