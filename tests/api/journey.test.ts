import { expect, test } from 'vitest';
import { Journey } from '#infra/seed/journey.ts';
import { ledgerOf, settle } from '#infra/seed/repayment.ts';
import { straightPath } from '#shared/project/paths.ts';
import { stages } from '#shared/project/stages.ts';
import { startFund } from '#tests/support/fund.ts';

const fund = await startFund();

test('a project passes every stage of the straight path over HTTP, and its history is one chain', async () => {
  const journey = await (await Journey.begin(fund, await fund.newPerson(), 1)).walkTo('PAID');
  const auditor = await fund.as('auditor');
  const history = await auditor.call('GET /projects/{id}/history', { params: journey.params, query: { limit: 500 } });

  const entered = history.filter(({ from, to }) => from !== to).map(({ to }) => to);
  expect(entered).toEqual(straightPath);
  expect(history.map(({ seq }) => seq)).toEqual(history.map((_entry, index) => index + 1));
  expect(history.slice(1).map(({ previousHash }) => previousHash)).toEqual(
    history.slice(0, -1).map(({ hash }) => hash),
  );

  const automatic = history.filter(({ from, to, actor }) => from !== to && actor.id === 0).map(({ from }) => from);
  expect(automatic).toEqual(['MARKSCREENED', 'VERIFIEDFINANCE', 'PROPOSALACCEPTED']);

  const subjects = (await fund.stack.mail.sentTo(journey.applicant.user.email)).map(({ subject }) => subject);
  expect(subjects).toContainEqual(expect.stringContaining('We have your application'));
  expect(subjects).toContainEqual(expect.stringContaining('We have paid your suppliers'));
  expect(fund.logs.filter((line) => line.includes('"level":"ERROR"'))).toEqual([]);
});

test('a stage is passed from its form alone, with no answers written for it', async () => {
  const journey = await fund.projectAt('PRESENTINGINITIALRISK');
  const owner = await journey.owner('PRESENTINGINITIALRISK');
  await expect(journey.act(owner, 'advance')).rejects.toThrow(/422/);
  expect((await journey.advance(owner, 'PRESENTINGINITIALRISK', {})).currentStatus).toBe(
    stages.PRESENTINGINITIALRISK.next,
  );
});

test('a sole proprietor with an invoice is funded and settled, with no company papers', async () => {
  const journey = await fund.projectAt('PAID', {
    entityType: 'soleProprietor',
    registrationNumber: '',
    applicationType: 'invoice',
  });
  const { agreements } = await journey.applicant.call('GET /projects/{id}/agreements', { params: journey.params });
  const names = agreements.map(({ name }) => name);
  expect(names).toContain('creditAgreement');
  expect(names.filter((name) => ['cessionOfShares', 'suretyship'].includes(name))).toEqual([]);

  await settle(journey);
  expect(await journey.stage()).toBe('SETTLED');
  expect(await ledgerOf(journey)).toMatchObject({ owed: '0.00', surplus: '0.00' });
});
