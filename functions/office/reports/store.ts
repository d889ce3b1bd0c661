import { sortable } from '#functions/platform/indexes.ts';
import type { Attributes, Key } from '#functions/platform/item.ts';
import { queryAll, type Range } from '#functions/platform/query.ts';
import type { FactList } from '#shared/office/reports/facts.ts';
import { sumOf, type Tallies } from '#shared/office/reports/tallies.ts';

/** The totals are spread over a fixed number of items, so that projects seldom race for one. Never change it. */
const SHARDS = 16;

export interface Totals {
  tallies: Tallies;
  /** The latest change that moved them. */
  countedTo: string;
}

/** The index holds a shard's totals, and not its record of what it has counted, which grows with the fund. */
const allTotals: Range = { index: 'byList', pk: 'REPORT_TOTALS' };

export const factsKey = (id: number): Key => ({ pk: `REPORT_FACTS#${id}`, sk: 'FACTS' });
export const totalsKey = (id: number): Key => ({ pk: `REPORT_TOTALS#${id % SHARDS}`, sk: 'TOTALS' });
export const totalsListing = (id: number): Attributes => ({ listPk: allTotals.pk, listSk: sortable(id % SHARDS) });

/** Newest project first. Each entry is `{ id }`, as a project's listing has. */
export const factList = (list: FactList): Range => ({ pk: `REPORT_LIST#${list}`, descending: true });
export const factListKey = (list: FactList, id: number): Key => ({ pk: factList(list).pk, sk: sortable(id) });

/** One query, however many projects there are. */
export async function loadTotals(): Promise<{ tallies: Tallies; countedTo: string | null }> {
  const shards = (await queryAll<Totals>(allTotals)).map(({ data }) => data);
  return {
    tallies: sumOf(shards.map(({ tallies }) => tallies)),
    countedTo:
      shards
        .map(({ countedTo }) => countedTo)
        .sort()
        .at(-1) ?? null,
  };
}
