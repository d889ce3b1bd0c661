import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { expect, test } from 'vitest';
import { Journey } from '#infra/seed/journey.ts';
import { samplePdf } from '#infra/seed/sample-pdf.ts';
import { limits } from '#shared/lib/limits.ts';
import { startFund } from '#tests/support/fund.ts';

const fund = await startFund();

async function textOf(pdf: Buffer): Promise<string> {
  const document = await getDocument({ data: new Uint8Array(pdf), verbosity: 0 }).promise;
  const words = [];
  for (let number = 1; number <= document.numPages; number++) {
    words.push(...(await (await document.getPage(number)).getTextContent()).items.map((item) => item.str));
  }
  return words.join(' ').replace(/\s+/g, ' ');
}

const slotsOf = (journey: Journey) =>
  journey.applicant.call('POST /getdocumentdata', { body: { projectId: journey.id } });
const copiesOf = async (journey: Journey) => {
  await fund.stack.workflow.idle();
  const made = await journey.applicant.call('GET /projects/{id}/pdfs', { params: journey.params });
  return made.filter(({ key }) => key === 'application');
};

test('a draft keeps what was typed, and its files, through saves and another sign-in', async () => {
  const journey = await fund.projectAt('AWAITINGAPPLICATION');
  const { applicant, id } = journey;
  const typed = {
    ...{
      businessName: 'Half done',
      tradingName: ' Half ',
      registrationNumber: '2015/12',
      sector: 'Roofing',
      city: 'Giyani',
    },
    ...{
      annualTurnover: '1.234',
      postalCode: '0826',
      accountNumber: '0012345678901',
      projectStart: '31/02',
      termDays: 'sixty',
    },
  };
  await journey.save(applicant, 'application', typed);
  const file = await applicant.upload('order.pdf', samplePdf('Order'));
  const first = await applicant.call('POST /uploaddocumentdata', {
    body: { projectId: id, slot: 'cpo', fileId: file.id },
  });

  fund.stack.clock.advance({ minutes: 1 });
  const elsewhere = await fund.signIn(applicant.user.email);
  for (const count of [1, 2, 3, 4, 5]) {
    await elsewhere.call('POST /users/projectupdate', { body: { id, cpo: file.path, jobsCreated: String(count) } });
  }
  const tooLarge = await elsewhere.send('POST /uploads', { body: { name: 'big.pdf', size: limits.fileBytes + 1 } });
  expect(tooLarge).toMatchObject({ status: 413, body: { detail: expect.stringContaining('50 MB') } });

  expect((await journey.workspace(elsewhere)).forms.application).toMatchObject(typed);
  expect((await slotsOf(journey)).find(({ slot }) => slot === 'cpo')).toMatchObject({
    files: [{ id: file.id }],
    addedAt: first.addedAt,
    earlierVersions: [],
  });
});

test('five presses of Submit give one submission, one mail and one PDF copy, which later events leave alone', async () => {
  const name = 'Ṱhavhudzi Muḓau';
  const journey = await (
    await fund.projectAt('DECLARATION', { fundingAmount: 'R5 478.50', directorName: name })
  ).prepare();
  const { applicant, id, params } = journey;
  const pages = [samplePdf('Page 1'), samplePdf('Page 2')];
  const [one, two] = await Promise.all(pages.map((bytes) => applicant.upload('scan.pdf', bytes)));
  await applicant.call('POST /uploaddocumentdata', {
    body: { projectId: id, slot: 'rfq', fileId: one.id, moreFileIds: [two.id] },
  });

  const press = () => applicant.send('POST /users/projectupdatedec', { body: { id, declarationSignature: name } });
  const statuses = (await Promise.all([1, 2, 3, 4, 5].map(press))).map(({ status }) => status);
  expect(statuses.sort()).toEqual([200, 409, 409, 409, 409]);
  expect((await journey.workspace()).project).toMatchObject({
    currentStatus: 'PROCESSINGLEAD',
    fundingAmount: '5478.50',
  });
  const mails = (await fund.stack.mail.sentTo(applicant.user.email)).filter(({ subject }) =>
    /We have your/.test(subject),
  );
  expect(mails).toHaveLength(1);

  const officer = await fund.as('applicationOfficer');
  const { files = [] } = (await slotsOf(journey)).find(({ slot }) => slot === 'rfq') ?? {};
  expect(await Promise.all(files.map(({ path }) => officer.download(path)))).toEqual(pages);

  const [copy] = await copiesOf(journey);
  const text = await textOf(await applicant.download(copy.file.path));
  for (const words of [
    name,
    'R 5 478.50',
    'scan.pdf, scan.pdf',
    'The fund may check fraud listings.',
    'Demo witness',
  ]) {
    expect(text).toContain(words);
  }
  expect(text).not.toContain('population group');
  const outlook = await applicant.call('GET /projects/{id}/outlook', { params });
  expect(outlook.milestone).toBe('decision');
  expect(outlook.expectedOn > journey.today).toBe(true);

  // Sent back and forward among staff, with a document replaced on the way: PDFs are made again on arriving.
  await journey.act(officer, 'ask', { reason: 'A clearer one, please.', slots: ['rfq'] });
  const newer = await applicant.upload('newer.pdf', samplePdf('Newer'));
  await applicant.call('POST /uploaddocumentdata', { body: { projectId: id, slot: 'rfq', fileId: newer.id } });
  const [question] = await applicant.call('GET /projects/{id}/questions', { params });
  await applicant.call('POST /projects/{id}/questions/{questionId}/answer', {
    params: { id, questionId: question.id },
    body: {},
  });
  await journey.to('AWAITINGPM');
  await journey.act(await fund.as('fundManager'), 'sendBack', { to: 'PROCESSINGLEAD', reason: 'Look again.' });
  expect(await copiesOf(journey)).toEqual([copy]);

  await journey.act(officer, 'sendBack', { to: 'APPLICATION', reason: 'The amount is wrong.' });
  await journey.save(applicant, 'application', { fundingAmount: '6000' });
  await journey.save(applicant, 'declaration', { witnessOneSignature: 'The witness, again' });
  await press();
  const [latest] = await copiesOf(journey);
  expect(await textOf(await applicant.download(latest.file.path))).toContain('R 6 000.00');
});

test('a second application starts from the business and its documents that are still in date', async () => {
  const first = await (await fund.projectAt('DECLARATION')).prepare();
  const { applicant } = first;
  const letter = await first.uploadSample(applicant, 'Last day');
  await applicant.call('POST /uploaddocumentdata', {
    body: { projectId: first.id, slot: 'bankConfirmation', fileId: letter.id, expiresOn: first.today },
  });
  await first.to('PROCESSINGLEAD');
  fund.stack.clock.advance({ days: 1 });

  const second = await Journey.begin(fund, applicant, 2);
  const { businessName, accountNumber } = first.story;
  expect((await second.workspace()).forms.application).toMatchObject({
    businessName,
    accountNumber,
    orderNumber: '',
    fundingAmount: '',
  });
  const states = Object.fromEntries((await slotsOf(second)).map(({ slot, state }) => [slot, state]));
  expect(states).toMatchObject({ proofAddress: 'uploaded', bankConfirmation: 'missing', suppliersQ: 'missing' });

  const stranger = await fund.as('applicant2');
  expect((await stranger.send('GET /projects/{id}/outlook', { params: first.params })).status).toBe(404);
  await expect(stranger.download(letter.path)).rejects.toThrow('404');
});

test('the calculator gives the cost and the profit left', async () => {
  const quote = (body) => fund.stranger.call('POST /quote', { body });
  expect(
    await quote({ orderValueIncl: '1150000.00', capital: '500000.00', termDays: 60, projectCosts: '800000.00' }),
  ).toMatchObject({
    ...{
      annualRatePercent: '15.75',
      interest: '12945.21',
      initiationFeeIncl: '11500.00',
      administrationFeeIncl: '5750.00',
      legalFeeIncl: '2875.00',
    },
    ...{
      fundingCost: '33070.21',
      fundingRepayment: '533070.21',
      grossProfit: '350000.00',
      profitAfterFunding: '316929.79',
    },
  });
  expect(await quote({ orderValueIncl: '99999.99', capital: '33333.33', termDays: 45 })).toMatchObject({
    ...{
      annualRatePercent: '15.75',
      interest: '647.26',
      initiationFeeIncl: '766.67',
      administrationFeeIncl: '383.33',
      legalFeeIncl: '2875.00',
    },
    ...{
      fundingCost: '4672.26',
      fundingRepayment: '38005.59',
      grossProfit: '66666.66',
      profitAfterFunding: '61994.40',
    },
  });
});
