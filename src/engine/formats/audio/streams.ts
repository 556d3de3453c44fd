// Where the encoded sound lies among a file's tags. A tagger rewrites all else, and leaves these bytes alone.
import { concatBytes, dataView, latin1, startsWithBytes } from '../../base/bytes';
import { riffChunks } from '../riff';
import type { MediaKind } from './kind';

const KILOBITS = {
  mpeg1: [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
  mpeg2: [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
};
const MPEG1_RATES = [44100, 48000, 32000];
const RATE_DIVISORS = [4, 0, 2, 1];

export function encodedSound(kind: MediaKind, bytes: Uint8Array): Uint8Array[] {
  switch (kind) {
    case 'mp3':
      return mp3Frames(bytes);
    case 'flac':
      return [flacFrames(bytes)];
    case 'wav':
      return [riffChunks(bytes).get('data') ?? new Uint8Array()];
    case 'ogg':
      // The second packet holds the tags.
      return oggPackets(bytes).slice(2);
    case 'mp4':
      return mp4Boxes(bytes, 'mdat');
    case 'matroska':
      return [bytes];
  }
}

/** Without the frame that holds an encoder's notes in place of sound. */
export function mp3Frames(bytes: Uint8Array): Uint8Array[] {
  const frames: Uint8Array[] = [];
  const tagLength = startsWithBytes(bytes, 'ID3')
    ? 10 + bytes.subarray(6, 10).reduce((size, it) => size * 128 + it, 0)
    : 0;
  for (let at = tagLength, isInStep = false; at + 4 <= bytes.length;) {
    const length = frameLength(bytes, at);
    // A tag at the end, or its cover, may hold bytes that look like one header, but not like two.
    isInStep = length > 0 && at + length <= bytes.length && (isInStep || frameLength(bytes, at + length) > 0);
    if (isInStep) frames.push(bytes.subarray(at, at + length));
    at += isInStep ? length : 1;
  }
  return frames[0] && /Xing|Info|VBRI/.test(latin1(frames[0].subarray(0, 48))) ? frames.slice(1) : frames;
}

function frameLength(bytes: Uint8Array, at: number): number {
  if (bytes[at] !== 0xff || (bytes[at + 1]! & 0xe6) !== 0xe2) return 0;
  const [version, third] = [(bytes[at + 1]! >> 3) & 3, bytes[at + 2]!];
  const kilobits = KILOBITS[version === 3 ? 'mpeg1' : 'mpeg2'][third >> 4];
  const rate = MPEG1_RATES[(third >> 2) & 3]! / RATE_DIVISORS[version]!;
  if (!kilobits || !Number.isFinite(rate)) return 0;
  return Math.floor(((version === 3 ? 144_000 : 72_000) * kilobits) / rate) + ((third >> 1) & 1);
}

export function flacFrames(bytes: Uint8Array): Uint8Array {
  let at = 4;
  for (let isLast = false; !isLast; at += 4 + (dataView(bytes).getUint32(at) & 0xffffff))
    isLast = bytes[at]! >= 0x80;
  return bytes.subarray(at);
}

export function oggPackets(bytes: Uint8Array): Uint8Array[] {
  const packets: Uint8Array[] = [];
  let pieces: Uint8Array[] = [];
  for (let at = 0; startsWithBytes(bytes.subarray(at, at + 4), 'OggS');) {
    const lengths = bytes.subarray(at + 27, at + 27 + bytes[at + 26]!);
    at += 27 + lengths.length;
    for (const length of lengths) {
      pieces.push(bytes.subarray(at, (at += length)));
      if (length === 255) continue;
      packets.push(concatBytes(pieces));
      pieces = [];
    }
    if (at > bytes.length) throw new Error('it is cut short');
  }
  return packets;
}

/** The contents of an MP4's boxes at a path such as moov, trak. */
export function mp4Boxes(bytes: Uint8Array, name: string, ...inner: string[]): Uint8Array[] {
  const found = [];
  for (let at = 0; at + 16 <= bytes.length;) {
    const stated = dataView(bytes).getUint32(at);
    const [header, size] =
      stated === 1 ? [16, Number(dataView(bytes).getBigUint64(at + 8))] : [8, stated || bytes.length - at];
    if (latin1(bytes.subarray(at + 4, at + 8)) === name) found.push(bytes.subarray(at + header, at + size));
    at += Math.max(size, header);
  }
  return inner.length ? found.flatMap((box) => mp4Boxes(box, inner[0]!, ...inner.slice(1))) : found;
}
