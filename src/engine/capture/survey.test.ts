import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CORPUS, CORPUS_CASES, corpusRecording, recordingOf } from '../testing-captures';
import type { Recording, RecordingOptions } from './types';

/** Every path is in both states; those in `changed` differ. */
function surveyed(changed: string[], untouched: string[], options?: RecordingOptions): Promise<Recording> {
  const state = (text: string): Record<string, string> =>
    Object.fromEntries([...untouched.map((path) => [path, 'same']), ...changed.map((path) => [path, text])]);
  return recordingOf({ seed: state('old'), end: state('new') }, options);
}

describe('roles', () => {
  test.each([
    'plan.odt~',
    'plan.bak',
    'plan.odt1',
    'plan.odt.2',
    'plan.odt.20260105101500.odt',
    '.~lock.plan.odt#',
    'plan.odt.lck',
    '#plan.odt#',
    '.plan.odt.swp',
    'plan.log',
  ])('%s beside plan.odt is a by-product, unless the prompt names it', async (name) => {
    const path = `Documents/${name}`;
    const plain = await surveyed(['Documents/plan.odt', path], []);
    expect([plain.roles.get(path), plain.documents]).toEqual(['by_product', ['Documents/plan.odt']]);
    const named = await surveyed(['Documents/plan.odt', path], [], { prompt: `Also update ${name} there.` });
    expect(named.documents).toContain(path);
  });

  test.each(['plan2.odt', 'plan-2026-01-05.odt', 'plan.pdf', 'Cargo.lock'])(
    '%s is a document',
    async (name) => {
      const { roles } = await surveyed(['Documents/plan.odt'], [`Documents/${name}`]);
      expect(roles.get(`Documents/${name}`)).toBe('document');
    },
  );

  test("a database's side files are part of it", async () => {
    const { changed, documents, roles } = await surveyed(
      ['Data/a.db-wal', 'Data/b.db-shm'],
      ['Data/a.db', 'Data/b.db'],
    );
    expect([changed, documents]).toEqual([['Data/a.db'], ['Data/a.db', 'Data/b.db']]);
    expect(roles.get('Data/a.db-wal')).toBe('document');
  });

  test('a note edited in a state folder makes its like siblings documents', async () => {
    const folder = '.local/share/notes';
    const { documents } = await surveyed(
      [`${folder}/a.note`, '.config/notes/window.ini'],
      [`${folder}/b.note`, `${folder}/icon.png`],
    );
    expect(documents).toEqual([`${folder}/a.note`, `${folder}/b.note`]);
  });

  test('the author may correct a role', async () => {
    const { documents } = await surveyed(['Documents/a.txt', 'Documents/a.bak'], [], {
      roles: { 'Documents/a.bak': 'document' },
    });
    expect(documents).toEqual(['Documents/a.bak', 'Documents/a.txt']);
  });
});

describe('owned paths', () => {
  const others = ['Pictures/a.png', '.config/other/rc', '.ssh/id_rsa'];

  test.each([
    [
      ['Documents/Work/a.txt', '.config/pad/state', '.local/share/recently-used.xbel', '.cache/pad/x'],
      ['Documents/Work'],
    ],
    [['a.txt', '.config/padrc'], ['a.txt']],
    [['.config/pad/pad.conf'], ['.config/pad']],
    [[], ['Pictures']],
  ])('when %j changed are %j', async (changed, owned) => {
    expect((await surveyed(changed, others)).ownedPaths).toEqual(owned);
  });

  test("include the named application's state, and what the author adds", async () => {
    const options = { prompt: 'In Other, edit it.', alsoOwned: ['~/Pictures/'] };
    expect((await surveyed(['Documents/a.txt'], others, options)).ownedPaths).toEqual([
      '.config/other',
      'Documents',
      'Pictures',
    ]);
  });

  test.each(['', '~', '.config', '../x', '/etc'])('are never "%s"', async (path) => {
    await expect(surveyed(['a.txt'], [], { alsoOwned: [path] })).rejects.toThrow(/cannot be an owned path/);
  });

  test('ship without their locks', async () => {
    const { shippedSeed, leftovers } = await surveyed(
      ['Documents/a.ods'],
      ['Documents/.~lock.a.ods#', ...others],
    );
    expect([shippedSeed.views.home.paths, leftovers]).toEqual([
      ['Documents/a.ods'],
      ['Documents/.~lock.a.ods#'],
    ]);
  });
});

test.each(CORPUS_CASES)(
  "%s: its documents are found, and no shipped text names the recorder's machine",
  async (name) => {
    const { documents } = JSON.parse(readFileSync(`${CORPUS}/${name}/case.json`, 'utf8')) as {
      documents: string[];
    };
    const { shippedSeed, documents: found, problems } = await corpusRecording(name);
    expect(found).toEqual(expect.arrayContaining(documents));
    expect(problems).toEqual([]);
    const texts = shippedSeed.views.home.paths
      .map((path) => shippedSeed.views.parsed(path))
      .filter((it) => !it?.compression);
    expect(
      texts.filter((file) => /\/home\/ada|ada-laptop/.test(file?.text?.content ?? '')).map((it) => it?.name),
    ).toEqual([]);
  },
);
