import { describe, expect, test } from 'vitest';
import { dataView } from '../base/bytes';
import { filesOfFolder, loadedViewsOf, type TestFile } from '../testing';
import { mbox, message, pdf, wav } from '../testing-desktop';
import { findSound } from './audio/likeness';
import { soundOf } from './audio/sound';
import type { LensName } from './lens';
import { kindFault } from './named-kind';
import { looksSame, pairOf } from './picture/likeness';
import { pictureOf } from './picture/picture';
import { POSES } from './picture/pixels';
import { readGvdb, writeGvdb } from './settings/gvdb';

const files = filesOfFolder('fixtures/desktop');
const views = await loadedViewsOf(files);

async function open(name: string, file: TestFile, lens: LensName) {
  return (await loadedViewsOf({ [name]: file })).open(name, lens);
}

const seen = async (name: string, file: TestFile, lens: LensName) => (await open(name, file, lens)).value;

describe('pictures', () => {
  test.each(['scene.jpg', 'scene.gif', 'scene.webp', 'scene.bmp', 'scene.tiff', 'sideways.jpg'])(
    '%s shows the scene',
    (name) => {
      expect(views.open(name, 'picture').value).toMatchObject({ width: 64, height: 48 });
      const [source, found] = [pictureOf(files['scene.png']), pictureOf(files[name])];
      expect(POSES.map((pose) => looksSame(pairOf(source, found, pose), 2))).toEqual(
        POSES.map((_, i) => i === 0),
      );
    },
  );

  test('the same pixels have one digest in any format', () => {
    const digests = ['scene.png', 'scene.bmp', 'scene.tiff'].map(
      (name) => views.open(name, 'picture').value.content,
    );
    expect(new Set(digests).size).toBe(1);
  });

  test('a palette and sixteen interlaced bits of grey read as colours', () => {
    const [plain, palette, grey] = ['scene.png', 'palette.png', 'grey16.png'].map(
      (name) => views.open(name, 'picture').value,
    );
    expect(Math.abs(palette.brightness - plain.brightness)).toBeLessThan(5);
    expect(grey).toMatchObject({ saturation: 0, width: 64 });
    expect(Math.abs(grey.brightness - plain.brightness)).toBeLessThan(4);
  });

  test('one that claims too many pixels is refused unread', async () => {
    const bytes = files['scene.png'].slice();
    for (const at of [16, 20]) dataView(bytes).setUint32(at, 60_000);
    expect(await open('a.png', bytes, 'picture')).toMatchObject({
      undecided: true,
      reason: expect.stringContaining('more than 100000000 pixels'),
    });
  });
});

describe('sound', () => {
  test.each(['flac', 'mp3', 'ogg', 'opus'])(
    'a tune in %s is found in the WAV, and not in another tune',
    async (ending) => {
      expect(views.open(`tune.${ending}`, 'audio').value).toMatchObject({
        tags: { title: 'Scale', artist: 'Nobody' },
        channels: 2,
      });
      const found = soundOf(files[`tune.${ending}`]);
      expect(Math.abs(findSound(soundOf(files['tune.wav']), found, -0.2, 0.2).gain)).toBeLessThan(1);
      expect(findSound(soundOf(wav(0, 2, { interval: 7 })), found, -0.2, 0.2)).toBeUndefined();
    },
  );

  test('FLAC decodes to the very samples', () => {
    expect(soundOf(files['tune.flac']).levels).toEqual(soundOf(files['tune.wav']).levels);
  });

  test('tagging leaves the digest of the sound alone', () => {
    const [before, after] = ['tune.mp3', 'retitled.mp3'].map((name) => views.open(name, 'audio').value);
    expect(after).toEqual({ ...before, tags: { ...before.tags, title: 'Steps' } });
  });

  test('a video gives its facts', () => {
    expect(views.open('clip.mp4', 'audio').value).toMatchObject({
      kind: 'mp4',
      seconds: 1,
      video: { width: 32, height: 16 },
    });
  });
});

test('a PDF gives its pages, fields and marked words', async () => {
  const field = '<</Subtype/Widget/FT/Tx/T(name)/V(Nell)/Rect[0 0 9 9]>>';
  const mark = '<</Subtype/Highlight/Rect[70 766 96 782]/QuadPoints[70 782 96 782 70 766 96 766]>>';
  const file = pdf([
    { text: 'Pay by Friday', extra: `/Annots[${field}${mark}]` },
    { text: 'Two', extra: '/Rotate 90' },
  ]);
  expect(await seen('a.pdf', file, 'pdf')).toEqual({
    fields: { name: 'Nell' },
    pages: [
      { text: 'Pay by Friday', width: 595, height: 842, annotations: [{ type: 'highlight', on: 'Pay' }] },
      { text: 'Two', width: 842, height: 595, rotation: 90 },
    ],
  });
});

test.each([
  ['a.pdf', pdf(['One']), 'pdf'],
  ['a.png', files['scene.png'], 'picture'],
  ['a.jpg', files['scene.jpg'], 'picture'],
  ['a.ogg', files['tune.ogg'], 'audio'],
  ['user', files['dconf-user'], 'settings'],
  ['a.tar', views.parsed('gnu.tar.gz').bytes.subarray(0, 1400), 'archive'],
])('%s has no view when it is cut short', async (name, bytes, lens) => {
  expect(await open(name, bytes.slice(0, bytes.length * 0.7), lens)).toMatchObject({
    kind: 'unviewable',
    undecided: true,
  });
});

test('mail is its messages, less the deleted ones, with marks from a header or a name', async () => {
  const folder = mbox(message(1, { status: '0005', text: '>From here on' }), message(2, { status: '0008' }));
  expect((await seen('Inbox', folder, 'mail')).messages).toMatchObject([
    { id: '1@example.org', read: true, flagged: true, text: 'From here on' },
  ]);
  expect((await seen('1767607200.1.host:2,F', message(3), 'mail')).messages).toMatchObject([
    { flagged: true },
  ]);
  expect((await seen('1767607200.1.host:2,ST', message(3), 'mail')).messages).toEqual([]);
});

describe('settings', () => {
  test('dconf gives typed values', () => {
    const { values, types } = views.open('dconf-user', 'settings').value;
    expect(
      Object.fromEntries(Object.entries(values).map(([key, value]) => [key.split('/').at(-1), value])),
    ).toEqual({
      width: 4,
      wrap: true,
      font: 'Mono 12',
      size: [900, 700],
      plugins: ['spell', 'time'],
      ratio: 1.5,
      extras: { a: 1, b: ['x'] },
      token: 'private',
    });
    expect(types['/org/example/notes/width']).toBe('u');
  });

  test('a written dconf database reads back', () => {
    const keys = readGvdb(files['dconf-user']);
    expect(readGvdb(writeGvdb(keys))).toEqual(keys);
  });

  test.each([
    [
      'prefs.js',
      '// Mozilla\nuser_pref("a.b", "x\\"y");\nuser_pref("n", 3);\n',
      { values: { 'a.b': 'x"y', n: 3 } },
    ],
    ['Preferences', '{"browser": {"show": true}}', { values: { 'browser.show': true } }],
    ['vlcrc', '[core] # core\n#loop=0\nrate=1.50\n', { values: { rate: 1.5 }, defaults: { loop: 0 } }],
    [
      'registrymodifications.xcu',
      `<oor:items xmlns:oor="o"><item oor:path="/A/Set['k']"><prop oor:name="On"><value>true</value></prop></item></oor:items>`,
      { values: { '/A/k/On': true } },
    ],
  ])('%s', async (name, text, view) => expect(await seen(name, text, 'settings')).toMatchObject(view));

  test('a prefs.js that Mozilla would not read has no view', async () => {
    expect(await open('prefs.js', 'user_pref("a", 1);\nuser_pref("b", 2)\n', 'settings')).toMatchObject({
      reason: 'line 2 is not a preference',
    });
  });
});

test('Firefox’s bookmarks are a tree, with tags', async () => {
  const sqlite = `create table moz_places(id, url); insert into moz_places values (1, 'https://example.org');
    create table moz_bookmarks(id, type, fk, parent, position, title, guid); insert into moz_bookmarks values
    (2, 2, null, 1, 0, 'toolbar', 'toolbar_____'), (3, 2, null, 1, 1, 'tags', 'tags________'), (4, 1, 1, 2, 0, 'Home', 'a'),
    (5, 2, null, 3, 0, 'work', 'b'), (6, 1, 1, 5, 0, null, 'c')`;
  expect(await seen('places.sqlite', { sqlite }, 'bookmarks')).toEqual({
    bookmarks: [
      {
        name: 'Bookmarks toolbar',
        bookmarks: [{ name: 'Home', url: 'https://example.org/', tags: ['work'] }],
      },
    ],
  });
});

test.each(['ustar', 'pax', 'gnu'])('a %s tar holds what a zip of the same files does', async (kind) => {
  const zip = {
    './report/a.txt': 'one\n',
    [`report/${'long'.repeat(24)}/é.txt`]: 'two\n',
    '__MACOSX/._a': 'x',
  };
  expect(views.open(`${kind}.tar.gz`, 'archive').value).toEqual(await seen('a.zip', { zip }, 'archive'));
});

test('an xz file with the x86 filter unpacks to what its checksum says', () => {
  expect(views.parsed('x86.xz').bytes.length).toBe(3000);
});

test.each([
  ['a.png', files['scene.jpg'], 'a.png is not a PNG file'],
  ['a.tar.gz', views.parsed('gnu.tar.gz').bytes, 'a.tar.gz is not compressed, which its name does not say'],
  ['a.docx', { zip: { mimetype: 'application/vnd.oasis.opendocument.text' } }, 'a.docx is not a DOCX file'],
  ['a.csv', { gzip: 'a,b' }, 'a.csv is compressed with gzip, which its name does not say'],
  ['a.tgz', files['gnu.tar.gz'], undefined],
  ['a.gnucash', { gzip: '<a/>' }, undefined],
])('%s is held to the kind that its name says', async (name, file, fault) => {
  expect(kindFault((await loadedViewsOf({ [name]: file })).parsed(name))).toBe(fault);
});
