import { pageReply, type Reply } from '#functions/http/handlers.ts';
import { type Page, queryPage, type Range } from '#functions/platform/query.ts';
import { findHead } from '#functions/store/projects/heads.ts';
import { readListing } from '#functions/store/projects/lists.ts';
import { listingView } from '#shared/engine/views/project.ts';
import type { PageQuery } from '#shared/lib/api/scalars.ts';
import type { Listing } from '#shared/project/model.ts';
import { isAt } from '#shared/project/progress.ts';
import type { ProjectListing } from '#shared/project/schemas.ts';
import type { Stage } from '#shared/project/stages.ts';

export async function listingPage(
  range: Range,
  query: PageQuery,
  keep?: (listing: Listing) => boolean,
): Promise<Page<Listing>> {
  const page = await queryPage(range, query, keep);
  return { ...page, entries: page.entries.map(readListing) };
}

/** The projects of `range` that are at one of these stages, or just the one that `?id=` picks. */
export async function pageOrPick(
  range: Range,
  query: PageQuery & { id?: number },
  atStages: readonly Stage[],
): Promise<Page<Listing>> {
  if (query.id === undefined) return listingPage(range, query, ({ stage }) => atStages.includes(stage));
  const head = (await findHead(query.id))?.head;
  return { entries: head && !head.removed && isAt(head, ...atStages) ? [head] : [] };
}

export function listReply(page: Page<Listing>, today: string): Reply<ProjectListing[]> {
  return pageReply(page, (listing) => listingView(listing, today));
}
