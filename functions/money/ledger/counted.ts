import { findLines, invalidatePendingMatches, lineKey } from '#functions/money/statements/store.ts';
import { queryAll } from '#functions/platform/query.ts';
import { LOST, untilWon } from '#functions/platform/retry.ts';
import { getItems, putItem } from '#functions/platform/table.ts';
import { findHead, invalidatePendingCommits } from '#functions/store/projects/heads.ts';
import { loadAround } from '#functions/store/projects/load.ts';
import { type Counted, isWithinBookingDays } from '#shared/money/ledger/same-money.ts';
import { unmatchedIn } from '#shared/money/statements/lines.ts';
import type { BankLine } from '#shared/money/statements/schemas.ts';

/**
 * Finds the money that is already counted, and keeps it as it was found until the caller's own write.
 *
 * Lines and projects are separate items, so no one condition covers them. Each writer first lists itself under its
 * amounts, then reads the others that are listed, and raises their versions before it writes. Of two writers that race,
 * at least one finds the other. It then either sees the other's money, or makes the other's write fail and start again.
 * A listing only says where to look, so one that is left by a refusal or a crash does no harm.
 */

export type Listing = { lineId: string; date: string } | { projectId: number; projectNumber: string };

function partitionOf(amount: string): string {
  return `RECEIVED#${amount}`;
}

export async function listUnder(amounts: readonly string[], listing: Listing): Promise<void> {
  const sk = 'lineId' in listing ? `LINE#${listing.lineId}` : `PROJECT#${listing.projectId}`;
  await Promise.all([...new Set(amounts)].map((amount) => putItem({ pk: partitionOf(amount), sk }, listing)));
}

export async function listedUnder(amounts: readonly string[]): Promise<Listing[]> {
  const lists = await Promise.all(
    [...new Set(amounts)].map((amount) => queryAll<Listing>({ pk: partitionOf(amount) })),
  );
  return [...new Map(lists.flat().map(({ sk, data }) => [sk, data])).values()];
}

function lineIdsNear(dates: readonly string[], listings: readonly Listing[]): string[] {
  return listings.flatMap((listing) =>
    'lineId' in listing && dates.some((date) => isWithinBookingDays(date, listing.date)) ? listing.lineId : [],
  );
}

/** For showing questions. It holds nothing still, so nothing may be credited on its word. */
export async function linesNear(lines: readonly BankLine[], listings: readonly Listing[]): Promise<BankLine[]> {
  const dates = lines.map(({ date }) => date);
  return (await findLines(lineIdsNear(dates, listings))).filter((line) => line !== undefined);
}

interface Arrival {
  listing: Listing;
  date: string;
  amounts: readonly string[];
}

/** Call it after reading the line or project that is to be written, and write on condition of the version read. */
export async function checkAgainstCounted<Result>(
  { listing, date, amounts }: Arrival,
  check: (counted: Counted) => Result,
): Promise<Result> {
  await listUnder(amounts, listing);
  return untilWon(async () => {
    const listings = await listedUnder(amounts);
    const isLine = 'lineId' in listing;
    const lineIds = lineIdsNear([date], listings).filter((id) => !isLine || id !== listing.lineId);
    // A typed receipt is not compared with other projects' typed receipts.
    const projectIds = listings.flatMap((other) => (isLine && 'projectId' in other ? other.projectId : []));
    const [items, heads] = await Promise.all([
      getItems<BankLine>(lineIds.map(lineKey)),
      Promise.all(projectIds.map(findHead)),
    ]);
    const lines = items.filter((item) => item !== undefined);
    const projects = await Promise.all(heads.filter((head) => head !== undefined).map(loadAround));

    const result = check({ lines: lines.map(({ data }) => data), projects: projects.map(({ project }) => project) });
    const unchanged = await Promise.all([
      ...lines.filter(({ data }) => unmatchedIn(data) > 0).map(invalidatePendingMatches),
      ...projects.map(({ project, version }) => invalidatePendingCommits(project.head.id, version)),
    ]);
    return unchanged.every(Boolean) ? result : LOST;
  });
}
