const NO_GUARD_PAGES = '--disable-wasm-trap-handler';

/**
 * Node reserves 10 GB of addresses for each WebAssembly memory, which `ulimit -v` may refuse. It needs none when
 * started with a flag, so this runs the same command again with it. False when there is no need, or no such flag.
 */
export async function ranAgainWithinAddressCap(): Promise<boolean> {
  try {
    new WebAssembly.Memory({ initial: 0, maximum: 1 });
    return false;
  } catch {
    if (process.execArgv.includes(NO_GUARD_PAGES)) return false;
  }
  if (!process.allowedNodeEnvironmentFlags.has(NO_GUARD_PAGES)) return false;
  const { spawnSync } = await import('node:child_process');
  const args = [NO_GUARD_PAGES, ...process.execArgv, ...process.argv.slice(1)];
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  process.exitCode = status ?? 2;
  return status !== null;
}
