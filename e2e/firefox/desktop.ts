import { expect } from '@playwright/test';
import { execFileSync, spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const PROGRAMS = ['Xvfb', 'openbox', 'xdotool', 'pcmanfm'];

/** A screen of its own, worked with the mouse and the keyboard. */
export class Desktop {
  readonly #children: ChildProcess[] = [];
  /** A short path, since programs keep sockets under it. */
  readonly #home = mkdtempSync(join(tmpdir(), 'desktop-'));
  readonly #env: NodeJS.ProcessEnv = {
    PATH: process.env.PATH,
    HOME: this.#home,
    LANG: 'C.UTF-8',
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
  };

  async begin(): Promise<void> {
    const missing = PROGRAMS.filter((name) => spawnSync('which', [name]).status !== 0);
    expect(missing, 'On Debian: apt-get install xvfb openbox xdotool pcmanfm firefox-esr').toEqual([]);
    const screen = this.run('Xvfb', '-displayfd', '1', '-screen', '0', '1900x1000x24', '-nolisten', 'tcp');
    this.#env.DISPLAY = `:${String(await once(screen.stdout!, 'data')).trim()}`;
    this.run('openbox');
  }

  run(program: string, ...args: string[]): ChildProcess {
    const child = spawn(program, args, { env: this.#env, stdio: ['ignore', 'pipe', 'ignore'] });
    this.#children.unshift(child);
    return child;
  }

  xdotool(...args: (string | number)[]): void {
    execFileSync('xdotool', args.map(String), { env: this.#env });
  }

  find(title: string): string | undefined {
    const { stdout } = spawnSync('xdotool', ['search', '--onlyvisible', '--name', title], { env: this.#env });
    return String(stdout).split('\n')[0] || undefined;
  }

  /** Waits for the window whose title matches, and brings it to the front. */
  async window(title: string): Promise<string> {
    await expect
      .poll(() => this.find(title), { message: `a window named ${title}`, timeout: 60_000 })
      .toBeTruthy();
    const id = this.find(title);
    this.xdotool('windowactivate', '--sync', id!);
    return id!;
  }

  /** In steps, since both ends of a drag must see the pointer move. */
  async drag(from: readonly [number, number], to: readonly [number, number]): Promise<void> {
    const steps = 15;
    this.xdotool('mousemove', ...from, 'mousedown', 1);
    for (let step = 1; step <= steps; step++) {
      this.xdotool(
        'mousemove',
        ...from.map((start, axis) => Math.round(start + ((to[axis]! - start) * step) / steps)),
      );
      await sleep(100);
    }
    this.xdotool('mouseup', 1);
  }

  async end(): Promise<void> {
    for (const child of this.#children) {
      if (child.exitCode === null && child.kill()) await once(child, 'exit');
    }
    rmSync(this.#home, { recursive: true, force: true, maxRetries: 3 });
  }
}
