import type { Range } from '#functions/platform/query.ts';
import { listingPage } from '#functions/project/listings.ts';
import { projectLists } from '#functions/store/projects/lists.ts';
import type { ReplyOf } from '#shared/lib/api/client-types.ts';
import { keysOf } from '#shared/lib/objects.ts';
import { type Phase, phases } from '#shared/project/phases.ts';
import { stageNames, stages } from '#shared/project/stages.ts';
import { workListing } from './heads.ts';

type Column = ReplyOf<'GET /desk/pipeline'>[number];

const CARDS_A_COLUMN = 12;

/** Abandoned drafts pile up, so the newest come first. Paid loans pile up too, so they get a column of their own. */
function rangesOf(phase: Phase): Range[] {
  if (phase === 'application') return [{ ...projectLists.inPhase(phase), descending: true }];
  if (phase !== 'paymentInstruction') return [projectLists.inPhase(phase)];
  return stageNames.filter((stage) => stages[stage].phase === phase && stage !== 'PAID').map(projectLists.atStage);
}

async function column(label: string, filter: Column['filter'], ranges: Range[], today: string): Promise<Column> {
  const pages = await Promise.all(ranges.map((range) => listingPage(range, { limit: CARDS_A_COLUMN })));
  const all = pages.flatMap(({ entries }) => entries);
  return {
    label,
    filter,
    projects: all.slice(0, CARDS_A_COLUMN).map((listing) => workListing(listing, today)),
    hasMore: all.length > CARDS_A_COLUMN || pages.some(({ next }) => next !== undefined),
  };
}

export function pipeline(today: string): Promise<Column[]> {
  const open = keysOf(phases).filter((phase) => phase !== 'closed');
  return Promise.all([
    ...open.map((phase) => column(phases[phase].label, { step: phase }, rangesOf(phase), today)),
    column('Paid', { stage: 'PAID' }, [{ ...projectLists.atStage('PAID'), descending: true }], today),
  ]);
}
