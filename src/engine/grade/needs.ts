import { checksOf, singleChecks } from '../task/checks';
import type { CheckOf, Task } from '../task/schema';
import { folderOf, isUnder } from '../base/home';
import type { Needs, Reference } from './types';

export function needsOf(task: Task, reference?: Reference): Needs {
  const named = singleChecks(task.checks).flatMap((check) => ('file' in check ? [check.file] : []));
  const covered = reference ? guardedFiles(task, reference) : [];
  const files = [...named, ...(task.readers ?? []).map((reader) => reader.file), ...covered];
  return {
    files: withSideFiles(files),
    folders: [...new Set(covered.map(folderOf))],
  };
}

export function withSideFiles(files: readonly string[]): string[] {
  return [...new Set(files.flatMap((file) => [file, `${file}-wal`, `${file}-journal`]))];
}

export function needsReference(task: Task): boolean {
  return comparingChecks(task).length > 0 || filesReadAtSeed(task).length > 0;
}

type Comparing = CheckOf<'rest_unchanged' | 'as_recorded'>;

function comparingChecks(task: Task): Comparing[] {
  return singleChecks(checksOf(task)).filter(
    (check) => check.kind === 'rest_unchanged' || check.kind === 'as_recorded',
  );
}

/** An entry of `files` may be a folder, which stands for the documents in it. */
export function coveredFiles(check: Comparing, { documents }: Reference): string[] {
  const files = check.kind === 'as_recorded' ? [check.file] : check.files;
  const expanded = files?.flatMap((path) => {
    const inside = documents.filter((document) => isUnder(document, path));
    return inside.length > 0 ? inside : [path];
  });
  return [...new Set(expanded ?? documents)];
}

/** The files that the task's checks compare with the recording. */
export function guardedFiles(task: Task, reference: Reference): string[] {
  return [...new Set(comparingChecks(task).flatMap((check) => coveredFiles(check, reference)))];
}

/** The files in which a check looks up a value as it was at the start. */
export function filesReadAtSeed(task: Task): string[] {
  return singleChecks(task.checks).flatMap((check) => {
    if (check.kind === 'value_compare') return check.than_seed ? [check.file] : [];
    return check.kind === 'answer' ? ((check.value_from ?? check.count_from)?.file ?? []) : [];
  });
}
