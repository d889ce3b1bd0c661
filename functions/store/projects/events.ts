import { queryAll } from '#functions/platform/query.ts';
import { Recent } from '#functions/platform/recent.ts';
import { putItem } from '#functions/platform/table.ts';
import type { Head, ProjectEvent } from '#shared/project/model.ts';
import { eventKey, eventPrefix, partitionOf } from './keys.ts';

export async function putEvent(event: ProjectEvent): Promise<void> {
  await putItem(eventKey(event), event);
}

/**
 * The events after `afterSeq`, oldest first. Events whose commit lost a race are stored too, so this follows the hash
 * chain back from the head to skip them.
 */
export async function eventsOf(head: Head, afterSeq = 0): Promise<ProjectEvent[]> {
  if (afterSeq >= head.seq) return [];
  const between = [eventPrefix(afterSeq + 1), eventPrefix(head.seq + 1)] as const;
  const stored = await queryAll<ProjectEvent>({ pk: partitionOf(head.id), between });
  const byHash = new Map(stored.map(({ data }) => [data.hash, data]));
  const chain: ProjectEvent[] = [];
  for (let seq = head.seq, hash = head.lastHash; seq > afterSeq; seq--) {
    const event = byHash.get(hash);
    if (event?.seq !== seq) throw new BrokenHistory(`Event ${seq} of project ${head.id} is missing from its chain.`);
    chain.push(event);
    hash = event.previousHash;
  }
  return chain.reverse();
}

const recent = new Recent<ProjectEvent>(500);

/** As `eventsOf`, for the workflow, which asks for the same few events at every step. It reads each of them once. */
export async function latestEventsOf(head: Head, afterSeq: number): Promise<ProjectEvent[]> {
  const known: ProjectEvent[] = [];
  for (let event = recent.get(head.lastHash); event && event.seq > afterSeq; event = recent.get(event.previousHash)) {
    known.push(event);
  }
  if (known.length === head.seq - afterSeq) return known.reverse();
  const events = await eventsOf(head, afterSeq);
  for (const event of events) recent.set(event.hash, event);
  return events;
}

export class BrokenHistory extends Error {
  override readonly name = 'BrokenHistory';
}
