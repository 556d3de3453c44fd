import Ajv from 'ajv/dist/2020';
import { expect, test } from 'vitest';
import { taskJsonSchema, taskProblems } from './parse';

const isValid = new Ajv({ strict: false }).compile(taskJsonSchema() as object);
const place = { file: 'a.json', pointer: '/n' };

test.each([
  [{ checks: [{ kind: 'value_equals', ...place, value: 3 }] }, true],
  [{ checks: [{ kind: 'value_equals', ...place, value_from: '/m' }] }, true],
  [{ checks: [{ kind: 'value_equals', ...place, at_least: 3 }] }, true],
  [
    {
      checks: [
        {
          kind: 'any_of',
          options: [
            [{ kind: 'value_equals', ...place, than_seed: 'more' }],
            [{ kind: 'file_absent', file: 'a' }],
          ],
        },
      ],
    },
    true,
  ],
  [{ infeasible: true }, true],
  [{}, false],
  [{ checks: [] }, false],
  [{ checks: [{ kind: 'value_equals', ...place, value: 3, at_least: 3 }] }, false],
  [{ checks: [{ kind: 'file_present' }] }, false],
  [{ checks: [{ kind: 'file_there', file: 'a' }] }, false],
])('the published schema agrees with the parser on %j', (fields, isTask) => {
  const task = { name: 'task', prompt: 'Edit.', ...fields };
  expect([isValid(task), taskProblems(JSON.stringify(task)).length === 0]).toEqual([isTask, isTask]);
});
