import type { Attributes, Item } from '#functions/platform/item.ts';
import { ABSENT, getItem, getItems, updateItem } from '#functions/platform/table.ts';
import { GRACE_SECONDS, wakeAt } from '#functions/platform/wake.ts';
import { addSeconds } from '#shared/lib/values/dates.ts';
import { deadlineKey } from '#shared/project/deadlines.ts';
import type { Head, Listing } from '#shared/project/model.ts';
import { type PassedBy, standardFinished, standardOpenTasks } from '#shared/project/standard-progress.ts';
import { headKey } from './keys.ts';
import { indexKeysOf, readListing } from './lists.ts';

export interface StoredHead {
  head: Head;
  /** Goes up with every commit, and also when `invalidatePendingCommits` is called. */
  version: number;
  /** The latest event that the workflow has dealt with. */
  handledSeq: number;
  /** The latest event that the projections have seen. */
  projectedSeq: number;
}

type State = Omit<Head, keyof Listing>;

/** A head that the first release stored has `passedBy` in place of its tasks. */
function readHead(listing: Listing, { passedBy, ...state }: State & { passedBy?: PassedBy }): Head {
  if (!passedBy) return { ...listing, ...state };
  const openTasks = standardOpenTasks(listing, passedBy);
  const firedTimers = state.firedTimers.map((key) => {
    const [, action] = /^(remind|escalate):/.exec(key) ?? [];
    return action && openTasks[0] ? deadlineKey(action, openTasks[0]) : key;
  });
  return { ...listing, ...state, openTasks, finished: standardFinished(listing.stage, passedBy), firedTimers };
}

export function headIn({ data, attributes }: Item<Listing>): StoredHead {
  return {
    head: readHead(readListing(data), JSON.parse(String(attributes.state))),
    version: Number(attributes.version),
    handledSeq: Number(attributes.handledSeq ?? 0),
    projectedSeq: Number(attributes.projectedSeq ?? 0),
  };
}

export async function findHead(id: number): Promise<StoredHead | undefined> {
  const item = await getItem<Listing>(headKey(id));
  return item && headIn(item);
}

/** Only the listing, in `data`, is copied to the indexes. */
export function attributesOfHead(head: Head, version: number): Attributes {
  const { seq, lastHash, pointers, finished, firedTimers, removed, ...listing } = head;
  const state = { seq, lastHash, pointers, finished, firedTimers, removed };
  return { data: JSON.stringify(listing), state: JSON.stringify(state), version, ...indexKeysOf(head) };
}

/** This write is the commit. It leaves `handledSeq` and `projectedSeq` alone, because the workflow writes them. */
export function replaceHead(head: Head, expectedVersion: number): Promise<boolean> {
  return updateItem(
    headKey(head.id),
    { ...attributesOfHead(head, expectedVersion + 1), ...wakeAt(addSeconds(head.updatedAt, GRACE_SECONDS)) },
    expectedVersion === 0 ? ABSENT : { version: expectedVersion },
  );
}

/** Raises the head's version, so that any commit that was decided on `version` fails and decides again. */
export function invalidatePendingCommits(id: number, version: number): Promise<boolean> {
  return updateItem(headKey(id), { version: version + 1 }, { version });
}

/** Reads the heads from the table, because an index can lag. */
export async function currentHeads(ids: readonly number[]): Promise<Head[]> {
  const items = await getItems<Listing>([...new Set(ids)].map(headKey));
  return items.flatMap((item) => (item ? [headIn(item).head] : [])).filter(({ removed }) => !removed);
}
