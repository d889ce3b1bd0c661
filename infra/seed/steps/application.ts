import type { SignedIn } from '#infra/seed/client.ts';
import type { Journey, Steps } from '#infra/seed/journey.ts';
import type { SlotGroup } from '#shared/application/documents/slots.ts';
import { consentWording } from '#shared/application/form/declaration-form.ts';
import { eligibilityQuestions } from '#shared/application/form/eligibility-form.ts';
import { keysOf, recordOf } from '#shared/lib/objects.ts';

export const eligibleAnswers = { workType: 'construction', ...recordOf(keysOf(eligibilityQuestions), () => 'Yes') };

export function declarationOf({ story }: Journey): Record<string, string> {
  return {
    ...recordOf(keysOf(consentWording), () => 'Yes'),
    signatoryName: story.directorName,
    signatoryCapacity: 'Director',
    signedLocation: story.city ?? '',
    witnessOneName: 'Demo witness',
    witnessOneSignature: 'Demo witness',
  };
}

async function uploadDocuments(journey: Journey, applicant: SignedIn, group: SlotGroup): Promise<void> {
  const slots = await applicant.call('POST /getdocumentdata', { body: { projectId: journey.id } });
  const lacking = slots.filter((slot) => slot.required && slot.group === group && !slot.file);
  const paths = await Promise.all(
    lacking.map(async ({ slot, label }) => [slot, (await journey.uploadSample(applicant, label)).path]),
  );
  await applicant.call('POST /users/projectupdate', { body: { id: journey.id, ...Object.fromEntries(paths) } });
}

export const applicationSteps: Steps = {
  ELIGIBILITY: { prepare: (journey, applicant) => journey.save(applicant, 'eligibility', eligibleAnswers) },
  APPLICATION: { prepare: (journey, applicant) => journey.save(applicant, 'application', journey.story) },
  AWAITINGINITIALDOCUMENTATIONSUBMISSION: {
    prepare: (journey, applicant) => uploadDocuments(journey, applicant, 'contract'),
  },
  COMPLIANCE: { prepare: (journey, applicant) => uploadDocuments(journey, applicant, 'company') },
  DECLARATION: { prepare: (journey, applicant) => journey.save(applicant, 'declaration', declarationOf(journey)) },
};
