import type { Page } from '@playwright/test';

// No test can work the system's folder picker. These stand a folder of the browser's private file system in
// for the picked one: its handle is a real one, with the same interface.

export async function pickerGives(page: Page, folder: string): Promise<void> {
  await page.addInitScript((name) => {
    const pick = async () =>
      (await navigator.storage.getDirectory()).getDirectoryHandle(name, { create: true });
    Object.assign(window, { showDirectoryPicker: pick });
  }, folder);
}

/** As in Firefox and Safari. */
export async function withoutPicker(page: Page): Promise<void> {
  await page.addInitScript(() => Object.assign(window, { showDirectoryPicker: undefined }));
}

/** Writes text files, by paths that start with the picked folder's name. Null removes one. */
export function writePicked(page: Page, files: Record<string, string | null>): Promise<void> {
  return page.evaluate(async (files) => {
    for (const [path, text] of Object.entries(files)) {
      const names = path.split('/');
      const name = names.pop()!;
      let folder = await navigator.storage.getDirectory();
      for (const inner of names) folder = await folder.getDirectoryHandle(inner, { create: true });
      if (text === null) {
        await folder.removeEntry(name);
        continue;
      }
      const stream = await (await folder.getFileHandle(name, { create: true })).createWritable();
      await stream.write(text);
      await stream.close();
    }
  }, files);
}

/** The files directly in the picked folder. */
export function readPicked(page: Page, folder: string): Promise<Record<string, string>> {
  return page.evaluate(async (name) => {
    const files: Record<string, string> = {};
    for await (const entry of (
      await (await navigator.storage.getDirectory()).getDirectoryHandle(name)
    ).values()) {
      if (entry instanceof FileSystemFileHandle) files[entry.name] = await (await entry.getFile()).text();
    }
    return files;
  }, folder);
}
