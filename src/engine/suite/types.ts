import type { Recording } from '../capture/types';
import type { Finding } from '../prove/types';
import type { Task } from '../task/schema';
import type { Json } from '../base/json-value';

/** One value of a parameter: the prompt shows it, and the file stores it. */
export interface Value {
  shown: string;
  stored: Json;
}

/** Values by the name between the braces. A record gives several names at once. */
export type Binding = ReadonlyMap<string, Value>;

/** A proved task without parameters or variants, and the recording that it was proved on. */
export interface Instance {
  task: Task;
  recording: Recording;
  /** As the prompt shows them. */
  values: Record<string, string>;
  /** The ids of the checks that fail on what its seed shows. */
  failingOnSeed: string[];
  /** The start variant, unless it is the first start. */
  start?: string;
}

export interface Dropped {
  /** Its values and its start. */
  label: string;
  reasons: string[];
}

/** What an authored task comes to. It may be exported when there is no refusal. */
export interface Plan {
  entries: Instance[];
  dropped: Dropped[];
  refusals: Finding[];
  warnings: Finding[];
}
