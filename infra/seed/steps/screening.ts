import type { SignedIn } from '#infra/seed/client.ts';
import type { Journey, Steps } from '#infra/seed/journey.ts';

export async function acceptDocuments(journey: Journey, reviewer: SignedIn): Promise<void> {
  const slots = await reviewer.call('POST /getdocumentdata', { body: { projectId: journey.id } });
  const findings = slots
    .filter(({ mayReview, state }) => mayReview && state === 'uploaded')
    .map(({ slot }) => ({ slot, decision: 'accepted' as const }));
  if (findings.length === 0) return;
  await reviewer.call('POST /projects/{id}/documents/review', { params: journey.params, body: { findings } });
}

async function commentOnFlags(journey: Journey, officer: SignedIn): Promise<void> {
  const { flags } = await officer.call('GET /projects/{id}/screening', { params: journey.params });
  if (flags.length === 0) return;
  const comments = flags.map(({ code }) => [code, 'Discussed with the applicant. Invented for the demo.']);
  await journey.save(officer, 'screening', Object.fromEntries(comments));
}

export const screeningSteps: Steps = {
  SCREENING: { prepare: commentOnFlags },
  AWAITINGPM: {
    leave: async (journey, fundManager) => {
      const projectManagerID = (await journey.as('projectManager')).user.id;
      await journey.act(fundManager, 'advance', { projectManagerID }, 'AWAITINGPM');
    },
  },
  APPOFFICER: { prepare: acceptDocuments },
  COMPOFFICER: { prepare: acceptDocuments },
};
