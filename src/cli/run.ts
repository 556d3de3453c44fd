import { readFileSync } from 'node:fs';
import { InputError } from '../engine/base/errors';
import { LimitError } from '../engine/base/limits';
import { packagePath } from '../node/package-root';

interface Command {
  summary: string;
  /** Each command is a chunk of its own, so that one starts without loading the others. */
  load(): Promise<{ run(args: string[]): Promise<number> }>;
}

const COMMANDS = new Map<string, Command>([
  [
    'serve',
    { summary: 'Serve the page on this machine (the default)', load: () => import('./commands/serve') },
  ],
  [
    'snapshot',
    {
      summary: 'Copy files of your home into a state of a capture',
      load: () => import('./commands/snapshot'),
    },
  ],
  [
    'draft',
    {
      summary: 'Show what changed in a capture, and the checks for it',
      load: () => import('./commands/draft'),
    },
  ],
  [
    'stress',
    {
      summary: 'Try a task on wrong and harmless variations of the end',
      load: () => import('./commands/stress'),
    },
  ],
  [
    'readers',
    { summary: "Record what a task's readers print, for the page", load: () => import('./commands/readers') },
  ],
  [
    'export',
    {
      summary: 'Prove a task, or a suite of them, and write its bundle',
      load: () => import('./commands/export'),
    },
  ],
  ['verify', { summary: 'Grade one home by a task file', load: () => import('./commands/verify') }],
  [
    'grade',
    {
      summary: "Grade stored runs by a bundle's verifier, and give the solve rate",
      load: () => import('./commands/grade'),
    },
  ],
  ['schema', { summary: 'Print the JSON Schema of the task file', load: () => import('./commands/schema') }],
]);

function overview(): string {
  const rows = [...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(10)}${summary}`);
  return `Checksmith turns one recorded edit in a desktop application into a proved grader.

Usage: checksmith [COMMAND] [OPTIONS]

${rows.join('\n')}

"checksmith COMMAND --help" describes a command, and "checksmith --version" prints the version.`;
}

async function dispatch(args: string[]): Promise<number> {
  const [first, ...rest] = args;
  if (first === '--version' || first === '-v') {
    console.log(JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version);
    return 0;
  }
  if (first === '--help' || first === '-h' || first === 'help') {
    if (rest[0] !== undefined && COMMANDS.has(rest[0])) return dispatch([rest[0], '--help']);
    console.log(overview());
    return 0;
  }
  if (first === undefined || first.startsWith('-')) return dispatch(['serve', ...args]);
  const command = COMMANDS.get(first);
  if (!command)
    throw new InputError(
      `There is no command "${first}". The commands are: ${[...COMMANDS.keys()].join(', ')}.`,
    );
  return (await command.load()).run(rest);
}

/** Gives the exit code. Even a fault of our own exits with 2, since 1 would read as a failed task. */
export async function runCommandLine(args: string[]): Promise<number> {
  try {
    return await dispatch(args);
  } catch (error) {
    if (error instanceof InputError || error instanceof LimitError)
      console.error(`checksmith: ${error.message}`);
    else console.error('checksmith: this is a bug in Checksmith; please report it.\n', error);
    return 2;
  }
}
