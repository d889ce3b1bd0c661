import { userNotFound } from '#functions/store/users.ts';
import { isStaff } from '#shared/lib/roles.ts';
import type { Context } from '#shared/project/model.ts';

/** An applicant gets "not found" for any other user, so that they cannot learn who is registered. */
export function assertSelfOrStaff({ actor }: Context, userId: number): void {
  if (actor.id !== userId && !isStaff(actor)) throw userNotFound(userId);
}
