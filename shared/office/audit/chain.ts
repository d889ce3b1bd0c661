import { FIRST_PREVIOUS_HASH, type ProjectEvent } from '#shared/project/model.ts';
import type { Anchor } from './pack-format.ts';

export type HashOf = (value: unknown) => string;

/** An event of a project's history, or of the log of changes, which has no project. */
type Link = Pick<ProjectEvent, 'seq' | 'previousHash' | 'hash'> & { projectId?: number };

export interface ExpectedChain {
  projectId?: number;
  last: Anchor;
  anchors: readonly Anchor[];
}

function linkFaults({ hash, ...fields }: Link, before: Link | undefined, hashOf: HashOf): string[] {
  const { seq, previousHash } = fields;
  const expectedSeq = (before?.seq ?? 0) + 1;
  if (seq > expectedSeq) return [`Event ${expectedSeq} is missing from the history.`];
  if (seq < expectedSeq) return [`Event ${seq} is out of order.`];
  if (hashOf(fields) !== hash) return [`Event ${seq} has been changed: it does not match its hash.`];
  const follows = previousHash === (before?.hash ?? FIRST_PREVIOUS_HASH);
  return follows ? [] : [`Event ${seq} does not follow from the event before it.`];
}

/** Changing one event changes every later hash, so only the first mismatch is reported. */
function anchorFaults(events: readonly Link[], anchors: readonly Anchor[]): string[] {
  const hashes = new Map(events.map(({ seq, hash }) => [seq, hash]));
  const broken = anchors.find(({ seq, hash }) => hashes.get(seq) !== hash);
  if (!broken) return [];
  return hashes.has(broken.seq)
    ? [`The history has been rewritten at or before event ${broken.seq}: the write-once store holds another hash.`]
    : [`The write-once store holds event ${broken.seq}, which the history has lost.`];
}

/** What is wrong with a history, given oldest event first. Both the export and `spfund verify` use this. */
export function chainFaults(events: readonly Link[], expected: ExpectedChain, hashOf: HashOf): string[] {
  const { projectId, last, anchors } = expected;
  const faults = events.flatMap((event, index) => linkFaults(event, events[index - 1], hashOf));
  const foreign = events.find((event) => event.projectId !== projectId);
  if (foreign) faults.push(`Event ${foreign.seq} belongs to another project.`);
  const end = events.at(-1);
  if ((end?.seq ?? 0) < last.seq) faults.push(`Event ${(end?.seq ?? 0) + 1} is missing from the history.`);
  else if ((end?.hash ?? FIRST_PREVIOUS_HASH) !== last.hash)
    faults.push(`The history does not end at the hash recorded for event ${last.seq}.`);
  return [...faults, ...anchorFaults(events, anchors)];
}
