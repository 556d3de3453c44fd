import type { Report } from '../platform/activity.svelte';
import { Cancelled } from '../platform/engine.svelte';
import { notices } from '../platform/notices.svelte';
import { listHandle, listInput, type ListedFolder } from './listing';

export interface PickedFolder {
  name: string;
  handle?: FileSystemDirectoryHandle;
  list(report: Report): Promise<ListedFolder>;
}

/** Rejects with `Cancelled` when the author closes the picker. */
export function pickFiles(
  settings: Partial<Pick<HTMLInputElement, 'accept' | 'multiple' | 'webkitdirectory'>>,
): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true }, settings);
  // Safari forgets an input that is not in the document.
  document.body.append(input);
  return new Promise<File[]>((resolve, reject) => {
    input.addEventListener('change', () => resolve([...(input.files ?? [])]));
    input.addEventListener('cancel', () => reject(new Cancelled()));
    input.click();
  }).finally(() => input.remove());
}

export async function pickFolder(): Promise<PickedFolder> {
  if (window.showDirectoryPicker) {
    const handle = await window.showDirectoryPicker({ id: 'checksmith' });
    if (navigator.userAgent.includes('Windows')) {
      const text =
        'On Windows, the folder picker skips .ini and .cfg files. If the application keeps any here, drop the folder on the page instead.';
      notices.show({ topic: 'picker', tone: 'warn', text });
    }
    return { name: handle.name, handle, list: (report) => listHandle(handle, report) };
  }
  const files = await pickFiles({ webkitdirectory: true });
  return {
    name: files[0]?.webkitRelativePath.split('/')[0] ?? '',
    list: (report) => listInput(files, report),
  };
}
