import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ByTask, Launcher, StepsData } from '../engine/bundle/script-data';
import { windowSearch } from '../engine/bundle/window-search';
import type { Step } from '../engine/task/running';
import { InputError, messageOf } from '../engine/base/errors';
import { locateHome } from './paths';
import { CannotStart, cannotStart, runCommand } from './run-command';
import { chooseTask, parseFlags, printLine, refuseOperands, runScript } from './terminal';

const HELP = `Usage: node steps.mjs start|finish [--home DIR] [--task NAME]

Runs the task's steps on the current display. A start step that fails exits 2.
A finish step that fails is reported and the rest go on, since the agent may have caused it.`;

const COMMAND_MS = 60_000;
const OPEN_MS = 90_000;
const CLOSE_MS = 15_000;
const POLL_MS = 200;
/** For a window to take input after it appears, or to act on a key. */
const REACT_MS = 500;
/** With no window to wait for, a program that lasts this long has started. */
const ALIVE_MS = 3000;

/** Calc and Writer share a class, so a new window is awaited. After this long, an open one has taken the file. */
const REUSE_MS = 10_000;

interface Desktop extends Launcher {
  home: string;
}

function placeOf({ home }: Desktop): { cwd: string; env: NodeJS.ProcessEnv } {
  return { cwd: home, env: { ...process.env, HOME: home } };
}

function withHome(argv: readonly string[], { home }: Desktop): string[] {
  return argv.map((arg) => arg.replaceAll('{home}', () => home));
}

async function run(desktop: Desktop, argv: readonly string[]): Promise<void> {
  const { failure } = await runCommand(argv, {
    ...placeOf(desktop),
    timeoutMs: COMMAND_MS,
    leaveChildren: true,
  });
  if (failure) throw new InputError(`${argv[0]} ${failure}`);
}

async function windowsOf({ windowClass }: Desktop): Promise<string[]> {
  if (!windowClass) throw new CannotStart("the application's window class is not known");
  const { stdout } = await runCommand(windowSearch(windowClass), { timeoutMs: COMMAND_MS });
  return stdout.split('\n').filter(Boolean);
}

async function waitUntil(done: () => Promise<boolean>, limitMs: number, otherwise: string): Promise<void> {
  const deadline = performance.now() + limitMs;
  while (!(await done())) {
    if (performance.now() > deadline) throw new InputError(`${otherwise} in ${limitMs / 1000} s`);
    await sleep(POLL_MS);
  }
}

async function launch(desktop: Desktop, argv: readonly string[] | null, files: string[] = []): Promise<void> {
  if (!argv) throw new CannotStart("the application's launch command is not known");
  const [program = '', ...args] = withHome(argv, desktop);
  const before = desktop.windowClass ? await windowsOf(desktop) : [];
  const child = spawn(program, [...args, ...files], { ...placeOf(desktop), detached: true, stdio: 'ignore' });
  child.unref();
  let problem: Error | undefined;
  child.on('error', (error) => (problem = cannotStart(program, error)));
  // An exit with 0 is a launcher handing over to the application.
  child.on('exit', (code, signal) => {
    if (code !== 0) problem = new InputError(`${program} ended with ${code ?? signal}`);
  });
  const began = performance.now();
  const isUp = async (): Promise<boolean> => {
    if (problem) throw problem;
    const waited = performance.now() - began;
    if (!desktop.windowClass) return waited > ALIVE_MS;
    return (await windowsOf(desktop)).some((window) => !before.includes(window) || waited > REUSE_MS);
  };
  await waitUntil(isUp, OPEN_MS, `no window of class ${desktop.windowClass} appeared`);
  await sleep(REACT_MS);
  if (problem) throw problem;
}

/** Leaves the focus alone when one of the application's windows has it: that may be a dialog. */
async function focus(desktop: Desktop): Promise<void> {
  const windows = await windowsOf(desktop);
  const focused = (await runCommand(['xdotool', 'getwindowfocus'], { timeoutMs: COMMAND_MS })).stdout.trim();
  if (windows.includes(focused)) return;
  const window = windows.at(-1);
  if (!window) throw new InputError(`no window of class ${desktop.windowClass} is open`);
  // The first needs a window manager.
  await run(desktop, ['xdotool', 'windowactivate', '--sync', window]).catch(() =>
    run(desktop, ['xdotool', 'windowfocus', '--sync', window]),
  );
}

async function press(desktop: Desktop, keys: readonly string[]): Promise<void> {
  if (desktop.windowClass) await focus(desktop);
  for (const key of keys) {
    await run(desktop, ['xdotool', 'key', '--clearmodifiers', '--', key]);
    await sleep(REACT_MS);
  }
}

/** As the close button does, so that the application saves what it saves on leaving. */
async function quit(desktop: Desktop): Promise<void> {
  for (const window of await windowsOf(desktop)) await run(desktop, ['wmctrl', '-i', '-c', window]);
  await waitUntil(async () => (await windowsOf(desktop)).length === 0, CLOSE_MS, 'its windows did not close');
}

async function runStep(desktop: Desktop, step: Step): Promise<void> {
  switch (step.kind) {
    case 'launch':
      return launch(desktop, step.argv ?? desktop.launch);
    case 'open': {
      const path = join(desktop.home, step.file);
      if (!existsSync(path)) throw new InputError(`${step.file} is not in the home`);
      return launch(desktop, desktop.launch ?? ['xdg-open'], [path]);
    }
    case 'keys':
      return press(desktop, step.keys);
    case 'command':
      return run(desktop, withHome(step.argv, desktop));
    case 'quit':
      return quit(desktop);
  }
}

function launcherFor(step: Step, data: StepsData): Launcher {
  const name = 'application' in step ? step.application : undefined;
  return data.others.find(([other]) => other === name)?.[1] ?? data;
}

async function runSteps(tasks: ByTask<StepsData>): Promise<void> {
  const { values, switches, operands } = parseFlags(process.argv.slice(2), ['home', 'task'], []);
  if (switches.has('help')) return printLine(HELP);
  const [phase, ...rest] = operands;
  if (phase !== 'start' && phase !== 'finish') throw new InputError(HELP);
  refuseOperands(rest);
  const data = chooseTask(tasks, values.task);
  const home = locateHome(values.home ?? homedir());
  for (const [index, step] of data[phase].entries()) {
    try {
      await runStep({ ...launcherFor(step, data), home }, step);
    } catch (error) {
      const message = `The ${phase} step ${index + 1} (${step.kind}) failed: ${messageOf(error)}.`;
      if (phase === 'start' || error instanceof CannotStart) throw new InputError(message);
      printLine(message);
    }
  }
}

export function main(tasks: ByTask<StepsData>): Promise<void> {
  return runScript(() => runSteps(tasks));
}
