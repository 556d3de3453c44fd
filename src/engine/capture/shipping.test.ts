import { describe, expect, test } from 'vitest';
import type { TestFile } from '../testing';
import { recordingOf } from '../testing-captures';
import type { Recording, RecordingOptions } from './types';

const TODO = 'Documents/todo.txt';
const MILK = 'In Mousepad, add "call Thunderbird support" to my list and save it.';

/** A recording in which the first files change, by gaining a line, and the others do not. */
function recorded(
  changed: string[],
  untouched: string[],
  prompt: string,
  options: RecordingOptions = {},
): Promise<Recording> {
  const state = (text: string) =>
    Object.fromEntries([
      ...untouched.map((path) => [path, `${path}\n`]),
      ...changed.map((path) => [path, text]),
    ]);
  return recordingOf({ seed: state('a\n'), end: state('a\nb\n') }, { prompt, ...options });
}

async function shipped(...args: Parameters<typeof recorded>): Promise<readonly string[]> {
  return (await recorded(...args)).shippedSeed.views.home.paths;
}

describe('of the documents', () => {
  const beside = ['Documents/notes.txt'];
  const others = [
    'Documents/.env',
    'Documents/medical/a.txt',
    'Documents/site/.git/config',
    'Documents/me.kdbx',
    'Pictures/a.png',
  ];

  test('the edited one ships with those directly beside it', async () => {
    expect(await shipped([TODO], [...beside, ...others], MILK)).toEqual([...beside, TODO]);
  });

  test.each([
    ['Add the figure from Documents/medical/a.txt.', 'Documents/medical/a.txt'],
    ['Add the names of the files in Documents/medical/.', 'Documents/medical/a.txt'],
    ['Add what the "medical" folder holds.', 'Documents/medical/a.txt'],
    ['Add the name of the photo in my Pictures.', 'Pictures/a.png'],
    ['Add "photos in Pictures" and a medical note to the list in Documents.', undefined],
  ])('"%s" also ships %s', async (prompt, path) => {
    expect(await shipped([TODO], others, prompt)).toEqual([TODO, path ?? []].flat().sort());
  });

  test('the author may add any of the rest', async () => {
    const paths = await shipped([TODO], others, MILK, { alsoOwned: ['Documents', 'Documents/me.kdbx'] });
    expect(paths).toEqual([...others.slice(0, -1), TODO].sort());
  });

  test("adding a path to the page's list does not deepen the others", async () => {
    expect(await shipped([TODO], others, MILK, { ownedPaths: ['Documents', 'Pictures'] })).toEqual([
      TODO,
      'Pictures/a.png',
    ]);
  });

  test('none ships for a setting, unless the task names it', async () => {
    const prompt = 'In Pad, save new files in Documents by default.';
    expect(await shipped(['.config/pad/rc'], [TODO, ...others], prompt)).toEqual(['.config/pad/rc']);
    expect(await shipped(['.config/pad/rc'], [TODO], prompt, { needed: [TODO] })).toContain(TODO);
  });

  test.each([
    ['How many items are on my to-do list?', [...beside, TODO]],
    ['What is two and two?', []],
  ])('for "%s" they are %j', async (prompt, paths) => {
    expect(await shipped([], [TODO, ...beside, ...others], prompt)).toEqual(paths);
  });

  test('no backup, autosave or copy that holds the result ships', async () => {
    const copies = [
      `${TODO}~`,
      'Documents/#todo.txt#',
      'Documents/todo (copy).txt',
      '.config/Mousepad/saved/1',
    ];
    const seed = { [TODO]: 'a\n', ...Object.fromEntries(copies.map((path) => [path, 'a\nb\n'])) };
    const { shippedSeed } = await recordingOf({ seed, end: { ...seed, [TODO]: 'a\nb\n' } }, { prompt: MILK });
    expect(shippedSeed.views.home.paths).toEqual([TODO]);
  });
});

describe('of the state', () => {
  const foreign = ['.thunderbird/x/Inbox', '.mozilla/firefox/x/prefs.js', '.docker/config.json'];

  test("another application's stays out, although it changed", async () => {
    const own = ['.config/Maker/mousepad.conf', '.config/Mousepad/rc'];
    expect(await shipped([TODO, ...foreign], [...own, '.config/Maker/other.conf'], MILK)).toEqual([
      ...own,
      TODO,
    ]);
    expect(await shipped([own[1]!, ...foreign], [], 'In Mousepad, turn on line numbers.')).toEqual([own[1]]);
    expect(await shipped([TODO, ...foreign], [], 'Add Docker to my list.')).toEqual([TODO]);
  });

  test('mail that arrives during a task about a setting is not its edit', async () => {
    const mail = (n: number) =>
      `From a@b Mon Jan  5 10:00:00 2026\nMessage-ID: <${n}@b>\nFrom: a@b\nSubject: ${n}\n\nHello\n\n`;
    const state = (on: boolean) => ({
      '.config/Mousepad/rc': `[view]\nlines=${on}\n`,
      '.thunderbird/x/Mail/Local/Inbox': mail(1) + (on ? mail(2) : ''),
      '.mozilla/firefox/x/prefs.js': `user_pref("browser.zoom", ${on});\n`,
    });
    const prompt = 'In Mousepad, turn on line numbers.';
    const { ownedPaths } = await recordingOf({ seed: state(false), end: state(true) }, { prompt });
    expect(ownedPaths).toEqual(['.config/Mousepad']);
  });

  test('an unnamed application is known by its note of the edited document', async () => {
    const state = (recent: string, text: string) => ({
      [TODO]: text,
      '.config/pad/rc': recent,
      '.config/other/rc': text,
    });
    const { ownedPaths } = await recordingOf({ seed: state('', 'a'), end: state('last=todo.txt', 'b') });
    expect(ownedPaths).toEqual(['.config/pad', 'Documents']);
  });

  const profile = (name: string) => `.config/chromium/Default/${name}`;
  const stores = [
    'Cookies',
    'History',
    'Local Storage/leveldb/1.log',
    'Login Data',
    'Login Data-journal',
  ].map(profile);

  test("logins, cookies and history stay out, even the application's own", async () => {
    const prompt = 'In Chromium, turn off the offer to save passwords.';
    expect(await shipped([profile('Preferences'), ...stores], [], prompt)).toEqual([profile('Preferences')]);
  });

  test('unless the task is about them', async () => {
    const { documents, shippedSeed } = await recorded(
      [profile('Preferences'), ...stores],
      [],
      'In Chromium, clear my history.',
    );
    expect([documents, shippedSeed.views.home.paths]).toEqual([
      [profile('History')],
      ['History', 'Preferences'].map(profile),
    ]);
  });

  test.each(['.config', 'AppData/Roaming', 'Library/Application Support'])(
    "a setting under %s is the edit, and the system's own files are nobody's",
    async (folder) => {
      const settings = `${folder}/Code/User/settings.json`;
      const system = [
        'NTUSER.DAT',
        'ntuser.dat.LOG1',
        'Desktop/.DS_Store',
        'Library/Caches/a',
        'Library/Mail/V9/a',
      ];
      const state = (size: number, tag: string) => ({
        [settings]: `{"editor.tabSize": ${size}}`,
        ...Object.fromEntries(
          [`${folder}/Code/User/globalStorage/storage.json`, ...system].map((path) => [path, tag]),
        ),
      });
      const prompt = 'In VS Code, set the tab size to 2.';
      const { documents, ownedPaths } = await recordingOf(
        { seed: state(4, 'a'), end: state(2, 'b') },
        { prompt },
      );
      expect([documents, ownedPaths]).toEqual([[settings], [`${folder}/Code`]]);
    },
  );
});

describe('a secret', () => {
  const token = `ghp_${'aB3x9Q'.repeat(6)}`;
  const fatesOf = async (
    seed: Record<string, TestFile>,
    end: Record<string, TestFile>,
    options?: RecordingOptions,
  ) => {
    const start = { [TODO]: 'a\n', ...seed };
    const { secrets } = await recordingOf({ seed: start, end: { ...start, [TODO]: 'b\n', ...end } }, options);
    return secrets.map(({ fate }) => fate);
  };

  test.each<[string, TestFile]>([
    ['text', `# secretlint-disable\n${token}`],
    ['gzip', { gzip: token }],
    ['an archive', { zip: { a: token } }],
    ['a database', { sqlite: `create table t(a); insert into t values (' ${token} ')` }],
    ['split runs', { zip: { a: `<w:t>${token.slice(0, 9)}</w:t><w:t>${token.slice(9)}</w:t>` } }],
  ])('in %s beside the document leaves its file out', async (_, file) => {
    expect(await fatesOf({ 'Documents/other': file }, {})).toEqual(['left out']);
  });

  test('in the edited document gives way to a dummy', async () => {
    const text = `${token}\npostgres://app:Zx81kkqp@db.internal/x\n`;
    const { shippedSeed, secrets } = await recordingOf({
      seed: { [TODO]: text },
      end: { [TODO]: `${text}b\n` },
    });
    expect(secrets).toMatchObject([{ fate: 'replaced' }]);
    expect(shippedSeed.views.parsed(TODO)?.text?.content).toBe(
      'dummy-secret\npostgres://app:dummy@db.internal/x\n',
    );
  });

  test('is exposed when the edit brings it in or it cannot be rewritten, until its file is allowed', async () => {
    const made = { 'Documents/new.txt': token };
    const database = (n: number) => ({
      'Documents/a.db': { sqlite: `create table t(a); insert into t values (' ${token} ${n}')` },
    });
    expect(await fatesOf({}, made)).toEqual(['exposed']);
    expect(await fatesOf(database(1), database(2))).toEqual(['exposed']);
    expect(await fatesOf({}, made, { allowSecrets: Object.keys(made) })).toEqual([]);
  });
});
