import { expect, test } from 'vitest';
import { viewsOf, type TestFile } from '../testing';
import { pointersTo } from './pointers-to';

const pointers = (file: TestFile, path: (string | number)[], other?: TestFile) =>
  pointersTo({ views: viewsOf({ file }), other: other && viewsOf({ file: other }), file: 'file' }, path);
const SECOND = ['root', 'children', 1];

test('an element goes by its best selector, then by the others', () => {
  expect(pointers('<r><m id="a"/><m id="b" label="Bee"/></r>', SECOND)).toEqual([
    '/root/children/[name=m][@label=Bee]',
    '/root/children/[name=m][@id=b]',
  ]);
});

test('a selector that holds in the other view too comes first', () => {
  const [other, file] = ['Old', 'New'].map((label) => `<r><m n="1"/><m label="${label}" n="2"/></r>`);
  expect(pointers(file, SECOND, other)).toEqual([
    '/root/children/[name=m][@n=2]',
    '/root/children/[name=m][@label=New]',
  ]);
});

test('an element goes by its own text where nothing else names it, and else by position', () => {
  expect(pointers('<r><p>a</p><p>b</p></r>', SECOND)).toEqual(['/root/children/[name=p][>text()=b]']);
  expect(pointers('<r><p>a</p><p>a</p></r>', SECOND)).toEqual(['/root/children/1']);
});

test("an archive's entry goes by its name", () => {
  expect(
    pointers({ zip: { a: 'x', 'b/c.xml': '<r><m/><n/></r>' } }, ['entries', '1', 'view', ...SECOND]),
  ).toEqual(['/entries/[name=b~1c.xml]/view/root/children/[name=n]']);
});

test('a record goes by any short text, the field being read last', () => {
  const file = JSON.stringify({
    rows: [
      { Item: 'Tea', Shelf: 'A' },
      { Item: 'Oats', Shelf: 'B' },
    ],
  });
  expect(pointers(file, ['rows', 1, 'Item'])).toEqual(['/rows/[Shelf=B]/Item', '/rows/[Item=Oats]/Item']);
});

test('a path that names nothing has no pointer', () => {
  expect(pointers('{"rows": []}', ['rows', 0])).toEqual([]);
  expect(pointers('<r/>', SECOND)).toEqual([]);
});
