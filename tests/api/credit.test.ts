import { expect, test } from 'vitest';
import { Journey } from '#infra/seed/journey.ts';
import { amountsOf } from '#infra/seed/story.ts';
import { startFund } from '#tests/support/fund.ts';
import { wordsOfPdf } from '#tests/support/pdf-words.ts';

const fund = await startFund({ isNew: true });
const auditor = await fund.as('auditor');
const express = { product: 'express', annualTurnover: '9000000.00' };

async function tasksOf({ id, params }, state = 'open') {
  await fund.settled(id);
  return (await auditor.call('GET /projects/{id}/tasks', { params })).filter((task) => task.state === state);
}

/** The same business comes back with another order. */
function again(first, changes, task) {
  const order = { ...express, orderNumber: 'SECOND-1', ...changes };
  return fund.seeder.seed(async () =>
    (await Journey.begin(fund, first.applicant, first.applicant.user.id, order)).to(task),
  );
}

test('two people verify from one read, and the specified routes carry the project to approval', async () => {
  const journey = await fund.projectAt('verifyDeal', express);
  const { id, params } = journey;
  const [manager, compliance, risk] = await Promise.all(
    ['projectManager', 'complianceOfficer', 'riskOfficer'].map((name) => fund.as(name)),
  );
  const { etag: ifMatch } = await journey.workspace(manager);
  await journey.prepare('verifyClient');
  await compliance.call('POST /users/markverifiedcompofficer', { body: { id } });
  const accept = (slot) =>
    manager.send('POST /projects/{id}/documents/review', {
      params,
      ifMatch,
      body: { findings: [{ slot, decision: 'accepted' }] },
    });
  expect([(await accept('cpo')).status, (await accept('suppliersQ')).status]).toEqual([200, 412]);
  await journey.next('verifyDeal');

  await journey.save(risk, 'creditPaper', { specialMarginPercent: 'lots' });
  const { creditPaper } = await risk.call('GET /projects/{id}/reviews', { params });
  expect(JSON.stringify(creditPaper.blocks)).toContain('Exposure with this deal');
  await journey.save(risk, 'creditPaper', { specialMarginPercent: '' });
  const risks = [{ riskDescription: 'The buyer pays late', riskImpact: 'High', likelyOccurence: 'Low' }];
  await risk.call('POST /projects/riskmatrixsubmit/{id}', { params, body: { risks } });
  await risk.call('POST /projects/riskassessmentdetailsupdatefinal/next/{id}', {
    params,
    body: { qualitativeComment: 'A sound order.' },
  });
  expect((await tasksOf(journey)).map(({ task }) => task)).toEqual(['firstApproval', 'secondApproval']);
  const paper = (await auditor.call('GET /projects/{id}/pdfs', { params })).find(
    ({ title }) => title === 'Credit paper',
  );
  expect(await wordsOfPdf(await auditor.download(paper.file.path))).toMatch(
    /A sound order\..*The buyer pays late.*Page 1 of 1/,
  );

  await journey.act(await fund.as('committeeMember'), 'vote', { vote: 'for' });
  await journey.act(await fund.as('fundManager'), 'advance');
  expect(await auditor.call('GET /projects/getprojectbyid/{id}', { params })).toMatchObject({
    approvedAmount: '250000.00',
  });
});

test('a returning client is verified by rule, and both orders count towards the mandate', async () => {
  const first = await fund.projectAt('creditPaper', express);
  const second = await again(first, amountsOf(300), 'firstApproval');
  expect(await tasksOf(second, 'done')).toContainEqual(expect.objectContaining({ task: 'verifyClient', doneBy: null }));
  await first.next('creditPaper');
  for (const journey of [first, second])
    expect((await tasksOf(journey)).map(({ owner }) => owner)).toEqual(['fundManager', 'chiefExecutive']);
});

test('an order that is on another project never passes screening by rule', async () => {
  const first = await fund.projectAt('verifyDeal', express);
  const second = await again(first, { orderNumber: first.story.orderNumber }, 'SCREENING');
  expect(await tasksOf(second)).toMatchObject([{ task: 'SCREENING', owner: 'screeningOfficer' }]);
});

test('Side by side lists its visits at once, and reaches the offer with its branches done out of order', async () => {
  const journey = await fund.projectAt('APPOFFICER', {
    product: 'sideBySide',
    ...amountsOf(500),
    annualTurnover: '9000000.00',
  });
  const standard = await fund.projectAt('AWAITINGVETTING');
  const page = await auditor.send('GET /projects/vetting', { query: { limit: 1 } });
  const cursor = page.headers.get('link').match(/cursor=([\w-]+)/)[1];
  const rest = await auditor.call('GET /projects/vetting', { query: { cursor } });
  expect([...page.body, ...rest].map(({ id }) => id)).toEqual([journey.id, standard.id]);

  await fund.seeder.seed(async () => {
    for (const task of ['AWAITINGFINANCIALANALYSIS', 'AWAITINGTEC', 'TECMEETING', 'AWAITINGVETTING'])
      expect(await journey.next(task)).toBe('APPOFFICER');
    await journey.to('AWAITINGPROPOSAL');
  });
  expect(await auditor.call('GET /projects/getprojectbyid/{id}', { params: journey.params })).toMatchObject({
    approvedAmount: '500000.00',
  });
});
