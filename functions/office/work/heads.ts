import { listingView } from '#shared/engine/views/project.ts';
import { daysLate } from '#shared/office/work/my-work.ts';
import type { WorkListing } from '#shared/office/work/routes.ts';
import type { Listing } from '#shared/project/model.ts';

export function workListing(listing: Listing, today: string): WorkListing {
  return { ...listingView(listing, today), daysLate: daysLate(listing.dueOn, today) };
}
