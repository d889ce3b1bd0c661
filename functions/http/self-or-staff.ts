import { userNotFound } from '#functions/store/users.ts';
import { isStaff } from '#shared/lib/roles.ts';
import type { Context } from '#shared/project/model.ts';

/** To an applicant, nobody else exists. */
export function assertSelfOrStaff({ actor }: Context, userId: number): void {
  if (actor.id !== userId && !isStaff(actor)) throw userNotFound(userId);
}
