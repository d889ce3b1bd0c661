import * as z from 'zod';
import type { Call } from '#functions/platform/context.ts';
import { hashOf } from '#functions/platform/hash.ts';
import { itemsIn, type Page, type Range, readCursor, writeCursor } from '#functions/platform/query.ts';
import { ABSENT, putItem } from '#functions/platform/table.ts';
import type { PageQuery } from '#shared/lib/api/scalars.ts';
import type { AccessEntry, AccessKind, LoggedAccess } from '#shared/office/audit/access-log.ts';

/** Newest first. */
export function accessLog(kind?: AccessKind): Range {
  return kind ? { index: 'byGroup', pk: `ACCESS#${kind}`, descending: true } : { pk: 'ACCESS', descending: true };
}

/** The entries of the log of changes, which the access log lists among its own. They join its kinds' groups too. */
export const changesByTime: Range = { index: 'byList', pk: 'CHANGES', descending: true };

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

/** A page of the access log and the log of changes together, newest first. */
export async function accessPage({
  kind,
  cursor,
  limit,
}: PageQuery & { kind?: AccessKind }): Promise<Page<LoggedAccess>> {
  const before = cursor ? readCursor(cursor, z.string().regex(/^\d.{0,200}$/)) : '9';
  const found: { position: string; entry: LoggedAccess }[] = [];
  for (const range of kind ? [accessLog(kind)] : [accessLog(), changesByTime]) {
    const enough = found.length + limit + 1;
    for await (const { data, attributes } of itemsIn<LoggedAccess>({ ...range, between: ['0', before] }, limit + 2)) {
      // An index gives back only its own keys.
      const position = String(attributes.groupSk ?? attributes.listSk);
      if (position !== before) found.push({ position, entry: data });
      if (found.length === enough) break;
    }
  }
  const page = found.sort((a, b) => (a.position < b.position ? 1 : -1)).slice(0, limit);
  const next = found.length > limit ? writeCursor(page.at(-1)?.position) : undefined;
  return { entries: page.map(({ entry }) => entry), next };
}
