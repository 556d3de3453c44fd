import { privateTextIn } from '../capture/scrub';
import { textsOf } from '../capture/texts';
import type { Recording } from '../capture/types';
import { recordingFor } from '../task/recording-for';
import type { Task } from '../task/schema';
import { isStatePath, stateRootOf } from '../capture/roles/places';
import { folderOf } from '../base/home';
import { tally } from '../base/tally';

export interface ShippedFile {
  path: string;
  size: number;
  scrubbed: boolean;
  /** The task's `leave_out` keeps it from shipping. */
  leftOut: boolean;
  /** The recorder's home or host, where scrubbing cannot reach it: in a database, another binary file or a name. */
  stillNames?: string;
}

/** Every file of the seed that a bundle would carry, and those that the task leaves out. */
export function shippingList(task: Task, recording: Recording): ShippedFile[] {
  const { views } = recording.shippedSeed;
  const shipped = new Set(recordingFor(task, recording).shippedSeed.views.home.paths);
  const scrubbed = new Set(recording.scrubbed);
  const names = namesLeft(recording);
  return views.home.paths.flatMap((path) => {
    const file = views.home.file(path);
    if (file.kind !== 'file') return [];
    return {
      path,
      size: file.bytes.length,
      scrubbed: scrubbed.has(path),
      leftOut: !shipped.has(path),
      stillNames: names.get(path),
    };
  });
}

/** How many of the seed's files ship from each folder. An application's state counts as one folder. */
export function shippedByFolder(task: Task, recording: Recording): [folder: string, count: number][] {
  const placeOf = (path: string): string =>
    isStatePath(path) && stateRootOf(path) !== path ? stateRootOf(path) : folderOf(path) || '~';
  return [...tally(recordingFor(task, recording).shippedSeed.views.home.paths.map(placeOf))];
}

const namesFound = new WeakMap<Recording, Map<string, string | undefined>>();

/** By file of the seed. Kept, since the page asks again with every proof. */
function namesLeft(recording: Recording): Map<string, string | undefined> {
  const known = namesFound.get(recording);
  if (known) return known;
  const { views } = recording.shippedSeed;
  const { home, user, host } = recording.identity;
  const recorder = { home, user, host };
  const nameIn = (path: string): string | undefined =>
    [path, ...textsOf(views, path)].map((text) => privateTextIn(text, recorder)).find(Boolean);
  const names = new Map(
    views.home.paths.map((path) => [path, (user ?? home ?? host) ? nameIn(path) : undefined]),
  );
  namesFound.set(recording, names);
  return names;
}
