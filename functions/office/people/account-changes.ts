import { randomUUID } from 'node:crypto';
import { commitOfficeChange } from '#functions/office/changes/commit.ts';
import { loadStaff, loadUser } from '#functions/store/users.ts';
import { Refusal } from '#shared/lib/refusal.ts';
import { assertAnotherAdministrator, changeOfAccount } from '#shared/office/people/changes.ts';
import type { User } from '#shared/office/people/user.ts';
import type { Context } from '#shared/project/model.ts';

export function needsAnotherAdministrator(doing: string): Refusal {
  return new Refusal('needs_another_person', `Another administrator must ${doing}.`);
}

/**
 * Refuses a change to one's own account. The only administrator is told that they are the last, because they have
 * nobody else to ask.
 */
export async function assertNotSelf(user: User, { actor, today }: Context, doing: string): Promise<void> {
  if (user.id !== actor.id) return;
  assertAnotherAdministrator(user.id, await loadStaff(), today);
  throw needsAnotherAdministrator(doing);
}

export function assertOpen({ closedAt }: User): void {
  if (closedAt) throw new Refusal('conflict', 'This account is closed, so it cannot be changed. Reopen it first.');
}

/** Changes a user and logs the change. An approver's role that `change` gives waits for a second person. */
export async function changeAccount(
  id: number,
  context: Context,
  change: (user: User) => User | Promise<User>,
  reason?: string,
): Promise<User> {
  await commitOfficeChange({ context, commandId: randomUUID() }, async (office) => {
    const before = await loadUser(id);
    return changeOfAccount(before, await change(before), office, context, reason);
  });
  return loadUser(id);
}
