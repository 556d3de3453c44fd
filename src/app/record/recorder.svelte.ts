import { describeStorageFault } from '../platform/autosave.svelte';
import { newId, type WorkingFolder } from '../platform/model';
import { notices } from '../platform/notices.svelte';
import { readStored, removeStored, writeStored } from '../platform/storage';

const KEY = 'recording';

/** A recording whose start is marked and whose end is not. */
export interface Underway {
  folder: WorkingFolder;
  /** The start, and its screenshot if one was taken. */
  layers: string[];
}

/** The start cannot be had again once the edit is made, so it is stored until the end is marked. */
class Recorder {
  isOpen = $state(false);
  underway = $state.raw<Underway>();

  show(): void {
    this.isOpen = true;
  }

  async resume(): Promise<void> {
    this.underway = (await readStored<Underway>(KEY).catch(() => undefined))?.value;
  }

  async keep(underway: Underway): Promise<void> {
    this.underway = underway;
    try {
      const over = (await readStored(KEY))?.revision;
      await writeStored(KEY, { value: underway, layers: underway.layers, revision: newId() }, over);
    } catch (error) {
      const text = `${describeStorageFault(error)}, so keep this page open until you mark the end.`;
      notices.show({ topic: 'storage', tone: 'warn', text });
    }
  }

  async forget(): Promise<void> {
    this.underway = undefined;
    await removeStored(KEY).catch(() => undefined);
  }
}

export const recorder = new Recorder();
