import { readdirSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { InputError } from '../engine/base/errors';
import { listSome } from '../engine/base/shown';
import { needsOf } from '../engine/grade/needs';
import { solveRate, type SolveRate } from '../engine/grade/solve-rate';
import { findHomes, taskOfRun, type Lister } from '../engine/review/find-runs';
import { groupsOf, type Group } from '../engine/review/groups';
import { gradeRuns, refuseMissingInputs, type RunFiles } from './grade-runs';
import type { Verifier } from './verifiers';

export interface TaskReview extends SolveRate {
  groups: Group[];
}

export interface ReviewOptions extends RunFiles {
  /** Which task of a dataset the runs are of, where their folders do not say. */
  task?: string;
  onProgress?(done: number, total: number): void;
}

/** A folder that cannot be listed is left to the verifier, whose verdict says why. */
function diskLister(root: string): Lister {
  return (folder) => {
    try {
      const entries = readdirSync(join(root, folder), { withFileTypes: true });
      const isFolder = (it: (typeof entries)[number]): boolean =>
        it.isDirectory() ||
        (it.isSymbolicLink() &&
          !!statSync(join(root, folder, it.name), { throwIfNoEntry: false })?.isDirectory());
      return {
        folders: entries.filter(isFolder).map(({ name }) => name),
        files: entries.filter((it) => !isFolder(it)).map(({ name }) => name),
      };
    } catch {
      return { folders: [], files: [] };
    }
  };
}

/** The folder itself, or the homes in it when it is a folder of runs. */
export function homesIn(folder: string, taskFiles: readonly string[]): string[] {
  return findHomes(diskLister(folder), taskFiles).map((found) =>
    found === '' ? folder : join(folder, found),
  );
}

function homesByTask(
  verifiers: readonly Verifier[],
  folders: readonly string[],
  only?: string,
): Map<string, string[]> {
  const names = verifiers.map(({ task }) => task.name);
  if (only !== undefined && !names.includes(only))
    throw new InputError(`There is no task "${only}". Give --task with one of: ${names.join(', ')}.`);
  const files = verifiers.flatMap(({ task }) => needsOf(task).files);
  const byTask = new Map(names.map((name) => [name, [] as string[]]));
  const strays: string[] = [];
  for (const folder of folders) {
    for (const home of homesIn(folder, files)) {
      const found = relative(folder, home);
      const name =
        names.length === 1 ? names[0] : (taskOfRun(found, names) ?? only ?? taskOfRun(folder, names));
      if (name === undefined) strays.push(home);
      else if (only === undefined || name === only) byTask.get(name)!.push(home);
    }
  }
  if (strays.length > 0)
    throw new InputError(
      `Which task is ${listSome(strays, 3)} a run of? Put each run in a folder named for its task, or give --task with one of: ${names.join(', ')}.`,
    );
  return byTask;
}

/** Grades the homes in these folders, and gives an account of each task that has a run. */
export async function reviewRuns(
  verifiers: readonly Verifier[],
  folders: readonly string[],
  options: ReviewOptions,
): Promise<TaskReview[]> {
  const homes = homesByTask(verifiers, folders, options.task);
  const used = verifiers.filter(({ task }) => homes.get(task.name)!.length > 0);
  if (used.length === 0) throw new InputError(`${folders.join(', ')} holds no run of ${options.task}.`);
  for (const { task } of used) refuseMissingInputs(task, options);
  const total = [...homes.values()].flat().length;
  let done = 0;
  const reviews: TaskReview[] = [];
  for (const verifier of used) {
    const runs = await gradeRuns(verifier, homes.get(verifier.task.name)!, options, () =>
      options.onProgress?.(++done, total),
    );
    reviews.push({ ...solveRate(verifier.task, runs), groups: groupsOf(runs) });
  }
  return reviews;
}
