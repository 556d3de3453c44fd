import { expect, test } from 'vitest';
import { viewsOf, type TestFile } from '../testing';
import { pointersTo } from './pointers-to';

const viewOf = (file: TestFile) => viewsOf({ file }).parsed('file').view;
const SECOND = ['root', 'children', 1];

test('an element goes by its best selector, then by the others', () => {
  const view = viewOf('<r><m id="a"/><m id="b" label="Bee"/></r>');
  expect(pointersTo(view, [...SECOND, 'attributes', 'id'])).toEqual([
    '/root/children/[name=m][@id=b]/attributes/id',
    '/root/children/[name=m][@label=Bee]/attributes/id',
  ]);
});

test('a selector that holds in the other view too comes first', () => {
  const [other, view] = ['Old', 'New'].map((label) => viewOf(`<r><m n="1"/><m label="${label}" n="2"/></r>`));
  expect(pointersTo(view, SECOND, other)).toEqual([
    '/root/children/[name=m][@n=2]',
    '/root/children/[name=m][@label=New]',
  ]);
});

test('an element goes by its own text where nothing else names it, and else by position', () => {
  expect(pointersTo(viewOf('<r><p>a</p><p>b</p></r>'), SECOND)).toEqual([
    '/root/children/[name=p][>text()=b]',
  ]);
  expect(pointersTo(viewOf('<r><p>a</p><p>a</p></r>'), SECOND)).toEqual(['/root/children/1']);
});

test("an archive's entry goes by its name", () => {
  const view = viewOf({ zip: { a: 'x', 'b/c.xml': '<r><m/><n/></r>' } });
  expect(pointersTo(view, ['entries', '1', 'view', ...SECOND])).toEqual([
    '/entries/[name=b~1c.xml]/view/root/children/[name=n]',
  ]);
});

test('a record goes by any short text, the field being read last', () => {
  const view = {
    rows: [
      { Item: 'Tea', Shelf: 'A' },
      { Item: 'Oats', Shelf: 'B' },
    ],
  };
  expect(pointersTo(view, ['rows', 1, 'Item'])).toEqual(['/rows/[Shelf=B]/Item', '/rows/[Item=Oats]/Item']);
});

test('a path that names nothing has no pointer', () => {
  expect(pointersTo({ rows: [] }, ['rows', 0])).toEqual([]);
  expect(pointersTo(viewOf('<r/>'), SECOND)).toEqual([]);
});
