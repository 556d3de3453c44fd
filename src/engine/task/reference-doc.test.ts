import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkFault } from './faults';
import { FILE_CHECKS } from '../checks/schemas';
import { parseTask } from './parse';
import { taskSchema } from './schema';

const DOC = 'docs/task-file.md';
const doc = [DOC, 'docs/desktop.md'].map((path) => readFileSync(path, 'utf8')).join('\n');
const examples = Array.from(doc.matchAll(/^```json\n(.*?)^```/gms), (match) => match[1]!);

test.each(examples)('example %# is a sound task or check', (example) => {
  const text =
    'checks' in JSON.parse(example) ? example : `{"name": "a", "prompt": "b", "checks": [${example}]}`;
  expect(parseTask(text, DOC).checks.map(checkFault).filter(Boolean)).toEqual([]);
});

test('every kind of check and every field is named', () => {
  const names = [
    ...Object.keys(taskSchema.shape),
    ...FILE_CHECKS.flatMap(({ shape }) => [shape.kind.value, ...Object.keys(shape)]),
  ];
  expect(names.filter((name) => !new RegExp(`[\`"]${name.replace('$', '\\$')}[\`"]`).test(doc))).toEqual([]);
});
