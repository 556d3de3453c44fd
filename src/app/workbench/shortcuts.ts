import { tick } from 'svelte';
import type { Bench } from './bench.svelte';

export interface Shortcut {
  /** `Mod` is Ctrl, or ⌘ on a Mac. */
  keys: string;
  does: string;
  /** Missing where the control that has the focus, or the shell, handles the keys. */
  run?: (bench: Bench) => void;
}

const isMac = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** Controls that a shortcut reaches carry its key in `aria-keyshortcuts`. */
async function reach(key: string, action: 'focus' | 'click' = 'focus'): Promise<void> {
  await tick();
  const control = [...document.querySelectorAll<HTMLElement>(`[aria-keyshortcuts="${key}"]`)].at(-1);
  control?.focus();
  if (action === 'click') control?.click();
}

function inChecks(key: string, action?: 'click'): (bench: Bench) => void {
  return (bench) => {
    bench.tab = 'checks';
    void reach(key, action);
  };
}

export const SHORTCUTS: Record<string, Shortcut[]> = {
  Task: [
    { keys: 'P', does: 'Write the prompt', run: inChecks('P') },
    { keys: 'A', does: 'Add a check', run: inChecks('A', 'click') },
    {
      keys: 'J',
      does: 'Switch between cards and JSON',
      run: (it) => (it.tab = it.tab === 'json' ? 'checks' : 'json'),
    },
    { keys: 'Mod+Z', does: 'Undo', run: ({ editor }) => editor.undo() },
    { keys: 'Mod+Shift+Z', does: 'Redo', run: ({ editor }) => editor.redo() },
    { keys: 'Mod+Y', does: 'Redo', run: ({ editor }) => editor.redo() },
  ],
  'On a check': [
    { keys: 'Enter', does: 'Open or close its form' },
    { keys: 'Alt+↑', does: 'Move it up' },
    { keys: 'Alt+↓', does: 'Move it down' },
    { keys: 'D', does: 'Duplicate it' },
    { keys: 'Delete', does: 'Delete it' },
  ],
  Document: [
    { keys: '/', does: 'Search the document', run: () => void reach('/') },
    { keys: 'Arrows', does: 'Move between values' },
    { keys: 'Enter', does: 'Check the value' },
  ],
  Project: [
    { keys: 'S', does: 'Run the stress test', run: () => void reach('S', 'click') },
    { keys: 'Mod+Enter', does: 'Download the bundle', run: (bench) => void bench.download() },
    { keys: 'Mod+S', does: 'Save the project file' },
    { keys: 'Mod+O', does: 'Open a zip or a project' },
    { keys: '?', does: 'List the shortcuts', run: (bench) => (bench.showsShortcuts = true) },
  ],
};

export function keyNames(keys: string): string[] {
  return keys.split('+').map((key) => (key === 'Mod' ? (isMac ? '⌘' : 'Ctrl') : key));
}

export function handleShortcut(event: KeyboardEvent, bench: Bench): void {
  const target = event.target as HTMLElement;
  if (event.defaultPrevented || event.altKey || !event.key) return;
  if (target.closest('[role="dialog"], [role="menu"]')) return;
  const mod = event.ctrlKey || event.metaKey;
  const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  const keys = mod ? `Mod+${event.shiftKey ? 'Shift+' : ''}${key}` : key;
  const isTyping = target.matches('input:not([type="checkbox"]), textarea, select, [contenteditable="true"]');
  // A field that is no part of the task keeps the browser's own undo.
  if (isTyping && (!mod || (key !== 'Enter' && !target.closest('[data-edits-task]')))) return;
  const shortcut = Object.values(SHORTCUTS)
    .flat()
    .find((it) => it.keys === keys);
  if (!shortcut?.run) return;
  event.preventDefault();
  shortcut.run(bench);
}
