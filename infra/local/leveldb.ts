import { createRequire } from 'node:module';

interface LevelInternals {
  _get: (key: unknown, options: unknown) => Promise<unknown>;
  _getSync: (key: unknown, options: unknown) => unknown;
}

interface LevelIterator {
  close: () => Promise<void>;
  return?: () => Promise<void>;
}

/** Loads the very copy of a package that the DynamoDB emulator uses. */
export const requireAsEmulator = createRequire(createRequire(import.meta.url).resolve('dynalite'));

/** The emulator reads its table's description for every call. Handing each read to a thread costs more than the read. */
export function readWithoutThreads(): void {
  const level: LevelInternals = requireAsEmulator('level').Level.prototype;
  level._get = async function (this: LevelInternals, key, options) {
    return this._getSync(key, options);
  };
}

/**
 * The emulator ends a Query or a Scan by calling its iterator's `return`, which LevelDB's iterators lack. An iterator
 * that stays open keeps every version of every item that it could see, so the data folder would only ever grow.
 */
export function closeFinishedIterators(): void {
  const { AbstractKeyIterator, AbstractValueIterator } = requireAsEmulator('abstract-level');
  for (const iterator of [AbstractKeyIterator.prototype, AbstractValueIterator.prototype] as LevelIterator[]) {
    iterator.return = function (this: LevelIterator) {
      return this.close();
    };
  }
}
