import { shippedByFolder } from '../engine/bundle/shipping';
import { bundleWarnings } from '../engine/bundle/warnings';
import { planSuite, type SuiteMember, type SuiteRow } from '../engine/suite/suite';
import type { Dropped, Instance } from '../engine/suite/types';
import { InputError } from '../engine/base/errors';
import { writeEntries, type ExportOptions } from '../node/export';

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function reportDropped(dropped: readonly Dropped[], indent = ''): void {
  for (const { label, reasons } of dropped) console.error(`${indent}dropped ${label}: ${reasons.join(' ')}`);
}

export function describeShipped({ task, recording }: Instance): string {
  const folders = shippedByFolder(task, recording).map(
    ([folder, count]) => `${folder} (${countOf(count, 'file')})`,
  );
  return `The seed ships ${folders.join(', ') || 'no file'}.`;
}

function reportRow({ name, tasks, refusals, warnings, dropped }: SuiteRow, position: string): void {
  console.error(
    `${position} ${name}: ${refusals.length > 0 ? 'refused' : `${countOf(tasks.length, 'task')} proved`}`,
  );
  reportDropped(dropped, '    ');
  for (const warning of warnings) console.error(`    warning: ${warning}`);
}

/** Writes every task that can be proved as one dataset. It fails when there is none or, if strict, when any is refused. */
export async function exportSuite(
  members: readonly SuiteMember[],
  out: string,
  options: ExportOptions,
  strict = false,
): Promise<void> {
  const onRow = (row: SuiteRow, index: number): void => reportRow(row, `[${index + 1}/${members.length}]`);
  const { entries, rows } = await planSuite(members, {
    ...options,
    onRow,
    warningsOf: ({ task, recording }) => bundleWarnings(task, recording, options.target),
  });
  const refused = rows.filter(({ refusals }) => refusals.length > 0);
  const list = refused
    .flatMap(({ name, refusals }) => refusals.map((reason) => `\n- ${name}: ${reason}`))
    .join('');
  if (entries.length === 0) throw new InputError(`No task could be proved, and nothing was written.${list}`);
  if (strict && refused.length > 0)
    throw new InputError(`Refused ${refused.length} of ${members.length}, and nothing was written.${list}`);
  await writeEntries(entries, out, options.target);
  const byName = new Map(entries.map((entry) => [entry.task.name, entry]));
  for (const { name, tasks } of rows.filter((row) => row.tasks.length > 0))
    console.error(`${name}: ${describeShipped(byName.get(tasks[0]!)!)}`);
  if (refused.length > 0) console.error(`Refused ${refused.length} of ${members.length}:${list}`);
  console.log(
    `Wrote ${countOf(entries.length, 'task')} to ${out}${refused.length > 0 ? `; ${refused.length} refused` : ''}.`,
  );
}
