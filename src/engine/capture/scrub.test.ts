import { expect, test } from 'vitest';
import { recordingOf } from '../testing-captures';
import { latin1, utf8 } from '../base/bytes';
import { scrubFile, scrubText } from './scrub';

const ADA = { home: '/home/ada', user: 'ada', host: 'ada-laptop' };

test.each([
  ['file:///home/ada/Documents/a.txt', 'file:///home/user/Documents/a.txt'],
  ['\\/home\\/ada\\/a %2Fhome%2Fada%2Fa', '\\/home\\/user\\/a %2Fhome%2Fuser%2Fa'],
  ['ada@ada-laptop on ada-laptop.', 'user@localhost on localhost.'],
  ['ada wrote /home/adam/a on ada-laptop2', 'ada wrote /home/adam/a on ada-laptop2'],
])('%s ships as %s', (text, shipped) => {
  expect(scrubText(text, ADA)).toBe(shipped);
});

test.each([
  ['json', '{"ada-laptop": "ada-laptop"}', '{"ada-laptop": "localhost"}'],
  [
    'xml',
    '<ada-laptop a="ada-laptop">ada-laptop</ada-laptop>',
    '<ada-laptop a="localhost">localhost</ada-laptop>',
  ],
])('in %s only values change', (format, text, shipped) => {
  expect(latin1(scrubFile(utf8(text), ADA, () => format))).toBe(shipped);
});

test('a file keeps its encoding, and a binary one its bytes', () => {
  const western = Uint8Array.from('caf\xe9 /home/ada\r\n', (it) => it.charCodeAt(0));
  expect(latin1(scrubFile(western, ADA, () => 'text'))).toBe('caf\xe9 /home/user\r\n');
  const binary = utf8('\0/home/ada');
  expect(scrubFile(binary, ADA, () => 'binary')).toBe(binary);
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
  expect([identity, scrubbed]).toEqual([
    { home: '/srv/people/bob', user: 'bob', host: 'studio' },
    ['.config/pad/rc'],
  ]);
});
