import { dataView, latin1, startsWithBytes } from '../../base/bytes';
import { LIMITS } from '../../base/limits';

const QT_LENGTH_BYTES = 4;
const ZLIB_LEVEL_MARKS = [0x01, 0x5e, 0x9c, 0xda];

export function isXz(bytes: Uint8Array): boolean {
  return startsWithBytes(bytes, '\xfd7zXZ\0');
}

export function isBzip2(bytes: Uint8Array): boolean {
  return /^BZh[1-9](1AY&SY|.rE8P.)/s.test(latin1(bytes.subarray(0, 10)));
}

export function isZstd(bytes: Uint8Array): boolean {
  // pzstd starts with a frame to be skipped, whose length follows its mark.
  const isSkipped = bytes.length > 8 && (dataView(bytes).getUint32(0, true) & ~15) === 0x184d2a50;
  return startsWithBytes(
    isSkipped ? bytes.subarray(8 + dataView(bytes).getUint32(4, true)) : bytes,
    '\x28\xb5\x2f\xfd',
  );
}

/** Bare, or after the length that Qt's `qCompress` puts first. */
export function zlibStreamOf(bytes: Uint8Array): Uint8Array | undefined {
  const opensAt = (at: number): boolean =>
    bytes.length >= at + 8 && bytes[at] === 0x78 && ZLIB_LEVEL_MARKS.includes(bytes[at + 1]!);
  if (opensAt(0)) return bytes;
  const hasLength = opensAt(QT_LENGTH_BYTES) && dataView(bytes).getUint32(0) <= LIMITS.parsedBytes;
  return hasLength ? bytes.subarray(QT_LENGTH_BYTES) : undefined;
}
