import { describe, expect, test } from 'vitest';
import { viewsOf, type TestFile } from '../testing';
import { compare } from './differences';
import { fileParts } from '../formats/tree/file-parts';
import { noiseOf } from './noise';

function kindsOf(end: TestFile, other: TestFile, name = 'a.xml', isSettings = false) {
  const [first, second] = [end, other].map((file) => fileParts(viewsOf({ [name]: file }), name, undefined)!);
  const { differences } = compare(first!, second!, { canonical: (text) => text });
  return differences.map((it) => noiseOf(it, { isSettings, isWatched: () => false })?.kind ?? 'edit');
}

const pair = (template: string, a: string, b: string) =>
  [template.replace('$', a), template.replace('$', b)] as const;
const two = (record: string) => `<d>${record}<r name="other"/></d>`;

describe('noise', () => {
  test.each([
    ['a view area', '<d><namedview cx="$"/></d>', '1', '2', 'view state'],
    ['a cursor', '<d><cursor-position>$</cursor-position></d>', '1', '2', 'view state'],
    ['a selected record', two('<r name="a" selected="$"/>'), 'true', 'false', 'view state'],
    ['an unfolded item', '<d><item id="a" open="$"/></d>', '0', '1', 'view state'],
    ['a scrolled canvas', '<d><drawarea x="$"/></d>', '0', '-16.5', 'view state'],
    ['a stamp', two('<r name="a" modified="$"/>'), '2026-01-01T10:00:00', '2026-02-01T10:00:00', 'timestamp'],
    ["the document's date", '<d date="$"/>', '2026-01-01', '2026-02-01', 'timestamp'],
    [
      'the date in its information',
      '<d><information><date>$</date></information></d>',
      '2026-01-01',
      '2026-02-01',
      'timestamp',
    ],
    ['an id counter', '<d nextobjectid="$"/>', '8', '9', 'upkeep'],
    ['a count of records', '<d><count-data>$</count-data></d>', '8', '9', 'upkeep'],
    ["the document's slots", '<d><book><slots><slot>$</slot></slots></book></d>', 'a', 'b', 'upkeep'],
    ["the program's version", '<d appVersion="$"/>', '1.2.3', '1.2.4', 'upkeep'],
    ["a property's flags", '<d><Property name="A" status="$"/></d>', '648', '649', 'upkeep'],
    ['an empty attribute', '<d$/>', '', ' note=""', 'upkeep'],
    ['a loose token', '<d session="$"/>', 'a'.repeat(31) + '1', 'b'.repeat(31) + '2', 'volatile'],
    ['fields in another order', '<d>$</d>', '<a>1</a><b>2</b>', '<b>2</b><a>1</a>', 'layout'],
  ])('%s', (_, template, a, b, kind) => expect(kindsOf(...pair(template, a, b))).toEqual([kind]));

  test('a preview in an archive', () => {
    const zip = (picture: string) => ({ zip: { 'Thumbnails/thumbnail.png': `\0${picture}` } });
    expect(kindsOf(zip('a'), zip('b'), 'a.zip')).toEqual(['volatile']);
  });

  test('a blank line', () => expect(kindsOf('a\nb\n', 'a\n\nb\n', 'a.txt')).toEqual(['layout']));

  test.each([
    ['pref("sweep.done", $);\n', 'a.js'],
    ['[Mail]\nsweep=$\n', 'a.conf'],
  ])("a time in seconds under any name, in the application's own file only: %j", (template, name) => {
    const times = pair(template, '1798000311', '1798009417');
    expect(kindsOf(...times, name, true)).toEqual(['timestamp']);
    expect(kindsOf(...times, name, false)).toEqual(['edit']);
    expect(kindsOf(...pair(template, '1800000000', '1073741824'), name, true)).toEqual(['edit']);
  });

  test("recent files, in the application's own file only", () => {
    const [a, b] = pair('[Sessions]\nname=$\n', 'x', 'y');
    expect(kindsOf(a, b, 'a.conf', true)).toEqual(['view state']);
    expect(kindsOf(a, b, 'a.conf', false)).toEqual(['edit']);
  });
});

describe('what only looks like noise', () => {
  test.each([
    ["a record's count", two('<r name="a" count="$"/>'), '8', '9'],
    ["a record's date", two('<r name="a" date="$"/>'), '2026-01-01', '2026-02-01'],
    ["a record's start", two('<r name="a" start="$"/>'), '2026-01-01T10:00:00', '2026-01-01T11:00:00'],
    ['the colour of the selection', '<d selectionColor="$"/>', '#ff0000', '#00ff00'],
    ["a window's title", '<d><property name="windowTitle">$</property></d>', 'A', 'B'],
    ['an id that a person chose', two('<r id="$" k="1"/>'), 'submit', 'cancel'],
    ['a cent', '<d sum="$"/>', '123456.78', '123456.79'],
    ['a day number', '<d day="$"/>', '739968', '739969'],
    ['a leading zero', '<d code="$"/>', '007', '7'],
    ['a hidden flag', two('<r name="a"$/>'), '', ' visible="0"'],
  ])('%s', (_, template, a, b) => expect(kindsOf(...pair(template, a, b))).toEqual(['edit']));
});

describe('no difference at all', () => {
  test.each([
    ['a float that drifts', '<d box="$"/>', '3.875,7.92188', '3.875,7.92187'],
    ['a number respelled', '<d sum="$"/>', '37.45', '37.450000000000003'],
    ['a split run', '<p>$</p>', '<span k="1">ab</span>', '<span k="1">a</span><span k="1">b</span>'],
    ['a bare run', '<p>$</p>', 'abc', 'a<c>b</c>c'],
    ['properties in another order', '<d style="$"/>', 'a:1;b:2', 'b:2; a:1'],
    [
      'ids with their references',
      '<d>$</d>',
      '<n id="n1" t="A"/><e to="n1"/>',
      '<n id="n7" t="A"/><e to="n7"/>',
    ],
  ])('%s', (_, template, a, b) => expect(kindsOf(...pair(template, a, b))).toEqual([]));
});
