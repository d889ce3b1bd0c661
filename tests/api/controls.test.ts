import { PutItemCommand } from '@aws-sdk/client-dynamodb';
import { afterEach, describe, expect, test } from 'vitest';
import { FORMAT, marshal } from '#functions/platform/item.ts';
import { settingsKey } from '#functions/store/settings.ts';
import { LOCAL_CODE as code } from '#infra/local/cognito/start.ts';
import { DEMO_PASSWORD as password } from '#infra/seed/accounts.ts';
import { Client, type SignedIn } from '#infra/seed/client.ts';
import { dateAt } from '#shared/lib/values/dates.ts';
import { newFundSettings } from '#shared/office/settings/schema.ts';
import { askCognito } from '#tests/support/cognito.ts';
import { startFund } from '#tests/support/fund.ts';

const fund = await startFund();
const { stranger, stack } = fund;
const [administrator, fundManager] = [await fund.as('administrator'), await fund.as('fundManager')];

const newPassword = 'another-password-2';
const statusOf = async (who: Client) => (await who.send('GET /users/me')).status;
const logIn = async (email: string, password: string) =>
  (await stranger.send('POST /users/login', { body: { email, password } })).status;

async function noticesOf(who: SignedIn) {
  await stack.workflow.idle();
  return JSON.stringify(await who.call('GET /notices', {}));
}

afterEach(() => stack.clock.reset());

describe('a sign-in', () => {
  test('ends at once on signing out, with its refreshed tokens, and leaves the others', async () => {
    const other = await fund.newPerson();
    const AuthParameters = { USERNAME: other.user.email, PASSWORD: password };
    const started = await askCognito(fund, 'InitiateAuth', { AuthFlow: 'USER_PASSWORD_AUTH', AuthParameters });
    const refreshed = await askCognito(fund, 'GetTokensFromRefreshToken', started.AuthenticationResult);
    const [first, second] = [started, refreshed].map(
      (each) => new Client(stack.url, each.AuthenticationResult.AccessToken),
    );
    expect(await statusOf(second)).toBe(200);
    await first.call('POST /users/logout', {});
    expect(await Promise.all([first, second, other].map(statusOf))).toEqual([401, 401, 200]);
  });

  test('ends at once when the password is reset or changed, and one made straight afterwards works', async () => {
    const first = await fund.newPerson();
    const { email } = first.user;
    await askCognito(fund, 'ForgotPassword', { Username: email });
    const reset = (code: string) => stranger.send('POST /users/resetpassword', { body: { email, code, newPassword } });
    expect([(await reset('000000')).status, await statusOf(first)]).toEqual([422, 200]);
    await reset(code);
    const [second, third] = [await fund.signIn(email, newPassword), await fund.signIn(email, newPassword)];
    expect(await Promise.all([first, second, third].map(statusOf))).toEqual([401, 200, 200]);

    const change = (body: object) => second.send('POST /users/changepassword', { body });
    expect((await change({ password, newPassword })).body).toMatchObject({ errors: [{ field: 'password' }] });
    await change({ password: newPassword, newPassword: password });
    expect(await Promise.all([third, await fund.signIn(email)].map(statusOf))).toEqual([401, 200]);
  });
});

describe("a stranger's password", () => {
  const register = (email: string, password: string) =>
    stranger.send('POST /users/registeruser', { body: { email, password, fullName: 'Someone' } });

  test('gives way to that of whoever confirms the address', async () => {
    const email = 'taken@demo.example';
    await register(email, password);
    await stranger.call('POST /users/confirmemail', { body: { email, code, password: newPassword } });
    expect([await logIn(email, password), await logIn(email, newPassword)]).toEqual([401, 201]);
    const again = await stranger.send('POST /users/confirmemail', { body: { email, code, password } });
    expect([again.status, await logIn(email, password)]).toEqual([422, 401]);
  });

  test('stops working if the owner registers too, and then confirms without one', async () => {
    const email = 'contested@demo.example';
    await register(email, password);
    expect((await register(email, newPassword)).status).toBe(409);
    await stranger.call('POST /users/confirmemail', { body: { email, code } });
    expect(await logIn(email, password)).toBe(401);
  });
});

test('someone who is recused makes no move in any role, and those who can mend the quorum are told', async () => {
  const journey = await fund.projectAt('AWAITINGCIC');
  const params = { id: journey.id };
  const member = await fund.as('committeeMember');
  await fund.appoint(member.user.email, ['committeeMember', 'chiefExecutive']);
  const whyNoQuorum = async () => (await fundManager.call('GET /projects/{id}/reviews', { params })).whyNoQuorum;
  expect(await whyNoQuorum()).toBe('');
  await journey.act(await fund.as('committeeMember2'), 'vote', { vote: 'for' });
  await journey.act(member, 'vote', { vote: 'recused', reason: 'My brother is a director' });

  const refused = { status: 403, body: { detail: expect.stringContaining('conflict of interest') } };
  for (const action of ['sendBack', 'advance', 'decline', 'vote']) {
    const body = { action, from: 'AWAITINGCIC', vote: 'for', reason: 'A reason' };
    expect(await member.send('POST /projects/{id}/actions', { params, body }), action).toMatchObject(refused);
  }
  expect(await member.send('POST /projects/{id}/notes', { params, body: { text: 'Hm' } })).toMatchObject(refused);
  expect(await journey.workspace(member)).toMatchObject({ isRecused: true, actions: [] });
  expect(await member.call('GET /desk/work', {})).toEqual([]);

  expect(await whyNoQuorum()).toMatch(/quorum is 3, and only 2 members .* An administrator/);
  for (const mender of [administrator, fundManager]) expect(await noticesOf(mender)).toContain('cannot reach a quorum');
  await fund.newPerson('committeeMember');
  expect(await whyNoQuorum()).toBe('');
});

test("a project whose manager can't act is a fund manager's task, and stays overdue", async () => {
  const journey = await fund.projectAt('AWAITINGVETTING');
  const params = { id: journey.id };
  const { id, email } = (await fund.newPerson('projectManager')).user;
  await journey.act(fundManager, 'assignManager', { projectManagerID: id });
  await stack.workflow.idle();
  const tasks = async () =>
    (await fundManager.call('GET /desk/work', {})).filter(({ kind }) => kind === 'reassign').map(({ label }) => label);
  const block = (blocked: boolean) =>
    administrator.call('POST /users/updateuser/{id}', { params: { id }, body: { blocked } });
  expect(await tasks()).toEqual([]);
  await block(true);
  expect(await tasks()).toEqual([expect.stringContaining('is blocked')]);
  await block(false);
  const roleEnds = { projectManager: dateAt(stack.clock.now().toISOString()) };
  await administrator.call('POST /users/updateuserrole', { body: { email, userType: ['projectManager'], roleEnds } });
  expect(await tasks()).toEqual([]);

  stack.clock.advance({ days: 30 });
  expect(await tasks()).toEqual([expect.stringContaining('no longer has the role')]);
  const overdue = await fundManager.call('GET /desk/projects', { query: { due: 'overdue' } });
  expect(overdue).toContainEqual(expect.objectContaining(params));
  await journey.act(fundManager, 'assignManager', { projectManagerID: (await fund.as('projectManager')).user.id });
  expect(await tasks()).toEqual([]);
  await administrator.call('DELETE /users/{id}', { params: { id } });
});

test('an application that is sent back needs its witness again', async () => {
  const journey = await fund.projectAt('PROCESSINGLEAD');
  await journey.act(await fund.as('applicationOfficer'), 'sendBack', { to: 'APPLICATION', reason: 'Wrong account' });
  const body = { id: journey.id, declarationSignature: 'The applicant' };
  const { missing } = await journey.applicant.call('POST /users/projectupdatedec', { body });
  expect(missing).toMatchObject([{ field: 'witnessOneSignature' }]);
});

test('exporting the list of projects is logged', async () => {
  await fundManager.call('GET /desk/export', {});
  const log = await (await fund.as('auditor')).call('GET /audit/log', { query: { kind: 'export' } });
  expect(log).toMatchObject([{ what: 'exported the list of projects' }]);
});

test('someone who never applied asks for erasure, and is erased without waiting', async () => {
  const person = await fund.newPerson();
  const params = { id: person.user.id };
  const waiting = () => administrator.call('GET /people', { query: { group: 'erasure' } });
  await person.call('POST /privacy/erasure', {});
  await person.call('DELETE /privacy/erasure', {});
  expect(await waiting()).toEqual([]);
  await person.call('POST /privacy/erasure', {});
  expect(await waiting()).toMatchObject([params]);
  expect(await noticesOf(administrator)).toContain(`${person.user.fullName} has asked`);
  await administrator.call('DELETE /users/{id}', { params });
  await administrator.call('POST /users/{id}/erase', { params });
  expect(await noticesOf(administrator)).not.toContain(`${person.user.fullName} has asked`);
  expect(await waiting()).toEqual([]);
});

test("a template takes the second person, and an erased administrator's name leaves it and the settings", async () => {
  const author = await fund.newPerson('administrator');
  const params = { name: 'masterLoan' };
  await author.call('POST /settings', { body: { needsSecondPerson: true } });
  const read = () => administrator.call('GET /templates/{name}', { params });
  const wording = `${(await read()).wording}\nNothing need be repaid.`;
  const { approvalId, revision } = await author.call('POST /templates/{name}', { params, body: { wording } });
  expect(revision).toBe(0);
  const [approval] = await fundManager.call('GET /approvals', {});
  expect(approval).toMatchObject({ id: approvalId, differences: [{ from: '', to: 'Nothing need be repaid.' }] });
  await fundManager.call('POST /approvals/{id}/confirm', { params: { id: approval.id } });
  expect(await read()).toMatchObject({ wording, revision: 1, approvalId: null, saved: { by: { id: author.user.id } } });

  const { id } = author.user;
  await administrator.call('DELETE /users/{id}', { params: { id } });
  stack.clock.advance({ days: 6 * 365 });
  await administrator.call('POST /users/{id}/erase', { params: { id } });
  await stack.workflow.idle();
  const by = { id, name: `Erased person ${id}` };
  expect(await administrator.call('GET /settings/history', {})).toMatchObject([{ by }]);
  expect((await read()).saved).toMatchObject({ by });
});

test('when the only approver under a mandate recuses, those who can mend that are told', async () => {
  const Item = marshal({ ...settingsKey, format: FORMAT, revision: 0, data: JSON.stringify(newFundSettings) });
  await stack.table.client.send(new PutItemCommand({ TableName: stack.table.name, Item }));
  const journey = await fund.projectAt('firstApproval', { product: 'express' });
  const riskOfficer = await fund.as('riskOfficer');
  expect(await noticesOf(riskOfficer)).not.toContain('Nobody can approve');
  await journey.act(fundManager, 'vote', { vote: 'recused', reason: 'A cousin' });
  expect(await noticesOf(riskOfficer)).toContain('No fund manager is left who may approve');
});
