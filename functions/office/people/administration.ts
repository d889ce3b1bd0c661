import { invite } from '#functions/platform/cognito.ts';
import { createUser, findUserByEmail } from '#functions/store/users.ts';
import { invalid, Refusal } from '#shared/lib/refusal.ts';
import { isStaff, type Role } from '#shared/lib/roles.ts';
import { passwordFault } from '#shared/lib/values/password.ts';
import { isOrAwaitsApprover, needingConfirmation } from '#shared/office/people/approvers.ts';
import type { User } from '#shared/office/people/user.ts';
import type { Context } from '#shared/project/model.ts';
import { assertNotSelf, assertOpen, changeAccount, needsAnotherAdministrator } from './account-changes.ts';
import { editedProfile } from './profile.ts';
import { renewInvitation } from './renew-invitation.ts';

export interface RoleGrant {
  email: string;
  password?: string;
  fullName?: string;
  roles: Role[];
  roleEnds: User['roleEnds'];
  reason?: string;
}

function temporary(password: string | undefined): string | undefined {
  const fault = password ? passwordFault(password) : undefined;
  if (fault) throw invalid('password', fault);
  return password || undefined;
}

/** The account starts with no roles, so that they are given and logged as anyone else's are. */
async function inviteUser({ email, password, fullName }: RoleGrant, { now, today }: Context): Promise<User> {
  const profile = await editedProfile(undefined, { fullName: fullName ?? email }, today);
  const sub = await invite(email, temporary(password), now);
  return createUser({ sub, email, profile, roles: [], roleEnds: {}, createdAt: now });
}

/** Returns whether they were invited again. Whoever chose an approver's password could sign in as that approver. */
async function inviteAgain(user: User, grant: RoleGrant, context: Context): Promise<boolean> {
  if (user.id === context.actor.id) throw needsAnotherAdministrator('change your roles');
  assertOpen(user);
  const password = (): string | undefined => {
    if (!grant.password || !isOrAwaitsApprover(user, context.today)) return temporary(grant.password);
    throw invalid('password', "Nobody may choose a signer's new password. Invite them again without one.");
  };
  return isStaff(grant) && renewInvitation(user, password, context.now);
}

export async function setRoles(grant: RoleGrant, context: Context): Promise<User> {
  for (const [role, lastDay] of Object.entries(grant.roleEnds)) {
    const field = `roleEnds.${role}`;
    if (!grant.roles.some((each) => each === role)) throw invalid(field, 'Only a role that is given can have an end.');
    if (lastDay < context.today) throw invalid(field, 'The last day of a role cannot be in the past.');
  }
  const existing = await findUserByEmail(grant.email);
  const isInvited = !existing || (await inviteAgain(existing, grant, context));
  const { id } = existing ?? (await inviteUser(grant, context));
  const give = (before: User): User => {
    assertOpen(before);
    return {
      ...before,
      roles: grant.roles,
      roleEnds: grant.roleEnds,
      awaited: {},
      passwordChosenAt: isInvited && grant.password ? context.now : before.passwordChosenAt,
      hasBeenStaff: before.hasBeenStaff || isStaff(grant),
    };
  };
  return changeAccount(id, context, give, grant.reason);
}

export function closeAccount(id: number, context: Context): Promise<User> {
  return changeAccount(id, context, async (before) => {
    await assertNotSelf(before, context, 'close your account');
    return { ...before, closedAt: before.closedAt ?? context.now };
  });
}

/** An approver who left and comes back is a new approver. */
export function reopenAccount(id: number, context: Context): Promise<User> {
  const reopen = (before: User): User => {
    if (before.erasedAt) throw new Refusal('conflict', 'This account has been erased. They can register again.');
    return before.closedAt ? needingConfirmation({ ...before, closedAt: null }, context.today) : before;
  };
  return changeAccount(id, context, reopen, 'Their closed account was reopened.');
}
