import { pageReply, type Reply } from '#functions/http/handlers.ts';
import { itemsIn, type Page, queryPage, type Range } from '#functions/platform/query.ts';
import { findHead } from '#functions/store/projects/heads.ts';
import { readListing, waitingPosition } from '#functions/store/projects/lists.ts';
import { firstPage, positionAfter } from '#functions/store/projects/queues.ts';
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

async function firstAt(range: Range, stage: Stage, count: number): Promise<(Listing & { position: string })[]> {
  const found = [];
  for await (const { data } of itemsIn<Listing>(range, count)) {
    const listing = readListing(data);
    if (isAt(listing, stage)) found.push({ ...listing, position: waitingPosition(listing) });
    if (found.length === count) break;
  }
  return found;
}

/** The projects of these lists that have the stage's work open, longest waiting first, or just the one that `?id=` picks. */
export async function pageOrPick(
  ranges: readonly Range[],
  query: PageQuery & { id?: number },
  stage: Stage,
): Promise<Page<Listing>> {
  if (query.id !== undefined) {
    const head = (await findHead(query.id))?.head;
    return { entries: head && !head.removed && isAt(head, stage) ? [head] : [] };
  }
  const between = [positionAfter(query.cursor), '~'] as const;
  const found = await Promise.all(ranges.map((range) => firstAt({ ...range, between }, stage, query.limit + 1)));
  return firstPage(found.flat(), query.limit);
}

export function listReply(page: Page<Listing>, today: string): Reply<ProjectListing[]> {
  return pageReply(page, (listing) => listingView(listing, today));
}
