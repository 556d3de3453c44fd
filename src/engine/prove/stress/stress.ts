import type { Recording } from '../../capture/types';
import type { Task } from '../../task/schema';
import type { StressReport } from '../types';

export function stress(task: Task, recording: Recording): StressReport {
  throw new Error(`The stress test cannot run on ${task.name} of ${recording.name} yet.`);
}
