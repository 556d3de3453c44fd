import { crc32 } from '../../base/bytes';

export type Media = {
  /** `wav`, `mp3`, `flac`, `vorbis`, `opus`, `mp4` or `matroska`. */
  kind: string;
  seconds?: number;
  channels?: number;
  sample_rate?: number;
  /** Kilobits a second, of an MP3. */
  bitrate?: number;
  video?: { width?: number; height?: number };
  tags: Record<string, string | number>;
  /** A digest of each picture. */
  covers?: string[];
  /** A digest of the encoded sound and video, which tagging leaves alone. */
  content: string;
};

/** A CRC, since SHA-256 in JavaScript takes seconds over an album. */
export function contentDigest(pieces: readonly Uint8Array[]): string {
  return pieces
    .reduce((crc, piece) => crc32(piece, crc), 0)
    .toString(16)
    .padStart(8, '0');
}
