import {
  cpSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { ByTask, ResetData } from '../engine/bundle/script-data';
import { InputError } from '../engine/base/errors';
import { folderOf } from '../engine/base/home';
import { codeOf, isInside, locateHome } from './paths';
import { chooseTask, parseFlags, printLine, refuseOperands, runScript } from './terminal';

const HELP = `Puts the task's files into a home, and takes out whatever else is under the paths that the task owns.

  --home DIR    the home to reset; yours by default
  --task NAME   which task, in a bundle whose tasks start differently
  --backup DIR  where to keep what is replaced; by default the folder "replaced" beside this script
  --no-backup   delete what is replaced`;

const OWNER_READ_WRITE = 0o600;

function ancestorsOf(path: string): string[] {
  const folder = folderOf(path);
  return folder ? [...ancestorsOf(folder), folder] : [];
}

/** What lies above an owned path is not ours to replace, so it must be a folder of the home. */
function refuseDetours(home: string, ownedPaths: readonly string[], keep: readonly string[]): void {
  for (const owned of ownedPaths) {
    const inside = keep.find((folder) => isInside(folder, join(home, owned)));
    if (inside) throw new InputError(`${inside} is inside ${owned}, which a reset replaces. Move it first.`);
    for (const path of ancestorsOf(owned).map((folder) => join(home, folder))) {
      if (!lstatSync(path, { throwIfNoEntry: false })) break;
      const real = realpathSync(path);
      if (!isInside(real, home) || !lstatSync(real).isDirectory()) {
        throw new InputError(`${path} is not a folder of the home, so ${owned} cannot be reset.`);
      }
    }
  }
}

/** The entries under `path` that differ from the wanted files. A folder with nothing wanted is one entry. */
function strays(
  home: string,
  path: string,
  files: ReadonlyMap<string, Buffer>,
  folders: Set<string>,
): string[] {
  const stats = lstatSync(join(home, path), { throwIfNoEntry: false });
  if (!stats) return [];
  if (stats.isDirectory() && folders.has(path)) {
    return readdirSync(join(home, path)).flatMap((name) => strays(home, `${path}/${name}`, files, folders));
  }
  const wanted = files.get(path);
  const usable = stats.isFile() && (stats.mode & OWNER_READ_WRITE) === OWNER_READ_WRITE;
  return usable && stats.size === wanted?.length && wanted.equals(readFileSync(join(home, path)))
    ? []
    : [path];
}

function move(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  try {
    renameSync(from, to);
  } catch (error) {
    if (codeOf(error) !== 'EXDEV') throw error;
    const holdsData = (path: string): boolean => !lstatSync(path).isFIFO() && !lstatSync(path).isSocket();
    cpSync(from, to, {
      recursive: true,
      preserveTimestamps: true,
      verbatimSymlinks: true,
      filter: holdsData,
    });
    rmSync(from, { recursive: true });
  }
}

function newBackupFolder(parent: string): string {
  try {
    mkdirSync(parent, { recursive: true });
    return mkdtempSync(join(parent, `${new Date().toISOString().slice(0, 19).replaceAll(':', '-')}-`));
  } catch (error) {
    throw new InputError(
      `No copy can be kept in ${parent} (${codeOf(error)}). Give --backup DIR or --no-backup.`,
    );
  }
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
  const files = new Map(data.files.map((path) => [path, readFileSync(join(bundle, data.source, path))]));
  const backups = resolve(values.backup ?? join(bundle, 'replaced'));
  mkdirSync(values.home ?? homedir(), { recursive: true });
  const home = locateHome(values.home ?? homedir());
  refuseDetours(home, data.ownedPaths, [bundle, backups]);
  const folders = new Set([...data.folders, ...data.files.flatMap(ancestorsOf)]);
  const replaced = data.ownedPaths.flatMap((path) => strays(home, path, files, folders));
  const backup = replaced.length > 0 && !switches.has('no-backup') ? newBackupFolder(backups) : undefined;
  if (backup) printLine(`What is replaced is kept in ${backup}`);

  for (const path of replaced) {
    if (backup) move(join(home, path), join(backup, path));
    else rmSync(join(home, path), { recursive: true });
  }
  for (const folder of folders) mkdirSync(join(home, folder), { recursive: true });
  for (const [path, bytes] of files) {
    if (!lstatSync(join(home, path), { throwIfNoEntry: false }))
      writeFileSync(join(home, path), bytes, { flag: 'wx' });
  }
  printLine(`Reset ${data.ownedPaths.join(', ') || 'nothing'} in ${home}`);
}

export function main(tasks: ByTask<ResetData>, { url }: { url: string }): Promise<void> {
  return runScript(() => reset(tasks, dirname(fileURLToPath(url))));
}
