import { filesNeededIn } from '../engine/grade/needs';
import type { Needs } from '../engine/grade/types';
import { sameBytes, type FileState, type Home } from '../engine/base/home';

const POLL_MS = 500;
const QUIET_MS = 3000;
const BOUND_MS = 15_000;

export interface Clock {
  now(): number;
  sleep(ms: number): Promise<void>;
}

const REAL_CLOCK: Clock = {
  now: () => performance.now(),
  sleep: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
};

export interface Settling {
  /** The last read that finished. */
  home: Home;
  settled: boolean;
  /** The bound cut a read that was still running. */
  read_cut: boolean;
}

class ReadCut extends Error {}

function sameState(a: FileState, b: FileState): boolean {
  return a.kind === 'file' && b.kind === 'file' ? sameBytes(a.bytes, b.bytes) : a.kind === b.kind;
}

function sameHome(a: Home, b: Home, needs: Needs): boolean {
  if (a.paths.join('\0') !== b.paths.join('\0')) return false;
  return filesNeededIn(a, needs).every((path) => sameState(a.file(path), b.file(path)));
}

/** Reads until the files have stayed the same for three seconds, and for at most fifteen. */
export async function settle(
  needs: Needs,
  read: (beforeEachFile?: () => void) => Home,
  clock: Clock = REAL_CLOCK,
): Promise<Settling> {
  let started = clock.now();
  const bound = started + BOUND_MS;
  const cutAtBound = (): void => {
    if (clock.now() >= bound) throw new ReadCut();
  };
  let home = read();
  let quietAt = clock.now() + QUIET_MS;
  for (;;) {
    started = Math.max(clock.now(), Math.min(started + POLL_MS, quietAt));
    if (started >= bound) return { home, settled: false, read_cut: false };
    await clock.sleep(started - clock.now());
    let next: Home;
    try {
      next = read(cutAtBound);
      cutAtBound();
    } catch (error) {
      if (error instanceof ReadCut) return { home, settled: false, read_cut: true };
      throw error;
    }
    if (!sameHome(home, next, needs)) [home, quietAt] = [next, clock.now() + QUIET_MS];
    else if (started >= quietAt) return { home, settled: true, read_cut: false };
  }
}
