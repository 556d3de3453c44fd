import { MPEGDecoder } from 'mpg123-decoder';
import { mp3Frames } from '../streams';
import type { Decode } from './types';

const FRAMES_AT_ONCE = 256;

/** Only starting is asynchronous, so one decoder is fed the frames of every file. */
export async function start(): Promise<{ decode: Decode }> {
  const decoder = new MPEGDecoder({ enableGapless: false });
  await decoder.ready;
  return {
    decode(bytes, write) {
      const frames = mp3Frames(bytes);
      for (let at = 0; at < frames.length; at += FRAMES_AT_ONCE) {
        const { channelData, sampleRate, samplesDecoded } = decoder.decodeFrames(
          frames.slice(at, at + FRAMES_AT_ONCE),
        );
        if (samplesDecoded > 0) write(channelData, sampleRate);
      }
    },
  };
}
