import { SvelteMap } from 'svelte/reactivity';
import { Cancelled, cancelWork } from './engine.svelte';
import type { Progress } from './model';
import { reporting } from './notices.svelte';

/** Reports progress, and throws `Cancelled` once the author has cancelled. */
export type Report = (label: string, done?: number, total?: number) => void;

/** The long jobs that the author started, such as opening a folder. The shell shows the latest, with "Cancel". */
class Activity {
  readonly #jobs = new SvelteMap<symbol, Progress>();

  readonly progress = $derived([...this.#jobs.values()].at(-1));

  /** Never rejects: a failure is shown. */
  async run(label: string, job: (report: Report) => Promise<unknown>): Promise<void> {
    const token = Symbol();
    this.#jobs.set(token, { label });
    const report: Report = (label, done, total) => {
      if (!this.#jobs.has(token)) throw new Cancelled();
      this.#jobs.set(token, { label, done, total });
    };
    await reporting(() => job(report));
    this.#jobs.delete(token);
  }

  cancel(): void {
    this.#jobs.clear();
    cancelWork();
  }
}

export const activity = new Activity();
