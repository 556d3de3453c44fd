import type { FileVariation, Varied } from '../variations';
import { pictureKind } from './kind';
import { correlation } from './likeness';
import { encoded, pictureOf } from './picture';
import { posed, reduced, toneOf, type Pixels } from './pixels';

const COMPARED_SIDE = 48;
const FLAT_CONTRAST = 8;

export function pictureVariations({ file, others }: Varied<unknown>): FileVariation[] {
  const { kind, width, pixels, palette } = pictureOf(file.bytes);
  const isUnlike = (other: Pixels): boolean => {
    const [a, b] = [pixels, other].map((it) => reduced(it, COMPARED_SIDE).data.filter((_, at) => at % 4 < 3));
    return a!.length !== b!.length || correlation(a!, b!) < 0.7;
  };
  const other = others
    .slice(0, 3)
    .find(({ bytes }) => pictureKind(bytes) === kind && isUnlike(pictureOf(bytes).pixels));
  const swapped: FileVariation[] = other
    ? [{ code: 'other_picture', words: `is a copy of ${other.name}`, label: 'wrong', bytes: other.bytes }]
    : [];
  // A large picture is kept smaller, and writing it anew would take seconds.
  if (pixels.width !== width || palette || toneOf(pixels).contrast < FLAT_CONTRAST) return swapped;

  const flipped = posed(pixels, { turn: 180, mirrored: true });
  const painted = (paint: (value: number, x: number, y: number) => number): Pixels => ({
    ...pixels,
    data: pixels.data.map((value, at) =>
      at % 4 === 3
        ? value
        : paint(value, ((at >> 2) % width) / width, Math.floor((at >> 2) / width) / pixels.height),
    ),
  });
  const changes: [string, string, FileVariation['label'], Pixels | false][] = [
    ['flipped', 'is also flipped', 'wrong', isUnlike(flipped) && flipped],
    ['blackened', 'is all black', 'wrong', painted(() => 0)],
    [
      'painted_over',
      'has a patch painted over',
      'wrong',
      painted((value, x, y) =>
        Math.abs(x - 0.5) < 0.15 && Math.abs(y - 0.5) < 0.15 ? (value + 128) % 256 : value,
      ),
    ],
    ['other_encoder', 'is written by another encoder', 'harmless', pixels],
  ];
  return [
    ...swapped,
    ...changes.flatMap(([code, words, label, changed]) => {
      const bytes = changed && encoded(kind, changed);
      return bytes && (label === 'wrong' || bytes.length < 1.1 * file.bytes.length)
        ? [{ code, words, label, bytes }]
        : [];
    }),
  ];
}
