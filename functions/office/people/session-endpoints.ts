import { clearedCookies, sessionCookie, xsrfCookie } from '#functions/http/cookies.ts';
import { implement } from '#functions/http/handlers.ts';
import { alreadyRegistered, confirmEmail, signUp } from '#functions/platform/cognito.ts';
import { assertActive, createUser, findUserByEmail } from '#functions/store/users.ts';
import { Refusal } from '#shared/lib/refusal.ts';
import { sessionRoutes } from '#shared/office/people/routes.ts';
import { userView } from '#shared/office/people/user.ts';
import { editedProfile } from './profile.ts';
import { signIn } from './sign-in.ts';
import { throttled } from './throttle.ts';

export const sessionEndpoints = implement(sessionRoutes, {
  'POST /users/registeruser': async ({ body: { email, password, ...fields }, context: { now, today } }) => {
    const profile = await editedProfile(undefined, fields, today);
    if (await findUserByEmail(email)) throw alreadyRegistered();
    const sub = await signUp(email, password, now);
    const user = await createUser({ sub, email, profile, roles: ['applicant'], roleEnds: {}, createdAt: now });
    return { body: userView(user, today) };
  },

  'POST /users/confirmemail': async ({ body }) => {
    await confirmEmail(body.email, body.code);
    return { body: { done: true } };
  },

  'POST /users/login': async ({ body, context: { now, today } }) => {
    const { accessToken, seconds } = await throttled(body.email, now, () => signIn(body));
    const user = await findUserByEmail(body.email);
    if (!user) throw new Refusal('not_signed_in', 'This account is not registered with the fund. Register first.');
    assertActive(user);
    return {
      body: { user: userView(user, today), accessToken },
      cookies: [sessionCookie(accessToken, seconds), xsrfCookie()],
    };
  },

  'POST /users/logout': async () => ({ body: { done: true }, cookies: clearedCookies() }),
});
