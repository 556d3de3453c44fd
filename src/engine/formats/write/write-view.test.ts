import { expect, test } from 'vitest';
import { bytesOf, viewsOf } from '../../testing';
import type { SqliteTable, SqliteView } from '../types';
import { withEntries, writeView } from './write-view';

test.each([[[1]], [[1, 2]], [[1, 1, 1]], [[]]])('two equal rows are rewritten as %j', (values) => {
  const views = viewsOf({ db: { sqlite: 'create table t(a); insert into t values (1), (1)' } });
  const file = views.parsed('db')!;
  const view = structuredClone(file.view) as SqliteView;
  (view.tables.t as SqliteTable).rows = values.map((it) => [it]);
  const written = writeView(file, view, { views, path: 'db' });
  expect(viewsOf({ db: written }).parsed('db')!.view).toEqual(view);
});

test('an archive is not rewritten without an entry that cannot be read', () => {
  const bytes = bytesOf({ zip: { 'a.txt': 'one' } });
  const checksumAt = Buffer.from(bytes).indexOf('PK\x01\x02') + 16;
  const archive = viewsOf({ zip: bytes.with(checksumAt, bytes[checksumAt]! ^ 1) }).parsed('zip')!;
  expect(() => withEntries(archive, new Map())).toThrow('a.txt cannot be read');
});
