import { InputError, messageOf } from '../../engine/base/errors';
import { activity } from './activity.svelte';
import { download } from './download';
import { background } from './engine.svelte';
import { takeLastEdits, keepLastEdits } from './last-edits';
import { layersOf, newId, type ProjectData } from './model';
import { notices } from './notices.svelte';
import { project } from './project.svelte';
import { Conflict, readStored, writeStored } from './storage';
import { markOpen } from './tabs';

export const PROJECT_KEY = 'project:';

export function describeStorageFault(error: unknown): string {
  return error instanceof DOMException && error.name === 'QuotaExceededError'
    ? 'This browser’s storage is full'
    : `This browser’s storage is unavailable (${messageOf(error)})`;
}

/** Writes each change at once, one write at a time; changes made during a write go into the next. */
class Autosave {
  status = $state<'saved' | 'saving' | 'failed'>('saved');
  /** What this tab last read or wrote. */
  private stored: { data: ProjectData; revision: string } | undefined;
  private inFile: ProjectData | undefined;
  private writing: Promise<void> | undefined;
  private nextRevision = '';
  private askedToPersist = false;

  /** Whether the work is neither in the store nor in a project file. */
  get atRisk(): boolean {
    return project.data !== undefined && project.data !== this.stored?.data && project.data !== this.inFile;
  }

  /** For when the page is about to go, with no time to finish a write. False if something would be lost. */
  secureNow(): boolean {
    const { data } = project;
    if (!data || !this.atRisk) return true;
    if (this.status === 'failed' || this.stored?.data.id !== data.id) return false;
    const isStored = new Set(layersOf(this.stored.data));
    return (
      layersOf(data).every((id) => isStored.has(id)) &&
      keepLastEdits(data, [this.stored.revision, this.nextRevision])
    );
  }

  saveToFile(): Promise<void> {
    return activity.run('Saving the project file', async () => {
      const { data } = project;
      if (!data) return;
      download(`${data.name}.checksmith`, await background.projectFile(data));
      this.inFile = data;
    });
  }

  /** Resolves when all is written, or the write has failed. */
  flush(): Promise<void> {
    return (this.writing ??= this.writeAll().finally(() => (this.writing = undefined)));
  }

  /** Saves what is open. If that fails, the author decides. */
  async mayLeave(): Promise<boolean> {
    await this.flush();
    return (
      !this.atRisk || confirm(`“${project.name}” could not be saved in this browser. Close it, and lose it?`)
    );
  }

  async open(id: string): Promise<void> {
    const stored = await readStored<ProjectData>(PROJECT_KEY + id);
    if (!stored) {
      throw new InputError(
        'That work is no longer in this browser. Open its project file or its capture again.',
      );
    }
    this.stored = { data: stored.value, revision: stored.revision };
    this.status = 'saved';
    project.open(takeLastEdits(stored));
    markOpen(id);
  }

  private async writeAll(): Promise<void> {
    while (project.data && project.data !== this.stored?.data) {
      if (this.status === 'saved') this.status = 'saving';
      try {
        await this.write(project.data);
      } catch (error) {
        if (!(error instanceof Conflict)) return this.fail(error);
        this.fork();
      }
    }
    this.status = 'saved';
    notices.dismiss('storage');
  }

  private async write(data: ProjectData): Promise<void> {
    const over = this.stored?.data.id === data.id ? this.stored.revision : undefined;
    const revision = (this.nextRevision = newId());
    await writeStored(PROJECT_KEY + data.id, { value: data, layers: layersOf(data), revision }, over);
    this.stored = { data, revision };
    if (!over) markOpen(project.data?.id);
    // Firefox puts this to the author, so it waits for work that would be slow to redo. Any browser may refuse.
    if (!this.askedToPersist && (data.tasks.length > 1 || data.captures[0]?.recordedFrom)) {
      this.askedToPersist = true;
      navigator.storage?.persist().catch(() => undefined);
    }
  }

  private fork(): void {
    project.update({ id: newId(), name: `${project.name} (copy)` });
    notices.show({
      topic: 'conflict',
      tone: 'warn',
      text: `Another tab changed this project, so this tab now works on “${project.name}”. Both are under Recent work.`,
    });
  }

  private fail(error: unknown): void {
    if (this.status === 'failed') return;
    this.status = 'failed';
    notices.show({
      topic: 'storage',
      tone: 'bad',
      text: `${describeStorageFault(error)}, so your work is not being saved. Save a project file to keep it.`,
      action: { label: 'Save project file', run: () => void this.saveToFile() },
    });
  }
}

export const autosave = new Autosave();
