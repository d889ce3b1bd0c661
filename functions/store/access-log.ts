import type { Call } from '#functions/platform/context.ts';
import { hashOf } from '#functions/platform/hash.ts';
import type { Range } from '#functions/platform/query.ts';
import { ABSENT, putItem } from '#functions/platform/table.ts';
import type { AccessEntry, AccessKind, LoggedAccess } from '#shared/office/audit/access-log.ts';

/** Newest first. */
export function accessLog(kind?: AccessKind): Range {
  return kind ? { index: 'byGroup', pk: `ACCESS#${kind}`, descending: true } : { pk: 'ACCESS', descending: true };
}

/** A repeated command gives the same key, so it is logged once. */
export function accessEntryKey(now: string, commandId: string, { kind, what, projectId, userId }: AccessEntry): string {
  return `${now}#${hashOf([commandId, { kind, what, projectId, userId }]).slice(0, 16)}`;
}

/** Await this before replying, so that nothing is shown or handed over without being logged. */
export async function logAccess({ context, commandId }: Call, entry: AccessEntry): Promise<void> {
  const { actor, now } = context;
  const logged: LoggedAccess = { ...entry, at: now, actorId: actor.id, actorRoles: [...actor.roles] };
  const sk = accessEntryKey(now, commandId, entry);
  await putItem({ pk: accessLog().pk, sk }, logged, { groupPk: accessLog(entry.kind).pk, groupSk: sk }, ABSENT);
}
