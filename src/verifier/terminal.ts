import { writeSync } from 'node:fs';
import type { ByTask } from '../engine/bundle/script-data';
import { InputError, messageOf } from '../engine/base/errors';

export interface Flags<Value extends string, Switch extends string> {
  values: Partial<Record<Value, string>>;
  switches: Set<Switch | 'help'>;
  operands: string[];
}

/** Not `util.parseArgs`, which early Node 18 lacks, and which refuses a value such as the answer "-5". */
export function parseFlags<Value extends string, Switch extends string>(
  args: readonly string[],
  valueNames: readonly Value[],
  switchNames: readonly Switch[],
): Flags<Value, Switch> {
  const flags: Flags<Value, Switch> = { values: {}, switches: new Set(), operands: [] };
  for (let i = 0; i < args.length; i++) {
    const arg = args[i] === '-h' ? '--help' : args[i]!;
    const [, name, attached] = /^--([^=]*)(?:=(.*))?$/s.exec(arg) ?? [];
    const valueName = valueNames.find((it) => it === name);
    const switchName = [...switchNames, 'help' as const].find((it) => it === name);
    if (name === undefined) flags.operands.push(arg);
    else if (switchName && attached === undefined) flags.switches.add(switchName);
    else if (!valueName) throw new InputError(`Unknown option ${arg}. Try --help.`);
    else if (attached === undefined && i + 1 === args.length) throw new InputError(`${arg} needs a value.`);
    else flags.values[valueName] = attached ?? args[++i];
  }
  return flags;
}

export function refuseOperands(operands: readonly string[]): void {
  if (operands.length > 0) throw new InputError(`Unexpected argument ${operands[0]}. Try --help.`);
}

/** The task need not be named when it makes no difference. */
export function chooseTask<Data>(tasks: ByTask<Data>, name: string | undefined): Data {
  const chosen = tasks.filter(([task]) => name === undefined || task === name).map(([, data]) => data);
  if (new Set(chosen.map((data) => JSON.stringify(data))).size === 1) return chosen[0]!;
  throw new InputError(`Give --task with one of: ${tasks.map(([task]) => task).join(', ')}.`);
}

/** Writes to the descriptor itself: setting up `process.stdout` takes as long as grading a document. */
export function printLine(text: string): void {
  const bytes = Buffer.from(`${text}\n`);
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(1, bytes, written);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
    }
  }
}

/** For the scripts that print no verdict: a failure is one message and exit 2. */
export async function runScript(work: () => void | Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = 2;
  }
}
