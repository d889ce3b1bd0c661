import { invite } from '#functions/platform/cognito.ts';
import { createUser, findUserByEmail } from '#functions/store/users.ts';
import { invalid, Refusal } from '#shared/lib/refusal.ts';
import { isStaff, type Role } from '#shared/lib/roles.ts';
import { passwordFault } from '#shared/lib/values/password.ts';
import type { User } from '#shared/office/people/user.ts';
import type { Context } from '#shared/project/model.ts';
import { assertNotSelf, assertOpen, changeAccount, needsAnotherAdministrator } from './account-changes.ts';
import { editedProfile } from './profile.ts';
import { renewInvitation } from './renew-invitation.ts';
import { reportChange } from './report-change.ts';

export interface RoleGrant {
  email: string;
  password?: string;
  fullName?: string;
  roles: Role[];
  roleEnds: User['roleEnds'];
}

function temporary(password: string | undefined): string | undefined {
  const fault = password ? passwordFault(password) : undefined;
  if (fault) throw invalid('password', fault);
  return password || undefined;
}

async function inviteUser({ email, password, fullName, roles, roleEnds }: RoleGrant, context: Context): Promise<User> {
  const profile = await editedProfile(undefined, { fullName: fullName ?? email }, context.today);
  const sub = await invite(email, temporary(password), context.now);
  const user = await createUser({ sub, email, profile, roles, roleEnds, createdAt: context.now });
  await reportChange({ ...user, roles: [], roleEnds: {}, revision: 0 }, user, context);
  return user;
}

export async function setRoles(grant: RoleGrant, context: Context): Promise<User> {
  for (const [role, lastDay] of Object.entries(grant.roleEnds)) {
    const field = `roleEnds.${role}`;
    if (!grant.roles.some((each) => each === role)) throw invalid(field, 'Only a role that is given can have an end.');
    if (lastDay < context.today) throw invalid(field, 'The last day of a role cannot be in the past.');
  }
  const existing = await findUserByEmail(grant.email);
  if (!existing) return inviteUser(grant, context);
  if (existing.id === context.actor.id) throw needsAnotherAdministrator('change your roles');
  const { roles, roleEnds } = grant;
  assertOpen(existing);
  if (isStaff(grant)) await renewInvitation(existing, () => temporary(grant.password), context.now);
  return changeAccount(existing.id, context, (before) => {
    assertOpen(before);
    return { ...before, roles, roleEnds, hasBeenStaff: before.hasBeenStaff || isStaff(grant) };
  });
}

export function closeAccount(id: number, context: Context): Promise<User> {
  return changeAccount(id, context, async (before) => {
    await assertNotSelf(before, context, 'close your account');
    return { ...before, closedAt: before.closedAt ?? context.now };
  });
}

export function reopenAccount(id: number, context: Context): Promise<User> {
  return changeAccount(id, context, (before) => {
    if (before.erasedAt) throw new Refusal('conflict', 'This account has been erased. They can register again.');
    return { ...before, closedAt: null };
  });
}
