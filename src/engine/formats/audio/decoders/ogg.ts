import { OpusDecoder } from 'opus-decoder';
import { StbVorbis } from 'stb-vorbis';
import { startsWithBytes } from '../../../base/bytes';
import { oggPackets } from '../streams';
import type { Decode } from './types';

const PACKETS_AT_ONCE = 256;

export async function start(): Promise<{ decode: Decode }> {
  const opus = new OpusDecoder();
  await Promise.all([opus.ready, StbVorbis.ready]);
  return {
    decode(bytes, write) {
      const [header = new Uint8Array(), , ...packets] = oggPackets(bytes);
      if (startsWithBytes(header, '\x01vorbis')) {
        const { channels, sampleRate } = StbVorbis.decode(bytes);
        return write(channels, sampleRate);
      }
      if (!startsWithBytes(header, 'OpusHead')) throw new Error('its sound is neither Vorbis nor Opus');
      for (let at = 0; at < packets.length; at += PACKETS_AT_ONCE) {
        const { channelData, sampleRate } = opus.decodeFrames(packets.slice(at, at + PACKETS_AT_ONCE));
        write(channelData, sampleRate);
      }
    },
  };
}
