import { expect, it } from 'vitest';
import { ledgerOf, recordReceipt } from '#infra/seed/repayment.ts';
import {
  approveSurplus,
  makeBankFile,
  paymentsOfProject,
  provePayments,
  requestPayment,
  supplierNamed,
  verifyAccount,
} from '#infra/seed/steps/payments.ts';
import { addDays } from '#shared/lib/values/dates.ts';
import { startFund } from '#tests/support/fund.ts';
import { setFundAccount } from '#tests/support/fund-account.ts';
import { wordsOfPdf } from '#tests/support/pdf-words.ts';

const fund = await startFund();
const [finance, manager, fundManager, chief] = await Promise.all(
  ['financeOfficer', 'projectManager', 'fundManager', 'chiefExecutive'].map((name) => fund.as(name)),
);
const story = { fundingAmount: '100000.00', projectCosts: '120000.00', projectValue: '160000.00' };
const [first, second] = await Promise.all([1, 2].map(() => fund.projectAt('AWAITINGREQUESTFORPAYMENT', story)));
const { applicant, params } = first;

const bricks = {
  ...supplierNamed('Example Bricks', 'R5 478,50', 'INV-7'),
  accountNo: '0012345678901',
  accountType: 'Savings',
};

async function pdfsOf(journey, who) {
  await journey.workspace();
  return who.call('GET /projects/{id}/pdfs', { params: journey.params });
}

async function textOf(journey, who, key) {
  const pdf = (await pdfsOf(journey, who)).find((each) => each.key === key);
  return wordsOfPdf(await who.download(pdf.file.path));
}

it('takes one payee’s request through the specified routes, with the same cents at every stage', async () => {
  const ask = (body) => applicant.send('POST /projects/requestforpayment/{id}', { params, body });
  const unsigned = await ask(bricks);
  expect(unsigned).toMatchObject({ status: 201, body: { currentStatus: 'AWAITINGREQUESTFORPAYMENT' } });
  expect(unsigned.body.missing.map(({ field }) => field)).toEqual(['rfpSignatureApplicant']);
  const pressed = await Promise.all([1, 2, 3, 4, 5].map(() => ask({ rfpSignatureApplicant: 'Ṱhavhudzi Muḓau' })));
  expect(pressed.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409, 409]);
  const request = pressed.find(({ status }) => status === 201).body;
  expect(request).toMatchObject({ capitalAmount: '5478.50', accountNo: '0012345678901', rfpSignature: '' });

  const approve = (body) => fundManager.send('POST /projects/requestforpaymentfm/{id}', { params, body });
  expect(await approve({ capitalAmount: '6000', rfpSignature: 'F Manager' })).toMatchObject({
    status: 403,
    body: { errors: [{ field: 'capitalAmount' }] },
  });
  expect((await approve({ ...request, rfpSignature: 'F Manager', signedOffBy: 'F Manager' })).body).toMatchObject({
    ...{ currentStatus: 'AWAITINGDRAWDOWNCREATION', capitalAmount: '5478.50', signedOffBy: 'F Manager' },
    ...{ rfpSignature: 'F Manager', rfpSignatureApplicant: 'Ṱhavhudzi Muḓau' },
  });
  await manager.call('POST /users/submitDrawdownNotice/{id}', { params, body: { purpose: 'Face bricks' } });

  const instruct = (who, body) => who.send('POST /projects/paymentinstructionsubmit/{id}', { params, body });
  expect((await instruct(finance, { pfaSignature: 'P Officer' })).body).toMatchObject({
    currentStatus: 'AWAITINGPAYMENTINSTRUCTION',
    missing: [{ message: 'Example Bricks: Verify the bank account.' }],
  });
  await first.prepare();
  const elsewhere = await instruct(finance, { pfaSignature: 'P Officer', accountNumber: '999999999' });
  expect(elsewhere.body.errors).toMatchObject([{ field: 'accountNumber' }]);
  const once = await instruct(finance, {
    pfaSignature: 'P Officer',
    pfaCapacity: 'Accountant',
    amountPayable: '5478.5',
  });
  expect(once.body).toMatchObject({ pfaCapacity: 'Accountant', fmrSignature: null, totalFundingApproved: '100000.00' });
  expect((await instruct(finance, { fmrSignature: 'P Officer' })).status).toBe(403);
  expect((await instruct(fundManager, { ...once.body, fmrSignature: 'F Manager' })).status).toBe(200);

  const final = (body) => chief.send('POST /projects/paymentinstructionsubmitfinal/{id}', { params, body });
  expect((await final({})).status).toBe(422);
  expect((await final({ ceSignature: 'C Executive' })).body).toMatchObject({
    ...{ currentStatus: 'PENDINGPAYMENT', amountPayable: '5478.50', supplierName: 'Example Bricks' },
    ...{
      pfaSignature: 'P Officer',
      fmrSignature: 'F Manager',
      ceSignature: 'C Executive',
      ceName: chief.user.fullName,
    },
  });
  expect((await final({ ceSignature: 'C Executive' })).status).toBe(409);
});

it('makes the request, the notice and the instruction as PDFs, and keeps the instruction for staff', async () => {
  expect(await textOf(first, applicant, 'drawdown.1.request')).toMatch(
    /0012345678901.*R 5 478\.50.*Ṱhavhudzi Muḓau.*F Manager/,
  );
  expect(await textOf(first, applicant, 'drawdown.1.notice')).toMatch(
    /Face bricks.*Left to draw after it R 94 521\.50/,
  );
  expect(await textOf(first, finance, 'drawdown.1.instruction')).toMatch(
    /R 5 478\.50.*P Officer.*F Manager.*C Executive/,
  );
  expect((await pdfsOf(first, applicant)).map(({ key }) => key)).not.toContain('drawdown.1.instruction');
});

it('warns approvers, and not the applicant, of what another project shows', async () => {
  const payees = [
    { ...bricks, accountNo: '777000111' },
    { ...bricks, beneficiaryCompanyName: 'Sample Sand', invoiceNumber: 'S-1' },
    { ...supplierNamed('Specimen Tools', '10'), accountNo: second.story.accountNumber },
  ];
  await second.act(second.applicant, 'advance', { payees, signature: 'An Applicant' });
  const { payments } = (await paymentsOfProject(second, fundManager)).drawdowns[0];
  expect(payments.map(({ review }) => review.warnings.map(({ kind }) => kind))).toEqual([
    ['changedAccount', 'paidBefore', 'noPapers'],
    ['sharedAccount', 'noPapers'],
    ['applicantsAccount', 'noPapers'],
  ]);
  expect((await paymentsOfProject(second)).drawdowns[0].payments.map(({ review }) => review)).toEqual([
    null,
    null,
    null,
  ]);
  expect((await applicant.send('GET /projects/{id}/payments', { params: second.params })).status).toBe(404);
});

it('makes someone who prepared a payment wait for another to approve it, and says for whom', async () => {
  const both = await fund.newPerson('financeOfficer', 'fundManager');
  await (await second.to('AWAITINGPAYMENTINSTRUCTION')).prepare();
  await second.act(both, 'advance', { signature: 'Both Roles' });
  const { status, body } = await both.send('POST /projects/paymentinstructionsubmit/{id}', {
    params: second.params,
    body: { fmrSignature: 'Both Roles' },
  });
  expect([status, body.code]).toEqual([403, 'needs_another_person']);
  expect(body.detail).toContain('waiting for another fund manager');
  await second.to('PENDINGPAYMENT');
});

it('puts two projects’ payments in one file, once, and gives the same bytes each time', async () => {
  await expect(makeBankFile(fund, [first])).rejects.toThrow(/422.*own bank account is not set/);
  await setFundAccount(fund);
  const waiting = await finance.call('GET /payments/approved', {});
  expect(waiting.map(({ payments }) => payments.length)).toEqual([1, 3]);

  const made = await makeBankFile(fund, [first, second]);
  expect(made).toMatchObject({ id: 1, status: 'ready', count: 4, total: '16445.50', leftOut: [] });
  const bytes = await finance.download(made.file.path);
  expect(bytes.toString()).toContain('<CtrlSum>16445.50</CtrlSum>');
  const exports = await (await fund.as('auditor')).call('GET /audit/log', { query: { kind: 'export' } });
  expect(exports).toMatchObject([{ what: `downloaded the bank file ${made.file.name}` }]);
  expect([await first.stage(), await second.stage()]).toEqual(['AWIATINGPOP', 'AWIATINGPOP']);

  const payments = [{ projectId: first.id, paymentId: '1-1' }];
  const again = await finance.send('POST /bankfiles', { body: { format: 'fnbCsv', payments } });
  expect([again.status, again.body.detail]).toEqual([409, expect.stringContaining(`already in bank file ${made.id}`)]);
  const [listed, ...others] = await finance.call('GET /bankfiles', {});
  expect([await finance.download(listed.file.path), others]).toEqual([bytes, []]);
  await expect(applicant.download(made.file.path)).rejects.toThrow(/404/);
});

it('makes one ledger entry when two officers confirm one payment together', async () => {
  const officers = [finance, await fund.newPerson('financeOfficer')];
  const body = { paidOn: first.today, fileId: (await first.uploadSample(finance, 'Proof')).id };
  const confirm = (who) =>
    who.send('POST /projects/{id}/payments/{payment}/paid', { params: { ...params, payment: '1-1' }, body });
  const [won, lost] = (await Promise.all(officers.map(confirm))).sort((a, b) => a.status - b.status);
  expect([won.status, lost.status, lost.body.detail]).toEqual([200, 409, expect.stringContaining('already done')]);
  expect((await ledgerOf(first)).paidOut).toBe('5478.50');
  await first.to('PAID');
  expect(await textOf(first, applicant, 'drawdown.1.remittance')).toMatch(
    /Example Bricks.*ending 8901.*Total paid R 5 478\.50/,
  );
});

it('frees a refused amount, and tells the applicant', async () => {
  const body = { reason: 'Account closed' };
  await finance.call('POST /projects/{id}/payments/{payment}/refused', {
    params: { id: second.id, payment: '1-1' },
    body,
  });
  await second.to('PAID');
  expect(await paymentsOfProject(second)).toMatchObject({ paid: '5488.50', undrawn: '94511.50', onItsWay: '0.00' });
  expect(await textOf(second, second.applicant, 'drawdown.1.remittance')).toMatch(
    /Not paid.*Refused by the bank: Account closed/,
  );
  await fund.stack.workflow.idle();
  const mail = JSON.stringify(await fund.stack.mail.sentTo(second.applicant.user.email));
  expect(mail).toContain('The bank refused a payment');
  expect(mail).not.toContain('777000111');
});

it('records a refused payment as paid once a fund manager approves the correction', async () => {
  const { id, today } = second;
  const fileId = (await second.uploadSample(finance, 'Proof')).id;
  const send = (extra) =>
    finance.send('POST /projects/{id}/payments/{payment}/paid', {
      params: { id, payment: '1-1' },
      body: { paidOn: today, fileId, ...extra },
    });
  expect((await send({})).status).toBe(409);
  expect((await send({ correctionReason: ' ' })).status).toBe(422);
  expect((await send({ correctionReason: 'The refusal was for another payment.' })).body.paid).toBe('5488.50');
  const manager = await fund.newPerson('fundManager');
  const ledger = await manager.call('POST /projects/{id}/ledger/corrections/{correctionId}', {
    params: { id, correctionId: 1 },
    body: { isApproved: true },
  });
  const { drawdowns } = await paymentsOfProject(second);
  expect(drawdowns[0].payments[0]).toMatchObject({ state: 'paid', paidOn: today, bankReason: '' });
  expect(ledger.paidOut).toBe(drawdowns[0].total);
  expect(await textOf(second, second.applicant, 'drawdown.1.remittance')).not.toContain('Refused by the bank');
});

it('refuses a cent more than is left, and shows what is left', async () => {
  await requestPayment(first, ['84521.50']);
  await first.to('PAID');
  const body = { ...bricks, capitalAmount: '10000.01', rfpSignatureApplicant: 'An Applicant' };
  const { currentStatus, missing } = await applicant.call('POST /projects/requestforpayment/{id}', { params, body });
  expect(currentStatus).toBe('AWAITINGREQUESTFORPAYMENT');
  expect(missing).toEqual([{ field: 'capitalAmount', message: expect.stringMatching(/only R\s10\s000\.00 is left/) }]);
  expect((await first.act(applicant, 'cancelDrawdown')).currentStatus).toBe('PAID');
  const keys = (await pdfsOf(first, finance)).map(({ key }) => key);
  expect(keys.filter((key) => /^drawdown\.1\.(notice|remittance)/.test(key))).toHaveLength(2);
});

it('starts one linked application for more, filled in from the order', async () => {
  const linked = await applicant.call('POST /projects/{id}/linkedapplication', { params });
  expect(await applicant.call('POST /projects/{id}/linkedapplication', { params })).toEqual(linked);
  expect(await applicant.call('GET /projects/getprojectbyid/{id}', { params: { id: linked.id } })).toMatchObject({
    ...{ currentStatus: 'AWAITINGAPPLICATION', fundingAmount: '' },
    ...{ orderNumber: first.story.orderNumber, businessName: first.story.businessName },
  });
  const later = await applicant.call('GET /projects/{id}/payments', { params: { id: linked.id } });
  expect(later.earlierApplication.id).toBe(first.id);
  expect((await paymentsOfProject(first)).laterApplications).toEqual([linked]);
});

it('pays the surplus in a bank file, only while the account stands verified', async () => {
  const { surplus } = await recordReceipt(second, '160000.00');
  await approveSurplus(second);
  const { applicantAccount } = await paymentsOfProject(second);
  const evidence = (await second.uploadSample(finance, 'Bank notice', true)).id;
  await finance.call('POST /verifybankaccount/{id}', { params: second.params, body: { result: 'Adverse', evidence } });
  await expect(makeBankFile(fund, [second])).rejects.toThrow(/422.*Verify the bank account/);
  await verifyAccount(second, applicantAccount);

  const made = await makeBankFile(fund, [second], 'fnbCsv');
  expect((await finance.download(made.file.path)).toString()).toContain(
    `,${second.story.accountNumber},1,250655,${surplus},`,
  );
  await provePayments(second);
  expect(await ledgerOf(second)).toMatchObject({ surplus: '0.00', surplusPaid: surplus });
  expect(await textOf(second, second.applicant, 'surplus.1.remittance')).toContain('after the loan was repaid');
  expect((await second.act(finance, 'settle')).currentStatus).toBe('SETTLED');
});

it('names the cause of a bad call', async () => {
  const order = (body) => finance.send('POST /bankfiles', { body: { format: 'pain001', ...body } });
  const answers = await Promise.all([
    order({ payments: [] }),
    order({ format: 'mt940', payments: [{ projectId: first.id, paymentId: '1-1' }] }),
    order({ payments: [{ projectId: first.id, paymentId: 'constructor' }] }),
    order({ payments: [{ projectId: 9999, paymentId: '1-1' }] }),
    finance.send('GET /bankfiles/{id}', { params: { id: 9999 } }),
    finance.send('POST /projects/{id}/surplus', { params, body: { signature: 'P Officer' } }),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([422, 422, 404, 404, 404, 422]);
  expect(fund.logs.join()).not.toContain('0012345678901');
});

it('pays each payment on its approved date, and takes no proof from before then', async () => {
  await setFundAccount(fund);
  const [later, now] = await Promise.all([1, 2].map(() => fund.projectAt('AWAITINGDRAWDOWNCREATION', story)));
  const drawdownDate = addDays(later.today, 9);
  await manager.call('POST /users/submitDrawdownNotice/{id}', { params: later.params, body: { drawdownDate } });
  await Promise.all([later, now].map((journey) => journey.to('PENDINGPAYMENT')));

  await expect(makeBankFile(fund, [later, now], 'fnbCsv')).rejects.toThrow(/422.*FNB’s file has one date/);
  const { lines, file } = await makeBankFile(fund, [later, now]);
  expect(lines.map(({ payOn }) => payOn)).toEqual([drawdownDate, now.today]);
  expect(String(await finance.download(file.path))).toContain(`<ReqdExctnDt>${drawdownDate}<`);
  await expect(provePayments(later)).rejects.toThrow(/422.*tells the bank to pay this on/);
  await provePayments(now);
  fund.stack.clock.advance({ days: 9 });
  await provePayments(later);
  expect((await ledgerOf(later)).lines[0]).toMatchObject({ type: 'payout', date: drawdownDate });
});
