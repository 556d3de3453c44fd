import { describeStorageFault } from '../platform/autosave.svelte';
import { newId, type WorkingFolder } from '../platform/model';
import { notices } from '../platform/notices.svelte';
import { listStored, readStored, removeStored, writeStored } from '../platform/storage';

/** Each start has a key of its own that opens with this, so that one tab's never replaces another's. */
const KEY_PREFIX = 'recording';
const OWN_KEY = 'checksmith:recording';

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
  #key: string | undefined;

  show(): void {
    this.isOpen = true;
  }

  /** Takes up this tab's own start, or else the newest. */
  async resume(): Promise<void> {
    try {
      const keys = (await listStored(KEY_PREFIX)).map(({ key }) => key);
      this.#key = keys.find((key) => key === sessionStorage.getItem(OWN_KEY)) ?? keys[0];
      this.underway = this.#key ? (await readStored<Underway>(this.#key))?.value : undefined;
    } catch {
      // Storage is blocked, which the start screen says.
    }
  }

  async keep(underway: Underway): Promise<void> {
    this.underway = underway;
    this.#key = `${KEY_PREFIX}:${newId()}`;
    try {
      sessionStorage.setItem(OWN_KEY, this.#key);
      await writeStored(this.#key, { value: underway, layers: underway.layers, revision: newId() });
    } catch (error) {
      const text = `${describeStorageFault(error)}, so keep this page open until you mark the end.`;
      notices.show({ topic: 'storage', tone: 'warn', text });
    }
  }

  async forget(): Promise<void> {
    this.underway = undefined;
    if (this.#key) await removeStored(this.#key).catch(() => undefined);
  }
}

export const recorder = new Recorder();
