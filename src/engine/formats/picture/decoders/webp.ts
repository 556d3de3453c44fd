import startDecoder from '@jsquash/webp/codec/dec/webp_dec.js';
import wasmUrl from '@jsquash/webp/codec/dec/webp_dec.wasm?url&inline';
import { dataView, fromBase64 } from '../../../base/bytes';
import { riffChunks } from '../../riff';
import { orientationIn } from '../orientation';
import { requireWithinLimit, type Decoded } from '../pixels';

/** The package's own `decode` is asynchronous; its codec, once started, is not. */
export async function start(): Promise<{ decode(bytes: Uint8Array): Decoded }> {
  const wasmBinary = fromBase64(wasmUrl.slice(wasmUrl.indexOf(',') + 1));
  const codec = await startDecoder({ wasmBinary, locateFile: String, noInitialRun: true } as object);
  return {
    decode(bytes) {
      const chunks = riffChunks(bytes);
      if (chunks.has('ANIM')) throw new Error('an animated WebP is not read');
      requireWithinLimit(...claimedSize(chunks));
      const picture = codec.decode(new Uint8Array(bytes));
      if (!picture) throw new Error('its WebP data is damaged');
      const { width, height, data } = picture;
      return { width, height, data, orientation: orientationIn(chunks.get('EXIF')) };
    },
  };
}

function claimedSize(chunks: Map<string, Uint8Array>): [number, number] {
  const [lossy, lossless] = [chunks.get('VP8 '), chunks.get('VP8L')];
  if (lossy)
    return [dataView(lossy).getUint16(6, true) & 0x3fff, dataView(lossy).getUint16(8, true) & 0x3fff];
  if (!lossless) return [0, 0];
  const bits = dataView(lossless).getUint32(1, true);
  return [(bits & 0x3fff) + 1, ((bits >> 14) & 0x3fff) + 1];
}
