import { latin1 } from '../../base/bytes';
import type { ParsedFile } from '../types';

const SIGNS = {
  png: /^\x89PNG\r\n/,
  jpeg: /^\xff\xd8\xff/,
  gif: /^GIF8[79]a/,
  webp: /^RIFF.{4}WEBP/s,
  bmp: /^BM.{12}[\f(48@l|]\0\0\0/s,
  tiff: /^(II\*\0|MM\0\*)/,
};

export type PictureKind = keyof typeof SIGNS;

export function pictureKind(bytes: Uint8Array): PictureKind | undefined {
  const head = latin1(bytes.subarray(0, 18));
  return (Object.keys(SIGNS) as PictureKind[]).find((kind) => SIGNS[kind].test(head));
}

export function isPicture(file: ParsedFile): boolean {
  return !file.compression && pictureKind(file.bytes) !== undefined;
}
