import { clear, createStore, del, get, keys, set } from 'idb-keyval';

/** The browser's storage for unsent work and cached reads. Signing out clears it. A browser that refuses storage just keeps nothing. */
const store = createStore('spfund', 'device');

const ignore = (): undefined => undefined;

let isClosed = false;

export const device = {
  get: <Value>(key: string): Promise<Value | undefined> => get<Value>(key, store).catch(ignore),
  set: async (key: string, value: unknown): Promise<void> =>
    isClosed ? undefined : set(key, value, store).catch(ignore),
  remove: (key: string): Promise<void> => del(key, store).catch(ignore),
  keys: async (prefix = ''): Promise<string[]> =>
    (await keys<string>(store).catch(() => [])).filter((key) => key.startsWith(prefix)),
  /** Also blocks writes until the next page load, so that a late reply can't be stored after signing out. */
  clear: (): Promise<void> => {
    isClosed = true;
    return clear(store).catch(ignore);
  },
};
