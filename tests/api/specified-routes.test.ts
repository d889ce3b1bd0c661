import { expect, test } from 'vitest';
import { DEMO_PASSWORD } from '#infra/seed/accounts.ts';
import type { SignedIn } from '#infra/seed/client.ts';
import { Journey } from '#infra/seed/journey.ts';
import { samplePdf } from '#infra/seed/sample-pdf.ts';
import { declarationOf } from '#infra/seed/steps/application.ts';
import { startFund } from '#tests/support/fund.ts';
import { expectEntity, scriptFor } from './script.ts';
import { eligibility, request, risks, vettingOn, yes } from './specified-bodies.ts';

/** A script that knows only the 69 specified routes, their fields and their statuses, takes a project to PAID. */

const fund = await startFund();
const { call, called } = scriptFor(fund);

let journey: Journey;
let applicant: SignedIn;
let id: number;

test('registering, people and files', async () => {
  const login = { email: 'script@demo.example', password: DEMO_PASSWORD };
  const user = await call(fund.stranger, 201, 'POST /users/registeruser', 0, {
    ...login,
    fullName: 'A script',
    idDoc: '',
    cellphone: '',
  });
  expectEntity('User', user);
  expect(user).toMatchObject({ blocked: false, companyName: '' });
  expect(user).not.toHaveProperty('password');
  await fund.stranger.call('POST /users/confirmemail', { body: { email: login.email, code: '123456' } });
  await call(fund.stranger, 201, 'POST /users/login', 0, login);
  applicant = await fund.signIn(login.email);

  expect(
    (await call(applicant, 200, 'POST /users/updateuser/{id}', user.id, { ...user, companyName: 'Scripted' }))
      .companyName,
  ).toBe('Scripted');
  expect((await call(applicant, 200, 'GET /users/{id}', user.id)).companyName).toBe('Scripted');
  expect(await call('auditor', 200, 'GET /users')).toContainEqual(expect.objectContaining({ id: user.id }));
  expect(await call('fundManager', 200, 'GET /users/projectmanagers/all')).toHaveLength(1);
  const invitation = { email: 'invited@demo.example', password: DEMO_PASSWORD, userType: ['riskOfficer'] };
  const invited = await call('administrator', 200, 'POST /users/updateuserrole', 0, invitation);
  expect((await call('administrator', 200, 'DELETE /users/{id}', invited.id)).closedAt).not.toBeNull();
  expect((await call('auditor', 200, 'GET /verifications/{id}', user.id)).deadAlive.result).toBe('Unverified');
});

test('applying', async () => {
  const userId = applicant.user.id;
  const lead = { userId, projectName: 'A roof', leadName: 'A script', leadDescription: 'Sheeting' };
  const draft = await call(applicant, 201, 'POST /users/createproject', 0, lead, 'AWAITINGAPPLICATION');
  expectEntity('Project', draft);
  expectEntity('PreApplication', draft.PreApplication);
  expectEntity('EligibilityModal', draft.eligibilityCriteria);
  await call(applicant, 201, 'POST /users/projectupdate', 0, {
    id: draft.id,
    currentStatus: 'AWAITINGAPPLICATION',
    eligibilityCriteria: { Ownership: 'Yes' },
  });
  await call(applicant, 200, 'POST /projects/delete/{id}', draft.id);

  const jointVenture = {
    jointVenture: 'Yes',
    jvPartnerName: 'Sample Partner',
    jvPartnerContact: 'A partner',
    jvSharePercent: '60',
  };
  journey = await Journey.begin(fund, applicant, 0, jointVenture);
  id = journey.id;
  await call(applicant, 201, 'POST /users/submiteligibility/{id}', id, eligibility, 'APPLICATION');
  await call(applicant, 201, 'POST /projects/updateprojectrecord/{id}', id, journey.story);

  const form = new FormData();
  form.set('file', new Blob([samplePdf('A document')]), 'scan.pdf');
  const file = await call(applicant, 200, 'POST /uploaduserfile', 0, form);
  expect((await call(applicant, 200, 'POST /static/{name}', file.path.split('/').at(-1))).name).toBe('scan.pdf');
  for (const { slot } of (await call(applicant, 200, 'POST /getdocumentdata', 0, { projectId: id })).filter(
    ({ required }) => required,
  )) {
    await call(applicant, 200, 'POST /uploaddocumentdata', 0, { projectId: id, slot, fileId: file.id });
  }
  const declaration = {
    id,
    BusinessName: journey.story.businessName,
    DeclarationForm: { ...declarationOf(journey), declarationSignature: 'A script' },
  };
  await call(applicant, 200, 'POST /users/projectupdatedec', 0, declaration, 'PROCESSINGLEAD');
  await call(applicant, 200, 'GET /projects/getprojectbyid/{id}', id, undefined, 'PROCESSINGLEAD');
});

async function expectListed(route, key?) {
  expect((await call('auditor', 200, route, key)).map((each) => each.projectId ?? each.id)).toContain(id);
}

test('screening', async () => {
  await journey.to('AWAITINGPM');
  const manager = (await fund.as('projectManager')).user;
  const assignment = { projectManagerID: String(manager.id), projectManagerName: manager.fullName };
  await call('fundManager', 201, 'POST /projects/updateprojectrecord/{id}', id, assignment, 'SCREENING');
  await expectListed('GET /users/projectlist');
  await expectListed('GET /users/projectlist/{userId}', applicant.user.id);
  await expectListed('GET /users/projectmanager/{id}', manager.id);
  await expectListed('GET /projects/getprojectsbystatus/{status}', 'SCREENING');
  await expectListed('GET /projects/screeningphase');

  await journey.to('AWAITINGFICA');
  await expectListed('GET /users/compliance');
  const evidence = (await journey.uploadSample(await fund.as('complianceOfficer'), 'A report', true)).id;
  await call('complianceOfficer', 200, 'POST /verifyuser/{id}', applicant.user.id, {
    deadAlive: { result: 'Clear', evidence },
  });
  await call('complianceOfficer', 200, 'POST /verifybankaccount/{id}', id, { result: 'Clear', evidence });
  await (await journey.to('COMPOFFICER')).prepare();
  await call(
    'complianceOfficer',
    200,
    'POST /users/markverifiedcompofficerexception',
    0,
    { id, comment: 'A doubt' },
    'COMPOFFICEREXCEPTION',
  );
  await journey.act(await fund.as('fundManager'), 'sendBack', { reason: 'Look again' });
  await call('complianceOfficer', 201, 'POST /users/markverifiedcompofficer', 0, { id }, 'VERIFIEDDOCUMENTSFM');
});

test('vetting, risk and analysis', async () => {
  await journey.to('AWAITINGVETTING');
  await expectListed('GET /projects/vetting');
  expectEntity(
    'Vetting',
    await call('projectManager', 201, 'POST /projects/submitvetting/{id}', id, vettingOn(journey.today), 'INITIALRISK'),
  );

  const assess = async (which, next) => {
    const record = await call('riskOfficer', 200, `GET /projects/riskassessmentdetailsfetch${which}/{id}`, id);
    expectEntity('RiskAssessment', record);
    const verified = yes(
      Object.keys(record)
        .filter((name) => /(Existance|Verification)$/.test(name))
        .join(' '),
    );
    await call('riskOfficer', 200, `POST /projects/riskassessmentdetailsupdate${which}/{id}`, id, {
      ...record,
      ...verified,
    });
    await call(
      'riskOfficer',
      200,
      `POST /projects/riskassessmentdetailsupdate${which}/next/{id}`,
      id,
      { qualitativeComment: 'Sound' },
      next,
    );
  };
  await assess('initial', 'PRESENTINGINITIALRISK');
  await call(
    'projectManager',
    201,
    'POST /projects/riskmatrixsubmit/{id}',
    id,
    { risks, InitialQualitativeComment: 'Low' },
    'ERC',
  );
  expectEntity('RiskMatrix', (await call('auditor', 200, 'GET /projects/riskmatrices/{id}', id))[0]);

  await journey.to('AWAITINGTEC');
  await call(
    'technicalOfficer',
    200,
    'POST /users/markverifiedtecrexception',
    0,
    { id, comment: 'A doubt' },
    'TECEXCEPTION',
  );
  await journey.act(await fund.as('fundManager'), 'sendBack', { reason: 'Look again' });
  await call('technicalOfficer', 200, 'POST /users/markverifiedtec', 0, { id, comment: 'Sound' }, 'TECMEETING');
  await journey.to('AWAITINGBRIEF');
  await call('projectManager', 200, 'POST /users/projectupdatebrief', 0, { projectId: id, immedProjectGoal: 'A roof' });
  await call('projectManager', 201, 'POST /users/submitprojectbrief/{id}', id, {}, 'AWAITINGFINALRISK');
  expectEntity('ProjectBrief', await call('auditor', 200, 'GET /projects/projectbrief/{id}', id));
  await assess('final', 'AWAITINGFINANCIALANALYSIS');
  await call(
    'financeOfficer',
    201,
    'POST /projects/submitfinancialanalysis/{id}',
    id,
    { comment: 'It carries' },
    'VERIFIEDFINANCE',
  );
});

test('the offer and the agreements', async () => {
  await journey.to('AWAITINGPROPOSAL');
  await expectListed('GET /projects/projectsawaitingproposal');
  const draft = await call('projectManager', 200, 'POST /project/createproposal/{id}', id, {});
  expectEntity('Proposal', draft);
  await call('projectManager', 200, 'POST /project/updateproposal/{id}', id, draft);
  await call('projectManager', 200, 'POST /projects/proposalssubmit/{id}', id, {}, 'AWAITINGPROPOSALACCEPTANCE');
  expect(await call(applicant, 200, 'GET /projects/proposals/{id}', id)).toHaveLength(1);
  const signed = { proposalSignatureDeclaration: 'A script', proposalSignedLocation: 'Soweto' };
  await call(applicant, 200, 'POST /projects/proposalssubmit/{id}', id, signed, 'PROPOSALACCEPTED');

  const names =
    'MasterLoanAgreement CessionOfClaims CessionOfShares DeedOfShurety CreditAgreement JVA DevelopmentAgreement SkillsDevelopmentAgreement';
  const routes = names.split(' ').map((name) => `POST /users/submit${name}/{id}`);
  expect(await journey.stage()).toBe('AWAITINGCONTRACT');
  for (const route of routes) await call('projectManager', 200, route, id, {});
  expect(await journey.stage()).toBe('SIGNCONTRACTS');
  const inInk = { fileId: (await journey.uploadSample(applicant, 'Signed deed')).id, originalLocation: 'The safe' };
  const onScreen = {
    signature: 'A script',
    place: 'Soweto',
    witnessOneName: 'A witness',
    witnessOneSignature: 'A witness',
  };
  for (const route of routes) await call(applicant, 200, route, id, route.includes('Shurety') ? inInk : onScreen);

  await journey.to('AWAITINGBASELINE');
  const baseline = {
    companyDescriptionExtendedServices: 'Roofs',
    businessChallenges: 'Cash',
    reasonForIntervension: 'An order',
  };
  expectEntity(
    'BaselineReport',
    await call('projectManager', 200, 'POST /users/projectupdatebaselone', 0, { projectId: id, ...baseline }),
  );
  await call('projectManager', 200, 'POST /users/submitprojectbaseline/{id}', id, {}, 'CONDITIONSOFDISBURSEMENT');
  await call(applicant, 200, 'POST /users/submitRollingBaseline/{id}', id, {
    jobs: '4',
    turnover: '1000.00',
    workDone: 'The trusses are up',
  });
  const resolution = (await journey.uploadSample(applicant, 'Resolution')).path;
  expectEntity(
    'BankingDocument',
    await call(applicant, 200, 'POST /projects/bankingdocs', 0, { userId: applicant.user.id, resolution }),
  );
});

test('paying, and taking the file away', async () => {
  await journey.to('AWAITINGREQUESTFORPAYMENT');
  expectEntity(
    'RequestForPayment',
    await call(
      applicant,
      201,
      'POST /projects/requestforpayment/{id}',
      id,
      request,
      'AWAITINGREQUESTFORPAYMENTAPPROVAL',
    ),
  );
  await call(
    'fundManager',
    200,
    'POST /projects/requestforpaymentfm/{id}',
    id,
    { rfpSignature: 'A manager' },
    'AWAITINGDRAWDOWNCREATION',
  );
  await call('projectManager', 200, 'POST /users/submitDrawdownNotice/{id}', id, {}, 'AWAITINGPAYMENTINSTRUCTION');
  await journey.prepare();
  await call(
    'financeOfficer',
    200,
    'POST /projects/paymentinstructionsubmit/{id}',
    id,
    { pfaSignature: 'One' },
    'REVIEWANDAPPROVEINSTRUCTION',
  );
  await call(
    'fundManager',
    200,
    'POST /projects/paymentinstructionsubmit/{id}',
    id,
    { fmrSignature: 'Two' },
    'INSTRUCTIONFINALAPPROVAL',
  );
  const instruction = await call(
    'chiefExecutive',
    200,
    'POST /projects/paymentinstructionsubmitfinal/{id}',
    id,
    { ceSignature: 'Three' },
    'PENDINGPAYMENT',
  );
  expectEntity('PaymentInstruction', instruction);
  expect(instruction).toMatchObject({ amountPayable: '5478.50', accountNumber: '0012345678' });
  await journey.to('PAID');

  await expect
    .poll(async () => (await call('auditor', 200, 'GET /projectfiles/{id}', id)).status, {
      timeout: 120_000,
      interval: 300,
    })
    .toBe('ready');
  expect(called.size).toBe(69);
});
