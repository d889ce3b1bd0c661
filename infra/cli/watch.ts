import { readFileSync, watch } from 'node:fs';
import type { RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Build } from '#infra/local/stack.ts';
import { packageRoot } from '#infra/paths.ts';
import { API_PREFIX } from '#shared/lib/api/route.ts';

const SETTLE_MS = 200;

/** The page keeps an event stream open. A restart breaks the stream, and the page reloads once it reconnects. */
const RELOAD_SCRIPT = `let opens = 0; new EventSource('/reload-events').onopen = () => opens++ && location.reload();`;

export function reloadingPages(listener: RequestListener, { site = '' }: Build): RequestListener {
  const page = `${readFileSync(join(site, 'index.html'), 'utf8')}<script src="/reload.js"></script>`;
  return (request, response) => {
    const start = (type: string): ServerResponse => response.writeHead(200, { 'content-type': type });
    const isPage = request.headers['sec-fetch-dest'] === 'document' && !request.url?.startsWith(API_PREFIX);
    if (request.url === '/reload.js') start('text/javascript').end(RELOAD_SCRIPT);
    else if (request.url === '/reload-events') start('text/event-stream').write('retry: 500\n\n');
    else if (isPage) start('text/html').end(page);
    else listener(request, response);
  };
}

/** Calls `reload` after each burst of changes, one call at a time. A failed build leaves the last one running. */
export function watchSources(reload: () => Promise<void>): void {
  let timer: NodeJS.Timeout | undefined;
  let reloading = Promise.resolve();
  const onChange = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      reloading = reloading.then(reload).catch((error: Error) => console.error(error.message));
    }, SETTLE_MS);
  };
  for (const folder of ['shared', 'functions', 'web', 'infra/cdk'])
    watch(join(packageRoot, folder), { recursive: true }, onChange);
}
