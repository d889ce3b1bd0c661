import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import type { Endpoints } from '#infra/local/environment.ts';
import { LOOPBACK } from '#infra/local/servers.ts';

/** A port that stays the same while the server behind it changes. */
class Relay {
  targetPort = 0;
  readonly #sockets = new Set<Socket>();
  readonly #server = createServer({ noDelay: true }, (caller) => {
    const target = connect({ host: LOOPBACK, port: this.targetPort, noDelay: true });
    this.#sockets.add(caller);
    caller.on('close', () => this.#sockets.delete(caller) && target.destroy());
    target.on('error', () => caller.destroy());
    caller.on('error', () => target.destroy());
    caller.pipe(target).pipe(caller);
  });
  readonly url = once(this.#server.listen(0, LOOPBACK).unref(), 'listening').then(
    () => `http://${LOOPBACK}:${(this.#server.address() as AddressInfo).port}`,
  );

  pointAt(url: string): void {
    for (const socket of this.#sockets) socket.destroy();
    this.targetPort = Number(new URL(url).port);
  }
}

const relays = new Map<string, Relay>();

/** The same services at this process's fixed addresses, because an SDK client keeps the first address that it is given. */
export async function atFixedAddresses(endpoints: Endpoints): Promise<Endpoints> {
  const fixed = { ...endpoints };
  for (const [service, url] of Object.entries(endpoints)) {
    const relay = relays.get(service) ?? new Relay();
    relays.set(service, relay);
    relay.pointAt(url);
    fixed[service] = await relay.url;
  }
  return fixed;
}
