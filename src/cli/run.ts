import { Command, CommanderError } from 'commander';
import { readFileSync } from 'node:fs';
import { InputError } from '../engine/base/errors';
import { LimitError } from '../engine/base/limits';
import { packagePath } from '../node/package-root';
import type { Definition } from './command';

interface Listed {
  summary: string;
  /** Each command is a chunk of its own, so that one starts without loading the others. */
  load(): Promise<{ run: Definition }>;
}

const COMMANDS = new Map<string, Listed>([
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
  ['view', { summary: 'Print a file as checks see it', load: () => import('./commands/view') }],
  ['prove', { summary: 'Say what export would, and write nothing', load: () => import('./commands/prove') }],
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
      summary: 'Grade stored runs, and group the failures by reason',
      load: () => import('./commands/grade'),
    },
  ],
  [
    'revise',
    { summary: 'Change a task to agree with runs that you mark', load: () => import('./commands/revise') },
  ],
  ['sample', { summary: 'Copy a sample capture to a new folder', load: () => import('./commands/sample') }],
  ['schema', { summary: 'Print the JSON Schema of the task file', load: () => import('./commands/schema') }],
]);

const DEFAULT_COMMAND = 'serve';
const PROGRAM_FLAGS = ['-h', '--help', '-v', '--version'];

async function dispatch(given: string[]): Promise<number> {
  // Commander's own default command would take a misspelt one for its argument.
  const [first = '-'] = given;
  const args = first.startsWith('-') && !PROGRAM_FLAGS.includes(first) ? [DEFAULT_COMMAND, ...given] : given;
  const program = new Command('checksmith')
    .description('Turns one recorded edit in a desktop application into a proved grader.')
    .version(JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version, '-v, --version')
    .enablePositionalOptions()
    .showHelpAfterError('(--help lists what can be given)')
    .configureOutput({ outputError: (message, write) => write(message.replace(/^error/, 'checksmith')) })
    .exitOverride();
  let exitCode = 0;
  const wanted = args.find((arg) => COMMANDS.has(arg));
  for (const [name, { summary, load }] of COMMANDS) {
    const subcommand = program.command(name).summary(summary);
    if (name === wanted) (await load()).run(subcommand, (code) => (exitCode = code));
  }
  await program.parseAsync(args, { from: 'user' });
  return exitCode;
}

/** Gives the exit code. Even a fault of our own exits with 2, since 1 would read as a failed task. */
export async function runCommandLine(args: string[]): Promise<number> {
  try {
    return await dispatch(args);
  } catch (error) {
    // Commander has printed its own message, or the help.
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    if (error instanceof InputError || error instanceof LimitError)
      console.error(`checksmith: ${error.message}`);
    else console.error('checksmith: this is a bug in Checksmith; please report it.\n', error);
    return 2;
  }
}
