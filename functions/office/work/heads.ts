import { getItems } from '#functions/platform/table.ts';
import { headIn } from '#functions/store/projects/heads.ts';
import { headKey } from '#functions/store/projects/keys.ts';
import { listingView } from '#shared/engine/views/project.ts';
import { daysLate } from '#shared/office/work/my-work.ts';
import type { WorkListing } from '#shared/office/work/routes.ts';
import type { Head, Listing } from '#shared/project/model.ts';

/** Reads the heads from the table, because an index can lag. */
export async function currentHeads(ids: readonly number[]): Promise<Head[]> {
  const items = await getItems<Listing>([...new Set(ids)].map(headKey));
  return items.flatMap((item) => (item ? [headIn(item).head] : [])).filter(({ removed }) => !removed);
}

export function workListing(listing: Listing, today: string): WorkListing {
  return { ...listingView(listing), daysLate: daysLate(listing.dueOn, today) };
}
