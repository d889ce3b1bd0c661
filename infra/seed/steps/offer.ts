import type { SignedIn } from '#infra/seed/client.ts';
import type { Journey, Steps } from '#infra/seed/journey.ts';
import { agreementKinds } from '#shared/contracting/agreements/kinds.ts';
import { submitRoutes } from '#shared/contracting/agreements/paths.ts';

function signatureOf({ story }: Journey, signer: SignedIn): { signature: string; capacity: string; place: string } {
  return { signature: signer.user.fullName, capacity: 'Director', place: story.city ?? '' };
}

async function signAgreements(journey: Journey, applicant: SignedIn): Promise<void> {
  const { params } = journey;
  const { agreements } = await applicant.call('GET /projects/{id}/agreements', { params });
  for (const { name, title } of agreements.filter(({ status }) => status === 'submitted')) {
    const body = agreementKinds[name].isInkOnly
      ? { fileId: (await journey.uploadSample(applicant, title)).id, originalLocation: 'In the demo fund’s safe' }
      : { ...signatureOf(journey, applicant), witnessOneName: 'Demo witness', witnessOneSignature: 'Demo witness' };
    await applicant.call(submitRoutes[name], { params, body });
  }
}

async function verifyAndCountersign(journey: Journey, officer: SignedIn): Promise<void> {
  const fundManager = await journey.as('fundManager');
  const signature = { signature: fundManager.user.fullName, capacity: 'Fund manager', place: 'Johannesburg' };
  await journey.act(officer, 'verifyAgreements', {}, 'COMPVERIFYCONTRACTS');
  await journey.act(fundManager, 'countersign', signature, 'COMPVERIFYCONTRACTS');
}

async function meetConditions(journey: Journey, manager: SignedIn): Promise<void> {
  const { params, id: projectId, today } = journey;
  const [{ conditions }, { id: fileId, path }] = await Promise.all([
    manager.call('GET /projects/{id}/conditions', { params }),
    journey.uploadSample(manager, 'Papers for disbursement'),
  ]);
  const banking = { resolution: path, shareholdingConfirmation: path, taxPin: path };
  await manager.call('POST /projects/bankingdocs', { body: { projectId, ...banking } });
  await manager.call('POST /projects/{id}/cession-notice', { params, body: { fileId, acknowledgedOn: today } });
  const checklist = conditions.map(() => ({ isMet: 'Yes', note: 'Invented for the demo.', evidence: path }));
  await journey.save(manager, 'conditions', { checklist });
}

export const offerSteps: Steps = {
  AWAITINGPROPOSALACCEPTANCE: {
    leave: (journey, applicant) =>
      journey.act(applicant, 'advance', signatureOf(journey, applicant), 'AWAITINGPROPOSALACCEPTANCE'),
  },
  AWAITINGCONTRACT: {
    leave: ({ params }, manager) => manager.call('POST /projects/{id}/agreements', { params, body: {} }),
  },
  SIGNCONTRACTS: { leave: signAgreements },
  COMPVERIFYCONTRACTS: { prepare: verifyAndCountersign },
  AWAITINGBASELINE: {
    prepare: (journey, manager) =>
      journey.save(manager, 'baseline', {
        companyDescriptionExtendedServices: `${journey.story.sector}. This business is invented.`,
        businessChallenges: 'Suppliers want cash, and buyers pay after 60 days.',
        reasonForIntervension: 'The business has won an order that it cannot fund alone.',
      }),
  },
  CONDITIONSOFDISBURSEMENT: { prepare: meetConditions },
};
