import type { Attributes, Item } from '#functions/platform/item.ts';
import { ABSENT, getItem, updateItem } from '#functions/platform/table.ts';
import { GRACE_SECONDS, wakeAt } from '#functions/platform/wake.ts';
import { addSeconds } from '#shared/lib/values/dates.ts';
import type { Head, Listing } from '#shared/project/model.ts';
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

export function headIn({ data, attributes }: Item<Listing>): StoredHead {
  return {
    head: { ...readListing(data), ...JSON.parse(String(attributes.state)) },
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
  const { seq, lastHash, pointers, passedBy, firedTimers, removed, ...listing } = head;
  const state = { seq, lastHash, pointers, passedBy, firedTimers, removed };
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
