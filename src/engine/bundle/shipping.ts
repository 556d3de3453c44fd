import type { Recording } from '../capture/types';
import { secretsIn } from '../prove/secrets';
import { recordingFor } from '../task/recording-for';
import type { Task } from '../task/schema';
import { identityPattern, textsOf } from './veiled-identity';

export interface ShippedFile {
  path: string;
  size: number;
  scrubbed: boolean;
  /** The task's `leave_out` keeps it from shipping. */
  leftOut: boolean;
  /** What in it looks like a secret. */
  secret?: string;
  /** The recorder's home or host, where scrubbing cannot reach it: in a database, an archive or a name. */
  stillNames?: string;
}

/** Every file of the seed that a bundle would carry, and those that the task leaves out. */
export function shippingList(task: Task, recording: Recording): ShippedFile[] {
  const { views } = recording.shippedSeed;
  const shipped = new Set(recordingFor(task, recording).shippedSeed.views.home.paths);
  const secrets = new Map(secretsIn(recording).map(({ file, what }) => [file, what]));
  const names = namesLeft(recording);
  return views.home.paths.flatMap((path) => {
    const file = views.home.file(path);
    if (file.kind !== 'file') return [];
    return {
      path,
      size: file.bytes.length,
      scrubbed: recording.scrubbed.includes(path),
      leftOut: !shipped.has(path),
      secret: secrets.get(path),
      stillNames: names.get(path),
    };
  });
}

const namesFound = new WeakMap<Recording, Map<string, string | undefined>>();

/** By file of the seed. Kept, since the page asks again with every proof. */
function namesLeft(recording: Recording): Map<string, string | undefined> {
  const known = namesFound.get(recording);
  if (known) return known;
  const { views } = recording.shippedSeed;
  const pattern = identityPattern(recording.identity);
  const nameIn = (path: string): string | undefined =>
    pattern && [path, ...textsOf(views, path)].map((text) => pattern.exec(text)?.[0]).find(Boolean);
  const names = new Map(views.home.paths.map((path) => [path, nameIn(path)]));
  namesFound.set(recording, names);
  return names;
}
