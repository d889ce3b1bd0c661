import { beforeAll, describe, expect, test } from 'vitest';
import type { Journey } from '#infra/seed/journey.ts';
import { ledgerOf, recordReceipt, settle } from '#infra/seed/repayment.ts';
import { paymentsOfProject, paySurplus } from '#infra/seed/steps/payments.ts';
import { addDays } from '#shared/lib/values/dates.ts';
import { formatMoney, fromCents, interestOn, sumCents, toCents } from '#shared/lib/values/money.ts';
import { startFund } from '#tests/support/fund.ts';
import { readPdf, squeeze } from '#tests/support/pdf.ts';

const fund = await startFund();
const finance = await fund.as('financeOfficer');
const manager = await fund.as('fundManager');

test('a what-if gives the figures and lines, and names what is wrong with a bad one', async () => {
  const entries = [
    { date: '2026-11-30', type: 'receipt', amount: '20000.00' },
    { date: '2026-10-01', type: 'payout', amount: '500000.00' },
  ];
  const body = { annualRatePercent: '15.75', fees: '20125.00', asAt: '2026-12-15', entries };
  const { lines, ...figures } = await finance.call('POST /quote/ledger', { body });
  expect(figures).toEqual({
    ...{ capital: '500000.00', interest: '3236.30', fees: '13070.21' },
    ...{ owed: '516306.51', surplus: '0.00', totalInterest: '16181.51' },
  });
  expect(lines.map(({ type }) => type)).toEqual(['payout', 'fees', 'interest', 'receipt', 'interest']);

  const bad = await finance.send('POST /quote/ledger', {
    body: { ...body, entries: [{ ...entries[0], amount: '-5' }] },
  });
  expect([bad.status, bad.body.errors[0].field]).toEqual([422, 'entries.0.amount']);
  expect((await (await fund.as('applicant')).send('POST /quote/ledger', { body })).status).toBe(403);
});

test('a project that was never paid takes no receipt', async () => {
  const { params } = await fund.projectAt('AWAITINGAPPLICATION');
  expect((await finance.send('POST /projects/{id}/ledger/receipts', { params, body: { amount: '5' } })).status).toBe(
    409,
  );
});

describe('a paid project', () => {
  let journey: Journey;
  const post = (who, path, body = {}, params = {}) =>
    who.send(`POST /projects/{id}/ledger/${path}`, { params: { ...journey.params, ...params }, body });
  const decide = (who, correctionId, body) => post(who, 'corrections/{correctionId}', body, { correctionId });
  const subjects = async () =>
    (await fund.stack.mail.sentTo(journey.applicant.user.email)).map(({ subject }) => subject);
  const remindersSent = async () => (await subjects()).filter((subject) => subject.includes('Your repayment')).length;
  const tasks = async (who) => (await journey.workspace(who)).sideTasks.map(({ kind }) => kind);
  const passDays = async (days) => {
    fund.stack.clock.advance({ days });
    await fund.stack.sweep();
    await fund.stack.workflow.idle();
  };

  async function correct(path, body) {
    const { internal } = (await post(finance, path, { reason: 'An internal reason.', ...body })).body;
    return (await decide(manager, internal.corrections.length, { isApproved: true })).body;
  }

  beforeAll(async () => {
    journey = await fund.projectAt('PAID', { termDays: '20' });
  }, 240_000);

  test('owes its payouts and fees, with interest for any later date, and shows this to nobody else', async () => {
    const ledger = await ledgerOf(journey);
    expect(ledger.capital).toBe((await paymentsOfProject(journey)).paid);
    expect(ledger).toMatchObject({ interest: '0.00', owed: fromCents(sumCents([ledger.capital, ledger.fees])) });
    const later = await ledgerOf(journey, addDays(journey.today, 30));
    expect(toCents(later.interest)).toBe(interestOn(toCents(ledger.capital), ledger.annualRatePercent, 30));
    const stranger = await fund.as('applicant2');
    expect((await stranger.send('GET /projects/{id}/ledger', { params: journey.params })).status).toBe(404);
    await expect(journey.act(finance, 'settle')).rejects.toThrow(/422.*is still owed to the fund/);
  });

  test('is reminded before and after its due date, listed by age, and can be given longer', async () => {
    const { dueOn } = await ledgerOf(journey);
    const term = (Date.parse(dueOn) - Date.parse(journey.today)) / 86_400_000;
    await passDays(term - 3);
    expect(await remindersSent()).toBe(1);
    await passDays(43);
    expect(await remindersSent()).toBe(2);
    expect((await post(finance, 'reminders')).status).toBe(409);

    const { owed } = await ledgerOf(journey);
    expect(await finance.call('GET /loans', { query: { ageBand: 'upTo60' } })).toMatchObject([
      { daysOverdue: 40, owed },
    ]);
    expect(await finance.call('GET /loans/ageing', {})).toContainEqual({
      ageBand: 'upTo60',
      projects: 1,
      owed,
      surplus: '0.00',
    });

    const reason = 'The buyer has promised to pay.';
    expect((await post(manager, 'extensions', { dueOn, reason })).status).toBe(422);
    const extended = await post(manager, 'extensions', { dueOn: addDays(journey.today, 20), reason });
    expect(extended.body).toMatchObject({ daysOverdue: 0, owed });
    await fund.stack.workflow.idle();
    expect(await finance.call('GET /loans', { query: { ageBand: 'upTo60' } })).toEqual([]);
    expect(await remindersSent()).toBe(2);
  });

  test('takes one receipt when two officers record it together, and tells the second that it is done', async () => {
    const second = await fund.newPerson('financeOfficer');
    const body = { amount: 'R5 478,50', date: addDays(journey.today, -10) };
    const answers = await Promise.all([finance, second].map((who) => post(who, 'receipts', body)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(answers.find(({ status }) => status === 409).body.detail).toMatch(/has already recorded R.5.478\.50/);
    expect((await ledgerOf(journey)).received).toBe('5478.50');
    for (const date of [addDays(journey.today, 1), '2020-01-01']) {
      expect((await post(finance, 'receipts', { amount: '1', date })).body.errors).toMatchObject([{ field: 'date' }]);
    }
  });

  test('reverses an entry only when a second person approves, and then as if it was never made', async () => {
    const both = await fund.newPerson('financeOfficer', 'fundManager');
    const reversal = { entryId: 'receipt-1', reason: 'An internal reason.' };
    const before = await ledgerOf(journey);
    expect((await post(both, 'reversals', reversal)).body.owed).toBe(before.owed);
    expect((await post(finance, 'reversals', reversal)).status).toBe(409);
    expect([await tasks(manager), await tasks(both)]).toEqual([['approveCorrection'], []]);
    expect((await decide(both, 1, { isApproved: true })).body).toMatchObject({ code: 'needs_another_person' });
    expect((await decide(manager, 1, { isApproved: true })).status).toBe(200);
    expect((await decide(manager, 1, { isApproved: false, reason: 'Too late.' })).status).toBe(409);

    const after = await ledgerOf(journey);
    expect(after.lines.map(({ type }) => type)).toEqual(['payout', 'fees', 'receipt', 'reversal', 'interest']);
    expect(after).toMatchObject({
      received: '0.00',
      owed: fromCents(sumCents(after.lines.map(({ change }) => change))),
    });
    const history = await journey.applicant.call('GET /projects/{id}/history', {
      params: journey.params,
      query: { limit: 500 },
    });
    expect(JSON.stringify([after, history])).not.toContain('An internal reason');
  });

  test('shows zero everywhere once the quoted figure is paid, and is settled with a final statement', async () => {
    await recordReceipt(journey, (await ledgerOf(journey)).owed);
    expect(await ledgerOf(journey, addDays(journey.today, 365))).toMatchObject({ owed: '0.00', surplus: '0.00' });
    expect(await tasks(finance)).toContain('settle');
    expect(await finance.call('GET /loans', {})).toMatchObject([{ owed: '0.00' }]);

    await settle(journey);
    expect(await journey.stage()).toBe('SETTLED');
    expect(await finance.call('GET /loans', {})).toEqual([]);
    const { pdf } = await journey.applicant.call('GET /projects/{id}/pdfs/{key}', {
      params: { ...journey.params, key: 'statement' },
    });
    const { text } = await readPdf(await journey.applicant.download(pdf.file.path), 'statement');
    expect(squeeze(text)).toContain(squeeze('Nothing is owed either way.'));
    expect(squeeze(text)).toContain(squeeze(formatMoney((await ledgerOf(journey)).received)));
  });

  test('reopens on a later receipt, and settles again once the surplus is paid', async () => {
    expect(await recordReceipt(journey, '900.00')).toMatchObject({ surplus: '900.00' });
    expect(await journey.stage()).toBe('PAID');
    await expect(settle(journey)).rejects.toThrow(/surplus of R.900\.00/);
    await paySurplus(journey);
    await settle(journey);
    expect(await ledgerOf(journey)).toMatchObject({ surplus: '0.00', surplusPaid: '900.00' });
  });

  test('reopens on a reversal, owing what was paid in error, which can be written off and later recovered', async () => {
    expect(await correct('reversals', { entryId: 'receipt-3' })).toMatchObject({ owed: '900.00', overpaid: '900.00' });
    expect(await journey.stage()).toBe('PAID');
    expect((await post(finance, 'writeoffs', { amount: '900.01', reason: 'Lost.' })).status).toBe(422);
    expect(await correct('writeoffs', {})).toMatchObject({ owed: '0.00', writtenOff: '900.00' });
    await passDays(1);
    expect(await recordReceipt(journey, '1000.00')).toMatchObject({ writtenOff: '0.00', surplus: '100.00' });
  });

  test('takes a receipt dated 1 March at 00:30 in Johannesburg, while it is still February in UTC', async () => {
    const march = `${Number(journey.today.slice(0, 4)) + 1}-03-01`;
    fund.stack.clock.set(`${addDays(march, -1)}T22:30:00Z`);
    expect((await recordReceipt(journey, '1.00', march)).lines.at(-1)).toMatchObject({ date: march, amount: '1.00' });
  });

  test('marks a payment as refused when it is reversed, so the payments and the ledger agree', async () => {
    expect(await correct('reversals', { entryId: '1-1' })).toMatchObject({ paidOut: '0.00', totalInterest: '0.00' });
    const { paid, drawdowns } = await paymentsOfProject(journey);
    expect([paid, drawdowns[0].payments[0].state]).toEqual(['0.00', 'refused']);
  });
});
