import { describe, expect, test } from 'vitest';
import { intentOf } from './intent';
import { promptHolds } from './spelling';
import { promptValues } from './values';

test("a prompt's values, without those in file names and words", () => {
  const prompt = `In Documents/plan-2026.v2.xml, set R2 of Ada's 'Big box' to 1,234.50 on 18 December 2026 at 9:30, and “x”.`;
  expect(
    promptValues(prompt).map(({ kind, text, start, end }) => [kind, text, prompt.slice(start, end) === text]),
  ).toEqual([
    ['text', 'Big box', true],
    ['number', '1,234.50', true],
    ['day', '18 December 2026', true],
    ['time', '9:30', true],
    ['text', 'x', true],
  ]);
});

describe('spellings', () => {
  test.each([
    ['37.45', '-37.450000000000003'],
    ['$142.60', '14260/100'],
    ['60%', 0.6],
    ['6 days', '172800'],
    ['18 December 2026', '739968'],
    ['December 18, 2026', 46374],
    ['the 18th of Dec', '2026-12-18T10:59:00Z'],
    ['2026-12-18', '12/18/2026'],
    ['18/12/2026', 1797552000],
    ['2:30 pm', '20270112T143000'],
    ['"refund the buyer"', '#Refund the buyer#'],
    ['the Checking account', 'Checking'],
  ])('%s is %s', (prompt, stored) => expect(promptHolds(prompt, stored)).toBe(true));

  test.each([
    ['23', '123'],
    ['37.45', '37.54'],
    ['18 December 2026', '2026-12-19'],
    ['"Ann"', 'Annual'],
    ['9:30', '2026-12-18T21:30:00'],
  ])('%s is not %s', (prompt, stored) => expect(promptHolds(prompt, stored)).toBe(false));
});

describe('what a prompt fixes', () => {
  test.each([
    ['Add it as the last child.', true],
    ['Insert "B" between "A" and "C".', true],
    ['Put it at the top.', true],
    ['Set the first name and the end date.', false],
    ['Add the line "after dinner" before saving.', false],
    ['Add a row on the first sheet.', false],
  ])('order: %s', (prompt, isFixed) => expect(intentOf(prompt).order).toBe(isFixed));

  test.each([
    ['Draw a circle at (15, 65).', true],
    ['Put it at x = 30 mm.', true],
    ['Add a note anywhere on page 1.', false],
  ])('place: %s', (prompt, isFixed) => expect(intentOf(prompt).place).toBe(isFixed));

  test('no prompt fixes everything', () =>
    expect(intentOf('')).toMatchObject({ order: true, place: true, extent: true }));
});
