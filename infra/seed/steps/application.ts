import type { SignedIn } from '#infra/seed/client.ts';
import type { Journey, Steps } from '#infra/seed/journey.ts';
import type { SlotGroup } from '#shared/application/documents/slots.ts';
import { consentWording } from '#shared/application/form/declaration-form.ts';
import { eligibilityQuestions } from '#shared/application/form/eligibility-form.ts';
import { asksField } from '#shared/application/form/question-groups.ts';
import type { FormKind } from '#shared/engine/records.ts';
import { keysOf, recordOf } from '#shared/lib/objects.ts';

export const eligibleAnswers = { workType: 'construction', ...recordOf(keysOf(eligibilityQuestions), () => 'Yes') };

export function declarationOf({ story }: Pick<Journey, 'story'>): Record<string, string> {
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

/** Saves the answers that the project's product asks for, as someone at its screens would. */
async function answer(journey: Journey, applicant: SignedIn, kind: FormKind, answers: object): Promise<unknown> {
  const { applying } = await journey.workspace(applicant);
  const asked = Object.entries(answers).filter(([name]) => asksField(applying?.product.questions ?? null, name));
  return journey.save(applicant, kind, Object.fromEntries(asked));
}

export const applicationSteps: Steps = {
  ELIGIBILITY: { prepare: (journey, applicant) => answer(journey, applicant, 'eligibility', eligibleAnswers) },
  APPLICATION: { prepare: (journey, applicant) => answer(journey, applicant, 'application', journey.story) },
  AWAITINGINITIALDOCUMENTATIONSUBMISSION: {
    prepare: (journey, applicant) => uploadDocuments(journey, applicant, 'contract'),
  },
  COMPLIANCE: { prepare: (journey, applicant) => uploadDocuments(journey, applicant, 'company') },
  DECLARATION: { prepare: (journey, applicant) => answer(journey, applicant, 'declaration', declarationOf(journey)) },
};
