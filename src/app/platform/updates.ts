import { autosave } from './autosave.svelte';
import { notices } from './notices.svelte';

const LOOK_EVERY_MS = 60 * 60 * 1000;

let consented = false;

function offer(text: string, accept: () => void): void {
  const run = (): void => void autosave.flush().then(accept);
  notices.show({ topic: 'update', tone: 'accent', text, action: { label: 'Update and reload', run } });
}

function watch(registration: ServiceWorkerRegistration): void {
  function offerWaiting(): void {
    if (!registration.waiting || !navigator.serviceWorker.controller) return;
    offer('A new version of Checksmith is ready.', () => {
      consented = true;
      registration.waiting?.postMessage('consent');
    });
  }
  const follow = (): void => registration.installing?.addEventListener('statechange', offerWaiting);
  offerWaiting();
  follow();
  registration.addEventListener('updatefound', follow);
  setInterval(() => registration.update().catch(() => undefined), LOOK_EVERY_MS);
}

/** Keeps the site for use offline. No tab reloads into a new version until its author agrees. */
export async function keepOffline(): Promise<void> {
  try {
    let controlled = navigator.serviceWorker.controller !== null;
    navigator.serviceWorker.addEventListener('controllerchange', () => {
      if (consented) location.reload();
      else if (controlled) offer('Checksmith was updated in another tab.', () => location.reload());
      controlled = true;
    });
    watch(await navigator.serviceWorker.register('./service-worker.js'));
  } catch {
    // Plain HTTP hosts and private windows have no service workers. The page works online all the same.
  }
}
