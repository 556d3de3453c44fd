import { expect, test } from 'vitest';
import { utf8 } from '../../base/bytes';
import { readGvdb, writeGvdb } from '../../formats/settings/gvdb';
import { expectNoFaults } from '../../recommend/testing';
import { filesOfFolder, type TestFile } from '../../testing';
import { recordingOf } from '../../testing-captures';
import { mbox, message } from '../../testing-desktop';

function under(folder: string, files: Record<string, TestFile>) {
  return {
    files: Object.fromEntries(Object.entries(files).map(([name, file]) => [`${folder}/${name}`, file])),
  };
}

const [one, two] = [message(1), message(2)];
const mail = (files: Record<string, string>) =>
  under('.thunderbird/p/Mail/Local Folders', { Trash: '', 'Inbox.msf': JSON.stringify(files), ...files });

test('a message filed, whether or not the folder is compacted', () =>
  expectNoFaults({
    prompt: 'In Thunderbird, file "Note 1" under a new folder Kept.',
    seed: mail({ Inbox: mbox(one, two) }),
    end: mail({ Inbox: mbox(message(1, { status: '0008' }), two), Kept: mbox(one) }),
    right: {
      compacted: mail({ Inbox: mbox(message(2, { status: '0001' })), Kept: mbox(one), Trash: mbox(one) }),
    },
    wrong: {
      copied: mail({ Inbox: mbox(one, two), Kept: mbox(one) }),
      both: mail({ Inbox: '', Kept: mbox(one, two) }),
      starred: mail({ Inbox: mbox(message(2, { status: '0004' })), Kept: mbox(one) }),
      forged: mail({ Inbox: mbox(two), Kept: mbox(message(1, { text: '' })) }),
    },
  }));

test('a message flagged in a Maildir', () => {
  const maildir = (first: string, second: string) => under('.mail/Inbox', { [first]: one, [second]: two });
  return expectNoFaults({
    prompt: 'Flag "Note 1".',
    seed: maildir('new/1767607201.a', 'new/1767607202.a'),
    end: maildir('cur/1767607201.a:2,FS', 'new/1767607202.a'),
    right: { unopened: maildir('cur/1767607201.a:2,F', 'cur/1767607202.a:2,S') },
    wrong: { other: maildir('new/1767607201.a', 'cur/1767607202.a:2,F') },
  });
});

test('a draft in the agent’s own words', () => {
  const draft = (text: string, to = 'bo@example.org') =>
    mail({ Inbox: mbox(one), Drafts: mbox(message(text.length, { to, subject: 'Lunch', text })) });
  return expectNoFaults({
    prompt: 'In Thunderbird, draft a message "Lunch" to bo@example.org that says I can come on Friday.',
    seed: mail({ Inbox: mbox(one) }),
    end: draft('Friday suits me.'),
    right: { reworded: draft('See you on Friday!') },
    wrong: {
      day: draft('Monday suits me.'),
      empty: draft(''),
      address: draft('Friday suits me.', 'bob@example.org'),
    },
  });
});

const DCONF = '.config/dconf/user';
const stored = readGvdb(filesOfFolder('fixtures/desktop')['dconf-user']);

function dconf(changes: Record<string, string | undefined>): Uint8Array {
  const keys = new Map(stored);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) keys.delete(`/org/example/notes/${name}`);
    else keys.set(`/org/example/notes/${name}`, utf8(value));
  }
  return writeGvdb(keys);
}

test('a setting in dconf, of its own type, with no other lost', () => {
  const width = '\x08\0\0\0\0u';
  return expectNoFaults({
    prompt: 'In Notes, set the width to 8.',
    file: DCONF,
    seed: dconf({}),
    end: dconf({ width, 'last-folder': 'a\0\0s' }),
    right: { 'switched-back': dconf({ width, spell: '\x01\0b', 'window-size': '\x09\0\0\0\0i' }) },
    wrong: {
      type: dconf({ width: '\x08\0\0\0\0i' }),
      lost: dconf({ width, font: undefined }),
      more: dconf({ width, theme: 'dark\0\0s' }),
    },
  });
});

test('only the application’s keys of dconf ship', async () => {
  const { shippedSeed } = await recordingOf(
    { seed: { [DCONF]: dconf({}) }, end: { [DCONF]: dconf({ wrap: '\0\0b' }) } },
    { prompt: 'In Notes, turn wrap off.' },
  );
  const shipped = [...readGvdb(shippedSeed.views.home.file(DCONF).bytes).keys()];
  expect(shipped.sort()).toEqual([...stored.keys()].filter((key) => key.includes('/notes/')).sort());
});

test('a browser’s setting among its own bookkeeping', () => {
  const preferences = (run: number, more: object = {}) =>
    JSON.stringify({ sessions: { status: run }, intl: { accept_languages: 'de' }, ...more });
  return expectNoFaults({
    prompt: 'In Chromium, make https://example.org/ my home page.',
    file: '.config/chromium/Default/Preferences',
    seed: preferences(1),
    end: preferences(2, { homepage: 'https://example.org/', homepage_is_newtabpage: false }),
    right: {
      other: preferences(5, {
        homepage: 'https://example.org',
        homepage_is_newtabpage: false,
        ntp: { opened: 4 },
      }),
    },
    wrong: {
      unselected: preferences(2, { homepage: 'https://example.org/' }),
      lost: preferences(2, { homepage: 'https://example.org/', homepage_is_newtabpage: false, intl: {} }),
      font: preferences(2, {
        homepage: 'https://example.org/',
        homepage_is_newtabpage: false,
        webkit: { size: 24 },
      }),
    },
  });
});

test('a bookmark added, at any place in its folder', () => {
  const link = (name: string) => ({ name, type: 'url', url: `https://example.org/${name}`, id: name.length });
  const bookmarks = (bar: string[], other: string[] = []) =>
    JSON.stringify({
      roots: { bookmark_bar: { children: bar.map(link) }, other: { children: other.map(link) } },
    });
  return expectNoFaults({
    prompt: 'In Chromium, put https://example.org/soup on the bookmarks bar.',
    file: '.config/chromium/Default/Bookmarks',
    seed: bookmarks(['mail', 'news']),
    end: bookmarks(['mail', 'news', 'soup']),
    right: { first: bookmarks(['soup', 'mail', 'news']) },
    wrong: {
      other: bookmarks(['mail', 'news'], ['soup']),
      lost: bookmarks(['mail', 'soup']),
      shuffled: bookmarks(['news', 'mail', 'soup']),
    },
  });
});

test('an index and a view in any spelling, and no trigger beside them', () => {
  const database = (sql: string) => ({
    sqlite: `create table stock(name, qty); insert into stock values ('Nut', 1); ${sql}`,
  });
  const view = 'create view low as select name from stock where qty < 5';
  return expectNoFaults({
    prompt: 'In Documents/a.db, index qty, and add a view "low" of the names with a qty under 5.',
    file: 'Documents/a.db',
    seed: database(''),
    end: database(`create index by_qty on stock(qty); ${view}`),
    right: {
      spelled: database(
        'CREATE INDEX "i" ON "Stock" ("qty" ASC); CREATE VIEW [low] AS SELECT s.name FROM stock AS s WHERE s.qty<5',
      ),
    },
    wrong: {
      unique: database(`create unique index by_qty on stock(qty); ${view}`),
      bound: database(`create index by_qty on stock(qty); ${view.replace('<', '<=')}`),
      trigger: database(
        `create index by_qty on stock(qty); ${view}; create trigger t after insert on stock begin delete from stock; end`,
      ),
    },
  });
});

test('files moved into a folder of any name', () => {
  const files = (folder: string, ...moved: string[]) =>
    under(
      'Documents',
      Object.fromEntries(
        ['a.txt', 'b.txt', 'c.md'].map((it) => [moved.includes(it) ? `${folder}/${it}` : it, it]),
      ),
    );
  return expectNoFaults({
    prompt: 'Move a.txt and b.txt into a new folder in Documents. Name it whatever you like.',
    seed: files(''),
    end: files('Work', 'a.txt', 'b.txt'),
    right: { other: files('Texts', 'a.txt', 'b.txt') },
    wrong: { one: files('Work', 'a.txt'), all: files('Work', 'a.txt', 'b.txt', 'c.md') },
  });
});

test('an archive unpacked, and a file that no prompt names copied', async () => {
  const seed = { 'Downloads/r.zip': { zip: { 'r/a.txt': 'one', 'r/b.txt': 'two' } }, 'Documents/n.txt': 'n' };
  const home = (files: Record<string, string>) => ({ files: { ...seed, ...files } });
  await expectNoFaults({
    prompt: 'Extract the archive that I downloaded into Documents.',
    seed: home({}),
    end: home({ 'Documents/r/a.txt': 'one', 'Documents/r/b.txt': 'two' }),
    wrong: {
      part: home({ 'Documents/r/a.txt': 'one' }),
      flat: home({ 'Documents/a.txt': 'one', 'Documents/b.txt': 'two' }),
    },
  });
  const scan = { 'Documents/papers/id.txt': 'passport' };
  const { shippedSeed } = await recordingOf(
    { seed: scan, end: { ...scan, 'Desktop/id.txt': 'passport' } },
    { prompt: 'Put a copy of my passport on the desktop.' },
  );
  expect(shippedSeed.views.home.paths).toEqual(Object.keys(scan));
});

test('JSON that had no comment may not gain one', () =>
  expectNoFaults({
    prompt: 'Set days in Documents/a.json to 9.',
    file: 'Documents/a.json',
    seed: '{"days": 3}',
    end: '{"days": 9}',
    right: { indented: '{\n  "days": 9\n}' },
    wrong: { comment: '{"days": 9 /* was 3 */}', comma: '{"days": 9,}', gzipped: { gzip: '{"days": 9}' } },
  }));
