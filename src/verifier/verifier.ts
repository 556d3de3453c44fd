import type { SqlJsStatic } from 'sql.js';
import type { VerifierData } from '../engine/bundle/script-data';
import { errorVerdict } from '../engine/grade/grade';
import type { Lens, Toolkit } from '../engine/lenses/types';
import { messageOf } from '../engine/views/errors';
import type { Wrapper } from '../engine/views/types';
import { exitCodeOf, FLAG_HELP, gradeHome, SWITCH_FLAGS, VALUE_FLAGS, type VerdictLine } from './grade-home';
import { unpackJob } from './job';
import { parseFlags, printLine, refuseOperands } from './terminal';

const HELP = `Grades a home, prints one line of JSON, and exits 0 (pass), 1 (fail) or 2 (error).

  --home DIR          the home to grade; yours by default
${FLAG_HELP}`;

/** The exports of a part that only some tasks need. */
interface Plugin {
  lens?: Lens;
  wrapper?: Wrapper;
  startSqlite?(): Promise<SqlJsStatic>;
}

async function toolkitOf(plugins: readonly Plugin[]): Promise<Toolkit> {
  return {
    lenses: plugins.flatMap((it) => it.lens ?? []),
    wrappers: plugins.flatMap((it) => it.wrapper ?? []),
    sqlite: await plugins.find((it) => it.startSqlite)?.startSqlite?.(),
  };
}

export async function main(data: VerifierData, { plugins }: { plugins: Plugin[] }): Promise<void> {
  let line: VerdictLine;
  try {
    const flags = parseFlags(process.argv.slice(2), VALUE_FLAGS, SWITCH_FLAGS);
    if (flags.switches.has('help')) return printLine(HELP);
    refuseOperands(flags.operands);
    const folder = flags.values.home ?? (await import('node:os')).homedir();
    line = await gradeHome(unpackJob(data, await toolkitOf(plugins)), folder, flags);
  } catch (error) {
    line = errorVerdict(messageOf(error));
  }
  printLine(JSON.stringify(line));
  process.exitCode = exitCodeOf(line);
}
