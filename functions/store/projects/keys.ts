import { sortable } from '#functions/platform/indexes.ts';
import type { Key } from '#functions/platform/item.ts';
import type { FormKind, RecordKind } from '#shared/engine/records.ts';
import type { VersionName } from '#shared/engine/versions.ts';
import type { ProjectEvent } from '#shared/project/model.ts';
import type { WorkflowTaskName } from '#shared/project/workflow-tasks.ts';

/**
 * The key of a record or an event includes its hash, so a commit that loses a race never overwrites the winner's items.
 */

export const partitionOf = (id: number): string => `PROJECT#${id}`;
export const projectIdOf = ({ pk }: Key): number => Number(pk.slice('PROJECT#'.length));

export const headKey = (id: number): Key => ({ pk: partitionOf(id), sk: 'HEAD' });
export const draftKey = (id: number, kind: FormKind): Key => ({ pk: partitionOf(id), sk: `DRAFT#${kind}` });
export const claimKey = (id: number, task: WorkflowTaskName): Key => ({ pk: partitionOf(id), sk: `CLAIM#${task}` });

export function recordKey(id: number, kind: RecordKind, hash: string): Key {
  return { pk: partitionOf(id), sk: `RECORD#${kind}#${hash}` };
}

/** Parts sort by event, so that one query reads a run of them. */
export const partPrefix = (kind: RecordKind, seq: number): string => `RECORD#${kind}#PART#${sortable(seq)}#`;

export function versionKey(id: number, { kind, hash, seq, isPart }: VersionName): Key {
  return isPart ? { pk: partitionOf(id), sk: partPrefix(kind, seq) + hash } : recordKey(id, kind, hash);
}

export const eventPrefix = (seq: number): string => `EVENT#${sortable(seq)}#`;

export function eventKey({ projectId, seq, hash }: Pick<ProjectEvent, 'projectId' | 'seq' | 'hash'>): Key {
  return { pk: partitionOf(projectId), sk: eventPrefix(seq) + hash };
}
