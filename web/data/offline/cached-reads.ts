import type { QueryFunctionContext } from '@tanstack/react-query';
import { shouldRetryLater } from '#web/data/api.ts';
import { device } from './device.ts';

/** The last reply to a read, kept on the device so that its page opens again with no signal. */
interface CachedRead<Data> {
  data: Data;
  at: number;
}

const KEPT_FOR_MS = 14 * 86_400_000;

const keyOf = (queryKey: readonly unknown[]): string => `read/${JSON.stringify(queryKey)}`;

export function cacheRead(queryKey: readonly unknown[], data: unknown): Promise<void> {
  return data === undefined ? device.remove(keyOf(queryKey)) : device.set(keyOf(queryKey), { data, at: Date.now() });
}

/** Asks the server first. Uses the cached reply only if the server can't be reached and the page has no data yet. */
export function withOfflineCache<Data>(
  read: () => Promise<Data>,
  shouldCache: (data: Data) => boolean = () => true,
): (context: Pick<QueryFunctionContext, 'client' | 'queryKey'>) => Promise<Data> {
  return async ({ client, queryKey }) => {
    const before = client.getQueryData(queryKey);
    try {
      const data = await read();
      // A save that finished during this read has already cached a newer reply.
      if (client.getQueryData(queryKey) === before) cacheRead(queryKey, shouldCache(data) ? data : undefined);
      return data;
    } catch (error) {
      const kept =
        shouldRetryLater(error) && before === undefined
          ? await device.get<CachedRead<Data>>(keyOf(queryKey))
          : undefined;
      if (kept) return kept.data;
      throw error;
    }
  };
}

/** The cached replies of every query whose key starts with this name. */
export async function cachedReads<Data>(name: string): Promise<Data[]> {
  const keys = await device.keys(keyOf([name]).slice(0, -1));
  return (await Promise.all(keys.map(device.get<CachedRead<Data>>))).flatMap((kept) => (kept ? [kept.data] : []));
}

export async function forgetOldReads(): Promise<void> {
  for (const key of [...(await device.keys('read/')), ...(await device.keys('attempt/'))]) {
    const kept = await device.get<CachedRead<unknown>>(key);
    if (kept && Date.now() - kept.at > KEPT_FOR_MS) await device.remove(key);
  }
}
