import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseTask } from '../task/parse';
import { viewsOf } from '../testing';
import { parseJson } from '../formats/json/parse';
import { grade } from './grade';

const cases = ['check', 'reading'].flatMap((name) =>
  parseJson(readFileSync(`fixtures/cases/${name}-cases.json`, 'utf8')),
);

test.each(cases)('$name', ({ home, checks }) => {
  const written = checks.map((check) => ({ ...check, expect: undefined }));
  const task = parseTask(JSON.stringify({ name: 'case', prompt: 'Edit.', checks: written }), 'task.json');
  const results = grade(task, { views: viewsOf(home) }).checks;
  expect(results.map(({ id, passed }) => [id, passed])).toEqual(checks.map((it) => [it.id, it.expect]));
});
