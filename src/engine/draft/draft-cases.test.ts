import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { grade } from '../grade/grade';
import { viewsOf } from '../testing';
import { jsonEqual } from '../base/json-value';
import { draftOf } from './testing';

const cases = JSON.parse(readFileSync('fixtures/cases/draft-cases.json', 'utf8'));

/** A pattern's field is equal to the item's, or is `{has}` of its substrings, or `{absent: true}`. */
function matches(pattern, item): boolean {
  return Object.entries(pattern).every(([field, wanted]) => {
    const found = item[field] ?? null;
    if (wanted?.absent) return found === null;
    if (wanted?.has === undefined) return jsonEqual(wanted, found);
    const text = typeof found === 'string' ? found : JSON.stringify(found);
    return found !== null && [wanted.has].flat().every((part) => text.includes(part));
  });
}

test.each(cases)('$name', async ({ seed, end, expect: expected = {}, right = [], wrong = [] }) => {
  const { task, guards, notes, files } = await draftOf({ seed, end });
  const found = { checks: task.checks, guards, notes, values: files.flatMap(({ values }) => values) };
  for (const [name, patterns] of Object.entries(expected)) {
    const items = found[name.replace(/^no_/, '')];
    const unmet = patterns.filter((it) => items.some((item) => matches(it, item)) === name.startsWith('no_'));
    expect(unmet, `${name} among ${JSON.stringify(items)}`).toEqual([]);
  }
  const verdict = (checks, home): string => grade({ ...task, checks }, { views: viewsOf(home) }).verdict;
  expect(right.map((home) => verdict(task.checks, home))).toEqual(right.map(() => 'pass'));
  expect(wrong.map((home) => verdict([...task.checks, ...guards], home))).toEqual(wrong.map(() => 'fail'));
});
