/** Serves the site's own scripts and styles when there is no signal. The page fills the cache: see `data/offline/start.ts`. */

interface FetchEvent extends Event {
  request: Request;
  respondWith: (response: Promise<Response>) => void;
}

declare const self: {
  clients: { claim: () => Promise<void> };
  skipWaiting: () => Promise<void>;
  addEventListener: {
    (type: 'fetch', listener: (event: FetchEvent) => void): void;
    (type: 'install' | 'activate', listener: () => void): void;
  };
};

/** A weak signal can hang for minutes before it fails. */
const PATIENCE_MS = 5000;

async function page(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const kept = await caches.match('/', { ignoreVary: true });
  if (!kept) return fresh;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}

async function asset(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('activate', () => self.clients.claim());
self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin !== location.origin || pathname.startsWith('/api/')) return;
  if (pathname.startsWith('/assets/') || pathname === '/icon.svg') event.respondWith(asset(event.request));
  else if (event.request.mode === 'navigate') event.respondWith(page(event.request));
});

export {};
