import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { afterAll, afterEach, expect, it } from 'vitest';
import { paymentsOfProject, supplierNamed } from '#infra/seed/steps/payments.ts';
import { sumCents, toCents } from '#shared/lib/values/money.ts';
import { startFund } from '#tests/support/fund.ts';
import { setFundAccount } from '#tests/support/fund-account.ts';
import { isCommit, Tap } from '#tests/support/tap.ts';

const tap = new Tap();
const fund = await startFund({ reroute: tap.reroute });
afterAll(() => tap.stop());
const [finance, fundManager, manager, chief] = await Promise.all(
  ['financeOfficer', 'fundManager', 'projectManager', 'chiefExecutive'].map((name) => fund.as(name)),
);
const story = { fundingAmount: '100000.00', projectCosts: '120000.00', projectValue: '160000.00' };
const projects = await Promise.all([1, 2].map(() => fund.projectAt('AWAITINGREQUESTFORPAYMENT', story)));
const [first] = projects;
const proofs = await Promise.all(projects.map((journey) => journey.uploadSample(finance, 'Proof')));
await setFundAccount(fund);
await fund.stack.workflow.idle();
// No rule about money may lean on the workflow, so these run without it.
fund.stack.workflow.control.losesExecutions = true;

const calm = () => {
  tap.mishapFor = () => undefined;
};
afterEach(calm);

const move = (who, { params }, action, from, input) =>
  who.send('POST /projects/{id}/actions', { params, body: { action, from, signature: 'A Name', ...input } });
const order = (payments, idempotencyKey) =>
  finance.send('POST /bankfiles', { body: { format: 'fnbCsv', payments }, idempotencyKey });
const latest = async (journey) => (await paymentsOfProject(journey, finance)).drawdowns.at(-1).payments;

/** A drawdown of two payments with its three signatures. Gives the picks for a bank file. */
async function approve(journey) {
  const { params, applicant } = journey;
  const payees = [supplierNamed('Example Bricks', '1000.01'), supplierNamed('Sample Sand', '2000.02')];
  await applicant.call('POST /projects/requestforpayment/{id}', { params, body: { payees, signature: 'A Name' } });
  await move(fundManager, journey, 'advance', 'AWAITINGREQUESTFORPAYMENTAPPROVAL');
  await move(manager, journey, 'advance', 'AWAITINGDRAWDOWNCREATION');
  await journey.prepare();
  await move(finance, journey, 'advance', 'AWAITINGPAYMENTINSTRUCTION');
  await move(fundManager, journey, 'advance', 'REVIEWANDAPPROVEINSTRUCTION');
  expect((await move(chief, journey, 'advance', 'INSTRUCTIONFINALAPPROVAL')).status).toBe(200);
  return (await latest(journey)).map(({ id }) => ({ projectId: journey.id, paymentId: id }));
}

/** Cancels what has not gone, and races a proof against a refusal for each payment that has. */
async function wrapUp(journey) {
  await move(fundManager, journey, 'cancelDrawdown', 'PENDINGPAYMENT');
  await move(fundManager, journey, 'cancelUnreleased', 'PENDINGPAYMENT', { reason: 'Not needed.' });
  await move(finance, journey, 'advance', 'PENDINGPAYMENT');
  const body = { paidOn: journey.today, fileId: proofs[projects.indexOf(journey)].id, reason: 'Closed' };
  for (const { id: payment } of (await latest(journey)).filter(({ state }) => state === 'released')) {
    const answer = (how) =>
      finance.send(`POST /projects/{id}/payments/{payment}/${how}`, { params: { id: journey.id, payment }, body });
    const answers = await Promise.all(['refused', 'paid'].map(answer));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  }
  await move(finance, journey, 'advance', 'AWIATINGPOP');
}

/** Runs the sweep's job on every bank file that is not finished. */
async function finishFiles() {
  const unfinished = (await finance.call('GET /bankfiles', {})).filter(({ status }) => status === 'preparing');
  for (const { id } of unfinished) {
    const work = { key: { pk: `BANK_FILE#${id}`, sk: 'BATCH' } };
    const now = fund.stack.clock.now().toISOString();
    await fund.stack.lambdas.invoke('workflow', { task: 'finishBankFile', now, execution: randomUUID(), work });
  }
}

/** The files' own bytes hold exactly the payments that the projects say were released in them. */
async function expectEachPaidOnce() {
  const inFiles = [];
  for (const { id, file, status } of await finance.call('GET /bankfiles', {})) {
    expect(status).not.toBe('preparing');
    const rows = file ? (await finance.download(file.path)).toString().trim().split('\r\n').slice(4) : [];
    inFiles.push(...rows.map((row) => row.split(',')).map((cells) => `${cells[5]} ${cells[4]} in ${id}`));
  }
  const released = [];
  for (const journey of projects) {
    const { drawdowns, undrawn, capital } = await paymentsOfProject(journey);
    const payments = drawdowns.flatMap((drawdown) => drawdown.payments);
    const held = payments.filter(({ state }) => state !== 'cancelled' && state !== 'refused');
    expect(sumCents(held.map(({ amount }) => amount)) + toCents(undrawn)).toBe(toCents(capital));
    expect(payments.filter(({ state, release }) => state === 'cancelled' && release)).toEqual([]);
    for (const { id, amount, release } of payments) {
      if (release?.bankFileId) released.push(`P${journey.id}-${id} ${amount} in ${release.bankFileId}`);
    }
  }
  expect(inFiles.sort()).toEqual(released.sort());
}

/** Holds one Lambda's next commit back while `meanwhile` runs. */
function beforeCommitOf(lambda, meanwhile) {
  tap.mishapFor = async (call) => {
    if (call.lambda !== lambda || !isCommit(call)) return undefined;
    calm();
    await meanwhile();
  };
}

it('has the sweep write the file of a request that crashed, and takes no outcome before then', async () => {
  const picks = await approve(first);
  tap.mishapFor = ({ service, lambda }) => (service === 'S3' && lambda === 'money' ? 'fail' : undefined);
  expect((await order(picks)).status).toBeGreaterThanOrEqual(500);
  calm();
  const refusal = { params: { id: first.id, payment: picks[0].paymentId }, body: { reason: 'Closed' } };
  expect((await finance.send('POST /projects/{id}/payments/{payment}/refused', refusal)).body.code).toBe('in_progress');
  expect((await finance.call('GET /bankfiles', {}))[0]).toMatchObject({ status: 'preparing', file: null });

  fund.stack.workflow.control.losesExecutions = false;
  fund.stack.clock.advance({ minutes: 2 });
  await fund.stack.sweep();
  await fund.stack.workflow.idle();
  expect((await finance.call('GET /bankfiles', {}))[0]).toMatchObject({ status: 'ready', count: 2 });
  await expectEachPaidOnce();
  fund.stack.workflow.control.losesExecutions = true;
  await wrapUp(first);
});

it('leaves a drawdown out of the file when its cancellation commits first', async () => {
  const picks = (await Promise.all(projects.map(approve))).flat();
  let cancelling: Promise<{ status: number }> | undefined;
  tap.mishapFor = async (call) => {
    if (call.lambda !== 'money' || !isCommit(call)) return undefined;
    cancelling ??= move(first.applicant, first, 'cancelDrawdown', 'PENDINGPAYMENT');
    await cancelling;
  };
  const { body } = await order(picks);
  expect((await cancelling).status).toBe(200);
  expect([body.lines, body.leftOut].map((lines) => lines.map(({ projectId }) => projectId))).toEqual(
    [projects[1].id, first.id].map((id) => [id, id]),
  );
  await expectEachPaidOnce();
  await wrapUp(projects[1]);
});

it('refuses a cancellation when the bank file commits first', async () => {
  const picks = await approve(first);
  beforeCommitOf('projects', () => order(picks));
  expect((await move(first.applicant, first, 'cancelDrawdown', 'PENDINGPAYMENT')).status).toBe(409);
  expect((await latest(first)).map(({ state }) => state)).toEqual(['released', 'released']);
  await expectEachPaidOnce();
  await wrapUp(first);
});

it('releases nothing into a file that was sealed while the release was in flight', async () => {
  const picks = await approve(first);
  beforeCommitOf('money', finishFiles);
  expect((await order(picks)).status).toBe(409);
  expect((await latest(first)).map(({ state }) => state)).toEqual(['pending', 'pending']);
  expect((await order(picks)).body.count).toBe(2);
  await expectEachPaidOnce();
  await wrapUp(first);
});

const rivals = {
  anotherFile: (picks) => order(picks.slice(1, 3)),
  cancellation: () => move(first.applicant, first, 'cancelDrawdown', 'PENDINGPAYMENT'),
  byHand: () => move(finance, projects[1], 'releaseByHand', 'PENDINGPAYMENT'),
  theSweep: () => finishFiles(),
};

const timings = fc.record({
  rivals: fc.subarray(['anotherFile', 'cancellation', 'byHand', 'theSweep'], { minLength: 1 }),
  /** Which of the Lambda's writes the rivals start at, and which one goes wrong. */
  rivalsAt: fc.integer({ min: 1, max: 12 }),
  troubleAt: fc.integer({ min: 3, max: 18 }),
});

/** After a `crash`, every later write fails too. */
const troubles = ['crash', 'fail', 'crash', 'lose-reply', 'crash', 'repeat'];
const rounds = fc
  .sample(timings, { seed: 6003, numRuns: 18 })
  .map((timing, index) => ({ ...timing, trouble: troubles[index % troubles.length] }));

it.each(rounds)('pays nothing twice and loses nothing: %j', async (round) => {
  const picks = (await Promise.all(projects.map(approve))).flat();
  const key = randomUUID();
  const racing = [];
  let writes = 0;
  tap.mishapFor = ({ lambda, operation, method }) => {
    if (lambda !== 'money' || !(/^(Put|Update)Item$/.test(operation) || method === 'PUT')) return undefined;
    if (++writes === round.rivalsAt) racing.push(...round.rivals.map((name) => rivals[name](picks)));
    if (round.trouble === 'crash') return writes >= round.troubleAt ? 'fail' : undefined;
    return writes === round.troubleAt ? round.trouble : undefined;
  };
  await order(picks, key);
  await Promise.all(racing);
  calm();

  // Past the lease that a crashed request holds on its idempotency key.
  fund.stack.clock.advance({ minutes: 1 });
  const [retried] = await Promise.all([order(picks, key), finishFiles()]);
  expect([201, 409]).toContain(retried.status);
  await finishFiles();
  await expectEachPaidOnce();
  await Promise.all(projects.map(wrapUp));
});
