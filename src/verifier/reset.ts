import {
  chmodSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { pathDigest, type ByTask, type ResetData } from '../engine/bundle/script-data';
import { own } from '../engine/base/json-value';
import { DCONF_FILE, mergedDconf } from '../engine/capture/dconf';
import { ancestorsOf, reaches } from '../engine/capture/roles/reach';
import { InputError } from '../engine/base/errors';
import { inFolder, baseName, folderOf, isUnder } from '../engine/base/home';
import { discard, unlock } from './discard';
import { nameOf } from './file-names';
import { codeOf, isInside, locateHome } from './paths';
import { chooseTask, parseFlags, printLine, refuseOperands, runScript } from './terminal';

const HELP = `Puts the task's files into a home, and takes out whatever else lies among them.

  --home DIR    the home to reset; yours by default
  --task NAME   which task, in a bundle whose tasks start differently
  --backup DIR  where to keep what is replaced; by default ~/.local/state/checksmith/replaced
  --no-backup   delete what is replaced`;

const [OWNER_READ_WRITE, OWNER_ALL] = [0o600, 0o700];
/** How far down a folder is searched for files that must stay. */
const SEARCHED_DEPTH = 8;

/** What lies above an owned path is not ours to replace, so it must be a folder of the home. */
function refuseDetours(
  home: string,
  { ownedPaths, whole, direct }: ResetData,
  keep: readonly string[],
): void {
  for (const folder of keep) {
    const owned =
      whole.find((path) => isInside(folder, join(home, path))) ??
      direct.find((it) => folder === join(home, it));
    if (owned) throw new InputError(`${folder} is inside ${owned}, which a reset replaces. Move it first.`);
  }
  for (const owned of ownedPaths) {
    for (const path of ancestorsOf(owned).map((folder) => join(home, folder))) {
      if (!lstatSync(path, { throwIfNoEntry: false })) break;
      const real = realpathSync(path);
      if (!isInside(real, home) || !lstatSync(real).isDirectory()) {
        throw new InputError(`${path} is not a folder of the home, so ${owned} cannot be reset.`);
      }
      unlock(real);
    }
  }
}

/** Never in the bundle, which gets published. A user with no state folder to write to has the temporary one. */
function defaultBackupFolders(): string[] {
  const given = process.platform === 'win32' ? process.env.LOCALAPPDATA : process.env.XDG_STATE_HOME;
  const state = given && isAbsolute(given) ? given : join(homedir(), '.local/state');
  return [join(state, 'checksmith/replaced'), tmpdir()];
}

function newBackupFolder([parent = '', ...others]: readonly string[]): string {
  try {
    mkdirSync(parent, { recursive: true });
    const folder = mkdtempSync(
      join(parent, `${new Date().toISOString().slice(0, 19).replaceAll(':', '-')}-`),
    );
    printLine(`What is replaced is kept in ${folder}`);
    return folder;
  } catch (error) {
    if (others.length > 0) return newBackupFolder(others);
    throw new InputError(
      `No copy can be kept in ${parent} (${codeOf(error)}). Give --backup DIR or --no-backup.`,
    );
  }
}

type Remove = (folder: string, name: Buffer) => void;

function putFolder(home: string, folder: string, { ownedPaths }: ResetData, remove: Remove): void {
  const stats = lstatSync(join(home, folder), { throwIfNoEntry: false });
  if (stats && !stats.isDirectory() && ownedPaths.some((owned) => isUnder(folder, owned)))
    remove(folderOf(folder), Buffer.from(baseName(folder)));
  mkdirSync(join(home, folder), { recursive: true });
  unlock(join(home, folder));
}

/** The new file is whole before the old one goes, so that no failure leaves the document missing. */
function putFile(
  home: string,
  path: string,
  bytes: Uint8Array,
  mode: number | undefined,
  remove: Remove,
): void {
  const place = join(home, path);
  const stats = lstatSync(place, { throwIfNoEntry: false });
  const found = (stats?.mode ?? 0) & 0o777;
  const isUsable =
    stats?.isFile() && (mode === undefined ? (found & OWNER_ALL) === OWNER_READ_WRITE : found === mode);
  const isOurs = stats?.uid === (process.getuid?.() ?? stats?.uid) || process.getuid?.() === 0;
  if (isUsable && isOurs && stats?.size === bytes.length && readFileSync(place).equals(bytes)) return;
  const staged = join(dirname(place), `.checksmith-${Date.now()}.tmp`);
  writeFileSync(staged, bytes, { flag: 'wx' });
  if (mode !== undefined) chmodSync(staged, mode);
  if (stats) remove(folderOf(path), Buffer.from(baseName(path)));
  renameSync(staged, place);
}

function putLink(home: string, path: string, spelled: string, remove: Remove): void {
  const stats = lstatSync(join(home, path), { throwIfNoEntry: false });
  if (stats?.isSymbolicLink() && readlinkSync(join(home, path)) === spelled) return;
  if (stats) remove(folderOf(path), Buffer.from(baseName(path)));
  symlinkSync(spelled, join(home, path));
}

/** dconf keeps every application's keys in one file, and only one application's are the task's. */
function withHomesDconf(files: Map<string, Uint8Array>, home: string, branches: readonly string[]): void {
  const place = join(home, DCONF_FILE);
  if (branches.length === 0 || !lstatSync(place, { throwIfNoEntry: false })?.isFile()) return;
  files.set(DCONF_FILE, mergedDconf(files.get(DCONF_FILE), readFileSync(place), branches));
}

/** Takes out what is the task's and not the seed's. Gives what could not be taken out. */
function removeStrays(home: string, data: ResetData, wanted: ReadonlySet<string>, remove: Remove): string[] {
  const spared = new Set(data.spared);
  const isReached = reaches({ whole: data.whole, folders: data.direct }, (path) => wanted.has(path));
  const isTasks = (path: string): boolean => isReached(path) && !spared.has(pathDigest(path));
  const failures: string[] = [];
  function entriesOf(folder: string): { name: Buffer; path: string; isFolder: boolean }[] {
    unlock(join(home, folder));
    return readdirSync(join(home, folder), { encoding: 'buffer', withFileTypes: true }).map((entry) => ({
      name: entry.name as unknown as Buffer,
      path: inFolder(folder, nameOf(entry.name as unknown as Buffer)),
      isFolder: entry.isDirectory(),
    }));
  }
  function holdsOthers(folder: string, depth: number): boolean {
    try {
      return entriesOf(folder).some(({ path, isFolder }) =>
        isFolder ? depth < SEARCHED_DEPTH && holdsOthers(path, depth + 1) : !isTasks(path),
      );
    } catch {
      return false;
    }
  }
  const folders = new Set([
    ...data.whole.map(folderOf),
    ...data.direct,
    ...data.folders,
    ...data.files.flatMap(ancestorsOf),
  ]);
  for (const folder of folders) {
    const stats = lstatSync(join(home, folder), { throwIfNoEntry: false });
    const isFollowed = !data.ownedPaths.some((owned) => isUnder(folder, owned));
    if (!(stats && (isFollowed ? statSync(join(home, folder)) : stats).isDirectory())) continue;
    for (const { name, path, isFolder } of entriesOf(folder)) {
      const isWanted = wanted.has(path) && name.equals(Buffer.from(baseName(path)));
      const isStray = isFolder ? isReached(`${path}/-`) && !data.direct.includes(path) : isTasks(path);
      if (isWanted || !isStray) continue;
      try {
        if (isFolder && holdsOthers(path, 1)) folders.add(path);
        else remove(folder, name);
      } catch (error) {
        if (error instanceof InputError) throw error;
        failures.push(`${path} (${codeOf(error)})`);
      }
    }
  }
  return failures;
}

function reset(tasks: ByTask<ResetData>, bundle: string): void {
  const { values, switches, operands } = parseFlags(
    process.argv.slice(2),
    ['home', 'backup', 'task'],
    ['no-backup'],
  );
  if (switches.has('help')) return printLine(HELP);
  refuseOperands(operands);
  const data = chooseTask(tasks, values.task);
  // Everything that can be refused comes before the first change.
  const files = new Map<string, Uint8Array>(
    data.files.map((path) => [path, readFileSync(join(bundle, data.source, path))]),
  );
  const backups = values.backup === undefined ? defaultBackupFolders() : [resolve(values.backup)];
  mkdirSync(values.home ?? homedir(), { recursive: true });
  unlock(values.home ?? homedir());
  const home = locateHome(values.home ?? homedir());
  refuseDetours(home, data, [bundle, backups[0]!]);

  withHomesDconf(files, home, data.dconfBranches);

  let backup: string | undefined;
  const remove: Remove = (folder, name) => {
    if (!switches.has('no-backup')) backup ??= newBackupFolder(backups);
    discard(join(home, folder), name, backup && join(backup, folder));
  };
  const folders = new Set([
    ...data.folders.flatMap((it) => [...ancestorsOf(it), it]),
    ...data.files.flatMap(ancestorsOf),
  ]);
  for (const folder of folders) putFolder(home, folder, data, remove);
  for (const [path, bytes] of files) putFile(home, path, bytes, own(data.modes, path), remove);
  for (const [path, spelled] of Object.entries(data.links)) putLink(home, path, spelled, remove);
  const failures = removeStrays(
    home,
    data,
    new Set([...folders, ...files.keys(), ...Object.keys(data.links)]),
    remove,
  );
  if (failures.length > 0)
    throw new InputError(`The seed is in place, but these could not be taken out: ${failures.join(', ')}.`);
  printLine(`Reset ${data.ownedPaths.join(', ') || 'nothing'} in ${home}`);
}

export function main(tasks: ByTask<ResetData>, { url }: { url: string }): Promise<void> {
  return runScript(() => reset(tasks, dirname(fileURLToPath(url))));
}
