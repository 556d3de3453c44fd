import type { Recording } from '../capture/types';
import type { Finding } from '../task/finding';
import type { Task } from '../task/schema';
import type { Metadata } from '../task/suite-fields';
import { InputError, messageOf } from '../base/errors';
import { LimitError } from '../base/limits';
import type { Sampling } from './instances';
import { metadataOf } from './metadata';
import { planTask } from './plan';
import type { Dropped, Instance } from './types';

/** One authored task of a suite. It is loaded only when its turn comes. */
export interface SuiteMember {
  name: string;
  load(): Promise<{ task: Task; recording: Recording }>;
}

/** What became of one member. */
export interface SuiteRow {
  name: string;
  /** The names of the tasks that it gave. */
  tasks: string[];
  refusals: string[];
  warnings: string[];
  dropped: Dropped[];
  metadata?: Metadata;
}

export interface SuiteOptions extends Sampling {
  onRow?(row: SuiteRow, index: number): void;
  /** What else to warn of in a proved task. */
  warningsOf?(instance: Instance): Finding[];
}

/** Whether the task can give more than one instance. */
export function varies(task: Task, recording: Recording): boolean {
  return !!(task.parameters ?? task.prompts ?? task.variants) || recording.variants.length > 0;
}

/** Proves every member. One that cannot be loaded or proved gets a row that says why, and stops no other. */
export async function planSuite(
  members: readonly SuiteMember[],
  { instances, randomSeed, onProgress, onRow, warningsOf }: SuiteOptions = {},
): Promise<{ entries: Instance[]; rows: SuiteRow[] }> {
  const entries: Instance[] = [];
  const rows: SuiteRow[] = [];
  const taken = new Set<string>();
  for (const [index, member] of members.entries()) {
    onProgress?.({ stage: `Proving ${member.name}`, done: index, total: members.length });
    const row: SuiteRow = { name: member.name, tasks: [], refusals: [], warnings: [], dropped: [] };
    try {
      const { task, recording } = await member.load();
      const plan = planTask(task, recording, {
        instances: varies(task, recording) ? instances : undefined,
        randomSeed,
      });
      const names = plan.entries.map((entry) => entry.task.name);
      const clash = names.find((name) => taken.has(name));
      row.refusals = clash
        ? [`An earlier task is also named ${clash}. Rename one.`]
        : plan.refusals.map((it) => it.message);
      row.warnings = plan.warnings.map((it) => it.message);
      row.dropped = plan.dropped;
      const [first] = plan.entries;
      if (first && !clash) {
        row.tasks = names;
        row.warnings.push(...(warningsOf?.(first) ?? []).map((it) => it.message));
        row.metadata = metadataOf(first.task, first.recording);
        entries.push(...plan.entries);
        for (const name of names) taken.add(name);
      }
    } catch (error) {
      const isExpected = error instanceof InputError || error instanceof LimitError;
      row.refusals = [
        isExpected ? error.message : `Checksmith failed on it, which is a bug: ${messageOf(error)}`,
      ];
    }
    rows.push(row);
    onRow?.(row, index);
  }
  return { entries, rows };
}
