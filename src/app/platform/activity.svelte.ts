import { Cancelled, cancelWork } from './engine.svelte';
import type { Progress } from './model';
import { reporting } from './notices.svelte';

/** Reports progress, and throws `Cancelled` once the author has cancelled. */
export type Report = (label: string, done?: number, total?: number) => void;

/** A long job that the author started, such as opening a folder. The shell shows it, with "Cancel". */
class Activity {
  progress = $state.raw<Progress>();
  private current: symbol | undefined;

  /** Never rejects: a failure is shown. Starting another job cancels this one. */
  async run(label: string, job: (report: Report) => Promise<unknown>): Promise<void> {
    const token = (this.current = Symbol());
    const report: Report = (label, done, total) => {
      if (this.current !== token) throw new Cancelled();
      this.progress = { label, done, total };
    };
    report(label);
    await reporting(() => job(report));
    if (this.current === token) this.progress = undefined;
  }

  cancel(): void {
    this.current = undefined;
    this.progress = undefined;
    cancelWork();
  }
}

export const activity = new Activity();
