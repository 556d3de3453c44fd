import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';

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
  const manager = spawn('openbox', ['--startup', 'echo ready'], options);
  onTestFinished(() => [bus, manager].forEach((child) => child.kill()));
  // A window that opens while Openbox is still starting stays hidden.
  const [address] = await Promise.all([bus, manager].map((child) => once(child.stdout, 'data')));
  return { DISPLAY, DBUS_SESSION_BUS_ADDRESS: String(address).trim(), NO_AT_BRIDGE: '1' };
}
