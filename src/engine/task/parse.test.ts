import { expect, test } from 'vitest';
import { checkFault } from './faults';
import { parseTask, taskProblems } from './parse';

const present = { kind: 'file_present', file: 'a' };
const taskText = (fields: object): string =>
  JSON.stringify({ name: 'task', prompt: 'Edit.', checks: [present], ...fields }, null, 2);

test('a syntax error gives its file, line and column', () => {
  expect(() => parseTask('{\r\n  "name": "a"\r\n  "prompt": "b"}', 'task.json')).toThrow(
    'task.json, line 3, column 3: this is not valid JSON: comma expected',
  );
  expect(() => parseTask(' ', 'task.json')).toThrow('it is empty');
});

test('a wrong field gives its check, line and column', () => {
  expect(taskProblems(taskText({ checks: [{ id: 'milk', ...present, file: 3 }] }))).toMatchObject([
    { line: 8, column: 15, message: 'check "milk", "file": must be of type string' },
  ]);
});

test('a byte order mark, comments and trailing commas are read', () => {
  expect(parseTask(`\ufeff// mine\n${taskText({}).replace(/\n}$/, ',}')}`, 'task.json').name).toBe('task');
});

test('a value_equals with a bound in place of its value is a value_compare, in an option too', () => {
  const bounded = { kind: 'value_equals', file: 'a', pointer: '/a', at_least: 60 };
  const compared = { ...bounded, kind: 'value_compare' };
  const text = taskText({ checks: [bounded, { kind: 'any_of', options: [[bounded]] }] });
  expect(parseTask(text, 'task.json').checks).toEqual([compared, { kind: 'any_of', options: [[compared]] }]);
  expect(() => parseTask(taskText({ checks: [{ ...bounded, value: 1 }] }), 'task.json')).toThrow(
    '"at_least"',
  );
});

test('only an infeasible task may leave out its checks', () => {
  expect(parseTask(taskText({ checks: undefined, infeasible: true }), 'task.json').checks).toEqual([]);
  expect(() => parseTask(taskText({ checks: undefined }), 'task.json')).toThrow('"checks": is missing');
});

test.each([
  [{ name: 'Add Milk' }, 'lowercase letters'],
  [{ prompt: undefined }, '"prompt": is missing'],
  [{ prompt: '' }, '"prompt": is empty'],
  [{ version: 2 }, 'update Checksmith'],
  [{ checks: [] }, 'at least one check'],
  [{ checks: Array(33).fill(present) }, '32'],
  [{ checks: [{ kind: 'regex' }] }, 'must be one of file_present'],
  [{ checks: [{ ...present, line: 'a' }] }, '"line": is not a known field'],
  [{ checks: [present, { ...present, id: 'check-1' }] }, 'the id of an earlier check'],
  [{ checks: [{ kind: 'lines_present', file: 'a', lines: ['x', 'x'] }] }, 'each line once'],
  [{ checks: [{ kind: 'row_absent', file: 'a', table: 't', where: {} }] }, 'at least one column'],
  [{ checks: [{ kind: 'value_equals', file: 'a', pointer: '/a', value: 1, tolerance: -1 }] }, '"tolerance"'],
  [{ checks: [{ kind: 'member_count', file: 'a', pointer: '', equals: 1.5 }] }, '"equals"'],
])('refuses a task (%#)', (fields, message) => {
  expect(() => parseTask(taskText(fields), 'task.json')).toThrow(message);
});

test.each([
  [{ ...present, file: '/a' }, 'not a path inside the home'],
  [{ ...present, file: 'a/../b' }, 'not a path inside the home'],
  [{ kind: 'value_absent', pointer: 'a' }, 'must start with /'],
  [{ kind: 'value_equals', pointer: '/a', value_from: 'b' }, 'must start with /'],
  [{ kind: 'value_absent', pointer: '/a', selector_from: { id: 'b' } }, 'must start with /'],
  [{ kind: 'value_equals', pointer: '/a' }, 'exactly one of value, value_from'],
  [{ kind: 'value_equals', pointer: '/a', value: '1', tolerance: 0 }, 'must be a number'],
  [{ kind: 'member_count', pointer: '', matching: 'a', equals: 1 }, 'not a selector'],
  [{ kind: 'row_count', table: 't', equals: 1, at_most: 2 }, 'exactly one of equals'],
  [{ kind: 'line_count', equals: 1 }, 'exactly one of exact, contains'],
  [{ kind: 'order', members: ['[a=b]'] }, 'need a pointer'],
  [{ kind: 'bulk', pointer: '', range: 'B9:A1', fields: [{ pointer: '', value: 1 }] }, 'not a range'],
  [{ kind: 'encoding' }, 'needs one of'],
])('a check that no home could settle has a fault (%#)', (check, fault) => {
  const task = parseTask(taskText({ checks: [{ file: 'a', ...check }] }), 'task.json');
  expect(checkFault(task.checks[0]!)).toContain(fault);
});
