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

/** A worker inherits the page's security policy only when it starts from a blob. */
const LOADER = URL.createObjectURL(
  new Blob([`import ${JSON.stringify(new URL(workerUrl, location.href).href)};`], {
    type: 'text/javascript',
  }),
);

/** One worker, started at its first call, and again after it was stopped. */
class Bridge {
  busy = $state(false);
  progress = $state.raw<Progress>();
  #running: { worker: Worker; remote: Remote<Endpoint> } | undefined;
  readonly #pending = new Set<(error: Error) => void>();

  readonly calls = new Proxy({} as Engine, {
    get:
      (_, name: string) =>
      (...args: unknown[]) =>
        this.#call(name, args),
  });

  start(): Remote<Endpoint> {
    if (this.#running) return this.#running.remote;
    const worker = new Worker(LOADER, { type: 'module' });
    const remote = wrap<Endpoint>(worker);
    worker.addEventListener('error', (event) => {
      if (this.#running?.worker !== worker) return;
      const cause = event.message || 'its script could not be loaded';
      this.#stop(new Error(`The engine stopped: ${cause}. Try again.`));
    });
    const host: Host = {
      layer: async (id) => layerById(id),
      progress: (progress) => {
        if (this.#running?.worker === worker && this.#pending.size > 0) this.progress = progress;
      },
    };
    void remote.connect(proxy(host));
    this.#running = { worker, remote };
    return remote;
  }

  /** The engine is synchronous, so ending its worker is the only way to interrupt it. */
  cancel(): void {
    if (this.#pending.size > 0) this.#stop(new Cancelled('Cancelled.'));
  }

  #stop(reason: Error): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
    for (const reject of this.#pending) reject(reason);
    this.#pending.clear();
    this.#show();
  }

  /** Deferred, since a call may start while Svelte derives a value, when no state may be written. */
  #show(): void {
    queueMicrotask(() => {
      this.busy = this.#pending.size > 0;
      if (!this.busy) this.progress = undefined;
    });
  }

  #call(name: string, args: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const answer = this.start()[name]!(...args);
      this.#pending.add(reject);
      this.#show();
      void answer.then(resolve, reject).finally(() => {
        this.#pending.delete(reject);
        this.#show();
      });
    });
  }
}

const front = new Bridge();
const back = new Bridge();

/** Answers what the author is waiting to see. */
export const engine = front.calls;
/** The same functions in a second worker, so that a long job never delays a keystroke's results. */
export const background = back.calls;

export const work = {
  /** Background work that reports no progress is not worth the author's notice. */
  get busy(): boolean {
    return front.busy || back.progress !== undefined;
  },
  get progress(): Progress | undefined {
    return back.progress ?? front.progress;
  },
};

export function cancelWork(): void {
  front.cancel();
  back.cancel();
}

/** Loads the worker ahead of its first call. */
export function warmEngine(): void {
  front.start();
}
