import { describe, expect, test } from 'vitest';
import { gradeCheck } from '../../grade/grade';
import type { Check } from '../../task/schema';
import { viewsOf, type TestFile } from '../../testing';

type Files = Record<string, TestFile>;

function outcome(check: Check, seed: Files, end: Files, graded: Files, policy?) {
  const documents = Object.keys({ ...seed, ...end });
  return gradeCheck(check, {
    views: viewsOf(graded),
    policy,
    reference: { seed: viewsOf(seed), end: viewsOf(end), documents },
  });
}

const shop = (tea: number, jam: number, more = '') => ({
  'a.xml': `<shop><item name="Tea" price="${tea}"/><item name="Jam" price="${jam}" zoom="1"/>${more}</shop>`,
});
const rest = (fields: object, graded: Files, policy?) =>
  outcome({ kind: 'rest_unchanged', ...fields }, shop(1, 2), shop(5, 2), graded, policy);

describe('rest_unchanged', () => {
  test('leaves the edited place to the goals', () => {
    for (const price of [1, 5, 9]) expect(rest({}, shop(price, 2)).passed).toBe(true);
  });

  test('names what was damaged', () => {
    expect(rest({}, shop(5, 3)).reason).toBe('in a.xml, price of item “Jam” is “3”, not “2”');
    expect(rest({}, shop(5, 2, '<item name="Ham"/>')).reason).toBe(
      'in a.xml, item “Ham” should not be there',
    );
    expect(rest({}, {}).reason).toBe('a.xml is gone');
  });

  test('does not pass on a file that is half written', () => {
    expect(rest({}, { 'a.xml': '<shop><item name="Tea" pri' }).passed).toBe(false);
  });

  test('is undecided without the recording', () => {
    expect(gradeCheck({ kind: 'rest_unchanged' }, { views: viewsOf({}) })).toMatchObject({
      passed: false,
      undecided: true,
    });
  });

  test.each([
    [{ file: '*.xml' }, true],
    [{ file: 'a.xml', pointer: '/root/children/[@name=Jam]' }, true],
    [{ file: 'a.xml', pointer: '/root/children/*/attributes/pr*' }, true],
    [{ file: 'a.xml', pointer: '/**/price' }, true],
    [{ file: 'a.xml', pointer: '/root/children/[@name=Tea]' }, false],
    [{ file: 'a.xml', pointer: '/root/children', only: 'additions' }, false],
    [{ file: 'a.xml', only: 'order' }, false],
    [{ file: 'b.xml' }, false],
  ])('except %j frees a changed price: %s', (place, isFree) => {
    expect(rest({ except: [place] }, shop(5, 3)).passed).toBe(isFree);
  });

  test('except may free additions alone, or a line', () => {
    const except = [{ file: 'a.xml', pointer: '/root/children', only: 'additions' }];
    expect(rest({ except }, shop(5, 2, '<item name="Ham"/>')).passed).toBe(true);
    const check: Check = { kind: 'rest_unchanged', except: [{ file: 'a.txt', line: 'Count' }] };
    expect(
      outcome(check, { 'a.txt': 'Count 1\na\n' }, { 'a.txt': 'Count 1\nb\n' }, { 'a.txt': 'Count 2\nb\n' })
        .passed,
    ).toBe(true);
  });

  test('forgives nothing for its name, and watch overrules the policy', () => {
    const zoomed = { 'a.xml': shop(5, 2)['a.xml'].replace('zoom="1"', 'zoom="2"') };
    const place = { file: 'a.xml', pointer: '/**/zoom' };
    const policy = [{ place, expect: 'any', basis: 'hint', reason: 'a view value' }];
    expect(rest({}, zoomed).passed).toBe(false);
    expect(rest({}, zoomed, policy).passed).toBe(true);
    expect(rest({ watch: [place] }, zoomed, policy).passed).toBe(false);
  });
});

describe('as_recorded', () => {
  const recorded = (pointer: string | undefined, graded: Files) =>
    outcome({ kind: 'as_recorded', file: 'a.xml', pointer }, shop(1, 2), shop(5, 6), graded);

  test('demands each recorded edit, and nothing else', () => {
    expect(recorded(undefined, shop(5, 6, '<item name="Ham"/>')).passed).toBe(true);
    expect(recorded(undefined, shop(5, 2)).reason).toBe('in a.xml, price of item “Jam” is “2”, not “6”');
    expect(recorded(undefined, {}).passed).toBe(false);
  });

  test('a pointer narrows it, but not past a record that is gone', () => {
    const tea = '/root/children/[@name=Tea]/attributes/price';
    expect(recorded(tea, shop(5, 2)).passed).toBe(true);
    expect(recorded(tea, shop(1, 6)).passed).toBe(false);
    expect(recorded(tea, { 'a.xml': '<shop><item name="Jam" price="6" zoom="1"/></shop>' }).passed).toBe(
      false,
    );
  });
});
