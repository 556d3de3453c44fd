import { proxy, wrap, type Remote } from 'comlink';
import type { api } from '../worker/api';
import workerUrl from '../worker/main?worker&url';
import type { Host } from '../worker/session';
import { layerById } from './layers';
import type { Progress } from './model';

type Api = typeof api;
type Engine = {
  [Name in keyof Api]: Api[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};
type Endpoint = { connect(host: Host): void } & Record<string, (...args: unknown[]) => unknown>;

/** The author stopped the work. There is nothing to report. */
export class Cancelled extends Error {}

class Work {
  busy = $state(false);
  progress = $state.raw<Progress>();
}

export const work = new Work();

/** A worker inherits the page's security policy only when it starts from a blob. */
const LOADER = URL.createObjectURL(
  new Blob([`import ${JSON.stringify(new URL(workerUrl, location.href).href)};`], {
    type: 'text/javascript',
  }),
);

let running: { worker: Worker; remote: Remote<Endpoint> } | undefined;
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing renders it
const pending = new Set<(error: Error) => void>();

function start(): Remote<Endpoint> {
  if (running) return running.remote;
  const worker = new Worker(LOADER, { type: 'module' });
  const remote = wrap<Endpoint>(worker);
  worker.addEventListener('error', (event) => {
    if (running?.worker !== worker) return;
    stop(new Error(`The engine stopped: ${event.message || 'its script could not be loaded'}. Try again.`));
  });
  const host: Host = {
    layer: async (id) => layerById(id),
    progress(progress) {
      if (running?.worker === worker && pending.size > 0) work.progress = progress;
    },
  };
  void remote.connect(proxy(host));
  running = { worker, remote };
  return remote;
}

function stop(reason: Error): void {
  running?.worker.terminate();
  running = undefined;
  for (const reject of pending) reject(reason);
  pending.clear();
  showWork();
}

/** Deferred, since a call may start while Svelte derives a value, when no state may be written. */
function showWork(): void {
  queueMicrotask(() => {
    work.busy = pending.size > 0;
    if (pending.size === 0) work.progress = undefined;
  });
}

function call(name: string, args: unknown[]): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const answer = start()[name]!(...args);
    pending.add(reject);
    showWork();
    answer.then(resolve, reject).finally(() => {
      pending.delete(reject);
      showWork();
    });
  });
}

/** The engine is synchronous, so ending its worker is the only way to interrupt it. */
export function cancelWork(): void {
  stop(new Cancelled('Cancelled.'));
}

/** Loads the worker ahead of its first call. */
export function warmEngine(): void {
  start();
}

export const engine = new Proxy({} as Engine, {
  get:
    (_, name: string) =>
    (...args: unknown[]) =>
      call(name, args),
});
