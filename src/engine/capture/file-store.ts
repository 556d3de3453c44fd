import { messageOf } from '../base/errors';
import { ABSENT, FOLDER, sameBytes, type FileState, type Home } from '../base/home';
import { foldersOf, linkTarget } from './layout';
import { readWithinLimit } from './tree';
import type { CapturedState, TreeFile, Watch } from './types';

const READS_AT_ONCE = 32;
const PROGRESS_EVERY = 256;

/** Reads a capture's files, each at most once. A file that cannot be read becomes a state, never an exception. */
export class FileStore {
  readonly problems = new Map<string, string>();
  private readonly loaded = new Map<TreeFile | string, FileState>();

  constructor(private readonly watch: Watch) {}

  /** Which of the paths differ between the two states. The bytes of those that do not are let go. */
  async differing(seed: CapturedState, end: CapturedState): Promise<string[]> {
    const found: string[] = [];
    const paths = seed === end ? [] : [...new Set([...seed.files.keys(), ...end.files.keys()])];
    await this.forEach('Comparing files', paths, async (path) => {
      if (await differ(seed.files.get(path), end.files.get(path))) found.push(path);
    });
    return found.sort();
  }

  /** `like` is a state loaded earlier: where it has the same bytes, the two share them, and later one parse. */
  async load(state: CapturedState, paths: readonly string[], like?: CapturedState): Promise<void> {
    await this.forEach(`Reading ${state.name}`, paths, async (path) => {
      const file = state.files.get(path);
      if (!file) return;
      let read = this.loaded.get(keyOf(file)) ?? (await readState(file));
      const twin = like && this.stateOf(like, path);
      if (read.kind === 'file' && twin?.kind === 'file' && sameBytes(read.bytes, twin.bytes))
        read = read.mode === twin.mode ? twin : { ...read, bytes: twin.bytes };
      this.loaded.set(keyOf(file), read);
      if (read.kind === 'unreadable' && !file.withheld)
        this.problems.set(`${state.name}/${path}`, read.reason);
    });
  }

  /** A link, or a file that the recorder did not keep, is a problem only where the task needs it. */
  reportWithheld(state: CapturedState, paths: readonly string[]): void {
    for (const path of paths) {
      const { withheld: reason, link = '' } = state.files.get(path) ?? {};
      if (reason && !linkTarget(path, link)) this.problems.set(`${state.name}/${path}`, reason);
    }
  }

  stateOf(state: CapturedState, path: string): FileState {
    const file = state.files.get(path);
    const link = file?.link && linkTarget(path, file.link);
    if (link) return { kind: 'unreadable', reason: file.withheld!, exists: true, link };
    if (file) {
      return (
        this.loaded.get(keyOf(file)) ?? {
          kind: 'unreadable',
          reason: 'it is outside the owned paths',
          exists: true,
        }
      );
    }
    if (state.folders?.length && path !== '' && foldersOf(state).has(path)) return FOLDER;
    if (!state.mayHide?.(path)) return ABSENT;
    return { kind: 'unreadable', reason: 'the listing of the capture may have left it out', exists: false };
  }

  home(state: CapturedState, paths: readonly string[]): Home {
    return {
      paths: paths.filter((path) => state.files.has(path)).sort(),
      file: (path) => this.stateOf(state, path),
    };
  }

  private async forEach(
    stage: string,
    paths: readonly string[],
    work: (path: string) => Promise<void>,
  ): Promise<void> {
    for (let done = 0; done < paths.length; done += READS_AT_ONCE) {
      if (done % PROGRESS_EVERY === 0) this.watch.onProgress?.({ stage, done, total: paths.length });
      await Promise.all(paths.slice(done, done + READS_AT_ONCE).map(work));
    }
  }
}

/** A CRC is too weak to pair files of different paths, so the path is part of the key. */
function keyOf(file: TreeFile): TreeFile | string {
  return file.fingerprint === undefined ? file : `${file.fingerprint} ${file.mode} ${file.path}`;
}

async function readState(file: TreeFile): Promise<FileState> {
  try {
    return { kind: 'file', bytes: await readWithinLimit(file), mode: file.mode };
  } catch (error) {
    return { kind: 'unreadable', reason: messageOf(error), exists: true };
  }
}

async function differ(before: TreeFile | undefined, after: TreeFile | undefined): Promise<boolean> {
  if (before === after) return false;
  if (!before || !after || before.size !== after.size || before.link !== after.link) return true;
  if (before.fingerprint && after.fingerprint) return before.fingerprint !== after.fingerprint;
  const [a, b] = await Promise.all([readState(before), readState(after)]);
  return a.kind === 'file' && b.kind === 'file' ? !sameBytes(a.bytes, b.bytes) : a.kind !== b.kind;
}
