import { afterEach, describe, expect, test } from 'vitest';
import { LOCAL_CODE } from '#infra/local/cognito/start.ts';
import { DEMO_PASSWORD as password } from '#infra/seed/accounts.ts';
import { Client, type SignedIn } from '#infra/seed/client.ts';
import type { Role } from '#shared/lib/roles.ts';
import { addDays, dateAt } from '#shared/lib/values/dates.ts';
import { startFund } from '#tests/support/fund.ts';

const fund = await startFund();
const { stranger, stack } = fund;
const administrator = await fund.as('administrator');

const logIn = (body: object) => stranger.send('POST /users/login', { body: { password, ...body } });
const update = (who: Client, { user }: SignedIn, body: object) =>
  who.send('POST /users/updateuser/{id}', { params: { id: user.id }, body });
const setRoles = (who: Client, { user }: SignedIn, userType: Role[], roleEnds = {}) =>
  who.send('POST /users/updateuserrole', { body: { email: user.email, userType, roleEnds } });
const refusal = (status: number, code: string) => ({ status, body: { code } });

afterEach(() => stack.clock.reset());

describe('registering and signing in', () => {
  test('an address is confirmed before it signs in, whatever its case, and gets no role by asking', async () => {
    const body = { email: ' New@Demo.Example ', password, fullName: 'New', userType: ['administrator'] };
    const registered = await stranger.send('POST /users/registeruser', { body });
    expect(registered).toMatchObject({ status: 201, body: { email: 'new@demo.example', userType: ['applicant'] } });
    expect(JSON.stringify(registered.body)).not.toContain(password);
    expect(await stranger.send('POST /users/registeruser', { body })).toMatchObject(refusal(409, 'already_exists'));

    const email = 'NEW@demo.example';
    expect(await logIn({ email })).toMatchObject(refusal(403, 'email_unconfirmed'));
    expect((await stranger.send('POST /users/confirmemail', { body: { email, code: '000000' } })).status).toBe(422);
    await stranger.call('POST /users/confirmemail', { body: { email, code: LOCAL_CODE } });
    expect((await logIn({ email })).status).toBe(201);
  });

  test.each([{ password: 'short1' }, { email: 'nobody' }, { fullName: ' ' }, { idNumber: '8001015009088' }])(
    'registering with %o names the field',
    async (bad) => {
      const body = { email: 'bad@demo.example', password, fullName: 'Bad', ...bad };
      const errors = Object.keys(bad).map((field) => ({ field }));
      expect(await stranger.send('POST /users/registeruser', { body })).toMatchObject({
        status: 422,
        body: { errors },
      });
    },
  );

  test('five registrations at once make one account', async () => {
    const body = { email: 'race@demo.example', password, fullName: 'Race' };
    const answers = await Promise.all([1, 2, 3, 4, 5].map(() => stranger.send('POST /users/registeruser', { body })));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409, 409]);
  });

  test('a write that relies on the cookie must repeat the XSRF token', async () => {
    const { headers, body } = await logIn({ email: 'applicant@demo.example' });
    const [session = '', xsrf = ''] = headers.getSetCookie();
    expect([session, xsrf].map((each) => each.includes('HttpOnly'))).toEqual([true, false]);
    const cookie = [session, xsrf].map((each) => each.split(';')[0]).join('; ');
    const write = (more: Record<string, string>) =>
      stranger.send('POST /users/updateuser/{id}', { params: { id: body.user.id }, headers: { cookie, ...more } });

    expect((await stranger.send('GET /users/me', { headers: { cookie } })).status).toBe(200);
    expect(await write({})).toMatchObject(refusal(403, 'xsrf_mismatch'));
    expect(await write({ 'x-xsrf-token': 'another' })).toMatchObject(refusal(403, 'xsrf_mismatch'));
    expect((await write({ 'x-xsrf-token': cookie.split('XSRF-TOKEN=')[1] ?? '' })).status).toBe(200);
    expect((await new Client(stack.url, 'not.a.token').send('GET /users/me')).status).toBe(401);
  });

  test('ten wrong passwords, even at once, stop an account for fifteen minutes', async () => {
    const { email } = (await fund.newPerson()).user;
    const answers = await Promise.all(Array.from({ length: 12 }, () => logIn({ email, password: 'wrong-guess-1' })));
    expect(answers.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), 429, 429]);
    expect((await logIn({ email })).status).toBe(429);
    expect(await logIn({ email: 'unknown@demo.example' })).toMatchObject(refusal(401, 'wrong_credentials'));
    stack.clock.advance({ minutes: 16 });
    expect((await logIn({ email })).status).toBe(201);
  });
});

describe('profiles', () => {
  test('a general update takes back what was read, and refuses a protected field by name', async () => {
    const person = await fund.newPerson();
    const saved = await update(person, person, { ...person.user, cellphone: '082 123 4567' });
    expect(saved.body.cellphone).toBe('+27821234567');
    for (const change of [
      { userType: ['fundManager'] },
      { blocked: true },
      { email: 'x@demo.example' },
      { password },
    ]) {
      const errors = Object.keys(change).map((field) => ({ field }));
      expect(await update(person, person, change)).toMatchObject({ status: 403, body: { errors } });
    }
    expect((await update(await fund.as('applicant2'), person, { fullName: 'X' })).status).toBe(404);
    expect((await update(await fund.as('fundManager'), person, { fullName: 'X' })).status).toBe(403);
  });

  test('a blocked user is out on their next request', async () => {
    const person = await fund.newPerson('riskOfficer');
    await update(administrator, person, { blocked: true });
    expect(await person.send('GET /users')).toMatchObject(refusal(403, 'account_blocked'));
    expect(await logIn({ email: person.user.email })).toMatchObject(refusal(403, 'account_blocked'));
    await update(administrator, person, { blocked: false });
    expect((await person.send('GET /users')).status).toBe(200);
  });

  test('people are found by name, without case or accents', async () => {
    await fund.register('search@demo.example', 'Ṱhavhudzi Muḓau');
    const found = await administrator.call('GET /people', { query: { group: 'applicants', search: 'MUDAU' } });
    expect(found.map(({ email }) => email)).toEqual(['search@demo.example']);
  });
});

describe('roles', () => {
  test('an invited person replaces the temporary password, and setting roles never changes it', async () => {
    const email = 'invited@demo.example';
    const invitation = { email, password: 'temporary-1', userType: ['auditor' as const] };
    await administrator.call('POST /users/updateuserrole', { body: invitation });
    expect((await stack.mail.sentTo(email))[0]?.body.text).toContain('temporary-1');
    expect(await logIn(invitation)).toMatchObject(refusal(403, 'password_change_required'));
    expect((await logIn({ ...invitation, newPassword: password })).body.user.userType).toEqual(['auditor']);
    await administrator.call('POST /users/updateuserrole', { body: { ...invitation, userType: [''] } });
    expect((await logIn({ email })).body.user.userType).toEqual(['']);
  });

  test('cover is proposed once, counts when it is confirmed, and ends by itself', async () => {
    const person = await fund.newPerson();
    const today = dateAt(stack.clock.now().toISOString());
    const cover = (days: number) =>
      setRoles(administrator, person, ['chiefExecutive'], { chiefExecutive: addDays(today, days) });
    expect((await cover(-1)).status).toBe(422);
    await cover(1);
    await cover(1);
    await stack.workflow.idle();
    const mails = await stack.mail.sentTo('fundmanager@demo.example');
    expect(mails.filter(({ body }) => body.text?.includes(person.user.email))).toHaveLength(1);
    const [{ id }] = await administrator.call('GET /approvals', {});
    await (await fund.as('fundManager')).call('POST /approvals/{id}/confirm', { params: { id } });
    expect((await person.send('GET /users')).status).toBe(200);
    stack.clock.advance({ days: 2 });
    expect((await person.send('GET /users')).status).toBe(403);
  });

  test('the last administrator stays, even when two remove each other at once', async () => {
    const params = { id: administrator.user.id };
    expect((await setRoles(administrator, administrator, ['fundManager'])).status).toBe(403);
    expect((await administrator.send('DELETE /users/{id}', { params })).status).toBe(409);
    expect((await update(administrator, administrator, { blocked: true })).status).toBe(409);

    const second = await fund.newPerson('administrator');
    expect(await administrator.send('DELETE /users/{id}', { params })).toMatchObject({ status: 403 });
    const answers = await Promise.all([setRoles(administrator, second, []), setRoles(second, administrator, [])]);
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
    // Either may win, and later tests appoint people as the first.
    if (answers[1].status === 200) expect((await setRoles(second, administrator, ['administrator'])).status).toBe(200);
  });
});

test('a staff role never lands on a password that a stranger chose, and an invitation that ran out is sent again', async () => {
  const inviter = await fund.newPerson('administrator');
  const email = 'claimed-early@demo.example';
  const squatter = { email, password: 'the-strangers-1', fullName: 'A stranger' };
  const { id } = await fund.stranger.call('POST /users/registeruser', { body: squatter });
  const grant = (password) =>
    inviter.call('POST /users/updateuserrole', { body: { email, password, userType: ['riskOfficer'] } });
  const tryPassword = async (password) =>
    (await fund.stranger.send('POST /users/login', { body: { email, password } })).body.code;

  expect((await grant('first-invitation-1')).id).toBe(id);
  expect(await tryPassword(squatter.password)).toBe('wrong_credentials');
  await grant('too-soon-to-renew-2');
  expect(await tryPassword('first-invitation-1')).toBe('password_change_required');

  fund.stack.clock.advance({ days: 8 });
  await grant('second-invitation-3');
  const body = { email, password: 'second-invitation-3', newPassword: 'their-own-password-4' };
  expect((await fund.stranger.call('POST /users/login', { body })).user).toMatchObject({
    id,
    userType: ['riskOfficer'],
  });
  expect((await inviter.call('GET /users', {})).filter((user) => user.email === email)).toHaveLength(1);
});
