import { engine } from '../platform/engine.svelte';
import { notices } from '../platform/notices.svelte';
import { project } from '../platform/project.svelte';
import { Editor } from './editor.svelte';

const editors = new Map<string, Editor>();
let opening: string | undefined;

/** Each task keeps its editor, and so its undo history, while another is shown. */
export function editorOf(id = project.entry?.id ?? ''): Editor {
  if (opening !== project.opening) editors.clear();
  opening = project.opening;
  if (!editors.has(id)) editors.set(id, Editor.outsideComponents(id));
  return editors.get(id)!;
}

/** Rejects, naming each problem's line, when the file is no task. */
export async function importTaskFile(file: File): Promise<void> {
  const editor = editorOf();
  editor.import(await engine.readTask(file));
  notices.show({
    topic: 'import',
    tone: 'good',
    text: `Imported ${file.name}.`,
    action: { label: 'Undo', run: () => editor.undo() },
  });
}
