import { registerSW } from 'virtual:pwa-register';
import { autosave } from './autosave.svelte';
import { notices } from './notices.svelte';

const LOOK_EVERY_MS = 60 * 60 * 1000;

let consented = false;

function offer(text: string, accept: () => void): void {
  const run = (): void => void autosave.flush().then(accept);
  notices.show({ topic: 'update', tone: 'accent', text, action: { label: 'Update and reload', run } });
}

/** Keeps the site for use offline. No tab reloads into a new version until its author agrees. */
export function keepOffline(): void {
  const update = registerSW({
    immediate: true,
    onNeedRefresh: () =>
      offer('A new version of Checksmith is ready.', () => {
        consented = true;
        // The library tells of the switch only in a tab that was served by a worker from its start.
        navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
        void update();
      }),
    onNeedReload: () => consented || offer('Checksmith was updated in another tab.', () => location.reload()),
    onRegisteredSW: (_, registration) =>
      setInterval(() => registration?.update().catch(() => undefined), LOOK_EVERY_MS),
  });
}
