import * as z from 'zod';
import { sortable } from '#functions/platform/indexes.ts';
import { type Page, type Range, readCursor, writeCursor } from '#functions/platform/query.ts';
import { listingPage } from '#functions/project/listings.ts';
import type { PageQuery } from '#shared/lib/api/scalars.ts';
import type { Listing } from '#shared/project/model.ts';

/** Reads several work queues as one list. They share a sort key, so one cursor serves them all. */

const LAST = '~';

/** Must match the sort key of the work index, because it is used as a cursor into it. */
export function queuePosition(dueOn: string | null, since: string, id: number): string {
  return `${dueOn ?? '9999-12-31'}#${since}#${sortable(id)}`;
}

export function positionAfter(cursor: string | undefined): string {
  // The added character sorts first, so the range starts just past the last entry.
  return cursor ? `${readCursor(cursor, z.string().regex(/^\d[\w#:.-]{0,150}$/))}!` : '0';
}

export function firstPage<Entry extends { position: string }>(all: readonly Entry[], limit: number): Page<Entry> {
  const entries = all.toSorted((a, b) => (a.position < b.position ? -1 : 1)).slice(0, limit);
  return { entries, next: all.length > limit ? writeCursor(entries.at(-1)?.position) : undefined };
}

/** Enough of the queues' entries to fill a page and to tell whether there is another. */
export async function readQueues(
  queues: readonly Range[],
  { limit, cursor }: PageQuery,
  before = LAST,
): Promise<{ listing: Listing; position: string }[]> {
  const between = [positionAfter(cursor), before] as const;
  if (between[0] > before) return [];
  const pages = await Promise.all(queues.map((queue) => listingPage({ ...queue, between }, { limit: limit + 1 })));
  return pages.flatMap(({ entries }) =>
    entries.map((listing) => ({ listing, position: queuePosition(listing.dueOn, listing.stageEntry.at, listing.id) })),
  );
}
