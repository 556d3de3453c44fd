import type { RecordingOptions } from '../../engine/capture/types';
import { withTaskOptions } from '../../engine/task/recording-options';
import type { Task } from '../../engine/task/schema';
import {
  newId,
  type ExportSettings,
  type ProjectCapture,
  type ProjectData,
  type ProjectTask,
  type RecordingRef,
} from './model';

export type NewCapture = Omit<ProjectCapture, 'id' | 'options'> & { task?: Task };

export function refOf({ name, layers, options }: ProjectCapture): RecordingRef {
  return { name, layers, options };
}

/** The open project. Its values are replaced and never changed, so they can be posted and stored as they are. */
class Project {
  data = $state.raw<ProjectData>();
  /** New each time that a project is opened or closed. A project and its copy share their tasks' ids. */
  opening = $state(newId());

  readonly isOpen = $derived(this.data !== undefined);
  readonly name = $derived(this.data?.name ?? '');
  readonly captures = $derived(this.data?.captures ?? []);
  readonly tasks = $derived(this.data?.tasks ?? []);
  readonly taskNames = $derived(this.tasks.flatMap(({ task }) => task?.name ?? []));
  readonly target = $derived(this.data?.target);
  readonly instances = $derived(this.data?.instances);
  readonly randomSeed = $derived(this.data?.randomSeed);
  readonly settings: ExportSettings = $derived({
    target: this.target,
    instances: this.instances,
    randomSeed: this.randomSeed,
  });
  readonly entry = $derived(this.tasks.find(({ id }) => id === this.data?.currentTask));
  readonly task = $derived(this.entry?.task ?? null);
  readonly capture = $derived(this.entry && this.captureOf(this.entry));
  // As text, so that an edit to the task makes a new reference only when it changes what is read.
  private readonly options = $derived(
    JSON.stringify(withTaskOptions(this.capture?.options ?? {}, this.task)),
  );
  readonly ref = $derived<RecordingRef | undefined>(
    this.capture && { ...refOf(this.capture), options: JSON.parse(this.options) },
  );

  refFor(entry: ProjectTask): RecordingRef {
    const capture = this.captureOf(entry)!;
    return { ...refOf(capture), options: withTaskOptions(capture.options, entry.task) };
  }

  captureOf(entry: ProjectTask): ProjectCapture | undefined {
    return this.captures.find(({ id }) => id === entry.captureId);
  }

  titleOf(entry: ProjectTask): string {
    return entry.task?.name || (this.captureOf(entry)?.name ?? '');
  }

  open(data: ProjectData): void {
    this.data = data;
    this.opening = newId();
  }

  close(): void {
    this.data = undefined;
    this.opening = newId();
  }

  update(patch: Partial<ProjectData>): void {
    if (this.data) this.data = { ...this.data, ...patch };
  }

  select(taskId: string): void {
    this.update({ currentTask: taskId });
  }

  setTask(task: Task, editor?: unknown, id = this.entry?.id): void {
    const change = editor === undefined ? { task } : { task, editor };
    this.update({ tasks: this.tasks.map((entry) => (entry.id === id ? { ...entry, ...change } : entry)) });
  }

  addTask(captureId: string, task: Task | null = null): void {
    const entry: ProjectTask = { id: newId(), captureId, task };
    this.update({ tasks: [...this.tasks, entry], currentTask: entry.id });
  }

  /** A capture goes with its last task. A project keeps at least one task. */
  removeTask(id: string): void {
    const tasks = this.tasks.filter((entry) => entry.id !== id);
    if (!tasks[0]) return;
    this.update({
      tasks,
      captures: this.captures.filter((capture) => tasks.some(({ captureId }) => captureId === capture.id)),
      currentTask: this.entry && this.entry.id !== id ? this.entry.id : tasks[0].id,
    });
  }

  setOptions(patch: Partial<RecordingOptions>): void {
    if (this.capture) this.updateCapture(this.capture.id, { options: { ...this.capture.options, ...patch } });
  }

  updateCapture(id: string, patch: Partial<ProjectCapture>): void {
    this.update({
      captures: this.captures.map((capture) => (capture.id === id ? { ...capture, ...patch } : capture)),
    });
  }

  addLayers(captureId: string, layers: readonly string[]): void {
    const capture = this.captures.find(({ id }) => id === captureId);
    if (capture) this.updateCapture(captureId, { layers: [...capture.layers, ...layers] });
  }

  /** Adds each capture with its task, or one to draft, and starts a project if none is open. */
  addCaptures(sources: NewCapture[], projectName = sources[0]?.name): void {
    const captures = sources.map(({ name, layers, recordedFrom }) => ({
      id: newId(),
      name,
      layers,
      options: {},
      recordedFrom,
    }));
    const tasks = captures.map(({ id }, index) => ({
      id: newId(),
      captureId: id,
      task: sources[index]!.task ?? null,
    }));
    if (!tasks[0]) return;
    this.data = {
      id: newId(),
      name: projectName ?? 'Project',
      ...this.data,
      captures: [...this.captures, ...captures],
      tasks: [...this.tasks, ...tasks],
      currentTask: tasks[0].id,
    };
  }
}

export const project = new Project();
