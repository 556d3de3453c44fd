// The whole site is one list of files, cached together and replaced together. Workbox would do the same,
// and more than double the number of packages that the project installs.

/** Both are filled in by scripts/site/offline.ts. */
declare const SITE_VERSION: string;
declare const SITE_FILES: string[];

/** The part of a service worker's scope used here: TypeScript's own cannot be loaded beside the DOM's. */
interface Scope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: 'install' | 'activate' | 'message',
    listener: (event: { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
  addEventListener(
    type: 'fetch',
    listener: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void;
}

const scope = self as unknown as Scope;
const root = scope.registration.scope;
// Several copies of the site can share one origin, as they do on GitHub Pages.
const family = `checksmith ${root} `;
const cacheName = family + SITE_VERSION;

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(SITE_FILES.map((file) => new Request(file, { cache: 'no-cache' })));
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const url = request.url.replace(/[?#].*/, '');
  const cached = await caches.match(url === `${root}index.html` ? root : url, {
    cacheName,
    ignoreVary: true,
  });
  return cached ?? fetch(request);
}

scope.addEventListener('install', (event) => event.waitUntil(install()));
scope.addEventListener('activate', (event) => event.waitUntil(activate()));
// The page's only message is the author's consent to an update.
scope.addEventListener('message', (event) => event.waitUntil(scope.skipWaiting()));
scope.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(root)) event.respondWith(answer(event.request));
});

export {};
