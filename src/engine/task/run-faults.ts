import { checkId, singleChecks } from './checks';
import { isHomePath } from './faults';
import type { Reader } from './running';
import type { SingleCheck, Task } from './schema';

export interface RunningFault {
  code: string;
  message: string;
  check?: string;
}

const KINDS_BY_OUTPUT: Record<Reader['output'], SingleCheck['kind'][]> = {
  json: ['value_equals', 'value_absent', 'value_compare', 'member_count', 'order', 'bulk'],
  lines: ['lines_present', 'lines_absent', 'line_count', 'order'],
};

/** What is wrong with a task's readers, screen judges and steps, whatever it is graded on. */
export function runningFaults(task: Task): RunningFault[] {
  return [...readerFaults(task), ...checkFaults(task), ...stepFaults(task)];
}

export function isScreenTask(task: Task): boolean {
  return singleChecks(task.checks).some((check) => check.kind === 'screen_judge');
}

function readerOf(check: SingleCheck): string | undefined {
  return 'reader' in check ? check.reader : undefined;
}

function readerFaults(task: Task): RunningFault[] {
  const { readers = [] } = task;
  const used = singleChecks(task.checks).map(readerOf);
  function faultOf({ id, file, argv, stdin = '' }: Reader, index: number): string | undefined {
    if (isScreenTask(task)) return 'is in a task with a screen judge, which takes no readers';
    if (readers.findIndex((it) => it.id === id) < index) return 'has the id of an earlier reader';
    if (!isHomePath(file)) return `reads "${file}", which is not a path inside the home`;
    if (![...argv, stdin].some((text) => text.includes('{file}'))) {
      return 'needs {file} in its argv or its stdin';
    }
    return used.includes(id) ? undefined : 'is used by no check';
  }
  return readers.flatMap((reader, index) => {
    const fault = faultOf(reader, index);
    return fault ? [{ code: 'reader', message: `Reader "${reader.id}" ${fault}.` }] : [];
  });
}

function readingFault(check: SingleCheck, { readers = [] }: Task): string | undefined {
  const id = readerOf(check);
  if (id === undefined || !('file' in check)) return undefined;
  const reader = readers.find((it) => it.id === id);
  if (!reader) return `names the reader "${id}", which the task does not define`;
  if (reader.file !== check.file) return `must give the file of its reader, ${reader.file}`;
  if (check.kind === 'value_compare' && check.than_seed)
    return "cannot compare a reader's value with the seed's";
  const kinds = KINDS_BY_OUTPUT[reader.output];
  if (kinds.includes(check.kind)) return undefined;
  return `cannot read the ${reader.output} output of the reader "${id}"; these can: ${kinds.join(', ')}`;
}

function screenFault(check: SingleCheck, task: Task): string | undefined {
  if (check.kind === 'screen_judge') return check.question.trim() === '' ? 'has a blank question' : undefined;
  return isScreenTask(task)
    ? 'is not a screen judge, and a task that has one holds no other kind'
    : undefined;
}

function checkFaults(task: Task): RunningFault[] {
  return task.checks.flatMap((outer, index) =>
    singleChecks([outer]).flatMap((check) => {
      const id = checkId(outer, index);
      const onScreen = screenFault(check, task);
      const fault = onScreen ?? readingFault(check, task);
      return fault
        ? [{ code: onScreen ? 'screen' : 'reader', message: `Check "${id}" ${fault}.`, check: id }]
        : [];
    }),
  );
}

function stepFaults({
  start = [],
  finish = [],
  application,
  other_applications: others = [],
}: Task): RunningFault[] {
  const names = [application, ...others].map((it) => it?.name);
  return [...start, ...finish].flatMap((step) => {
    if (step.kind === 'open' && !isHomePath(step.file))
      return [{ code: 'step', message: `A step opens "${step.file}", which is not a path inside the home.` }];
    if (!('application' in step) || step.application === undefined || names.includes(step.application))
      return [];
    return [
      {
        code: 'step',
        message: `A step is for "${step.application}", which "other_applications" does not list.`,
      },
    ];
  });
}
