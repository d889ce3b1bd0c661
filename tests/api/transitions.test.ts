import { expect, test } from 'vitest';
import { recordReceipt } from '#infra/seed/repayment.ts';
import { startFund } from '#tests/support/fund.ts';

/** The moves off the straight path. `journey.test.ts` takes the straight path itself. */

const fund = await startFund();
const fundManager = await fund.as('fundManager');
const reason = 'A reason for the test';

async function attempt(journey, who, action, more = {}) {
  const body = { action, from: await journey.stage(), reason, ...more };
  return (await journey.as(who)).send('POST /projects/{id}/actions', { params: journey.params, body });
}

async function expectMove(journey, who, action, to, more = {}) {
  const answer = await attempt(journey, who, action, more);
  expect([action, answer.body.detail, await journey.stage()]).toEqual([action, undefined, to]);
}

test('every exception, a rejected offer, a cancelled drawdown, a second drawdown and settlement', async () => {
  const journey = await fund.projectAt('PROCESSINGLEAD');
  await expectMove(journey, 'applicationOfficer', 'sendBack', 'APPLICATION', { to: 'APPLICATION' });

  for (const [stage, owner, exception, afterRuling] of [
    ['SCREENING', 'screeningOfficer', 'SCREENINGEXCEPTION', 'APPOFFICER'],
    ['APPOFFICER', 'applicationOfficer', 'APPOFFICEREXCEPTION', 'AWAITINGFICA'],
    ['COMPOFFICER', 'complianceOfficer', 'COMPOFFICEREXCEPTION', 'VERIFIEDDOCUMENTSFM'],
    ['ERC', 'riskOfficer', 'ERCOFFICEREXCEPTION', 'FMPROJECTVIABILITY'],
    ['AWAITINGTEC', 'technicalOfficer', 'TECEXCEPTION', 'TECMEETING'],
  ]) {
    await (await journey.to(stage)).prepare();
    expect((await attempt(journey, owner, 'raise', { reason: '' })).status).toBe(422);
    await expectMove(journey, owner, 'raise', exception);
    await expectMove(journey, 'fundManager', 'sendBack', stage);
    await expectMove(journey, owner, 'raise', exception);
    await expectMove(journey, 'fundManager', 'advance', afterRuling);
  }

  await journey.to('AWAITINGPROPOSALACCEPTANCE');
  await expectMove(journey, 'applicant', 'reject', 'PROPOSALREJECTED');
  await expectMove(journey, 'fundManager', 'advance', 'AWAITINGPROPOSAL');

  await journey.to('AWAITINGBASELINE');
  expect((await attempt(journey, 'projectManager', 'sendBack', { to: 'AWAITINGPROPOSAL' })).status).toBe(422);

  await journey.to('AWAITINGDRAWDOWNCREATION');
  expect((await attempt(journey, 'projectManager', 'sendBack', { to: 'AWAITINGBASELINE' })).status).toBe(422);
  await expectMove(journey, 'applicant', 'cancelDrawdown', 'AWAITINGREQUESTFORPAYMENT');

  await journey.to('AWIATINGPOP');
  for (const [who, action] of [
    ['applicant', 'withdraw'],
    ['fundManager', 'decline'],
    ['financeOfficer', 'sendBack'],
    ['applicant', 'cancelDrawdown'],
  ]) {
    expect([action, (await attempt(journey, who, action)).status]).toEqual([action, 409]);
  }

  await journey.to('PAID');
  await expectMove(journey, 'applicant', 'advance', 'AWAITINGREQUESTFORPAYMENT');
  await journey.to('AWAITINGREQUESTFORPAYMENTAPPROVAL');
  await expectMove(journey, 'fundManager', 'cancelDrawdown', 'PAID');

  expect((await attempt(journey, 'financeOfficer', 'settle')).status).toBe(422);
  await recordReceipt(journey);
  await expectMove(journey, 'financeOfficer', 'settle', 'SETTLED');
  await recordReceipt(journey, '1.00');
  expect(await journey.stage()).toBe('PAID');
});

test('declining and withdrawing end a project for good', async () => {
  const [declined, withdrawn] = [await fund.projectAt('PROCESSINGLEAD'), await fund.projectAt('ELIGIBILITY')];
  await expectMove(declined, 'chiefExecutive', 'decline', 'DECLINED');
  await expectMove(withdrawn, 'applicant', 'withdraw', 'WITHDRAWN');
  const project = await declined.applicant.call('GET /projects/getprojectbyid/{id}', { params: declined.params });
  expect(project).toMatchObject({ reasonForDecline: reason, projectOngoing: 'No' });
  for (const { params } of [declined, withdrawn])
    expect(await fundManager.call('GET /projects/{id}/actions', { params })).toEqual([]);
});

test('whoever raised an exception cannot rule on it, and a wrong stage is reported before a wrong person', async () => {
  const journey = await fund.projectAt('SCREENING');
  const both = await fund.newPerson('screeningOfficer', 'fundManager');
  const send = (who, action, from) =>
    who.send('POST /projects/{id}/actions', { params: journey.params, body: { action, from, reason } });
  expect((await send(fundManager, 'advance', 'AWAITINGPM')).status).toBe(409);
  expect((await send(fundManager, 'advance', 'SCREENING')).status).toBe(403);
  await journey.act(both, 'raise', { reason });
  expect((await send(both, 'advance', 'SCREENINGEXCEPTION')).body.code).toBe('needs_another_person');
});
