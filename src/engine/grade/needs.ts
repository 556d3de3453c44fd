import { coveredFiles, withSideFiles } from '../checks/covered-files';
import { kindOf } from '../checks/kind-of';
import type { Reads } from '../checks/types';
import type { LensName } from '../formats/lens';
import { checksOf, singleChecks } from '../task/checks';
import type { CheckOf, Task } from '../task/schema';
import { folderOf, isUnder, kindOfFile, type Home } from '../base/home';
import type { Needs, Reference } from './types';

export function needsOf(task: Task, reference?: Reference): Needs {
  const named = singleChecks(task.checks).flatMap((check) => ('file' in check ? [check.file] : []));
  const covered = reference ? guardedFiles(task, reference) : [];
  const files = [
    ...named,
    ...filesReadAt('home', task, reference),
    ...(task.readers ?? []).map((reader) => reader.file),
    ...covered,
  ];
  return {
    files: withSideFiles(files),
    folders: [...new Set(covered.map(folderOf))],
    listed: filesReadAt('listed', task, reference),
    trees: [...new Set(filesReadAt('trees', task, reference))],
  };
}

/** The needed files, with those that this home has in the needed trees. */
export function filesNeededIn({ paths }: Home, { files, trees = [] }: Needs): string[] {
  return [
    ...new Set([
      ...files,
      ...paths.filter((path) => trees.some((tree) => isUnder(path, tree) || kindOfFile(path) === tree)),
    ]),
  ];
}

/** The lenses that the task's checks name, each with the files that it may be asked to read. */
export function lensReads(task: Task, reference?: Reference): { lens: LensName; files: string[] }[] {
  return singleChecks(task.checks).flatMap((check) => {
    if (check.kind === 'screen_judge') return [];
    const source = check.kind === 'answer' ? (check.value_from ?? check.count_from) : check;
    const kind = check.kind === 'answer' ? undefined : kindOf(check);
    const { file, lens = kind?.lens } = (source ?? {}) as { file?: string; lens?: LensName };
    const reads = (lens && kind?.reads?.(check as never, reference)) || {};
    return lens ? { lens, files: [file ?? [], ...Object.values(reads)].flat() } : [];
  });
}

export function needsReference(task: Task): boolean {
  return (
    comparingChecks(task).length > 0 ||
    (['seed', 'end', 'digests'] as const).some((state) => filesReadAt(state, task).length > 0)
  );
}

type Comparing = CheckOf<'rest_unchanged' | 'as_recorded'>;

function comparingChecks(task: Task): Comparing[] {
  return singleChecks(checksOf(task)).filter(
    (check) => check.kind === 'rest_unchanged' || check.kind === 'as_recorded',
  );
}

/** The files that the task's checks compare with the recording. */
export function guardedFiles(task: Task, reference: Reference): string[] {
  return [...new Set(comparingChecks(task).flatMap((check) => coveredFiles(check, reference)))];
}

/** The files that the checks say they read in this state, beside those that a comparison covers. */
export function filesReadAt(state: keyof Reads, task: Task, reference?: Reference): string[] {
  return singleChecks(task.checks).flatMap((check) => {
    if (check.kind === 'screen_judge') return [];
    if (check.kind !== 'answer') return kindOf(check).reads?.(check, reference)[state] ?? [];
    return (state === 'seed' && (check.value_from ?? check.count_from)?.file) || [];
  });
}
