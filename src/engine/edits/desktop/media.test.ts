import { test } from 'vitest';
import { chromaAt, lumaAt, posed, resampled, type Pixels } from '../../formats/picture/pixels';
import { expectNoFaults } from '../../recommend/testing';
import { filesOfFolder, type TestFile } from '../../testing';
import { pdf, png, scene, wav } from '../../testing-desktop';

type Results = Record<string, TestFile>;

/** A task that makes one file beside the seed's. */
function making(prompt: string, seed: Results, made: string, end: TestFile, right: Results, wrong: Results) {
  const home = (file: TestFile) => ({ files: { ...seed, [made]: file } });
  const homes = (results: Results) =>
    Object.fromEntries(Object.entries(results).map(([name, it]) => [name, home(it)]));
  return expectNoFaults({
    prompt,
    seed: { files: seed },
    end: home(end),
    right: homes(right),
    wrong: homes(wrong),
  });
}

const photo = scene(160, 120);
const PICTURES = { 'Pictures/a.png': png(photo), 'Pictures/b.png': png(scene(160, 120, 2)) };

function painted(paint: (value: number, at: number) => number, from: Pixels = photo): Uint8Array {
  return png({
    ...from,
    data: Uint8ClampedArray.from(from.data, (value, at) => (at % 4 === 3 ? value : paint(value, at & ~3))),
  });
}

function cropped(x: number, y: number, width: number, height: number): Uint8Array {
  return png(resampled(photo, width, height, { x, y, width, height }));
}

test('a picture made darker by any amount', () =>
  making(
    'Darken Pictures/a.png and save it as out.png.',
    PICTURES,
    'Pictures/out.png',
    painted((it) => it * 0.6),
    { slightly: painted((it) => it - 15), curved: painted((it) => (it * it) / 255) },
    {
      lighter: painted((it) => it + 30),
      black: painted(() => 0),
      copy: png(photo),
      other: painted((it) => it * 0.6, scene(160, 120, 2)),
      grey: painted((_, at) => 0.6 * lumaAt(photo.data, at)),
    },
  ));

test('a picture made grey by any formula', () =>
  making(
    'Save Pictures/a.png without its colours as out.png.',
    PICTURES,
    'Pictures/out.png',
    painted((_, at) => lumaAt(photo.data, at)),
    {
      lightness: painted(
        (_, at) => Math.min(...photo.data.subarray(at, at + 3)) + chromaAt(photo.data, at) / 2,
      ),
    },
    {
      faded: painted((it, at) => (it + lumaAt(photo.data, at)) / 2),
      negative: painted((_, at) => 255 - lumaAt(photo.data, at)),
    },
  ));

test('a picture turned and resized', () => {
  const turned = (turn: 90 | 270, mirrored = false, from = scene(80, 60)) =>
    png(posed(from, { turn, mirrored }));
  return making(
    'Turn Pictures/a.png right and make it 60 wide, as out.png.',
    PICTURES,
    'Pictures/out.png',
    turned(90, false, resampled(photo, 80, 60)),
    { 'other-filter': turned(90) },
    { left: turned(270), mirrored: turned(90, true), 'full-size': turned(90, false, photo) },
  );
});

test('a crop drawn around something, and one that is measured out', async () => {
  await making(
    'Crop Pictures/a.png to the discs, as out.png.',
    PICTURES,
    'Pictures/out.png',
    cropped(50, 20, 80, 70),
    { wider: cropped(40, 12, 98, 85), tighter: cropped(58, 26, 66, 58) },
    { elsewhere: cropped(0, 45, 80, 70), whole: png(photo), shrunk: png(resampled(photo, 80, 70)) },
  );
  await making(
    'Crop Pictures/a.png so that only the discs are left, as out.png.',
    PICTURES,
    'Pictures/out.png',
    cropped(40, 25, 80, 70),
    { wider: cropped(32, 18, 96, 84) },
    { whole: png(photo) },
  );
  await making(
    'Keep the left half of Pictures/a.png, as out.png.',
    PICTURES,
    'Pictures/out.png',
    cropped(0, 0, 80, 120),
    { nearly: cropped(0, 0, 81, 120) },
    { right: cropped(80, 0, 80, 120), more: cropped(0, 0, 110, 120) },
  );
});

test('an edit that no recogniser knows must look as recorded', () => {
  const boxed = (left: number) =>
    painted((it, at) => (Math.abs(((at / 4) % 160) - left) < 6 && at / 4 / 160 < 20 ? 0 : it));
  return making(
    'Black out the plate in Pictures/a.png, as out.png.',
    PICTURES,
    'Pictures/out.png',
    boxed(30),
    {},
    { copy: png(photo), beside: boxed(60) },
  );
});

test('a sound trimmed', () =>
  making(
    'Keep seconds 2 to 5 of Music/a.wav, as out.wav.',
    { 'Music/a.wav': wav(0, 5.6) },
    'Music/out.wav',
    wav(2, 5),
    { 'by-hand': wav(2.11, 4.93) },
    {
      earlier: wav(1, 4),
      longer: wav(2, 5.6),
      quieter: wav(2, 5, { volume: 0.1 }),
      other: wav(2, 5, { interval: 7 }),
    },
  ));

test('a sound converted, or tagged', async () => {
  const files = filesOfFolder('fixtures/desktop');
  await making(
    'Convert Music/tune.wav to tune.ogg.',
    { 'Music/tune.wav': files['tune.wav'] },
    'Music/tune.ogg',
    files['tune.ogg'],
    { opus: files['tune.opus'] },
    { renamed: files['tune.wav'], mp3: files['tune.mp3'] },
  );
  await making(
    'Retitle Music/a.mp3 "Steps".',
    { 'Music/a.mp3': files['tune.mp3'] },
    'Music/a.mp3',
    files['retitled.mp3'],
    {},
    { 'cut-off': files['retitled.mp3'].slice(0, 4000) },
  );
});

test('PDFs merged, with a page turned', () => {
  const seed = { 'Documents/a.pdf': pdf(['Letter']), 'Documents/b.pdf': pdf(['First', 'Second']) };
  const turned = (degrees: number) => ({ text: 'Second', extra: `/Rotate ${degrees}` });
  return making(
    'Join a.pdf and b.pdf as all.pdf, and turn the last page.',
    seed,
    'Documents/all.pdf',
    pdf(['Letter', 'First', turned(90)]),
    { 'other-tool': pdf(['Letter', 'First', turned(-270)], 'Another') },
    {
      order: pdf(['First', 'Letter', turned(90)]),
      left: pdf(['Letter', 'First', turned(270)]),
      short: pdf(['Letter', turned(90)]),
    },
  );
});

test('a PDF exported under any name, with or without a header', () => {
  const seed = { 'Documents/list.txt': 'bread\nmilk\ntea\neggs\nrice\n' };
  const home = (name: string, text: string) => ({ files: { ...seed, [`Documents/${name}`]: pdf([text]) } });
  const list = 'bread\nmilk\ntea\neggs\nrice';
  return expectNoFaults({
    prompt: 'Print Documents/list.txt to a PDF in the same folder.',
    seed: { files: seed },
    end: home('output.pdf', list),
    right: { header: home('mine.pdf', `Printed on Monday\n${list}\n1`) },
    wrong: {
      short: home('output.pdf', 'bread\nmilk\ntea'),
      other: home('output.pdf', 'Dear Bo'),
      backwards: home('output.pdf', 'rice\neggs\ntea\nmilk\nbread'),
    },
  });
});

test('the same edit to more pictures than a task has checks', () => {
  const folder = (make: (i: number) => Pixels) => ({
    files: Object.fromEntries(Array.from({ length: 34 }, (_, i) => [`Pictures/trip/${i}.png`, png(make(i))])),
  });
  const small = (i: number) => resampled(scene(48, 32, i + 1), 24, 16);
  return expectNoFaults({
    prompt: 'Make each photo in Pictures/trip 24 pixels wide.',
    seed: folder((i) => scene(48, 32, i + 1)),
    end: folder(small),
    wrong: { missed: folder((i) => (i === 33 ? scene(48, 32, 34) : small(i))) },
  });
});
