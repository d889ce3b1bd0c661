import { afterEach, expect, test } from 'vitest';
import type { Journey } from '#infra/seed/journey.ts';
import { startFund } from '#tests/support/fund.ts';
import { accessesOf, refusedBy } from '#tests/support/permissions.ts';
import { isCommit, Tap } from '#tests/support/tap.ts';

const tap = new Tap();
const fund = await startFund({ reroute: tap.reroute });
const { stack } = fund;
const officer = await fund.as('applicationOfficer');

afterEach(() => {
  tap.mishapFor = () => undefined;
  stack.workflow.control.losesExecutions = false;
});

const times = (count, run) => Promise.all(Array.from({ length: count }, (_each, index) => run(index)));
const tally = (answers) =>
  answers.reduce((counts, { status }) => Object.assign(counts, { [status]: (counts[status] ?? 0) + 1 }), {});
const advance = (who, journey, from, more = {}) =>
  who.send('POST /projects/{id}/actions', {
    params: journey.params,
    body: { action: 'advance', from, signature: 'A name' },
    ...more,
  });

async function movesFrom(journey: Journey, stage: string) {
  await stack.workflow.idle();
  const history = await officer.call('GET /projects/{id}/history', { params: journey.params });
  return history.filter(({ from, to }) => from === stage && to !== stage);
}

test('fifty racing copies of a submission give one transition and one mail', async () => {
  const journey = await (await fund.projectAt('DECLARATION')).prepare();
  expect(tally(await times(50, () => advance(journey.applicant, journey, 'DECLARATION')))).toEqual({ 200: 1, 409: 49 });
  expect(await movesFrom(journey, 'DECLARATION')).toHaveLength(1);
  const mails = await stack.mail.sentTo(journey.applicant.user.email);
  expect(mails.filter(({ subject }) => subject.startsWith('We have your application'))).toHaveLength(1);

  const keyed = await times(20, () => advance(officer, journey, 'PROCESSINGLEAD', { idempotencyKey: 'one press' }));
  expect(tally(keyed)).toEqual({ 200: 20 });
  expect(new Set(keyed.map(({ body }) => JSON.stringify(body))).size).toBe(1);
  expect(await movesFrom(journey, 'PROCESSINGLEAD')).toHaveLength(1);
});

test('a commit that succeeds but times out is reported as done, once', async () => {
  const journey = await fund.projectAt('PROCESSINGLEAD');
  tap.mishapFor = (call) => (isCommit(call) ? 'lose-reply' : undefined);
  const answer = await advance(officer, journey, 'PROCESSINGLEAD');
  expect([answer.status, answer.body.currentStatus]).toEqual([200, 'AWAITINGPM']);
  expect(await movesFrom(journey, 'PROCESSINGLEAD')).toHaveLength(1);

  const { applicant, params } = await fund.projectAt('AWAITINGAPPLICATION');
  const remove = async () => (await applicant.send('POST /projects/delete/{id}', { params })).status;
  expect([await remove(), await remove()]).toEqual([200, 404]);
});

test('a commit that never arrives changes nothing, and the same key then works', async () => {
  const journey = await fund.projectAt('ELIGIBILITY');
  await journey.prepare();
  tap.mishapFor = (call) => (isCommit(call) ? 'fail' : undefined);
  expect(
    (await advance(journey.applicant, journey, 'ELIGIBILITY', { idempotencyKey: 'k' })).status,
  ).toBeGreaterThanOrEqual(500);
  expect(await movesFrom(journey, 'ELIGIBILITY')).toEqual([]);

  tap.mishapFor = () => undefined;
  await journey.save(journey.applicant, 'eligibility', { workType: 'supply' });
  const again = await advance(journey.applicant, journey, 'ELIGIBILITY', { idempotencyKey: 'k' });
  expect([again.body.currentStatus, again.body.eligibilityCriteria.workType]).toEqual(['APPLICATION', 'supply']);
});

test('a save that lands while a commit is in flight is in the record that gets frozen', async () => {
  const journey = await (await fund.projectAt('DECLARATION')).prepare();
  let saved = false;
  tap.mishapFor = async (call) => {
    if (!isCommit(call) || saved) return;
    saved = true;
    await journey.save(journey.applicant, 'application', { tradingName: 'Typed at the last moment' });
  };
  expect((await advance(journey.applicant, journey, 'DECLARATION')).status).toBe(200);
  const project = await officer.call('GET /projects/getprojectbyid/{id}', { params: journey.params });
  expect(project.tradingName).toBe('Typed at the last moment');
});

test('racing saves of different fields all stand, and a stale If-Match is refused', async () => {
  const journey = await fund.projectAt('AWAITINGAPPLICATION');
  const { etag } = await journey.workspace();
  const names = ['tradingName', 'sector', 'city', 'orderNumber', 'projectClient', 'clientContact', 'postalAddress'];
  await times(names.length, (index) =>
    journey.save(journey.applicant, 'application', { [names[index]]: `Answer ${index}` }),
  );
  expect((await journey.workspace()).forms.application).toMatchObject(
    Object.fromEntries(names.map((name, index) => [name, `Answer ${index}`])),
  );

  const stale = await journey.applicant.send('POST /users/projectupdate', {
    body: { id: journey.id, city: 'Old tab' },
    ifMatch: etag,
  });
  expect([stale.status, stale.body.code]).toEqual([412, 'changed_since_read']);
});

test("a draft that someone can't see doesn't make their ETag stale", async () => {
  const journey = await (await fund.projectAt('ELIGIBILITY')).prepare();
  const fundManager = await fund.as('fundManager');
  const { etag } = await journey.workspace(fundManager);
  const body = { action: 'decline', from: 'ELIGIBILITY', reason: 'Out of our sector' };
  expect(
    (await fundManager.send('POST /projects/{id}/actions', { params: journey.params, body, ifMatch: etag })).status,
  ).toBe(200);
});

test('an idempotency key fixes a new project, belongs to one user, and refuses another body', async () => {
  const [first, second] = [await fund.newPerson(), await fund.newPerson()];
  const create = (who, projectName) =>
    who.send('POST /users/createproject', { body: { projectName }, idempotencyKey: 'same' });
  const ids = (await times(5, () => create(first, 'Roof'))).map(({ body }) => body.id);
  expect(new Set(ids).size).toBe(1);
  expect((await create(second, 'Roof')).body.id).not.toBe(ids[0]);
  expect((await create(first, 'Fence')).body.code).toBe('idempotency_key_reused');
  expect(await first.call('GET /users/projectlist/{userId}', { params: { userId: first.user.id } })).toHaveLength(1);
});

test('the sweep finishes what a lost execution left, and an administrator sees what stays stuck', async () => {
  const journey = await (await fund.projectAt('SCREENING')).prepare();
  const administrator = await fund.as('administrator');
  const stuck = async () =>
    (await administrator.call('GET /workflow/stuck', {})).filter(({ projectId }) => projectId === journey.id);
  await stack.sweep();
  stack.workflow.control.losesExecutions = true;
  expect(await journey.next()).toBe('MARKSCREENED');
  for (const minutes of [1, 2]) {
    expect(await stuck()).toEqual([]);
    stack.clock.advance({ minutes });
    await stack.sweep();
  }
  const [work] = await stuck();
  expect(work).toMatchObject({ attempts: 2, what: expect.stringContaining('SPF-') });

  stack.workflow.control.losesExecutions = false;
  await administrator.call('POST /workflow/retry', { body: { key: work.key } });
  expect(await journey.stage()).toBe('APPOFFICER');
  expect(await stuck()).toEqual([]);
});

test('a quick second move loses no mail, but a task that was done long ago is not announced', async () => {
  const toldAfter = async (hours) => {
    const journey = await fund.projectAt('PROCESSINGLEAD');
    await stack.workflow.holding(journey.id, async () => {
      await journey.act(officer, 'advance', {}, 'PROCESSINGLEAD');
      await journey.act(await fund.as('chiefExecutive'), 'decline', { reason: 'Out of our sector' }, 'AWAITINGPM');
      stack.clock.advance({ hours });
    });
    const { projectNumber } = (await journey.workspace()).project;
    return (await stack.mail.sentTo('fundmanager@demo.example')).filter(({ subject }) =>
      subject.includes(projectNumber),
    ).length;
  };
  expect([await toldAfter(0), await toldAfter(2)]).toEqual([1, 0]);
});

test('failed mail holds up no stage, and is sent once when mail works again', async () => {
  const journey = await fund.projectAt('DECLARATION');
  const received = async () =>
    (await stack.mail.sentTo(journey.applicant.user.email)).filter(({ subject }) => subject.startsWith('We have your'));
  tap.mishapFor = ({ service }) => (service === 'SESV2' ? 'fail' : undefined);
  await journey.to('APPOFFICER');
  expect(await received()).toHaveLength(0);

  tap.mishapFor = () => undefined;
  for (const minutes of [1, 10]) {
    stack.clock.advance({ minutes });
    await stack.sweep();
  }
  expect(await received()).toHaveLength(1);
});

test('every read of the table itself was consistent, nothing scanned, and IAM would allow every call', async () => {
  const table = tap.calls.filter(({ service }) => service === 'DYNAMODB');
  expect(new Set(table.map(({ operation }) => operation))).toEqual(
    new Set(['GetItem', 'BatchGetItem', 'Query', 'PutItem', 'UpdateItem', 'BatchWriteItem', 'DeleteItem']),
  );
  const reads = table.filter(({ operation, input }) => /Get|Query/.test(operation) && !input.IndexName);
  expect(reads.filter(({ input }) => !JSON.stringify(input).includes('"ConsistentRead":true'))).toEqual([]);

  expect(await refusedBy(stack.template, accessesOf(tap.calls))).toEqual([]);
  const scan = { ...accessesOf(table)[0], action: 'dynamodb:Scan' };
  expect(await refusedBy(stack.template, [scan])).toHaveLength(1);
});
