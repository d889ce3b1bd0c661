import {
  AdminDeleteUserCommand,
  AdminGetUserCommand,
  type AdminGetUserResponse,
} from '@aws-sdk/client-cognito-identity-provider';
import { cognito, invite, subIn } from '#functions/platform/cognito.ts';
import { setting } from '#functions/platform/environment.ts';
import { isNamed } from '#functions/platform/errors.ts';
import { moveUser } from '#functions/store/users.ts';
import type { User } from '#shared/office/people/user.ts';

/** Cognito's default life of a temporary password. */
const INVITATION_MS = 7 * 24 * 3_600_000;

function isUnclaimed(account: AdminGetUserResponse, user: User, now: string): boolean {
  const hasRunOut = Date.parse(now) - Number(account.UserCreateDate) > INVITATION_MS;
  if (account.UserStatus === 'FORCE_CHANGE_PASSWORD') return hasRunOut || subIn(account.UserAttributes) !== user.sub;
  return account.UserStatus === 'UNCONFIRMED';
}

/**
 * Invites someone afresh if nobody has shown that the address is theirs. Their invitation may have run out, or a
 * stranger may have registered the address, whose password must not get the roles. A crash part-way is finished by
 * asking again.
 */
export async function renewInvitation(user: User, password: () => string | undefined, now: string): Promise<void> {
  const named = { UserPoolId: setting('USER_POOL_ID'), Username: user.email };
  const account = await cognito.send(new AdminGetUserCommand(named)).catch((error: unknown) => {
    if (!isNamed(error, 'UserNotFoundException')) throw error;
  });
  if (account && !isUnclaimed(account, user, now)) return;
  const temporary = password();
  if (account) await cognito.send(new AdminDeleteUserCommand(named));
  await moveUser(user, await invite(user.email, temporary, now));
}
