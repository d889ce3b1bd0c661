import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GetItemCommand, PutItemCommand, paginateScan } from '@aws-sdk/client-dynamodb';
import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { entryKey } from '#functions/office/changes/store.ts';
import { marshalKey } from '#functions/platform/item.ts';
import { verifyFiles } from '#infra/cli/verify.ts';
import { DEMO_PASSWORD } from '#infra/seed/accounts.ts';
import { codeFor } from '#tests/support/authenticator.ts';
import { scratchFolder, startFund } from '#tests/support/fund.ts';
import { contentsOf, download, packOf, signAgain, signingKeyOf, zipOf } from '#tests/support/packs.ts';
import { Tap } from '#tests/support/tap.ts';

/** The fund starts empty, as a new one does, and its accounts are made by the real routes. */
const dataFolder = scratchFolder();
afterAll(() => rmSync(dataFolder, { recursive: true, force: true }));
const tap = new Tap();
const fund = await startFund({ reroute: tap.reroute, dataFolder });
await fund.createAccounts();
const { stack, stranger } = fund;
const [administrator, manager, chief, auditor] = await Promise.all(
  ['administrator', 'fundManager', 'chiefExecutive', 'auditor'].map((name) => fund.as(name)),
);
const journey = await fund.projectAt('AWAITINGPAYMENTINSTRUCTION');

const setRoles = (email, userType, more = {}) =>
  administrator.send('POST /users/updateuserrole', { body: { email, userType, ...more } });
const block = ({ user }, blocked) =>
  administrator.call('POST /users/updateuser/{id}', { params: { id: user.id }, body: { blocked } });
const propose = async (body) => (await administrator.call('POST /settings', { body })).approvalId;
const answer = (who, verb, id, body?) => who.send(`POST /approvals/{id}/${verb}`, { params: { id }, body });
const waiting = () => auditor.call('GET /approvals', {});
const approvalOf = async (userId) => (await waiting()).find(({ appointee }) => appointee?.id === userId);
const newestEntries = (limit) => auditor.call('GET /audit/changes', { query: { limit } });
const check = () => auditor.call('GET /audit/changes/check', {});

async function mailsTo({ user }): Promise<string> {
  await stack.workflow.idle();
  return (await stack.mail.sentTo(user.email)).map(({ body }) => body.text).join('\n');
}

afterEach(async () => {
  tap.mishapFor = () => undefined;
  await stack.workflow.idle();
  stack.clock.reset();
});

test('an administrator who blocks the signers and invites three aliases releases nothing, and they are told', async () => {
  const amounts = { fundingAmount: '1200000.00', projectValue: '3000000.00' };
  const loan = await fund.projectAt('AWAITINGPAYMENTINSTRUCTION', amounts);
  const payments = () => auditor.call('GET /projects/{id}/payments', { params: loan.params });
  expect((await payments()).drawdowns[0].payments).toMatchObject([{ amount: '720000.00' }]);
  const names = ['financeOfficer', 'fundManager', 'chiefExecutive', 'committeeMember'];
  const approvers = await Promise.all([...names, 'committeeMember2', 'committeeMember3'].map((name) => fund.as(name)));
  for (const approver of approvers) await block(approver, true);

  const aliases = [];
  for (const role of names.slice(0, 3)) {
    const [email, password] = [`alias-${role.toLowerCase()}@demo.example`, 'chosen-by-the-admin-1'];
    expect((await setRoles(email, [role], { password })).body.unconfirmedRoles).toEqual([role]);
    await stranger.call('POST /users/login', { body: { email, password, newPassword: DEMO_PASSWORD } });
    aliases.push(await fund.signIn(email));
  }
  const ids = (await waiting()).map(({ id }) => id);
  const attempts = [
    ...[administrator, ...aliases].flatMap((who) => ids.map((id) => answer(who, 'confirm', id))),
    aliases[0].send('POST /projects/paymentinstructionsubmit/{id}', { params: loan.params }),
    aliases[1].send('POST /projects/paymentinstructionsubmit/{id}', { params: loan.params }),
    aliases[2].send('POST /projects/paymentinstructionsubmitfinal/{id}', { params: loan.params }),
    aliases[0].send('POST /bankfiles', {}),
    setRoles(administrator.user.email, ['administrator', 'fundManager']),
  ];
  expect((await Promise.all(attempts)).map(({ status }) => status)).toEqual(Array(17).fill(403));
  await expect(loan.act(aliases[0], 'advance', { signature: 'A' }, 'AWAITINGPAYMENTINSTRUCTION')).rejects.toThrow(
    /gave 404/,
  );
  expect([await loan.stage(), (await payments()).paid]).toEqual(['AWAITINGPAYMENTINSTRUCTION', '0.00']);

  const mails = await mailsTo(manager);
  expect(mails).toMatch(/blocked an account\.\s+The account is that of Demo fund manager/);
  for (const { user } of aliases) expect(mails).toContain(user.email);

  for (const approver of approvers) await block(approver, false);
  expect((await waiting()).map(({ appointee }) => appointee.isPasswordChosen)).toEqual([true, true, true]);
  for (const id of ids) expect((await answer(manager, 'refuse', id, { reason: 'Not ours' })).status).toBe(200);
  expect(await (await loan.to('PAID')).stage()).toBe('PAID');
});

test('a confirmed signer signs, and of two answers at once only one stands', async () => {
  const officer = await fund.newPerson();
  await setRoles(officer.user.email, ['financeOfficer']);
  const { id } = await approvalOf(officer.user.id);
  const answers = await Promise.all([answer(manager, 'confirm', id), answer(chief, 'confirm', id)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await answer(administrator, 'withdraw', id)).status).toBe(409);
  expect((await answer(manager, 'confirm', 9999)).status).toBe(404);
  expect((await newestEntries(9)).filter(({ approvalId }) => approvalId === id)).toHaveLength(1);
  expect((await officer.send('GET /payments/approved')).status).toBe(200);
  expect(await mailsTo(officer)).toMatch('confirmed the role of finance officer');
});

test('a price is quoted once it is confirmed, and of two rival prices confirmed at once only one stands', async () => {
  const body = { orderValueIncl: '1150000', capital: '500000', termDays: 60 };
  const quoted = async () => (await stranger.call('POST /quote', { body })).legalFeeIncl;
  const ids = [await propose({ prices: { legalFee: '1000' } }), await propose({ prices: { legalFee: '2000' } })];
  expect(await propose({ prices: { legalFee: '1000' } })).toBe(ids[0]);
  expect(await quoted()).toBe('2875.00');
  const answers = await Promise.all([answer(manager, 'confirm', ids[0]), answer(chief, 'confirm', ids[1])]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect([await quoted(), await waiting()]).toEqual([answers[0].status === 200 ? '1150.00' : '2300.00', []]);
});

describe("taking over a signer's account", () => {
  const rolesOf = async ({ user }) =>
    (await auditor.call('GET /users/{id}', { params: { id: user.id } })).unconfirmedRoles;

  test('after their authenticator app is reset, or their account reopened, they must be confirmed again', async () => {
    const signer = await fund.newPerson('chiefExecutive');
    const params = { id: signer.user.id };
    const { secret } = await signer.call('POST /mfa/start', {});
    await signer.call('POST /mfa/confirm', { body: { code: codeFor(secret) } });
    await administrator.call('POST /users/{id}/resetmfa', { params });
    expect(await rolesOf(signer)).toEqual(['chiefExecutive']);
    const { id, reason } = await approvalOf(params.id);
    expect(reason).toMatch('sign-in was reset');
    await answer(manager, 'confirm', id);
    expect(await rolesOf(signer)).toEqual([]);

    await administrator.call('DELETE /users/{id}', { params });
    await administrator.call('POST /users/{id}/reopen', { params });
    expect(await rolesOf(signer)).toEqual(['chiefExecutive']);
    await stack.lambdas.invoke('operator', { email: signer.user.email, now: stack.clock.now().toISOString() });
    expect(await rolesOf(signer)).toEqual(['chiefExecutive']);
    expect(await mailsTo(manager)).toMatch('gave the role of administrator');
  });

  test('an invitation that ran out is sent again, but not with a chosen password', async () => {
    const email = 'slow-signer@demo.example';
    await fund.appoint(email, ['fundManager']);
    stack.clock.advance({ days: 8 });
    const chosen = await setRoles(email, ['fundManager'], { password: 'chosen-by-the-admin-1' });
    expect(chosen).toMatchObject({ status: 422, body: { errors: [{ field: 'password' }] } });
    expect((await setRoles(email, ['fundManager'])).body).toMatchObject({
      userType: ['fundManager'],
      unconfirmedRoles: [],
    });
  });
});

describe('a crash', () => {
  const isWriteTo = (pattern) => (call) =>
    /PutItem|UpdateItem/.test(call.operation) && pattern.test(JSON.stringify(call.input));

  /** From the first call that matches, the Lambda's calls all fail, as if it had died. */
  function crashAt(isFatal): void {
    let isDead = false;
    tap.mishapFor = (call) => {
      if (call.lambda !== 'accounts') return undefined;
      isDead ||= isFatal(call);
      return isDead ? 'fail' : undefined;
    };
  }

  test.each([
    ['before the commit', 4, isWriteTo(/"HEAD"/), false],
    ['before the entry is stored', 5, isWriteTo(/"S":"ENTRY#/), true],
    ['before the settings are stored', 6, isWriteTo(/"S":"SETTINGS"/), true],
  ])('%s leaves the change, its entry and its notice together', async (_when, quorum, isFatal, isMade) => {
    const id = await propose({ quorum });
    await stack.workflow.idle();
    crashAt(isFatal);
    expect((await answer(manager, 'confirm', id)).status).toBeGreaterThanOrEqual(500);
    tap.mishapFor = () => undefined;
    stack.clock.advance({ minutes: 2 });
    await stack.sweep();
    const isTold = new RegExp(`confirmed revision[^\\n]*\\s+Quorum: ${quorum}`).test(await mailsTo(chief));
    const isInForce = (await auditor.call('GET /settings', {})).quorum === quorum;
    const isLogged = (await newestEntries(9)).some(({ approvalId }) => approvalId === id);
    expect([isInForce, isLogged, isTold]).toEqual([isMade, isMade, isMade]);
  });

  test('before the account is stored is finished by the next change, which loses no notice', async () => {
    const person = await fund.newPerson('committeeMember');
    crashAt(isWriteTo(/"pk":\{"S":"USER#/));
    await expect(block(person, true)).rejects.toThrow(/gave 5/);
    tap.mishapFor = () => undefined;
    await propose({ holidays: [] });
    expect((await person.send('GET /users/me')).body.code).toBe('account_blocked');
    expect(await mailsTo(person)).toMatch('blocked an account');
  });
});

describe('the log', () => {
  const { table } = stack;

  async function isStored(text: string): Promise<boolean> {
    for await (const { Items } of paginateScan({ client: table.client }, { TableName: table.name })) {
      if (JSON.stringify(Items).includes(text)) return true;
    }
    return false;
  }

  test('the access log pages through it, among its own entries', async () => {
    await auditor.send('GET /privacy/mydata');
    await propose({ brand: { name: 'Another name' } });
    const all = await auditor.call('GET /audit/log', { query: { limit: 500 } });
    expect(all.filter(({ kind }) => ['roles', 'account', 'settings'].includes(kind))).toHaveLength(
      (await check()).entries,
    );
    const paged = [];
    let cursor: string | undefined;
    do {
      const { body, headers } = await auditor.send('GET /audit/log', { query: { limit: 20, cursor } });
      paged.push(...body);
      cursor = /cursor=([^&>]+)/.exec(headers.get('link') ?? '')?.[1];
    } while (cursor);
    expect(paged).toEqual(all);
    expect(all.map(({ at }) => at)).toEqual(
      all
        .map(({ at }) => at)
        .sort()
        .reverse(),
    );
    expect(all.map(({ what }) => what)).toContain('downloaded their own data');
  });

  test("erasing a person removes them from its reasons and from the signers' notices, and the chain holds", async () => {
    const { email, id } = (await fund.register('quillfeather@demo.example', 'Anna Quillfeather')).user;
    await setRoles(email, ['fundManager'], { reason: 'Quillfeather joins us' });
    await answer(chief, 'refuse', (await approvalOf(id)).id, { reason: 'Quillfeather is unknown to me' });
    await administrator.call('DELETE /users/{id}', { params: { id } });
    await stack.workflow.idle();
    expect(await isStored('Quillfeather joins us')).toBe(true);
    stack.clock.advance({ days: 5 * 366 });
    await administrator.call('POST /users/{id}/erase', { params: { id } });
    await stack.workflow.idle();
    expect(await isStored('uillfeather')).toBe(false);
    const { entries, anchored, faults } = await check();
    expect([anchored, faults]).toEqual([entries, []]);
  });

  test('an audit pack holds it, and does not verify once an entry is changed', async () => {
    const folder = scratchFolder();
    const [packPath, keyPath] = [join(folder, 'pack.zip'), join(folder, 'key.pem')];
    writeFileSync(keyPath, String(await stranger.call('GET /audit/key', {})));
    writeFileSync(packPath, await download(await packOf(fund, auditor, journey.id)));
    expect(await verifyFiles(packPath, keyPath)).toMatch('verifies');
    const contents = await contentsOf(packPath);
    expect(String(contents.get('changes.csv'))).toMatch('confirmed the role of committee member');
    contents.set(
      'changes.json',
      Buffer.from(String(contents.get('changes.json')).replace('"refused the', '"confirmed the')),
    );
    signAgain(contents, signingKeyOf(fund));
    writeFileSync(packPath, await zipOf(contents));
    await expect(verifyFiles(packPath, keyPath)).rejects.toThrow(/In changes.json: Event \d+ has been changed/);
  });

  test('an entry that is edited in the table breaks the chain', async () => {
    const { Item } = await table.client.send(
      new GetItemCommand({ TableName: table.name, Key: marshalKey(entryKey(3)) }),
    );
    const data = { S: JSON.stringify({ ...JSON.parse(Item.data.S), actorId: auditor.user.id }) };
    await table.client.send(new PutItemCommand({ TableName: table.name, Item: { ...Item, data } }));
    expect((await check()).faults).toEqual(['Event 3 has been changed: it does not match its hash.']);
  });
});
