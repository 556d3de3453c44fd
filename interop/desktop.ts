import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { runProgram } from '../src/verifier/testing';

/** A display with a window manager and a session bus, for one test. Gives the variables that lead to it. */
export async function startDesktop(home: string): Promise<NodeJS.ProcessEnv> {
  const xvfb = spawn('Xvfb', [
    '-displayfd',
    '1',
    '-screen',
    '0',
    '1024x768x24',
    '-nolisten',
    'tcp',
    '-noreset',
  ]);
  onTestFinished(() => void xvfb.kill());
  const DISPLAY = `:${String(await once(xvfb.stdout, 'data')).trim()}`;
  const options = { env: { ...process.env, DISPLAY, HOME: home } };
  const bus = spawn('dbus-daemon', ['--session', '--nofork', '--print-address'], options);
  const manager = spawn('openbox', { ...options, stdio: 'ignore' });
  onTestFinished(() => [bus, manager].forEach((child) => child.kill()));
  const env = {
    DISPLAY,
    DBUS_SESSION_BUS_ADDRESS: String(await once(bus.stdout, 'data')).trim(),
    NO_AT_BRIDGE: '1',
  };
  await expect
    .poll(async () => (await runProgram(['wmctrl', '-m'], env)).exitCode, { timeout: 30_000 })
    .toBe(0);
  return env;
}
