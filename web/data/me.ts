import { createContext, use } from 'react';
import { holdsAny, type Role } from '#shared/lib/roles.ts';
import type { UserView } from '#shared/office/people/user.ts';

export const MeContext = createContext<UserView | null>(null);

/** The roles that count. Someone who has none is an applicant. A reply cached by an earlier release has no unconfirmed ones. */
export function rolesOf({ userType, unconfirmedRoles = [] }: UserView): Role[] {
  const roles = userType.map((role) => role || 'applicant').filter((role) => !unconfirmedRoles.includes(role));
  return roles.length > 0 ? roles : ['applicant'];
}

/** The signed-in user. Every page behind the sign-in has one. */
export function useMe(): UserView {
  const me = use(MeContext);
  if (!me) throw new Error('useMe is for pages behind the sign-in.');
  return me;
}

export function useHasRole(...roles: readonly Role[]): boolean {
  return holdsAny({ roles: rolesOf(useMe()) }, roles);
}
