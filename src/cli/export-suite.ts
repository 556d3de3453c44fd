import { bundleWarnings } from '../engine/bundle/warnings';
import { planSuite, type SuiteMember, type SuiteRow } from '../engine/suite/suite';
import type { Dropped } from '../engine/suite/types';
import { InputError } from '../engine/base/errors';
import { writeEntries, type ExportOptions } from '../node/export';

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function reportDropped(dropped: readonly Dropped[], indent = ''): void {
  for (const { label, reasons } of dropped) console.error(`${indent}dropped ${label}: ${reasons.join(' ')}`);
}

function reportRow({ name, tasks, refusals, warnings, dropped }: SuiteRow, position: string): void {
  console.error(
    `${position} ${name}: ${refusals.length > 0 ? 'refused' : `${countOf(tasks.length, 'task')} proved`}`,
  );
  reportDropped(dropped, '    ');
  for (const warning of warnings) console.error(`    warning: ${warning}`);
}

/** Writes every task that can be proved as one dataset. It fails only when there is none. */
export async function exportSuite(
  members: readonly SuiteMember[],
  out: string,
  options: ExportOptions,
): Promise<void> {
  const onRow = (row: SuiteRow, index: number): void => reportRow(row, `[${index + 1}/${members.length}]`);
  const { entries, rows } = await planSuite(members, { ...options, onRow });
  const refused = rows.filter(({ refusals }) => refusals.length > 0);
  const list = refused
    .flatMap(({ name, refusals }) => refusals.map((reason) => `\n- ${name}: ${reason}`))
    .join('');
  if (entries.length === 0) throw new InputError(`No task could be proved, and nothing was written.${list}`);
  writeEntries(entries, out, options.target);
  for (const { name, tasks } of rows) {
    const first = entries.find(({ task }) => task.name === tasks[0]);
    for (const { message } of first ? bundleWarnings(first.task, first.recording, options.target) : [])
      console.error(`warning: ${name}: ${message}`);
  }
  if (refused.length > 0) console.error(`Refused ${refused.length} of ${members.length}:${list}`);
  console.log(
    `Wrote ${countOf(entries.length, 'task')} to ${out}${refused.length > 0 ? `; ${refused.length} refused` : ''}.`,
  );
}
