import { type Page, queryPage, type Range } from '#functions/platform/query.ts';
import { getItems } from '#functions/platform/table.ts';
import type { PageQuery } from '#shared/lib/api/scalars.ts';
import type { Facts } from '#shared/office/reports/facts.ts';
import type { ReportRow } from '#shared/office/reports/table.ts';
import { factsKey, fromStore } from './store.ts';

/** A rare match could otherwise keep one request reading the whole fund. */
const MOST_BATCHES = 10;

/** Rows from a list of projects. It reads `limit` projects at a time, until a batch yields some rows. */
export async function pageOfRows(
  projects: Range,
  { limit, cursor }: PageQuery,
  rowsOf: (facts: Facts[]) => Promise<ReportRow[]> | ReportRow[],
): Promise<Page<ReportRow>> {
  let next = cursor;
  for (let batch = 1; ; batch++) {
    const page: Page<{ id: number }> = await queryPage(projects, { limit, cursor: next });
    const items = await getItems<Facts>(page.entries.map(({ id }) => factsKey(id)));
    const entries = await rowsOf(await Promise.all(items.flatMap((item) => (item ? [fromStore(item.data)] : []))));
    next = page.next;
    if (entries.length > 0 || !next || batch === MOST_BATCHES) return { entries, next };
  }
}
