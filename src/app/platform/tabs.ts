const LAST_OPEN = 'checksmith:open';

let release: (() => void) | undefined;

function lockName(projectId: string): string {
  return `checksmith:project:${projectId}`;
}

/** Notes which project this tab shows, for a reload, for the next visit and for other tabs. */
export function markOpen(projectId: string | undefined): void {
  release?.();
  if (projectId) {
    const shown = new Promise<void>((resolve) => (release = resolve));
    navigator.locks?.request(lockName(projectId), { mode: 'shared' }, () => shown).catch(() => undefined);
  }
  try {
    sessionStorage.setItem(LAST_OPEN, projectId ?? '');
    localStorage.setItem(LAST_OPEN, projectId ?? '');
  } catch {
    // Storage is blocked, which autosave reports.
  }
}

/** This tab's own project after a reload; else the last one that was open, unless another tab shows it. */
export async function projectToReopen(): Promise<string | undefined> {
  const own = sessionStorage.getItem(LAST_OPEN);
  if (own !== null) return own || undefined;
  const last = localStorage.getItem(LAST_OPEN);
  if (!last) return undefined;
  const { held = [] } = (await navigator.locks?.query()) ?? {};
  return held.some(({ name }) => name === lockName(last)) ? undefined : last;
}
