import type { Item } from '#functions/platform/item.ts';
import { itemsIn } from '#functions/platform/query.ts';
import { type Direction, type Entry, partitionFor } from './entries.ts';

export const ENTRIES_A_READ = 101;

/** Sorts after every character. */
export const LAST = '\u{10FFFF}';

/** DynamoDB orders keys by their UTF-8 bytes, which is not quite how JavaScript orders strings. */
export function byKeyOrder(a: string, b: string): number {
  return Buffer.compare(Buffer.from(a), Buffer.from(b));
}

/** The entries whose token starts with `prefix`, from the sort key `from` on. */
export async function* entriesStarting(direction: Direction, prefix: string, from = ''): AsyncGenerator<Item<Entry>> {
  const between = [byKeyOrder(from, prefix) > 0 ? from : prefix, prefix + LAST] as const;
  if (byKeyOrder(...between) > 0) return;
  yield* itemsIn<Entry>({ pk: partitionFor(direction, prefix), between }, ENTRIES_A_READ);
}

/** As many as one read gives. */
export async function firstEntries(direction: Direction, prefix: string, from?: string): Promise<Item<Entry>[]> {
  const entries: Item<Entry>[] = [];
  for await (const entry of entriesStarting(direction, prefix, from)) if (entries.push(entry) === ENTRIES_A_READ) break;
  return entries;
}
