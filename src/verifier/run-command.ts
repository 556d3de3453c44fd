import { spawn } from 'node:child_process';
import { InputError } from '../engine/base/errors';
import { codeOf } from './paths';

const STDOUT_BYTES = 1024 * 1024;
const STDERR_BYTES = 1024;
const DRAIN_MS = 2000;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** What a shell exits with when the program that it was given is missing or not executable. */
const NOT_STARTED = [126, 127];

/** The program is not installed, or may not be run: the machine's fault, never the agent's. */
export class CannotStart extends InputError {}

export function cannotStart(program: string, error: unknown): CannotStart {
  const code = codeOf(error);
  return new CannotStart(
    `${program} ${code === 'ENOENT' ? 'is not installed' : `cannot be started (${code})`}`,
  );
}

export interface CommandOptions {
  timeoutMs: number;
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  stdin?: string;
  /** Spares what the command left running in the background. */
  leaveChildren?: boolean;
  /** Runs when this process is told to stop, after the command has been ended. */
  onInterrupt?(): void;
}

export interface CommandResult {
  stdout: string;
  /** Set unless the command exited with 0, in time and within the output limit. */
  failure?: string;
}

/** Runs a command without a shell, in a process group that ends with it. */
export function runCommand(argv: readonly string[], options: CommandOptions): Promise<CommandResult> {
  return new Promise((resolve, reject) => {
    const [program = '', ...args] = argv;
    const child = spawn(program, args, { cwd: options.cwd, env: options.env, detached: true });
    const stdout: Buffer[] = [];
    let stdoutBytes = 0;
    let stderr = Buffer.alloc(0);
    let timedOut = false;

    const endGroup = (): void => {
      try {
        if (child.pid) process.kill(-child.pid, 'SIGKILL');
      } catch {
        // The group has ended already, or this system has no groups.
        child.kill('SIGKILL');
      }
    };
    const interrupt = (signal: NodeJS.Signals): void => {
      endGroup();
      release();
      options.onInterrupt?.();
      process.kill(process.pid, signal);
    };
    const release = (): void => {
      clearTimeout(timer);
      for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
    };
    let timer = setTimeout(() => {
      timedOut = true;
      endGroup();
    }, options.timeoutMs);
    for (const signal of STOP_SIGNALS) process.on(signal, interrupt);

    child.stdout.on('data', (chunk: Buffer) => {
      stdoutBytes += chunk.length;
      if (stdoutBytes <= STDOUT_BYTES) stdout.push(chunk);
      else endGroup();
    });
    child.stderr.on(
      'data',
      (chunk: Buffer) => (stderr = Buffer.concat([stderr, chunk]).subarray(-STDERR_BYTES)),
    );
    // A command need not read its input.
    child.stdin.on('error', () => {}).end(options.stdin ?? '');

    child.on('error', (error) => {
      release();
      reject(cannotStart(program, error));
    });
    child.on('exit', () => {
      if (!options.leaveChildren) endGroup();
      clearTimeout(timer);
      // A process outside the group may hold the pipes open.
      timer = setTimeout(() => [child.stdout, child.stderr].forEach((pipe) => pipe.destroy()), DRAIN_MS);
    });
    child.on('close', (code, signal) => {
      release();
      const said = stderr.toString().trim();
      const ending = `${signal ? `was ended by ${signal}` : `exited with ${code}`}${said && `: ${said}`}`;
      if (NOT_STARTED.includes(code ?? 0)) return reject(new CannotStart(`${program} ${ending}`));
      const result: CommandResult = { stdout: Buffer.concat(stdout).toString() };
      if (stdoutBytes > STDOUT_BYTES) result.failure = 'printed more than 1 MiB';
      else if (timedOut) result.failure = `did not finish in ${options.timeoutMs / 1000} s`;
      else if (code !== 0) result.failure = ending;
      resolve(result);
    });
  });
}
