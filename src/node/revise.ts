import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../engine/base/errors';
import type { Recording } from '../engine/capture/types';
import { groupsOf } from '../engine/review/groups';
import { gradeRun, propose, whyUnreviewable, type Label, type Proposal } from '../engine/review/proposal';
import { ownedPart } from '../engine/review/run-state';
import type { Run } from '../engine/grade/solve-rate';
import { recordedTask } from '../engine/suite/plan';
import type { Task } from '../engine/task/schema';
import { homesIn } from './review-runs';
import { folderTree } from './tree';
import { createWhole } from './write-output';

/** A failed run that is labelled right stands for its whole group. */
export async function proposeFromRuns(
  task: Task,
  recording: Recording,
  folders: readonly string[],
  marks: Partial<Record<Label, readonly string[]>>,
): Promise<Proposal> {
  const why = whyUnreviewable(task);
  if (why) throw new InputError(`${task.name} cannot be revised from runs' files, since ${why}.`);
  const homes = folders.flatMap((folder) => homesIn(folder, recording.documents));
  const runs = homes.map((home) => ({ home, tree: folderTree(home) }));
  const recorded = recordedTask(task, recording);
  const graded: Run[] = [];
  for (const run of runs) graded.push(await gradeRun(run, recorded, recording));
  const groups = groupsOf(graded);
  const labels = new Map<string, Label>();
  for (const label of ['right', 'wrong'] as const) {
    for (const path of marks[label] ?? []) {
      const named = new Set(homesIn(path, recording.documents).map((it) => resolve(it)));
      const marked = homes.filter((home) => named.has(resolve(home)));
      if (marked.length === 0)
        throw new InputError(`${path} is not among the runs in ${folders.join(', ')}.`);
      const alike =
        label === 'right' ? groups.filter((it) => it.runs.some((home) => marked.includes(home))) : [];
      for (const home of [...marked, ...alike.flatMap((it) => it.runs)]) labels.set(home, label);
    }
  }
  return propose(task, recording, runs, labels);
}

/** Copies the proposal's runs into a capture's folder, as attempts. */
export async function keepAttempts(
  { attempts }: Proposal,
  recording: Recording,
  capture: string,
): Promise<void> {
  for (const { home, name } of attempts) {
    const { files, folders = [] } = ownedPart(folderTree(home), recording);
    await createWhole(join(capture, name), async (staged) => {
      for (const folder of ['', ...folders]) mkdirSync(join(staged, folder), { recursive: true });
      for (const file of files) {
        const place = join(staged, file.path);
        mkdirSync(dirname(place), { recursive: true });
        if (file.link !== undefined) symlinkSync(file.link, place);
        if (file.withheld) continue;
        writeFileSync(place, await file.read());
        if (file.mode !== undefined) chmodSync(place, file.mode);
      }
    });
  }
}
