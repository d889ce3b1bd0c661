import { randomUUID } from 'node:crypto';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { mkdirSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import type { Endpoints } from '#infra/local/environment.ts';
import { type Access, accessesOf } from './permissions.ts';
import { callOf } from './tap.ts';

const CHANNEL = 'http.server.request.start';

/**
 * Notes what the Lambdas ask of these services, for `tests/infra/least-privilege.ts`. It listens in on the emulators'
 * own servers, which costs far less than a `Tap`. The function that it gives stops it, and writes a file in `folder`.
 */
export function recordCalls(endpoints: Endpoints, folder: string): () => void {
  const services = new Map(Object.entries(endpoints).map(([service, url]) => [Number(new URL(url).port), service]));
  const accesses = new Map<string, Access>();

  const listener = (message: unknown): void => {
    const { request } = message as { request: IncomingMessage };
    const service = services.get(request.socket.localPort ?? 0);
    if (!service) return;
    // A 'data' listener would start the body flowing before the emulator is ready for it.
    const chunks: Buffer[] = [];
    const push = request.push.bind(request);
    request.push = (chunk: Buffer | null) => {
      const call = chunk === null && callOf(service, request, Buffer.concat(chunks));
      if (call) for (const access of accessesOf([call])) accesses.set(JSON.stringify(access), access);
      else if (chunk && service !== 'S3') chunks.push(chunk);
      return push(chunk);
    };
  };

  subscribe(CHANNEL, listener);
  return () => {
    unsubscribe(CHANNEL, listener);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${randomUUID()}.json`), JSON.stringify([...accesses.values()]));
  };
}
