import type { VerifierData } from '../engine/bundle/script-data';
import { errorVerdict } from '../engine/grade/grade';
import type { Lens, Library, Toolkit } from '../engine/formats/lens';
import { messageOf } from '../engine/base/errors';
import type { Wrapper } from '../engine/formats/types';
import { ranAgainWithinAddressCap } from './address-space';
import { gradeBatch } from './batch';
import { exitCodeOf, gradeHome, type VerdictLine } from './grade-home';
import { unpackJob } from './job';
import { parseFlags, printLine, refuseOperands } from './terminal';

const HELP = `Grades a home, prints one line of JSON, and exits 0 (pass), 1 (fail) or 2 (error).

  --home DIR          the home to grade; yours by default
  --answer TEXT       the agent's final reply
  --answer-file FILE  the same, from a file that the agent may or may not have written
  --screenshot FILE   the screen to judge, in place of taking a screenshot
  --settle            wait until the files have stopped changing, for at most 15 s
  --preflight         check that a freshly reset home is ready for the agent; exits 0 when it is`;

const VALUE_FLAGS = ['home', 'answer', 'answer-file', 'screenshot'] as const;
// The line is JSON anyway; --json is taken so that one set of flags serves this and "checksmith verify".
const SWITCH_FLAGS = ['settle', 'preflight', 'json', 'batch'] as const;

/** The exports of a part that only some tasks need. */
interface Plugin {
  lens?: Lens;
  wrapper?: Wrapper;
  library?: Library;
}

async function toolkitOf(plugins: readonly Plugin[]): Promise<Toolkit> {
  const libraries = new Map<string, unknown>();
  for (const { library } of plugins) if (library) libraries.set(library.name, await library.start());
  return {
    lenses: plugins.flatMap((it) => it.lens ?? []),
    wrappers: plugins.flatMap((it) => it.wrapper ?? []),
    libraries,
  };
}

export async function main(data: VerifierData, { plugins }: { plugins: Plugin[] }): Promise<void> {
  let line: VerdictLine;
  try {
    const { values, switches, operands } = parseFlags(process.argv.slice(2), VALUE_FLAGS, SWITCH_FLAGS);
    if (switches.has('help')) return printLine(HELP);
    refuseOperands(operands);
    if (await ranAgainWithinAddressCap()) return;
    const job = unpackJob(data, await toolkitOf(plugins));
    if (switches.has('batch')) return await gradeBatch((run) => gradeHome(job, run.home, run));
    const folder = values.home ?? (await import('node:os')).homedir();
    line = await gradeHome(job, folder, {
      ...values,
      answerFile: values['answer-file'],
      settle: switches.has('settle'),
      preflight: switches.has('preflight'),
    });
  } catch (error) {
    line = errorVerdict(messageOf(error));
  }
  printLine(JSON.stringify(line));
  process.exitCode = exitCodeOf(line);
}
