import { expect, test } from 'vitest';
import { recordingOf } from '../testing-captures';
import { latin1, utf8 } from '../base/bytes';
import { parseFile } from '../formats/parse-file';
import { testToolkit } from '../testing';
import { screenshotFrom } from './screenshot';
import { scrubText } from './scrub';
import { scrubFile } from './scrub-file';

const ADA = { home: '/home/ada', user: 'ada', host: 'ada-laptop' };

function scrubbed(bytes: Uint8Array): Uint8Array {
  return scrubFile(bytes, ADA, () => parseFile('a', bytes, testToolkit()));
}

test.each([
  ['C:\\Users\\ada\\a "C:\\\\Users\\\\ada"', 'C:\\Users\\user\\a "C:\\\\Users\\\\user"'],
  ['file:///c%3A/Users/ada/a /Users/ada/a', 'file:///c%3A/Users/user/a /Users/user/a'],
  ['file:///home/ada/Documents/a.txt', 'file:///home/user/Documents/a.txt'],
  ['\\/home\\/ada\\/a %2Fhome%2Fada%2Fa', '\\/home\\/user\\/a %2Fhome%2Fuser%2Fa'],
  ['ada@ada-laptop on ada-laptop.', 'user@localhost on localhost.'],
  ['ada wrote /home/adam/a on ada-laptop2', 'ada wrote /home/adam/a on ada-laptop2'],
])('%s ships as %s', (text, shipped) => {
  expect(scrubText(text, ADA)).toBe(shipped);
});

test.each([
  ['json', '{"ada-laptop": "ada-laptop"}', '{"ada-laptop": "localhost"}'],
  ['keys that are paths', '{"/home/ada/a": 1}', '{"/home/user/a": 1}'],
  [
    'xml',
    '<ada-laptop a="ada-laptop">ada-laptop</ada-laptop>',
    '<ada-laptop a="localhost">localhost</ada-laptop>',
  ],
])('in %s only values change', (_, text, shipped) => {
  expect(latin1(scrubbed(utf8(text)))).toBe(shipped);
});

test('a file keeps its encoding, and a binary one its bytes', () => {
  const western = Uint8Array.from('caf\xe9 /home/ada\r\n', (it) => it.charCodeAt(0));
  expect(latin1(scrubbed(western))).toBe('caf\xe9 /home/user\r\n');
  const binary = utf8('\0/home/ada');
  expect(scrubbed(binary)).toBe(binary);
});

test('home, user and host are inferred from what the application wrote, not from a mail address', async () => {
  const seed = {
    'Documents/a.txt': 'write to bob@example.org about /home/carol/x',
    '.config/pad/rc': 'last=/srv/people/bob/Documents/a.txt\nby=bob@studio\n',
  };
  const { identity, scrubbed } = await recordingOf(
    { seed, end: { ...seed, 'Documents/a.txt': '' } },
    { prompt: 'In Pad, empty it.' },
  );
  expect([identity, scrubbed]).toMatchObject([
    { home: '/srv/people/bob', user: 'bob', host: 'studio' },
    ['.config/pad/rc'],
  ]);
});

test.each([
  ['{"folder": "C:\\\\Users\\\\Ada King\\\\work"}', 'C:\\Users\\Ada King', 'Ada King'],
  ['last=file:///c%3A/Users/ada/Documents/a.txt', 'C:\\Users\\ada', 'ada'],
  ['last=/Users/ada/work', '/Users/ada', 'ada'],
])('the home in %s is found', async (text, home, user) => {
  const seed = { 'Documents/a.txt': 'a', 'AppData/Roaming/Pad/rc': text };
  const { identity } = await recordingOf(
    { seed, end: { ...seed, 'Documents/a.txt': '' } },
    { prompt: 'In Pad, empty it.' },
  );
  expect(identity).toMatchObject({ home, user });
});

test.each([
  ['deploy@build-01 keeps logs in /home/deploy/logs', 'In Pad, empty it.', undefined],
  ['/home/git/Documents/site', 'In Pad, change /home/git/Documents/site.', undefined],
  ['studio, /home/ada', 'In Pad, rename studio and /home/ada.', { home: '/home/ada', host: 'studio' }],
])('"%s" is content, and stays', async (text, prompt, identity) => {
  const states = { seed: { 'Documents/a.txt': text }, end: { 'Documents/a.txt': '' } };
  expect((await recordingOf(states, { prompt, identity })).scrubbed).toEqual([]);
});

test('a screenshot loses its metadata, and keeps its picture', () => {
  const bytes = (text: string) => Uint8Array.from(text, (it) => it.charCodeAt(0));
  const chunk = (name: string, data: string) => `\0\0\0${String.fromCharCode(data.length)}${name}${data}crc.`;
  const png = (text: string) => `\x89PNG\r\n\x1a\n${chunk('IHDR', 'h')}${text}${chunk('IDAT', 'd')}`;
  expect(latin1(screenshotFrom(bytes(png(chunk('tEXt', 'ada')))).bytes)).toBe(png(''));
  const jpeg = (text: string) => `\xff\xd8\xff\xe0\0\x03j${text}\xff\xdb\0\x03q\xff\xda\0\x02scan`;
  expect(latin1(screenshotFrom(bytes(jpeg('\xff\xe1\0\x05ada\xff\xfe\0\x05ada'))).bytes)).toBe(jpeg(''));
});
