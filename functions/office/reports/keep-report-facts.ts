import type { Item } from '#functions/platform/item.ts';
import { LOST, untilWon } from '#functions/platform/retry.ts';
import { getItems, putItem } from '#functions/platform/table.ts';
import { eventsOf } from '#functions/store/projects/events.ts';
import { loadVersions } from '#functions/store/projects/records.ts';
import type { Projection } from '#functions/workers/task-handler.ts';
import { readRecords } from '#shared/engine/definitions.ts';
import type { RecordKind } from '#shared/engine/records.ts';
import { isSame } from '#shared/lib/objects.ts';
import { erasedFacts, type Facts, factsOf } from '#shared/office/reports/facts.ts';
import { follow, noHistoryFacts } from '#shared/office/reports/history-facts.ts';
import { negated, sumOf, type Tallies } from '#shared/office/reports/tallies.ts';
import type { Settings } from '#shared/office/settings/schema.ts';
import { isTransition, type Project, type ProjectEvent } from '#shared/project/model.ts';
import { factListKey, factsKey, type Totals, totalsKey, totalsListing } from './store.ts';

/**
 * Two items must change together, with no transaction. A shard of the totals says which version of each project it
 * has counted, and the project's facts keep the tallies of that version and of every later one. The facts are written
 * first. So after any crash or race, the next run knows exactly what to take off the totals and what to add.
 */

/** By the event that each was worked out at. */
type Versions = Record<number, Tallies>;

const SOURCES: readonly RecordKind[] = [
  'application',
  'resolution',
  'specialPrice',
  'drawdowns',
  'ledger',
  'collections',
  'erasure',
];

function matters(event: ProjectEvent): boolean {
  return isTransition(event) || event.action === 'remove' || SOURCES.some((kind) => kind in event.records);
}

function jsonAttribute<Value>(item: Item | undefined, name: string, absent: Value): Value {
  return item ? JSON.parse(String(item.attributes[name])) : absent;
}

async function nextFacts(
  kept: Item<Facts> | undefined,
  project: Project,
  events: readonly ProjectEvent[],
  settings: Settings,
): Promise<Facts> {
  const keptSeq = Number(kept?.attributes.seq ?? 0);
  const unseen =
    kept || events[0]?.seq === 1 ? events.filter(({ seq }) => seq > keptSeq) : await eventsOf(project.head);
  const trail = unseen.reduce((soFar, event) => follow(soFar, event, settings), kept?.data.trail ?? noHistoryFacts);
  if (project.records.erasure.at) return erasedFacts(project, trail, kept?.data);
  const rulings = await loadVersions(
    project.head.id,
    trail.specialPrices.map((hash) => ({ kind: 'specialPrice', hash })),
  );
  return factsOf(
    project,
    trail,
    rulings.flatMap((ruling) => readRecords({ specialPrice: ruling?.data }).specialPrice.request ?? []),
  );
}

/** Gives the versions that are then on record. One whose tallies equal the newest adds nothing. */
async function keepFacts(
  kept: Item<Facts> | undefined,
  facts: Facts,
  seq: number,
  live: Versions,
): Promise<Versions | typeof LOST> {
  const id = facts.projectId;
  const versions = isSame(Object.values(live).at(-1), facts.tallies) ? live : { ...live, [seq]: facts.tallies };
  const joined = facts.lists.filter((list) => !kept?.data.lists.includes(list));
  await Promise.all(joined.map((list) => putItem(factListKey(list, id), { id })));
  const isKept = await putItem(
    factsKey(id),
    facts,
    { seq, versions: JSON.stringify(versions) },
    { seq: kept?.attributes.seq },
  );
  return isKept ? versions : LOST;
}

async function attempt(
  project: Project,
  events: readonly ProjectEvent[],
  settings: Settings,
): Promise<undefined | typeof LOST> {
  const { id, seq, updatedAt } = project.head;
  const [kept, shard] = (await getItems([factsKey(id), totalsKey(id)])) as [Item<Facts>?, Item<Totals>?];
  const counted = jsonAttribute<Record<number, number>>(shard, 'counted', {});
  const countedSeq = counted[id] ?? 0;
  const stored = jsonAttribute<Versions>(kept, 'versions', { 0: {} });
  const before = stored[countedSeq];
  // The two items were read either side of another run's writes.
  if (!before) return LOST;

  const live = Object.fromEntries(Object.entries(stored).filter(([each]) => Number(each) >= countedSeq));
  const isAhead = Number(kept?.attributes.seq) >= seq;
  const versions = isAhead ? live : await keepFacts(kept, await nextFacts(kept, project, events, settings), seq, live);
  if (versions === LOST) return LOST;
  const newest = Math.max(...Object.keys(versions).map(Number));
  if (newest === countedSeq) return undefined;

  const { tallies = {}, countedTo = '' } = shard?.data ?? {};
  const totals: Totals = {
    tallies: sumOf([tallies, negated(before), versions[newest] ?? {}]),
    countedTo: updatedAt.localeCompare(countedTo) > 0 ? updatedAt : countedTo,
  };
  const revision = shard?.attributes.revision;
  const attributes = {
    revision: Number(revision ?? 0) + 1,
    counted: JSON.stringify({ ...counted, [id]: newest }),
    ...totalsListing(id),
  };
  return (await putItem(totalsKey(id), totals, attributes, { revision })) ? undefined : LOST;
}

/** It makes no call for a change that no report shows, and three for one that moves a total. */
export const keepReportFacts: Projection = async ({ context }, project, events) => {
  if (events.some(matters)) await untilWon(() => attempt(project, events, context.settings));
};
