import { entriesOf, recordOf } from '#shared/lib/objects.ts';
import { approverRoles, holdsAny, type Role } from '#shared/lib/roles.ts';
import { FOR_GOOD, lastDayOf, rolesOn, type Terms, type User, withTerms } from './user.ts';

/** A blocked approver is still one, because unblocking brings them back. */
export function isApprover(user: User, today: string): boolean {
  return user.closedAt === null && holdsAny({ roles: rolesOn(user, today) }, approverRoles);
}

export function isOrAwaitsApprover(user: User, today: string): boolean {
  return isApprover(user, today) || entriesOf(user.awaited).length > 0;
}

/**
 * Holds back each approver's role that `asked` gives or lengthens, unless it is a new fund's first of its kind. A first
 * signer has no last day, or the fund could be left with nobody to confirm the next.
 */
export function holdBack(before: User, asked: User, firstSigners: readonly Role[]): User {
  const held = approverRoles.filter((role) => {
    const lastDay = lastDayOf(asked, role);
    return lastDay > lastDayOf(before, role) && !(lastDay === FOR_GOOD && firstSigners.includes(role));
  });
  const termsOf = (user: User): Terms => recordOf(held, (role) => lastDayOf(user, role));
  return { ...withTerms(asked, termsOf(before)), awaited: { ...asked.awaited, ...termsOf(asked) } };
}

/** For an account that may have changed hands: its approver's roles stop counting until they are confirmed again. */
export function needingConfirmation(user: User, today: string): User {
  const held = rolesOn(user, today).filter((role) => approverRoles.includes(role));
  const awaited = { ...recordOf(held, (role) => lastDayOf(user, role)), ...user.awaited };
  const none = recordOf(held, () => '');
  return { ...withTerms(user, none), awaited };
}
