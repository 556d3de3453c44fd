import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';

export interface Cost {
  ms: number;
  /** Peak resident memory. Only for a Node process that was asked for it. */
  megabytes: number;
}

export interface Command {
  argv: string[];
  /** A folder that it makes, and will not overwrite. */
  makes?: string;
}

// On Linux a child's maxRSS starts at its parent's size, which here is hundreds of megabytes. VmHWM does not.
const PEAK_KILOBYTES =
  process.platform === 'linux'
    ? String.raw`/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]`
    : 'process.resourceUsage().maxRSS';
const REPORT_MEMORY = `data:text/javascript,${encodeURIComponent(
  `import { readFileSync } from 'node:fs'; process.on('exit', () => console.error('maxrss', ${PEAK_KILOBYTES}));`,
)}`;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;
}

export function node(...argv: string[]): Command {
  return { argv: [process.execPath, ...argv] };
}

export function nodeWithMemory(...argv: string[]): Command {
  return node('--import', REPORT_MEMORY, ...argv);
}

export function runOnce({ argv: [program, ...rest], makes }: Command): Cost {
  if (makes) rmSync(makes, { recursive: true, force: true });
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program!, rest, { encoding: 'utf8', maxBuffer: 1 << 30 });
  const ms = performance.now() - start;
  if (status !== 0)
    throw new Error(`${rest.join(' ')} exited with ${status}:\n${stdout}${stderr}`.slice(0, 2000));
  return { ms, megabytes: Number(/maxrss (\d+)/.exec(stderr)?.[1]) / 1024 };
}

/** Runs the commands in turn, round after round, so that all meet the same load. Gives each one's median. */
export function sideBySide<Name extends string>(
  commands: Record<Name, Command>,
  rounds: number,
): Record<Name, Cost> {
  const names = Object.keys(commands) as Name[];
  const runs = Array.from({ length: rounds }, () => names.map((name) => runOnce(commands[name])));
  const medianOf = (i: number, key: keyof Cost): number => median(runs.map((round) => round[i]![key]));
  const costs = names.map((name, i) => [
    name,
    { ms: medianOf(i, 'ms'), megabytes: medianOf(i, 'megabytes') },
  ]);
  return Object.fromEntries(costs) as Record<Name, Cost>;
}
