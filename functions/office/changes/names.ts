import { findUsers } from '#functions/store/users.ts';
import { theWorkflow } from '#shared/lib/roles.ts';

/** Entries hold only ids, so names are looked up when they are shown. */
export async function namesIn(
  entries: readonly { actorId: number; userId?: number }[],
): Promise<(id: number) => { id: number; name: string }> {
  const users = await findUsers(entries.flatMap(({ actorId, userId }) => [actorId, userId ?? actorId]));
  const names = new Map(users.map(({ id, profile }) => [id, profile.fullName])).set(theWorkflow.id, theWorkflow.name);
  return (id) => ({ id, name: names.get(id) || `User ${id}` });
}
