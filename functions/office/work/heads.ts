import { listingView } from '#shared/engine/views/project.ts';
import { daysLate } from '#shared/office/work/my-work.ts';
import { openTaskViews } from '#shared/office/work/open-tasks.ts';
import type { WorkListing } from '#shared/office/work/routes.ts';
import type { Context, Listing } from '#shared/project/model.ts';

export function workListing(listing: Listing, context: Context): WorkListing {
  const { today } = context;
  return {
    ...listingView(listing, today),
    daysLate: daysLate(listing.dueOn, today),
    openTasks: openTaskViews(listing, context),
  };
}
