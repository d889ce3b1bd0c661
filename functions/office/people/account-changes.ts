import { changeUser } from '#functions/store/users.ts';
import { isSame } from '#shared/lib/objects.ts';
import { Refusal } from '#shared/lib/refusal.ts';
import type { User } from '#shared/office/people/user.ts';
import type { Context } from '#shared/project/model.ts';
import { assertAnotherRemains, claimRemoval, isPermanentAdministrator } from './last-administrator.ts';
import { reportChange } from './report-change.ts';

export function needsAnotherAdministrator(doing: string): Refusal {
  return new Refusal('needs_another_person', `Another administrator must ${doing}.`);
}

/**
 * Refuses a change to one's own account. The only administrator is told that they are the last, because they have
 * nobody else to ask.
 */
export async function assertNotSelf(user: User, { actor, today }: Context, doing: string): Promise<void> {
  if (user.id !== actor.id) return;
  await assertAnotherRemains(user.id, today);
  throw needsAnotherAdministrator(doing);
}

export function assertOpen({ closedAt }: User): void {
  if (closedAt) throw new Refusal('conflict', 'This account is closed, so it cannot be changed. Reopen it first.');
}

/** Changes a user and logs the change. Refuses a change that would leave the fund without an administrator. */
export async function changeAccount(
  id: number,
  context: Context,
  change: (user: User) => User | Promise<User>,
): Promise<User> {
  // A write can succeed and still report a lost race. The retry then finds nothing to change, so the change is
  // remembered here for the log.
  let made: { before: User; after: User } | undefined;
  const changed = await changeUser(id, async (before) => {
    const after = await change(before);
    const isRemoval =
      isPermanentAdministrator(before, context.today) && !isPermanentAdministrator(after, context.today);
    if (isRemoval) await claimRemoval(before, context);
    if (!isSame(before, after)) made = { before, after };
    return after;
  });
  if (made) await reportChange(made.before, made.after, context);
  return changed;
}
