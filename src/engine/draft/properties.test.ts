import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isObject, type Json } from '../base/json-value';
import { pointersTo } from '../diff/pointers-to';
import { isElement } from '../formats/xml/tree';
import { gradeCheck } from '../grade/grade';
import { applyEdit } from '../pointer/edit';
import { printPointer } from '../pointer/pointer';
import { resolve } from '../pointer/resolve';
import { viewsOf } from '../testing';
import { differencesOf } from './places/differences';
import { draftOf } from './testing';
import { compactXml } from './values/compact';

const RUNS = { seed: 3, numRuns: Number(process.env.PROPERTY_RUNS ?? 150) };
const FILE = 'Documents/file';

const text = fc.oneof(
  fc.constantFrom(
    '1',
    '2',
    '3',
    '2.5',
    'ash',
    'elm',
    'two words',
    '0cc175b9-c0f1-46a8-a1c3-99e269772661',
    '2026-01-01T10:00:00',
  ),
  fc.string({ unit: fc.constantFrom(...'/~][=@>$ a01\n'), maxLength: 4 }),
);
const key = fc.constantFrom('id', 'name', 'type', 'x', 'y', 'CH', 'zoom', 'count');
const { element } = fc.letrec((tie) => ({
  element: fc.record({
    name: fc.constantFrom('a', 'm', 'm', 'ms', 'p'),
    attributes: fc.dictionary(key, text, { maxKeys: 3 }),
    children: fc.oneof(
      { maxDepth: 3 },
      fc.array(text, { maxLength: 1 }),
      fc.array(tie('element'), { maxLength: 4 }),
      fc.array(fc.oneof(text, tie('element')), { maxLength: 3 }),
    ),
  }),
}));
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    text,
    fc.constantFrom(0, 1, true, null),
    tie('record'),
    fc.array(tie('value'), { maxLength: 3 }),
  ),
  record: fc.dictionary(fc.oneof(key, text), tie('value'), { maxKeys: 4 }),
}));
const record = fc.dictionary(fc.oneof(key, key, text), fc.oneof(text, value), { maxKeys: 4 });

type Path = (string | number)[];

function pathsIn(at: Json, path: Path = []): Path[] {
  const entries = Array.isArray(at) ? [...at.entries()] : isObject(at) ? Object.entries(at) : [];
  return entries.flatMap(([step, held]) => [[...path, step], ...pathsIn(held, [...path, step])]);
}

/** A document, and the same after a few insertions, removals and replacements. */
function edited(document: fc.Arbitrary<Json>, member: fc.Arbitrary<Json>, mayEdit: (path: Path) => boolean) {
  const edit = fc.tuple(fc.nat(), fc.constantFrom('set', 'insert', 'remove'), text, member);
  return fc.tuple(document, fc.array(edit, { minLength: 1, maxLength: 3 })).map(([seed, edits]) => {
    const end = edits.reduce((view, [choice, action, scalar, whole]) => {
      const paths = pathsIn(view).filter(mayEdit);
      const path = paths[choice % paths.length];
      if (!path) return view;
      const isMember = typeof path.at(-1) === 'number';
      const replacement = isMember && action === 'insert' ? structuredClone(whole) : scalar;
      return applyEdit(view, {
        pointer: printPointer(path),
        action: isMember || action === 'remove' ? action : 'set',
        value: replacement,
      });
    }, seed);
    return [seed, end];
  });
}

const FORMATS = {
  XML: edited(
    fc
      .array(element, { minLength: 1, maxLength: 5 })
      .map((children) => ({ name: 'r', attributes: {}, children })),
    element,
    (path) => path.at(-2) === 'children' || path.at(-2) === 'attributes',
  ).map((roots) => roots.map((root) => compactXml(root, Infinity))),
  JSON: edited(fc.record({ list: fc.array(record, { maxLength: 5 }), other: value }), record, () => true).map(
    (views) => views.map((view) => JSON.stringify(view)),
  ),
};

describe.each(Object.entries(FORMATS))('for any edit of %s', (format, versions) => {
  test('every check fails on the seed and passes on the end, and every guard passes on both', async () => {
    let checked = 0;
    const holds = async ([seed, end]: string[]): Promise<void> => {
      const { task, guards, notes } = await draftOf({ seed: { [FILE]: seed }, end: { [FILE]: end } });
      const homes = [seed, end].map((file) => viewsOf({ [FILE]: file }));
      const results = (check) => homes.map((views) => gradeCheck(check, { views }).passed);
      expect(task.checks.map(results)).toEqual(task.checks.map(() => [false, true]));
      expect(guards.map(results)).toEqual(guards.map(() => [true, true]));
      expect(task.checks.length + notes.length).toBeGreaterThan(0);
      if (format === 'XML')
        expect(task.checks.filter((it) => /\/children\/\d+\//.test(it.pointer))).toEqual([]);
      checked += Number(task.checks.length > 0);
    };
    await fc.assert(fc.asyncProperty(versions, holds), RUNS);
    expect(checked).toBeGreaterThan(RUNS.numRuns / 2);
  });

  test('the pointer of each difference, printed and resolved, finds the same member', () => {
    const holds = (files: string[]): void => {
      const [seed, end] = files.map((file) => viewsOf({ [FILE]: file }).parsed(FILE));
      for (const { place } of differencesOf(seed, end)) {
        const isKept = place.end !== undefined;
        if (!isKept && !place.parent.reachable) continue;
        const found = resolve((isKept ? end : seed).view, printPointer(place.segments));
        expect(found.value).toBe(isKept ? place.end : place.seed);
      }
    };
    fc.assert(fc.property(versions, holds), RUNS);
  });

  test('every pointer offered for a place resolves to that place', () => {
    const holds = (files: string[], choice: number): void => {
      const [other, views] = files.map((file) => viewsOf({ [FILE]: file }));
      const { view } = views.parsed(FILE);
      const paths = pathsIn(view).filter(
        (path) => format === 'JSON' || isElement(resolve(view, path.map(String)).value),
      );
      fc.pre(paths.length > 0);
      const path = paths[choice % paths.length];
      const pointers = [
        ...pointersTo({ views, other, file: FILE }, path),
        ...pointersTo({ views, file: FILE }, path),
      ];
      expect(pointers.length).toBeGreaterThan(1);
      for (const pointer of pointers) expect(resolve(view, pointer).path).toEqual(path);
    };
    fc.assert(fc.property(versions, fc.nat(), holds), RUNS);
  });
});
