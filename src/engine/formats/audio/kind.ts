import { latin1 } from '../../base/bytes';
import { extensionOf } from '../file';
import type { ParsedFile } from '../types';

const SIGNS = {
  wav: /^RIFF.{4}WAVE/s,
  flac: /^fLaC/,
  ogg: /^OggS/,
  mp3: /^(ID3[^ -~]|\xff[\xe2\xe3\xf2\xf3\xfa\xfb])/,
  mp4: /^.{4}ftyp(?!avi|hei|mif|crx)/s,
  matroska: /^.E\xdf\xa3/s,
};

export type MediaKind = keyof typeof SIGNS;

export function mediaKind(bytes: Uint8Array): MediaKind | undefined {
  const head = latin1(bytes.subarray(0, 12));
  return (Object.keys(SIGNS) as MediaKind[]).find((kind) => SIGNS[kind].test(head));
}

export function isMedia(file: ParsedFile): boolean {
  const kind = file.compression ? undefined : mediaKind(file.bytes);
  // Two bytes are too weak a sign alone.
  return kind !== undefined && (kind !== 'mp3' || file.bytes[0] !== 0xff || extensionOf(file) === 'mp3');
}
