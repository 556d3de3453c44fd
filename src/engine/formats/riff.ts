import { dataView, latin1 } from '../base/bytes';

/** The chunks of a RIFF file, such as a WAV or a WebP. A chunk that is cut short ends with the file. */
export function riffChunks(bytes: Uint8Array): Map<string, Uint8Array> {
  const chunks = new Map<string, Uint8Array>();
  for (let at = 12; at + 8 <= bytes.length;) {
    const size = dataView(bytes).getUint32(at + 4, true);
    chunks.set(latin1(bytes.subarray(at, at + 4)), bytes.subarray(at + 8, at + 8 + size));
    at += 8 + size + (size % 2);
  }
  return chunks;
}
