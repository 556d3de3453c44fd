import type { RecordingOptions } from '../capture/types';
import { singleChecks } from './checks';
import type { Task } from './schema';

/** The options with what the task itself says of its capture. The same object when it says nothing. */
export function withTaskOptions(
  options: RecordingOptions,
  task: Partial<Task> | null | undefined,
): RecordingOptions {
  const { own, roles, allow_secrets: allowed, application, other_applications: others = [] } = task ?? {};
  const named = [application, ...others].flatMap((it) => it?.name ?? []);
  if (!own && !roles && !allowed && named.length === 0) return options;
  return {
    ...options,
    alsoOwned: [...(own ?? []), ...(options.alsoOwned ?? [])],
    roles: { ...roles, ...options.roles },
    allowSecrets: [...(allowed ?? []), ...(options.allowSecrets ?? [])],
    applications: [...named, ...(options.applications ?? [])],
  };
}

/** For a written task: it also needs each document that its checks, steps and parameters name. */
export function optionsForTask(options: RecordingOptions, task: Task): RecordingOptions {
  const sources = [
    ...singleChecks(task.checks).map((it) => (it.kind === 'answer' ? (it.value_from ?? it.count_from) : it)),
    ...(task.start ?? []),
    ...Object.values(task.parameters ?? {}).map(({ source }) => source),
    ...(task.variants ?? []).flatMap(({ set }) => set),
  ];
  const needed = sources.flatMap((it) => (it && 'file' in it && typeof it.file === 'string' ? it.file : []));
  return { ...withTaskOptions(options, task), prompt: options.prompt ?? task.prompt, needed };
}
