import { createContext, use } from 'react';
import { holdsAny, type Role } from '#shared/lib/roles.ts';
import type { UserView } from '#shared/office/people/user.ts';

export const MeContext = createContext<UserView | null>(null);

export function rolesOf({ userType }: UserView): Role[] {
  return userType.map((role) => role || 'applicant');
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
