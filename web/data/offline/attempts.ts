import { shouldRetryLater } from '#web/data/api.ts';
import { device } from './device.ts';

interface Attempt {
  idempotencyKey: string;
  at: number;
}

/** After this long, the same request is taken to be meant as a new one. */
const SAME_FOR_MS = 86_400_000;

/** Even a hash of a password or a code must not be left on the device, and a file can't be told by its JSON. */
async function deviceKeyOf(route: string, request: { body?: unknown }): Promise<string | undefined> {
  const json = JSON.stringify([route, request]);
  if (/(password|"code)":/i.test(json) || request.body instanceof Blob || request.body instanceof FormData) return;
  return `attempt/${new Uint32Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(json))).join('-')}`;
}

/** Gives `run` the idempotency key that this request last had, if that try got no reply. It outlasts a reload. */
export async function withSameKey<Result>(
  route: string,
  request: object,
  run: (idempotencyKey: string) => Promise<Result>,
): Promise<Result> {
  const key = await deviceKeyOf(route, request);
  if (!key) return run(crypto.randomUUID());
  const last = await device.get<Attempt>(key);
  const attempt =
    last && Date.now() - last.at < SAME_FOR_MS ? last : { idempotencyKey: crypto.randomUUID(), at: Date.now() };
  await device.set(key, attempt);
  try {
    const result = await run(attempt.idempotencyKey);
    await device.remove(key);
    return result;
  } catch (error) {
    if (!shouldRetryLater(error)) await device.remove(key);
    throw error;
  }
}
