import { expect, test } from 'vitest';
import { sha256 } from '#functions/platform/hash.ts';
import type { SignedIn } from '#infra/seed/client.ts';
import { type AgreementName, agreementNames } from '#shared/contracting/agreements/kinds.ts';
import { submitRoutes } from '#shared/contracting/agreements/paths.ts';
import { startFund } from '#tests/support/fund.ts';
import { drawnSignature, readPdf, squeeze } from '#tests/support/pdf.ts';

const fund = await startFund();

const businessName = `Ṱhavhudzi & Vhaḽa Bouwerké ${'Ooreenkomsaanhangsel'.repeat(5)} <b>{{capital}}</b> (Edms) Bpk`;
const directorName = 'Ṋdivhuwo Muḓau-De Zoë';
const projectName = 'Wêreld se dak: $& %s &amp; {{fundName}}';

// Each test takes the project on from where the one before left it.
const journey = await fund.projectAt('AWAITINGCONTRACT', {
  ...{ businessName, directorName, projectName, directorMaritalStatus: 'inCommunity' },
  ...{ projectValue: '1150000.00', projectCosts: '800000.00', fundingAmount: '500000.00', termDays: '60' },
  ...{ jointVenture: 'Yes', jvPartnerName: 'Môrester Kêrels BK', jvPartnerContact: 'André', jvSharePercent: '60' },
});
const { params, applicant } = journey;
const [manager, officer, fundManager, administrator] = await Promise.all([
  fund.as('projectManager'),
  fund.as('complianceOfficer'),
  fund.as('fundManager'),
  fund.as('administrator'),
]);

const submit = (who: SignedIn, name: AgreementName, body: object = {}, ifMatch?: string) =>
  who.send(submitRoutes[name], { params, body, ifMatch });
const read = (who: SignedIn, name: AgreementName) =>
  who.send('GET /projects/{id}/agreements/{name}', { params: { ...params, name } });
const statuses = async () =>
  (await manager.call('GET /projects/{id}/agreements', { params })).agreements.map(({ status }) => status);
const act = async (who: SignedIn, action: string, fields: object = {}) =>
  who.send('POST /projects/{id}/actions', { params, body: { action, from: await journey.stage(), ...fields } });
const saveTemplate = (wording: string, revision?: number) =>
  administrator.send('POST /templates/{name}', { params: { name: 'masterLoan' }, body: { wording, revision } });
const madePdfs = async () => {
  await fund.stack.workflow.idle();
  return fundManager.call('GET /projects/{id}/pdfs', { params });
};
const bytesOf = async (name: AgreementName) => {
  const { pdfKey } = (await read(applicant, name)).body;
  return applicant.download((await madePdfs()).find(({ key }) => key === pdfKey)?.file.path ?? '');
};

test('an administrator edits a template, and an unknown placeholder or a stale revision is refused', async () => {
  const { wording } = await administrator.call('GET /templates/{name}', { params: { name: 'masterLoan' } });
  const refused = await saveTemplate(`${wording}\nPay {{suretyLimit}}.`);
  expect(refused).toMatchObject({ status: 422, body: { detail: expect.stringContaining('{{suretyLimit}}') } });
  expect((await saveTemplate(`${wording}\nAn early edit.`, 0)).body.revision).toBe(1);
  expect((await saveTemplate('A rival edit.', 0)).status).toBe(412);
  const saved = await saveTemplate(`${wording}\nThe attorney adds this for {{borrowerName}}.`, 1);
  expect(saved.body).toMatchObject({ revision: 2, earlier: [{ revision: 1 }] });
  const account = { bankName: 'Standard Bank', branchCode: '051001', accountNumber: '0012345678901' };
  await administrator.call('POST /settings', { body: { fund: account } });
});

test('the manager submits each agreement from the file, and the last one sends them', async () => {
  const faulty = await submit(manager, 'suretyship', { suretyLimit: 'lots' });
  expect(faulty.body).toMatchObject({ status: 'draft', details: { suretyLimit: 'lots', suretyName: directorName } });
  expect(faulty.body.missing[0]?.field).toBe('suretyLimit');
  expect((await submit(applicant, 'masterLoan', { signature: 'Too Soon' })).status).toBe(403);

  await submit(manager, 'suretyship', { suretyLimit: 'R250 000' });
  expect((await read(applicant, 'suretyship')).status).toBe(404);
  const stages = [];
  for (const name of agreementNames.filter((each) => each !== 'suretyship')) {
    stages.push((await submit(manager, name, { specialTerms: '# {{borrowerName}} stays text' })).body.currentStatus);
  }
  expect(stages).toEqual([...Array(6).fill('AWAITINGCONTRACT'), 'SIGNCONTRACTS']);
  expect(JSON.stringify((await read(applicant, 'masterLoan')).body.blocks)).toContain('The attorney adds this for Ṱha');
});

test('a suretyship needs ink, a credit agreement needs a witness, and any agreement may be signed in ink', async () => {
  await fund.stack.workflow.idle();
  const signature = { signature: directorName, place: 'Thohoyandou', capacity: 'Director' };
  const scan = await journey.uploadSample(applicant, 'Signed pages');
  const strangers = await journey.uploadSample(await fund.newPerson(), 'Not theirs', true);
  for (const [name, body, field] of [
    ['masterLoan', {}, 'signature'],
    ['masterLoan', { signature: 'data:image/svg+xml,<svg/>' }, 'signature'],
    ['suretyship', signature, 'fileId'],
    ['suretyship', { fileId: scan.id }, 'originalLocation'],
    ['suretyship', { fileId: strangers.id, originalLocation: 'Safe' }, 'fileId'],
    ['creditAgreement', signature, 'witnessOneName'],
    ['creditAgreement', { ...signature, witnessOneName: applicant.user.fullName }, 'witnessOneName'],
    ['creditAgreement', { ...signature, witnessOneName: 'Zoë' }, 'witnessOneSignature'],
  ] as const) {
    expect(await submit(applicant, name, body)).toMatchObject({ status: 422, body: { errors: [{ field }] } });
  }
  expect((await act(applicant, 'advance')).status).toBe(422);

  const ink = { fileId: scan.id, originalLocation: 'In the safe at our office' };
  const witness = { witnessOneName: 'Zoë Van Wyk', witnessOneSignature: drawnSignature() };
  const ways: Partial<Record<AgreementName, object>> = {
    suretyship: ink,
    cessionOfShares: ink,
    creditAgreement: { ...signature, ...witness, signature: drawnSignature() },
  };
  const seen = await bytesOf('masterLoan');
  expect((await submit(applicant, 'masterLoan', signature)).body.signing?.signature.hash).toBe(sha256(seen));
  expect((await submit(applicant, 'masterLoan', signature)).status).toBe(409);
  await Promise.all(agreementNames.slice(1).map((name) => submit(applicant, name, ways[name] ?? signature)));
  expect(await journey.stage()).toBe('COMPVERIFYCONTRACTS');
  const subjects = (await fund.stack.mail.sentTo(fundManager.user.email)).map(({ subject }) => subject);
  expect(subjects).toContainEqual(expect.stringContaining('Agreements to countersign'));
});

test('a returned agreement alone is done again, and its old version cannot be signed', async () => {
  expect((await act(officer, 'returnAgreement', { agreement: 'development' })).status).toBe(422);
  await act(officer, 'verifyAgreements', { agreements: ['masterLoan'] });
  await act(officer, 'returnAgreement', { agreement: 'development', reason: 'That is not your name.' });
  expect((await read(applicant, 'development')).body.returned?.reason).toBe('That is not your name.');
  const { etag } = await journey.workspace();
  await submit(applicant, 'development', { signature: directorName });

  await act(officer, 'returnAgreement', { agreement: 'development', returnTo: 'manager', reason: 'Internal slip.' });
  expect((await submit(manager, 'masterLoan', { specialTerms: 'Slipped in' })).status).toBe(409);
  expect((await submit(manager, 'development', { developmentMonths: 18 })).body.currentStatus).toBe('SIGNCONTRACTS');
  expect((await read(applicant, 'development')).body).toMatchObject({ version: 2, returned: null });
  expect((await submit(applicant, 'development', { signature: directorName, version: 1 })).status).toBe(412);
  expect((await submit(applicant, 'development', { signature: directorName }, etag)).status).toBe(412);
  await fund.stack.workflow.idle();
  await submit(applicant, 'development', { signature: directorName, version: 2 });
  expect(await statuses()).toEqual(['verified', ...Array(7).fill('signed')]);
});

test('the stage needs each agreement verified and countersigned, and the final copy certifies both', async () => {
  const seen = await bytesOf('masterLoan');
  await act(officer, 'verifyAgreements');
  expect((await act(officer, 'advance')).status).toBe(422);
  expect((await act(fundManager, 'countersign')).status).toBe(422);
  await act(fundManager, 'countersign', { signature: drawnSignature(), place: 'Pretoria' });
  expect((await act(officer, 'advance')).body.currentStatus).toBe('AWAITINGBASELINE');

  const { pages, text } = await readPdf(await bytesOf('masterLoan'));
  const certificate = squeeze(pages.at(-1)?.join('') ?? '');
  for (const words of [applicant.user.fullName, fundManager.user.fullName, 'Thohoyandou', 'Pretoria', '127.0.0.1']) {
    expect(certificate).toContain(squeeze(words));
  }
  expect(certificate.split(sha256(seen))).toHaveLength(3);
  expect(text).toContain(squeeze('# {{borrowerName}} stays text'));
  const surety = await readPdf(await bytesOf('suretyship'));
  expect(surety.text).toContain(squeeze('In the safe at our office'));
  expect(surety.text).toContain((await read(officer, 'suretyship')).body.signing?.ink?.scans[0]?.sha256);
  expect(surety.text).toContain(squeeze('Scan 1 of 1'));
});

test('the buyer’s acknowledgement is recorded, and falls away with the signatures when the work is sent back', async () => {
  const fileId = (await journey.uploadSample(applicant, 'Acknowledgement')).id;
  const acknowledge = (acknowledgedOn: string) =>
    applicant.send('POST /projects/{id}/cession-notice', { params, body: { fileId, acknowledgedOn } });
  const tasks = async () => (await journey.workspace(manager)).sideTasks.map(({ kind }) => kind);
  expect(await tasks()).toEqual(['cessionNotice']);
  expect((await acknowledge('2199-01-01')).status).toBe(422);
  expect((await acknowledge(journey.today)).status).toBe(200);
  expect(await tasks()).toEqual([]);

  const before = await madePdfs();
  await act(manager, 'sendBack', { to: 'COMPVERIFYCONTRACTS', reason: 'Look again.' });
  expect(await statuses()).toEqual(Array(8).fill('signed'));
  await journey.to('AWAITINGBASELINE');
  expect(await tasks()).toEqual(['cessionNotice']);
  expect(await madePdfs()).toEqual(expect.arrayContaining(before));
  expect((await read(applicant, 'masterLoan')).body.pdfKey).toBe('agreement.masterLoan.1.signed.2');
});

test('the baseline is saved and submitted, and then takes progress reports', async () => {
  const report = (body: object) => applicant.send('POST /users/submitRollingBaseline/{id}', { params, body });
  expect((await report({ jobs: 9 })).status).toBe(409);
  const body = { projectId: journey.id, marketTarget: 'Clinics' };
  const saved = await manager.call('POST /users/projectupdatebaselone', { body });
  expect(saved).toMatchObject({ ...body, skillsGap: null, currentStatus: 'AWAITINGBASELINE' });
  expect(saved.missing).toHaveLength(3);
  const answers = Object.fromEntries(saved.missing.map(({ field }) => [field, 'Answered.']));
  const submitted = await manager.call('POST /users/submitprojectbaseline/{id}', { params, body: answers });
  expect(submitted).toMatchObject({ marketTarget: 'Clinics', currentStatus: 'CONDITIONSOFDISBURSEMENT' });

  for (const bad of [{}, { jobs: 'many' }, { jobs: 9, reportDate: '2199-01-01' }, { percentComplete: 101 }]) {
    expect((await report(bad)).status).toBe(422);
  }
  const added = await report({ jobs: 9, turnover: 'R1 200 000', percentComplete: 40, workDone: 'Trusses are up.' });
  expect(added.body).toMatchObject({ jobs: '9', turnover: '1200000.00', reportDate: journey.today });
});

test('the conditions need banking documents, evidence and both signatures', async () => {
  const missing = async () => (await act(manager, 'advance', { signature: 'The manager' })).body;
  const fields = (...names: string[]) => ({ errors: names.map((field) => ({ field })) });
  expect(await missing()).toMatchObject(
    fields('resolution', 'shareholdingConfirmation', 'taxPin', 'checklist.0.isMet'),
  );

  const { path } = await journey.uploadSample(applicant, 'Resolution');
  const banking = { userId: applicant.user.id, resolution: path, shareholdingConfirmation: path, taxPin: path };
  const saveBanking = (who: SignedIn, body: object) => who.send('POST /projects/bankingdocs', { body });
  expect((await saveBanking(await fund.newPerson(), banking)).status).toBe(404);
  expect((await saveBanking(applicant, { ...banking, boq2: 'nothing.pdf' })).status).toBe(422);
  expect((await saveBanking(applicant, banking)).body).toMatchObject({ ...banking, boq2: '' });
  await journey.save(manager, 'conditions', { checklist: [{ isMet: 'Yes' }] });
  expect(await missing()).toMatchObject(fields('checklist.0.note'));

  await journey.save(manager, 'conditions', { checklist: [{ isMet: 'Yes', note: 'Confirmed by phone.' }] });
  await missing();
  expect((await saveBanking(applicant, { projectId: journey.id, taxPin: '' })).status).toBe(409);
  const [shown] = await madePdfs();
  expect((await act(applicant, 'advance')).status).toBe(422);
  expect((await act(applicant, 'advance', { signature: directorName })).body).toMatchObject({
    currentStatus: 'AWAITINGREQUESTFORPAYMENT',
    signatureDisbursementPM: 'The manager',
    signatureDisbursementApplicant: directorName,
  });
  const signed = (await madePdfs()).find(({ key }) => key === `${shown?.key}.signed`);
  expect((await readPdf(await applicant.download(signed?.file.path ?? ''))).text).toContain(shown?.file.sha256);
});

test('a signed PDF keeps its bytes, whatever the templates and the settings do later', async () => {
  const signedPdfs = async () =>
    (await madePdfs()).filter(({ key }) => /^(offer|agreement|conditions|cession)/.test(key));
  const [before, bytes] = [await signedPdfs(), await bytesOf('masterLoan')];
  await saveTemplate('Quite different wording.');
  await administrator.call('POST /settings', {
    body: { brand: { name: 'Renamed Fund' }, fund: { legalName: 'Renamed NPC' }, prices: { legalFee: '9999.00' } },
  });
  await journey.to('PAID');
  expect(await signedPdfs()).toEqual(before);
  expect(sha256(await bytesOf('masterLoan'))).toBe(sha256(bytes));
});

test('every PDF of a paid project reads back with its names whole, inside its margins', async () => {
  const latest = new Map((await madePdfs()).reverse().map((pdf) => [pdf.key, pdf]));
  const texts = new Map<string, string>();
  for (const { key, title, file } of latest.values()) {
    const { text, overflow } = await readPdf(await fundManager.download(file.path), key);
    texts.set(key, text);
    expect.soft(overflow, key).toEqual([]);
    expect.soft(text, key).toContain(squeeze(title));
    expect.soft(text, key).toContain(squeeze(businessName));
    expect.soft(text, key).not.toMatch(/undefined|NaN|\[object|\(notgiven\)/);
  }
  const loan = ['R 500 000.00', 'R 11 500.00', 'R 5 750.00', 'R 2 875.00'];
  for (const [key, expected] of Object.entries({
    'offer.1': [...loan, projectName],
    'offer.1.signed': [...loan, 'Certificate of signing'],
    'agreement.masterLoan.1.signed.1': [...loan, projectName, directorName],
    'agreement.cessionOfClaims.1.signed.1': ['0012345678901', '051001'],
    'agreement.cessionOfShares.1.signed.1': [directorName, 'signed in ink'],
    'agreement.suretyship.1': ['R 250 000.00', directorName, 'spouse, who consents', 'Second witness'],
    'agreement.creditAgreement.1.signed.1': [...loan, 'Zoë Van Wyk'],
    'agreement.jointVenture.1.signed.1': ['Môrester Kêrels BK', '60%'],
    'agreement.development.2.signed.1': ['18 months'],
    'agreement.skillsDevelopment.1.signed.1': [projectName],
    'cessionNotice.1': ['0012345678901', '051001', 'Payment reference SPF-'],
    baseline: ['Clinics'],
    'rollingBaseline.1': ['R 1 200 000.00', '40%', 'Trusses are up.'],
  })) {
    for (const words of expected) expect.soft(texts.get(key), key).toContain(squeeze(words));
  }
  expect(await fundManager.call('GET /projects/{id}/failed-pdfs', { params })).toEqual([]);
  const applicants = await applicant.call('GET /projects/{id}/pdfs', { params });
  expect(applicants.map(({ key }) => key)).not.toContain('baseline');
});
