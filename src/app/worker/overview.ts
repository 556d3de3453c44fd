import { isOwned } from '../../engine/capture/roles/owned-paths';
import type { Identity, Recording, Role } from '../../engine/capture/types';
import { finder } from './viewer/source';

/** A whole home can hold far more than a list can show. */
const FILES_OFFERED = 300;
const FILES_LISTED = 60;

/** What the workbench shows of a recording, as plain data. */
export interface Overview {
  application: string | null;
  prompt: string | null;
  checkpoints: string[];
  seed: string;
  end: string;
  attempts: string[];
  /** The owned files: changed ones, then documents, then the rest. */
  files: string[];
  ownedPaths: string[];
  secrets: Recording['secrets'];
  identity: Identity;
  problems: Recording['problems'];
}

export interface FileListing {
  files: { path: string; role: Role; changed: boolean; owned: boolean }[];
  more: number;
}

export function overviewOf(recording: Recording): Overview {
  const { application, prompt, checkpoints, seed, end, attempts, ownedPaths, secrets, problems } = recording;
  const { home, user, host } = recording.identity;
  const identity = { home, user, host };
  return {
    ...{ prompt, checkpoints, ownedPaths, identity, secrets, problems },
    application: application.title,
    seed: seed.name,
    end: end.name,
    attempts: attempts.map(({ name }) => name),
    files: ownedFiles(recording).slice(0, FILES_OFFERED),
  };
}

export function ownedFiles(recording: Recording): string[] {
  return mostTellingFirst([...recording.end.views.home.paths, ...recording.seed.views.home.paths], recording);
}

export function fileListing(recording: Recording, search: string): FileListing {
  const found = mostTellingFirst([...recording.roles.keys()].filter(finder(search)), recording);
  const files = found.slice(0, FILES_LISTED).map((path) => ({
    path,
    role: recording.roles.get(path)!,
    changed: recording.changed.includes(path),
    owned: isOwned(path, recording.ownedPaths),
  }));
  return { files, more: found.length - files.length };
}

function mostTellingFirst(paths: string[], recording: Recording): string[] {
  const [changed, documents] = [new Set(recording.changed), new Set(recording.documents)];
  const rank = (path: string): number => (changed.has(path) ? 0 : 2) + (documents.has(path) ? 0 : 1);
  return [...new Set(paths)].sort((a, b) => rank(a) - rank(b));
}
