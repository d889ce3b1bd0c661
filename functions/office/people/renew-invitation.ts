import {
  AdminDeleteUserCommand,
  AdminGetUserCommand,
  type AdminGetUserResponse,
} from '@aws-sdk/client-cognito-identity-provider';
import { cognito, invite, subIn } from '#functions/platform/cognito.ts';
import { setting } from '#functions/platform/environment.ts';
import { isNamed } from '#functions/platform/errors.ts';
import { loadUser, moveUser } from '#functions/store/users.ts';
import type { User } from '#shared/office/people/user.ts';

/** Cognito's default life of a temporary password. */
const INVITATION_MS = 7 * 24 * 3_600_000;

function isUnclaimed(account: AdminGetUserResponse, user: User, now: string): boolean {
  const hasRunOut = Date.parse(now) - Number(account.UserCreateDate) > INVITATION_MS;
  if (account.UserStatus === 'FORCE_CHANGE_PASSWORD') return hasRunOut || subIn(account.UserAttributes) !== user.sub;
  return account.UserStatus === 'UNCONFIRMED';
}

/**
 * Invites someone again if nobody has proved that they own the address. Their invitation may have expired, or a
 * stranger may have registered the address, and the stranger's password must not get the roles. After a crash, calling
 * this again finishes the work. Returns whether they were invited.
 */
export async function renewInvitation(user: User, password: () => string | undefined, now: string): Promise<boolean> {
  const named = { UserPoolId: setting('USER_POOL_ID'), Username: user.email };
  const account = await cognito.send(new AdminGetUserCommand(named)).catch((error: unknown) => {
    if (!isNamed(error, 'UserNotFoundException')) throw error;
  });
  if (account && !isUnclaimed(account, user, now)) return false;
  const temporary = password();
  if (account) await cognito.send(new AdminDeleteUserCommand(named));
  const sub = await invite(user.email, temporary, now);
  await moveUser(await loadUser(user.id), sub);
  return true;
}
