import { messageOf } from '../../engine/base/errors';
import type { Report } from '../platform/activity.svelte';
import type { Blindness } from '../platform/model';
import { packable, refusePastLimits, unreadable, type Packable } from '../platform/packs';

export interface ListedFolder {
  kind: 'folder';
  name: string;
  files: Packable[];
  /** Those that hold nothing. */
  folders: string[];
  blindness?: Blindness;
  /** When its newest file was written, where that is known. */
  modified?: number;
}

/** What the author dropped or picked. */
export type Source = ListedFolder | { kind: 'file'; name: string; file: File };

/** Entries and handles are two interfaces to the same thing; this is what a walk needs of either. */
type Item = { name: string } & ({ file(): Promise<File> } | { children(): Promise<Item[]> });

/** How many files are asked for at once: each is a round trip to the browser's main process. */
const AT_ONCE = 64;
const MANY_FILES = 5000;

function entryItem(entry: FileSystemEntry): Item {
  // A name that is not UTF-8 comes as an empty one.
  const name = entry.name || '\uFFFD';
  if (entry.isFile) {
    return { name, file: () => new Promise((ok, fail) => (entry as FileSystemFileEntry).file(ok, fail)) };
  }
  async function children(): Promise<Item[]> {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const items: Item[] = [];
    for (;;) {
      const some = await new Promise<FileSystemEntry[]>((ok, fail) => reader.readEntries(ok, fail));
      if (some.length === 0) return items;
      for (const child of some) items.push(entryItem(child));
    }
  }
  return { name, children };
}

function handleItem(handle: FileSystemHandle): Item {
  if (handle.kind === 'file') {
    return { name: handle.name, file: () => (handle as FileSystemFileHandle).getFile() };
  }
  async function children(): Promise<Item[]> {
    const items: Item[] = [];
    for await (const child of (handle as FileSystemDirectoryHandle).values()) items.push(handleItem(child));
    return items;
  }
  return { name: handle.name, children };
}

async function walk(root: Item, report: Report): Promise<Source> {
  if ('file' in root) return { kind: 'file', name: root.name, file: await root.file() };
  const files: Packable[] = [];
  const folders: string[] = [];
  let modified = 0;
  const waiting = (await root.children()).map((item) => ({ item, path: item.name }));
  async function visit({ item, path }: { item: Item; path: string }): Promise<void> {
    try {
      if ('file' in item) {
        const file = await item.file();
        modified = Math.max(modified, file.lastModified);
        files.push(packable(path, file));
        return;
      }
      const children = await item.children();
      if (children.length === 0) folders.push(path);
      for (const child of children) waiting.push({ item: child, path: `${path}/${child.name}` });
    } catch (error) {
      files.push(unreadable(path, `the browser could not open it (${messageOf(error)})`));
    }
  }
  while (waiting.length > 0) {
    const advice = files.length > MANY_FILES ? '. A zip of it opens faster' : '';
    report(`Listing ${root.name}: ${files.length.toLocaleString('en')} files${advice}`);
    refusePastLimits(root.name, files.length);
    await Promise.all(waiting.splice(-AT_ONCE).map(visit));
  }
  files.sort((a, b) => (a.path < b.path ? -1 : 1));
  return { kind: 'folder', name: root.name, files, folders, modified };
}

export function fileSource(file: File): Source {
  return { kind: 'file', name: file.name, file };
}

/**
 * Call this during the drop event, after which its items are gone. It takes entries rather than handles,
 * since handles skip names.
 */
export function takeDrop(transfer: DataTransfer): (report: Report) => Promise<Source[]> {
  const items = [...transfer.items].flatMap((item): Item[] => {
    if (item.kind !== 'file') return [];
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return [entryItem(entry)];
    const file = item.getAsFile();
    return file ? [{ name: file.name, file: () => Promise.resolve(file) }] : [];
  });
  return (report) => Promise.all(items.map((item) => walk(item, report)));
}

export async function listHandle(handle: FileSystemDirectoryHandle, report: Report): Promise<ListedFolder> {
  const folder = (await walk(handleItem(handle), report)) as ListedFolder;
  return { ...folder, blindness: navigator.userAgent.includes('Windows') ? 'windows-handle' : 'handle' };
}

/** The files of a folder input, whose paths all start with the folder's name. */
export async function listInput(picked: File[], report: Report): Promise<ListedFolder> {
  const name = picked[0]?.webkitRelativePath.split('/')[0] ?? 'The folder';
  const files: Packable[] = [];
  for (const file of picked) {
    // Asking for a size blocks until the disk answers, so the page gets a turn now and then.
    if (files.length % (4 * AT_ONCE) === 0) {
      report(`Listing ${name}`, files.length, picked.length);
      await new Promise((resolve) => setTimeout(resolve));
    }
    files.push(packable(file.webkitRelativePath.slice(name.length + 1), file));
  }
  return { kind: 'folder', name, files, folders: [] };
}
