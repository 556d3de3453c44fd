import { findNodeAtLocation, parseTree, type Node } from 'jsonc-parser';
import * as z from 'zod';
import { InputError, messageOf } from '../base/errors';
import { JsonError, parseJson } from '../formats/json/parse';
import { isObject, type Json } from '../base/json-value';
import { checkId } from './checks';
import { TASK_VERSION, taskSchema, type Task } from './schema';
import { allowShorthand, withoutShorthand } from './shorthand';

type Path = (string | number)[];

export interface TaskProblem {
  message: string;
  path: Path;
  offset: number;
  length: number;
  line: number;
  column: number;
}

interface Issue {
  path: Path;
  message: string;
}

const PROBLEMS_SHOWN = 8;

/** Throws InputError, with the line and column of each problem. */
export function parseTask(text: string, fileName: string): Task {
  const problems = taskProblems(text);
  // The value as parsed, since the validator's copy drops a key named __proto__.
  if (problems.length === 0) return withoutShorthand(parseJson(withoutBom(text))) as Task;
  const lines = problems.map(
    ({ line, column, message }) => `${fileName}, line ${line}, column ${column}: ${message}`,
  );
  const more = lines.length > PROBLEMS_SHOWN ? [`and ${lines.length - PROBLEMS_SHOWN} more`] : [];
  throw new InputError([...lines.slice(0, PROBLEMS_SHOWN), ...more].join('\n'));
}

export function taskProblems(source: string): TaskProblem[] {
  const text = withoutBom(source);
  let value: Json;
  try {
    value = withoutShorthand(parseJson(text));
  } catch (error) {
    const cause = text.trim() === '' ? 'it is empty' : messageOf(error);
    const offset = error instanceof JsonError ? error.offset : 0;
    return [{ message: `this is not valid JSON: ${cause}`, path: [], ...located(text, offset, 1) }];
  }
  const issues = taskIssues(value);
  const tree = issues.length > 0 ? parseTree(text) : undefined;
  return issues.map(({ path, message }) => {
    const node = tree && nearestNode(tree, path);
    return { message, path, ...located(text, node?.offset ?? 0, node?.length ?? 1) };
  });
}

/** What keeps a value from being a task, each naming its check and field. */
export function taskIssues(value: Json): Issue[] {
  if (isObject(value) && typeof value.version === 'number' && value.version > TASK_VERSION) {
    const message = `it has format version ${value.version}; update Checksmith, which reads up to ${TASK_VERSION}`;
    return [{ path: ['version'], message }];
  }
  const result = taskSchema.safeParse(value, { error: plainMessage });
  const issues = result.success ? repeatedIds(value as Task) : result.error.issues.flatMap(issuesOf);
  return issues.map(({ path, message }) => ({ path, message: subjectOf(value, path) + message }));
}

export function taskJsonSchema(): Json {
  const schema = {
    title: 'Checksmith task file',
    ...z.toJSONSchema(taskSchema, { io: 'input', override: allowShorthand }),
  };
  return JSON.parse(JSON.stringify(schema)) as Json;
}

/** A space, so that offsets stay true. */
function withoutBom(text: string): string {
  return text.replace(/^\ufeff/, ' ');
}

function plainMessage(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'is missing';
  if (issue.code === 'invalid_type') return `must be of type ${issue.expected}`;
  if (issue.code === 'too_small' && issue.minimum === 1 && /string|array/.test(issue.origin))
    return 'is empty';
  if (issue.code === 'too_small') return `must ${boundOf(issue.origin, 'at least', issue.minimum)}`;
  if (issue.code === 'too_big') return `must ${boundOf(issue.origin, 'at most', issue.maximum)}`;
  if (issue.code !== 'invalid_union' || !Array.isArray(issue.options)) return undefined;
  return `must be one of ${issue.options.join(', ')}`;
}

function boundOf(type: string, side: string, bound: number | bigint): string {
  const unit = { string: 'characters', array: 'members' }[type];
  return unit ? `have ${side} ${bound} ${unit}` : `be ${side} ${bound}`;
}

function issuesOf(issue: z.core.$ZodIssue): Issue[] {
  const path = issue.path as Path;
  if (issue.code !== 'unrecognized_keys') return [{ path, message: issue.message }];
  return issue.keys.map((key) => ({ path: [...path, key], message: 'is not a known field here' }));
}

function repeatedIds({ checks }: Task): Issue[] {
  const ids = checks.map(checkId);
  return ids.flatMap((id, i) =>
    ids.indexOf(id) < i ? [{ path: ['checks', i, 'id'], message: 'is the id of an earlier check' }] : [],
  );
}

function subjectOf(task: Json, path: Path): string {
  const [first, index, ...rest] = path;
  if (first === undefined) return 'the task ';
  if (first !== 'checks' || typeof index !== 'number') return `"${path.join('.')}": `;
  const check = (task as { checks: Json[] }).checks[index];
  const id = isObject(check) && typeof check.id === 'string' ? check.id : `check-${index + 1}`;
  return `check "${id}"${rest.length > 0 ? `, "${rest.join('.')}"` : ''}: `;
}

function nearestNode(tree: Node, path: Path): Node {
  for (let length = path.length; length > 0; length--) {
    const node = findNodeAtLocation(tree, path.slice(0, length));
    if (node) return node;
  }
  return tree;
}

function located(text: string, offset: number, length: number): Omit<TaskProblem, 'message' | 'path'> {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { offset, length, line: lines.length, column: lines.at(-1)!.length + 1 };
}
