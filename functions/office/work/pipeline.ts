import { loadTotals } from '#functions/office/reports/store.ts';
import { itemsIn, type Range } from '#functions/platform/query.ts';
import { projectLists, readListing } from '#functions/store/projects/lists.ts';
import { entriesOf } from '#shared/lib/objects.ts';
import { fromCents, toCents } from '#shared/lib/values/money.ts';
import {
  type PipelineRow,
  type PipelineTotal,
  pipelineRowOf,
  pipelineRows,
  pipelineTotal,
} from '#shared/office/reports/pipeline.ts';
import { passesFilter } from '#shared/office/work/filter.ts';
import type { BoardColumn, BoardFilter } from '#shared/office/work/routes.ts';
import type { Context, Listing } from '#shared/project/model.ts';
import { stageNames } from '#shared/project/stages.ts';
import { overduePage } from './find-projects.ts';
import { workListing } from './heads.ts';

const CARDS_A_COLUMN = 12;

/** These two limits keep the board's cost the same however many projects there are. */
const MOST_READ_A_LIST = 200;
const MOST_OVERDUE = 500;

interface Contents extends PipelineTotal {
  listings: Listing[];
  isAtLeast: boolean;
}

type ContentsOf = (row: PipelineRow) => Promise<Contents>;

/** Abandoned drafts and paid loans pile up, so there the newest come first. */
function rangesOf(row: PipelineRow): Range[] {
  if (row === 'paid') return [{ ...projectLists.atStage('PAID'), descending: true }];
  if (row !== 'paymentInstruction') return [{ ...projectLists.inPhase(row), descending: row === 'application' }];
  return stageNames.filter((stage) => pipelineRowOf(stage) === row).map(projectLists.atStage);
}

async function firstMatches(range: Range, filter: BoardFilter, now: string): Promise<Listing[]> {
  const isFiltered = Object.values(filter).some((value) => value !== undefined);
  const matches: Listing[] = [];
  let read = 0;
  for await (const { data } of itemsIn<Listing>(range, isFiltered ? MOST_READ_A_LIST : CARDS_A_COLUMN + 1)) {
    const listing = readListing(data);
    if (passesFilter(listing, filter, now)) matches.push(listing);
    if (matches.length > CARDS_A_COLUMN || ++read === MOST_READ_A_LIST) break;
  }
  return matches;
}

function fromTallies(filter: BoardFilter, { now }: Context): ContentsOf {
  const totals = loadTotals();
  return async (row) => {
    const [{ tallies }, ...lists] = await Promise.all([
      totals,
      ...rangesOf(row).map((range) => firstMatches(range, filter, now)),
    ]);
    return { ...pipelineTotal(tallies, row, filter), listings: lists.flat(), isAtLeast: false };
  };
}

/** No tally knows the time, so overdue projects are counted from the start of the work queues. */
function fromQueues(filter: BoardFilter, context: Context): ContentsOf {
  const overdue = overduePage(filter, { limit: MOST_OVERDUE }, context);
  return async (row) => {
    const { entries, next } = await overdue;
    const listings = entries.filter(
      (each) => pipelineRowOf(each.stage) === row && passesFilter(each, filter, context.now),
    );
    const asked = listings.reduce((sum, { summary }) => sum + toCents(summary.fundingAmount), 0);
    return { listings, projects: listings.length, asked, isAtLeast: next !== undefined };
  };
}

export function pipeline(filter: BoardFilter, context: Context): Promise<BoardColumn[]> {
  const contentsOf = filter.due ? fromQueues(filter, context) : fromTallies(filter, context);
  return Promise.all(
    entriesOf(pipelineRows).map(async ([row, label]): Promise<BoardColumn> => {
      const { listings, projects, asked, isAtLeast } = await contentsOf(row);
      const cards = listings.slice(0, CARDS_A_COLUMN);
      // The tallies trail a change by a moment.
      const count = Math.max(projects, listings.length);
      return {
        ...(row === 'paid' ? { label: 'Paid', filter: { stage: 'PAID' } } : { label, filter: { step: row } }),
        projects: cards.map((listing) => workListing(listing, context)),
        hasMore: count > cards.length,
        count,
        asked: fromCents(asked),
        isAtLeast,
      };
    }),
  );
}
