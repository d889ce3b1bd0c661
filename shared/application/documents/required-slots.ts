import { applicationForm } from '#shared/application/form/application-form.ts';
import { askedAnswers } from '#shared/application/form/counted-answers.ts';
import { eligibilityForm } from '#shared/application/form/eligibility-form.ts';
import type { AnyValues } from '#shared/lib/forms/definition.ts';
import { normalise, withoutHidden } from '#shared/lib/forms/values.ts';
import { isKeyOf } from '#shared/lib/objects.ts';
import type { Asking } from '#shared/project/schemas.ts';

export type ChecklistGroup = 'contract' | 'company';

/** The documents that an application needs, by its product, its kind of order, its entity and its answers. */
export function slotsRequiredBy(
  { questions, checklists }: Pick<Asking, 'questions' | 'checklists'>,
  answers: Record<'application' | 'eligibility', AnyValues>,
  today: string,
): Record<ChecklistGroup, string[]> {
  const [applicationFields, eligibilityFields] = [applicationForm.fields, eligibilityForm.fields];
  const application = normalise(
    applicationFields,
    askedAnswers(applicationFields, answers.application, questions),
    today,
  );
  const asked = normalise(eligibilityFields, askedAnswers(eligibilityFields, answers.eligibility, questions), today);
  const eligibility = withoutHidden(eligibilityFields, asked);
  const listed = (name: string): string[] => (isKeyOf(checklists, name) && checklists[name]) || [];
  const when = (holds: boolean, slot: string): string[] => (holds ? [slot] : []);
  return {
    contract: [...listed(application.applicationType), ...when(application.jointVenture === 'Yes', 'jvForm')],
    company: [
      ...listed(application.entityType === 'soleProprietor' ? 'soleProprietor' : 'company'),
      ...when(eligibility.cidb === 'Yes', 'cidbDoc'),
      ...when(eligibility.workType === 'homeBuilding', 'nhbrc'),
    ],
  };
}
