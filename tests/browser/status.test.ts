import { expect, test } from 'vitest';
import { ledgerOf } from '#infra/seed/repayment.ts';
import { addDays } from '#shared/lib/values/dates.ts';
import { formatMoney } from '#shared/lib/values/money.ts';
import { checkPage, inBrowser, PHONE } from '#tests/support/browser.ts';
import { readPdf, squeeze } from '#tests/support/pdf.ts';

const sees = (page, words) => page.getByText(words).first().waitFor();

inBrowser('status', (site) => {
  test('a file that is sent back says so in My work, and its header warns of a job that starts too soon', async () => {
    const { fund } = site;
    const journey = await fund.projectAt('APPOFFICER');
    await journey.act(await fund.as('applicationOfficer'), 'sendBack', {
      to: 'SCREENING',
      reason: 'Check the margin.',
    });
    const page = await site.visitAs(fund.as('screeningOfficer'), '/desk');
    await page.getByRole('row', { name: /Sent back.*Check the margin/ }).waitFor();
    await checkPage(page, 'status-sent-back');
    await page.getByRole('link', { name: 'Screen the application' }).click();
    await sees(page, /The decision is expected on .*, after the job starts on/);
    await page.setViewportSize(PHONE);
    await checkPage(page, 'status-header');

    const phone = await site.visitAs(journey.applicant, '/applications', PHONE);
    await sees(phone, 'Waiting for our screening officer.');
    await checkPage(phone, 'status-list');
  });

  test('the applicant is led to the banking documents, and opens the pages that they signed in ink', async () => {
    const journey = await site.fund.projectAt('AWAITINGBASELINE');
    const phone = await site.visitAs(journey.applicant, '/applications', PHONE);
    await sees(phone, 'Waiting for you');
    await phone.getByRole('link', { name: /Add your banking documents/ }).click();
    await sees(phone, 'You and your project manager');
    await checkPage(phone, 'status-banking');
    await phone.getByRole('link', { name: 'Add your banking documents' }).click();
    const { agreements } = await journey.applicant.call('GET /projects/{id}/agreements', { params: journey.params });
    const [scan] = agreements.find(({ name }) => name === 'suretyship').scans;
    await sees(phone, 'Signed in ink:');
    await checkPage(phone, 'status-agreements');
    await phone.getByRole('button', { name: scan.name }).click();
    await phone.getByRole('dialog').locator('canvas, img').first().waitFor();
  });

  test('a returned payment and then a write-off are told as they are', async () => {
    const { fund } = site;
    const journey = await fund.projectAt('PAID');
    const { params, applicant } = journey;
    const [finance, fundManager] = await Promise.all([fund.as('financeOfficer'), fund.as('fundManager')]);
    let proposals = 0;
    const correct = async (route, body) => {
      await finance.call(route, { params, body: { ...body, reason: 'Invented.' } });
      await fundManager.call('POST /projects/{id}/ledger/corrections/{correctionId}', {
        params: { ...params, correctionId: ++proposals },
        body: { isApproved: true },
      });
      await fund.stack.workflow.idle();
    };
    await fund.stack.workflow.idle();
    for (const { type, entryId } of (await ledgerOf(journey)).lines)
      if (type === 'payout') await correct('POST /projects/{id}/ledger/reversals', { entryId });
    const phone = await site.visitAs(applicant, `/applications/${journey.id}`, PHONE);
    await sees(phone, 'Your payment did not go through');
    await checkPage(phone, 'status-returned');
    const pdfs = await applicant.call('GET /projects/{id}/pdfs', { params });
    const advice = pdfs.find(({ key }) => key === 'drawdown.1.remittance');
    expect((await readPdf(await applicant.download(advice.file.path), 'returned-advice')).text).toContain(
      squeeze('nothing was paid'),
    );

    await journey.act(applicant, 'advance');
    await journey.walkTo('PAID');
    await correct('POST /projects/{id}/ledger/writeoffs', {});
    // A receipt on the same day would be posted first, and only make the write-off smaller.
    fund.stack.clock.set(`${addDays(journey.today, 1)}T08:00:00Z`);
    await finance.call('POST /projects/{id}/ledger/receipts', {
      params,
      body: { date: journey.today, amount: '1000.00' },
    });
    const later = await site.visitAs(applicant, `/applications/${journey.id}`, PHONE);
    await sees(later, `${formatMoney('1000.00')} has been recovered`);
    await checkPage(later, 'status-written-off');

    await fund.stack.workflow.idle();
    const page = await site.visitAs(finance, `/desk/projects/${journey.id}/ledger`);
    await sees(page, 'Still written off');
    await checkPage(page, 'status-ledger');
    await page.goto('/desk/audit/writeOffs');
    await page.getByRole('cell', { name: formatMoney('1000.00'), exact: true }).waitFor();
    await checkPage(page, 'status-register');
  });
});

inBrowser(
  'status on a shorter plan',
  (site) => {
    test('on Express the applicant sees their own steps, and everyone who has the application', async () => {
      const journey = await site.fund.projectAt('verifyDeal', { product: 'express', annualTurnover: '9000000.00' });
      const phone = await site.visitAs(journey.applicant, `/applications/${journey.id}`, PHONE);
      await sees(phone, 'Your project manager and our compliance officer');
      await sees(phone, 'Expect our decision by');
      expect(await phone.getByText('Visiting your site').count()).toBe(0);
      await checkPage(phone, 'status-express');
    });
  },
  { isNew: true },
);
