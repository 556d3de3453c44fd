import { dataView } from '../../../base/bytes';
import { riffChunks } from '../../riff';
import type { Decode } from './types';

const [INTEGERS, FLOATS, EXTENSIBLE] = [1, 3, 0xfffe];
const SAMPLES_AT_ONCE = 1 << 16;

export const decode: Decode = (bytes, write) => {
  const chunks = riffChunks(bytes);
  if (!chunks.has('fmt ') || !chunks.has('data')) throw new Error('it holds no sound');
  const [header, data] = [dataView(chunks.get('fmt ')!), dataView(chunks.get('data')!)];
  const [channels, rate, width] = [
    header.getUint16(2, true),
    header.getUint32(4, true),
    header.getUint16(14, true) / 8,
  ];
  const coding = header.getUint16(header.getUint16(0, true) === EXTENSIBLE ? 24 : 0, true);
  if ((coding !== INTEGERS && coding !== FLOATS) || !channels || !(width >= 1))
    throw new Error('its sound is not plain samples');
  const sampleAt = (at: number): number => {
    if (coding === FLOATS) return width === 8 ? data.getFloat64(at, true) : data.getFloat32(at, true);
    return width === 1 ? data.getUint8(at) / 128 - 1 : data.getInt16(at + width - 2, true) / 32768;
  };
  const count = Math.floor(data.byteLength / width / channels);
  for (let start = 0; start < count; start += SAMPLES_AT_ONCE) {
    const piece = (channel: number): Float32Array =>
      new Float32Array(Math.min(SAMPLES_AT_ONCE, count - start)).map((_, i) =>
        sampleAt(((start + i) * channels + channel) * width),
      );
    write(
      Array.from({ length: channels }, (_, channel) => piece(channel)),
      rate,
    );
  }
};
